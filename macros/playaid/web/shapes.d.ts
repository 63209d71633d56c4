// What the engine sends. The Python that builds each shape is named beside it.

/** Material's stream of pages, which instant navigation continues. */
declare const document$: { subscribe(listener: () => void): void };

/** cards.py */
interface Card {
  title?: string;
  detail?: string;
  quote?: string;
  dice?: { face: number; die: string; dropped?: boolean; pool?: string }[];
  outcome?: string;
  tone?: string;
  text?: string;
  flags?: string[];
  row?: number;
  choose?: boolean;
  typed?: boolean;
  secret?: boolean;
}

/** answers.py */
type Answers = { card: Card } | { faces: number[]; count: number; hands: Record<string, Answers> };

/** chances.py */
interface Preview {
  dice: string;
  odds: { label: string; tone: string; percent: string; share: number }[];
}

/** fields.py */
interface Control {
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
  suggestions?: { text: string; notes: [heading: string, text: string][] }[];
}

/** play/moves.py */
interface Action {
  move: string;
  target?: string;
  inputs?: Record<string, unknown>;
}

/** play/forms.py */
interface Offer {
  move: string;
  target: string;
  label: string;
  rare: boolean;
  rolls: boolean;
  inline: boolean;
  asks: boolean;
  main?: boolean;
  spread: [inputs: Record<string, string>, label: string][];
  form?: { fields: Control[]; forecast: string[]; preview?: Preview; refused?: string };
}

/** play/view.py */
interface Panel {
  kind: string;
  id: string;
  secret: boolean;
  title: string;
  subtitle: string;
  lines: string[];
  facts: Record<string, string | number>;
  meters: Record<string, [value: number, most: number]>;
  tags: string[];
  note: string;
  offers: Offer[];
}

interface CharacterPanel extends Panel {
  pregen: string;
  tracked: Control[];
  roll: { id: string; cards: Card[] } | null;
  after: Offer[];
}

interface Sheet {
  id: string;
  unnamed: boolean;
  fields: Control[];
  advice: { text: string; about: string }[];
  leftovers: [key: string, label: string, text: string][];
}

interface TableView {
  cast: CharacterPanel[];
  sheet: Sheet | null;
  panels: Panel[];
  offers: Offer[];
  log: { id: string; cards: Card[]; struck: boolean; offers: Offer[] }[];
  earlier: number;
  undo: string;
  pregens: [id: string, name: string][];
  random: boolean;
  settings: Control[];
}

/** sharing/outgoing.py */
interface Share {
  posts: string[];
  link?: string;
  too_long?: boolean;
  file?: string;
}

/** sharing/parcels.py */
interface Parcel {
  kind: "character" | "roll" | "table" | "backup";
  game: string;
  // biome-ignore lint/suspicious/noExplicitAny: it is whatever `kind` says
  data: any;
}

/** lab.py */
interface Measure {
  rows?: { result: string; exactly: number; at_least: number; at_most: number }[];
  numeric?: boolean;
  mean?: number;
  cut_off?: number;
  refused?: string;
  pointer?: string;
}
