/** The module `playaid/build.js`, which `runtime/bundle.py` writes for each site. */

export type Runtime = Record<string, { url: string; size: number }>;

/** From a web server, from `playaid serve`, or from an unzipped folder. */
export const delivery: "web" | "preview" | "folder";
/** The hashes of the data files whose names stay the same when their content changes. */
export const integrity: Record<string, string>;
/** The worker's files. A folder has them in `runtime.json`, to be loaded only when needed. */
export const runtime: Runtime | null;
export const strings: Record<string, string>;
