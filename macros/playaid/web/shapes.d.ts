// What the engine sends. The Python that builds each shape is named beside it.

/** The theme, as material.js offers it. */
declare var material: {
  /** The class that gives the book's type to something outside the page's text. */
  prose: string;
  /** Calls back for this page, and for each that the reader turns to. */
  onPage(listener: () => void): void;
  /** The links of the site's navigation, in order. */
  navigation(): { href: string; current: boolean }[];
  /** A page for which `source` has HTML is shown without asking the network. */
  takePagesFrom(source: (url: string) => string | undefined): void;
  hasCopyOf(url: string): boolean;
  /** Calls back when the page at the present address could not be fetched. */
  onUnreached(listener: (shownPath: string, status: number) => void): void;
  visit(): Visit;
  /** Calls back at each move through history. One for which it gives true is hidden from all else. */
  onTraversal(listener: (from: Visit) => boolean): void;
  /** What is checked while the navigation covers the page. */
  menu(): HTMLInputElement | null;
  /** Puts something beside the title, where it stays from page to page. */
  addToHeader(element: Element): void;
  /** Changes the address, and keeps the place on the page that going back returns to. */
  rewriteAddress(url: string): void;
};
/** An entry of the browser's history. */
interface Visit {
  href: string;
  y?: number;
  /** Made by navigation/back.js. The upper one is `over` the other's scroll position and address. */
  twin?: { pair: string; over?: string };
}
/** Material's stream of pages, for material.js alone. */
declare const document$: { subscribe(listener: () => void): void };

interface Navigator {
  /** On Apple's systems alone: whether this is the installed app, with storage of its own. */
  readonly standalone?: boolean;
}

/** telling.py */
interface Span {
  text: string;
  strong?: boolean;
  emphasis?: boolean;
  dice?: string;
  link?: string;
}

interface TextBlock {
  spans?: Span[];
  items?: Span[][];
  start?: number;
}

type RichText = TextBlock[];

interface Telling {
  title?: string;
  detail?: string;
  quote?: string;
  dice?: { face: number; die: string; dropped?: boolean; pool?: string }[];
  cards?: ShownCard[];
  heading?: string;
  outcome?: string;
  headline?: Span[];
  tone?: string;
  text?: string;
  prose?: RichText;
  flags?: string[];
  row?: number;
  rows?: number[];
  choose?: boolean;
  typed?: boolean;
  remote?: boolean;
  secret?: boolean;
  /** Its title as a sentence, where that is none. */
  deed?: string;
  /** In the news of a live table, all of it in plain words. */
  sentence?: string;
}

interface ShownCard {
  name: string;
  deck?: string;
  face?: number;
  rank?: string;
  pip?: string;
  colour?: string;
}

/** checks/stored_answers.py */
type Answers =
  { telling: Telling } | { faces: number[]; count: number; hands: Record<string, Answers> };

/** checks/odds.py */
interface Preview {
  dice: string;
  odds: { label: string; tone: string; percent: string; share: number }[];
}

/** game/fields.py */
interface Control {
  /** How many of a journal's pages are not in its value. */
  earlier?: number;
  key: string;
  type: string;
  label: string;
  help: string;
  group: string;
  min: number | null;
  max: number | null;
  options: [key: string, label: string][];
  // biome-ignore lint/suspicious/noExplicitAny: it is whatever `type` says
  value: any;
  /** Of a setting: what is amiss with it. */
  advice?: string;
  /** Of a track. */
  look?: string;
  ownMax?: boolean;
  /** The steps that fill one of its boxes. */
  perBox?: number;
  /** Something comes of a step past its maximum. */
  overflows?: boolean;
  /** Of a list of things, whose `max` is its room. */
  used?: number;
  sizes?: number[];
  /** It holds one thing at most. */
  single?: boolean;
  things?: Panel[];
  offers?: Offer[];
  suggestions?: { text: string; notes: [heading: string, text: string][] }[];
  /** The kind whose entries its options are. */
  entries?: string;
}

/** sharing/status.py, as far as a seat looks into it */
interface Status {
  state: { things: { character: Record<string, { owner?: string }> } };
  handled: Record<string, { id: string; number: number } | undefined>;
  before: string;
  entries: { id: string }[];
  void: Record<string, string>;
}

/** scripts/figures.py */
interface Figure {
  name: string;
  kind: "chance" | "mean" | "words";
  text: string;
  margin_text: string;
  bars: { label: string; share: number; margin: number; text: string; margin_text: string }[];
}

/** scripts/trial_reports.py */
interface TrialReport {
  names: string[];
  figures: Figure[];
  runs: number;
  over: boolean;
  obstacle: string;
  method: string;
}

/** sharing/outgoing.py */
interface Share {
  posts: string[];
  link?: string;
  too_long?: boolean;
  file?: string;
}

/** sharing/offers.py */
interface Choice {
  at: number;
  label: string;
  again: boolean;
}

/** sharing/parcels.py */
interface Parcel {
  kind: "character" | "roll" | "turn" | "status" | "table" | "backup";
  game: string;
  // biome-ignore lint/suspicious/noExplicitAny: it is whatever `kind` says
  data: any;
  /** The others in the same paste. */
  before?: Parcel[];
  /** The name of whoever joins a table by it. */
  player?: string;
}

/** checks/lab.py */
interface Measure {
  rows?: { result: string; exactly: number; at_least: number; at_most: number }[];
  numeric?: boolean;
  mean?: number;
  cut_off?: number;
  refused?: string;
  pointer?: string;
}
