/** `search.json`, from search/files.py. A passage is known by its number. */
interface IndexFile {
  /** Where the other files are. */
  folder: string;
  /** For each `WordsFile`, the letters that begin its first word. */
  groups: string[];
  textsInAFile: number;
  /** Three characters for each passage: its depth, and the initials of its kind and purpose. */
  outline: string;
  stretches: Stretch[];
  /** By language. */
  grammars: Record<string, Grammar>;
}

/** Pages that follow each other and rank alike. */
interface Stretch {
  start: number;
  /** The name of their game, or else of their part of the site. */
  book: string;
  game: string;
  role: "rules" | "reference" | "play" | "other";
  boost: number;
}

/** All its words are folded. */
interface Grammar {
  little: string[];
  endings: string[];
  fronts: string[];
  joinsWords: boolean;
}

/** A word or phrase, and the steps between its places: a passage's number × 8 + a standing. */
type WordEntry = [form: string, stem: string, steps: number[]];
type WordsFile = [WordEntry[], relatives: Record<string, [stem: string, game: string][]>];
type TextsFile = [
  url: string,
  title: string,
  anchor: string,
  section: string,
  name: string,
  preview: string,
][];

interface Query {
  words: string[];
  /** All but the little ones. A word is known by its place among these. */
  keywords: string[];
  game: string;
}

/** What some words of a query may mean. */
interface Sense {
  entry: WordEntry;
  from: number;
  to: number;
  likeness: number;
  /** It is the same word, and no relative or longer one. */
  literal: boolean;
  /** It holds only there. */
  game?: string;
}

interface PassageFacts {
  /** "named" is running text that a term in bold begins. */
  kind: "heading" | "entry" | "row" | "named" | "text";
  /** "defining" is where one of a game's terms leads. */
  purpose: "usual" | "defining" | "optional" | "example";
  stretch: Stretch;
}

interface Hit extends PassageFacts {
  number: number;
  /** What each word counts for here. */
  values: number[];
  /** The words that it has as they are. */
  literal: Set<number>;
  forms: Set<string>;
  byName: boolean;
  /** 3 if the query is its very name, 2 if a word for its term, and 1 if an item that it lists. */
  exact: number;
}

interface Found extends Hit {
  /** How many of the words it has, in any sense. */
  had: number;
  score: number;
}

interface Result extends Stretch {
  url: string;
  title: string;
  anchor: string;
  /** The heading that it stands under. */
  section: string;
  name: string;
  /** Its text. A heading has none, and borrows what follows it. */
  preview: string;
  /** Those to mark, folded. */
  words: string[];
}
