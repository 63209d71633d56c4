/** The module `playaid/build.js`, which `runtime/bundle.py` writes for each site. */

export type Runtime = Record<string, { url: string; size: number }>;

/** From a web server, from `playaid serve`, or from an unzipped folder. */
export const delivery: "web" | "preview" | "folder";
/** The hashes of the data files whose names stay the same when their content changes. */
export const integrity: Record<string, string>;
/** The paths of the examples of play that a reader can carry on from. */
export const examples: string[];
/** The worker's files. A folder has them in `runtime.json`, to be loaded only when needed. */
export const runtime: Runtime | null;
export interface Words {
  /** The widgets' words: for each key a text, or its plural forms. */
  strings: Record<string, string | string[]>;
  /** The form that each count below 200 takes, unless the words are English. */
  plurals: number[] | null;
  /** The path of the translation that the engine is to speak, if there is one. */
  translation: string | null;
}
/** By language: the site's, and then those of its games. */
export const words: Record<string, Words>;
/** The folder of this edition's data, where a site is built once for each language. */
export const edition: string;
/** False where mkdocs.yml switches search off. */
export const searchable: boolean;
/** A live table's relays, of which a folder has none, and its limits. */
export const live: { relays: string[] } & Record<
  "seats" | "tabs" | "rate" | "waiting" | "bytes" | "unpackedBytes",
  number
>;
