/** What the page and the engine say to each other. `engine/session.rs` is the other side. */

/** A value of the settings. Plain ones are text, as they were typed. */
export type Value = string | null | Value[] | { [key: string]: Value };
export type Step = string | number;

export type Form =
  | { type: "text" | "colour" | "file" | "flag" | "length" }
  | { type: "number"; least: number; most: number; isWhole: boolean }
  | { type: "names" | "colours"; names: string[] }
  | { type: "list" | "map"; item: Form }
  | { type: "record"; keys: Key[] }
  | { type: "either"; forms: Form[] };

export interface Key {
  name: string;
  label: string;
  words: string;
  form: Form;
  usual: Value;
  /** The default in words, where it depends on other keys. */
  rule: string | null;
  hasField: boolean;
}

export interface Kind {
  name: string;
  title: string;
  pitch: string;
  /** Whether another seed gives other things. */
  isRolled: boolean;
  /** Whether it has a map to draw on. */
  isDrawn: boolean;
  first: string[];
  pictured: string[];
  keys: Key[];
  formats: string[];
}

export interface Figure {
  name: string;
  /** More names that find it. */
  others: string[];
  /** The keys of the looks that it has. */
  choices: string[];
}

/** A row of pictures. Two rows of one key each give a word of its value. */
export interface Look {
  key: string;
  label: string;
  names: string[];
  /** What else a piece needs for its picture to show the choice. */
  with: Record<string, Value>;
}

export interface Catalogue {
  kinds: Kind[];
  jobKeys: Key[];
  topKeys: Key[];
  titles: Record<string, string>;
  figures: { title: string; figures: Figure[] }[];
  looks: Look[];
  largestFile: number;
  templates: { name: string; title: string }[];
}

export interface Given {
  value: Value;
  yaml: string;
  from: "top" | "original" | "job";
  span: [[number, number], [number, number]];
}

export interface JobOutline {
  index: number;
  kind: string;
  name: string;
  original: number | null;
  line: number;
  given: Record<string, Given>;
  withEffect: string[] | null;
  /** Whether another seed would take the map from under something that was drawn on it. */
  isDrawnOn: boolean;
}

export interface Problem {
  message: string;
  wayOut?: string | null;
  place?: { file: string; line: number; column: number } | null;
  isWarning: boolean;
}

export interface MadeJob {
  name: string;
  seed: string;
  summary: string;
  pages: number;
  playersPages: number;
}

export type Shows = "page" | "piece" | { detail: number } | { window: { x: number; y: number; scale: number } };

export interface Picture {
  width: number;
  height: number;
  shows: Shows;
}

export interface Painted {
  width: number;
  height: number;
  /** In points. */
  page: [number, number];
  isForPlayers: boolean;
  /** Where to offer a die for each tile that can be rolled again. */
  dice?: { number: number; at: Point }[];
}

export type Point = [number, number];

/** Which map is drawn on. Its lengths are cells from its top left, and its shapes are SVG paths. */
export interface Sitting {
  text: string;
  seed: string;
  subject: { job: number; level: number; spare: number };
  isBlank: boolean;
  visit: number;
}

export interface Tool {
  tool: string;
  label: string;
  help: string;
  /** The help while it erases, if it can. */
  erasing: string | null;
  choices: string[];
  hasSize?: boolean;
}

export interface BoardFacts {
  size: Point;
  /** Of a dungeon. */
  levels: number | null;
  tools: Tool[];
  seen: string;
}

export interface BoardWindow {
  corner: Point;
  scale: number;
  size: Point;
}

export interface Patch {
  edition: string;
  place: [left: number, top: number, width: number, height: number];
}

export interface Gesture {
  tool: string;
  choice: string;
  radius: number;
  fills: boolean;
  erases: boolean;
  points: Point[];
  selected: Point | null;
}

export interface Aim {
  area: string;
  line: string;
  words: string;
}

export interface Blank {
  key: string;
  label: string;
  form: "line" | "words" | "flag" | string[];
  value: string;
}

export interface Entry {
  title: string;
  area: string;
  handles: Point[];
  told: string[];
  blanks: Blank[];
  canRoll: boolean;
}

export type Act =
  | { does: "facts" }
  | { does: "paint"; window: BoardWindow; since: string | null }
  | { does: "aim" | "check"; gesture: Gesture }
  | { does: "pick"; tool: string; at: Point }
  | { does: "entry"; at: Point }
  | { does: "draw"; gesture: Gesture }
  | { does: "rewrite"; at: Point; key: string; value: string }
  | { does: "roll"; at: Point }
  | { does: "clear" };

export interface ActAnswers {
  facts: BoardFacts;
  paint: Patch;
  aim: Aim;
  check: null;
  pick: string | null;
  entry: Entry | null;
  draw: Edited;
  rewrite: Edited;
  roll: Edited;
  clear: Edited;
}

export interface Edited {
  text: string;
  outline: JobOutline[] | null;
  /** The job to show next. */
  job: number | null;
  /** Words on anything that went with the change unasked. */
  loss?: string | null;
}

/** With neither `value` nor `yaml`, it removes. */
export interface Change {
  within?: Step[];
  value?: Value | undefined;
  yaml?: string;
}

export type Ask =
  | { ask: "putFile" | "dropFile" | "openSettings"; path: string }
  | { ask: "catalogue" }
  | { ask: "start"; kind: string | null; seed: string; country: string }
  | { ask: "template"; name: string; seed: string; country: string }
  | { ask: "outline"; text: string }
  | ({ ask: "change"; text: string; job: number; key: string; within: Step[] } & Change)
  | { ask: "roll"; text: string; job: number; seed: string; afresh?: boolean }
  | { ask: "reroll"; text: string; job: number; number: number }
  | { ask: "board"; sitting: Sitting; act: Act }
  | { ask: "toolSample"; tool: string; choice: string; side: number }
  | { ask: "addJob"; text: string; kind: string }
  | { ask: "removeJob"; text: string; job: number }
  | { ask: "takeFiles"; text: string; job: number; paths: string[] }
  | { ask: "compile"; text: string; seed: string }
  | { ask: "paint"; job: string; page: number; picture: Picture }
  | { ask: "sketch"; text: string; seed: string; job: string; picture: Picture }
  | { ask: "sample"; kind: string; key: string; value: Value; picture: Picture }
  | { ask: "export"; text: string; seed: string; job: string | null; format: string | null };

export interface Answers {
  putFile: null;
  dropFile: null;
  openSettings: string | null;
  catalogue: Catalogue;
  start: string;
  template: string;
  outline: JobOutline[] | null;
  change: Edited;
  roll: Edited;
  reroll: Edited;
  /** For the acts that change the text. `ActAnswers` has all. */
  board: Edited;
  toolSample: Patch;
  addJob: Edited;
  removeJob: Edited;
  takeFiles: Edited;
  compile: { problems: Problem[]; jobs: MadeJob[] | null };
  paint: Painted | null;
  sketch: Painted | null;
  sample: Painted | null;
  export: null;
}

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Answer<T> {
  value: T;
  /** A picture's pixels. */
  bytes: Bytes;
  files: [path: string, bytes: Bytes][];
}

export type Reply = Answer<unknown> | { refusal: Problem };

export type ToWorker = { packed: string } | { wasm: Bytes; gigabytes: number } | { request: Ask; bytes: Bytes };
export type FromWorker =
  | { wasm: Bytes }
  | { isReady: true }
  | { progress: number }
  | { reply: Reply }
  | { crash: "start" | "memory" | "fault" };
