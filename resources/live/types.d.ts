// What the app sends, as docs/live-protocol.md describes it, and what a screen is given.

type Receipt = string;
type Answer = number | number[] | string;
type Message = { do: string; [field: string]: unknown };

interface Incoming {
  token?: string;
  view?: View;
  ack?: string;
  receipt?: Receipt;
}

interface Me {
  name: string;
  piece: string;
  colour: string;
  team: string | null;
  team_piece?: string;
  team_colour?: string;
}

interface View {
  screen: string;
  me?: Me;
  can_give_up?: boolean;
}

interface ListedName {
  pupil: number;
  name: string;
  piece: string;
  colour: string;
  taken: boolean;
}

/** One of these fills the page. `show` is called for each view, and changes only what differs. */
interface PageScreen<V = any> {
  element: HTMLElement;
  show(view: V): void;
  /** Stops its timers and listeners, when another screen takes its place. */
  close?(): void;
}

type Link = import("./link.js").Link;

/** A WebSocket, or polling that stands in for one. It reports nothing once it is closed. */
interface Line {
  send(text: string): void;
  close(): void;
}

interface LineEvents {
  opened(): void;
  received(message: Incoming): void;
  lost(): void;
}

// From qtgames/live/prompts.py.

interface Question {
  number: number;
  kind: "one" | "several" | "text" | "number";
  body: Content;
  options: Content[];
}

interface Solution {
  options: number[];
  accepted: Content;
  explanation: Content;
}

/** The part of a game's view that the question card shows. */
interface Asking {
  question: Question;
  /** The answer that has counted. */
  response?: Answer | null;
  solution?: Solution | null;
  /** With the solution: whether the response was right. */
  right?: boolean | null;
  paused?: boolean;
}

type Content = Piece[];
type Piece = WordsPiece | { code: string } | FormulaPiece | PicturePiece;

interface WordsPiece {
  words: string;
  styles?: ("bold" | "italic" | "underline" | "code")[];
}

interface PicturePiece {
  /** Its address, or nothing if its file is lost. */
  picture: string;
  description: string;
  width: number;
  height: number;
  block: boolean;
}

interface FormulaPiece {
  formula: { em: number; width: number; ascent: number; descent: number; marks: FormulaMark[] };
  spoken: string;
  block: boolean;
}

type FormulaMark = { tint?: [hue: number, saturation: number] } & (
  | { path: string; thickness?: number }
  | { text: string; font: string; x: number; y: number; size: number; width: number }
);

/** The options, or the field, of a question card. */
interface AnswerArea {
  element: HTMLElement;
  /** `given` is on its way or has counted. Only while `isOpen` can another be given. */
  show(state: { given: Answer | null; isOpen: boolean; solution: Solution | null; right: boolean }): void;
  /** For a key that was pressed anywhere on the page. */
  takeKey(event: KeyboardEvent): void;
}

// From qtgames/models/live/teams/device_views.py.

interface TeamStanding {
  piece: string;
  colour: string;
  /** In percent. At 100 the team throws. */
  meter: number;
  cell: number;
  last: number;
  place: number;
  teams: number;
}

interface TeamsView extends Omit<Asking, "question"> {
  me: Me;
  team: TeamStanding;
  question: Question | null;
  /** A pupil with a generated name has no purse. */
  end?: { won: boolean; diamonds: number | null };
}

// From qtgames/models/live/hoard/. A cell is its number, row by row from 0.

interface Step {
  cell: number;
  gain: number;
  /** The cells whose gems the bat took, or that faded. */
  lost: number[];
}

interface Choices {
  /** In moves, to each cell. 0 where the pupil cannot go. */
  costs: number[];
  worths: Record<number, number>;
  /** The walk to the cell of the last `aim`. */
  aimed: Step[];
}

/** As it was laid out. It has `choices` until it is done, and then the `best` way. */
interface Cave {
  start: number;
  rocks: number[];
  gems: [cell: number, colour: string][];
  /** Where the bat is after 0, 1, 2… moves. */
  flight: number[];
  moves: number;
  steps: Step[];
  choices?: Choices;
  best?: Step[];
}

/** It has a `question`, a `cave` or an `end`, or none while a question's formulas are drawn. */
interface HoardView extends Partial<Asking> {
  me: Me;
  /** Of the question or the cave. Each message names it. */
  number: number;
  place: string;
  gathered: number;
  /** How many the class has reached. */
  goals: number;
  caption?: string;
  onward?: string;
  moves?: number;
  can_skip?: boolean;
  /** How long the solution stays before `next` counts. */
  wait_ms?: number;
  cave?: Cave;
  twist?: string;
  is_perfect?: boolean;
  /** `hoard` is null until the whole lesson is over. */
  end?: { right: number; answers: number; unanswered: number; is_marked: boolean; diamonds: number | null; hoard: number | null };
}

// From qtgames/views/live/page_look.py.

interface Words {
  language: string;
  direction: string;
  point: string;
  group: string;
  words: Record<string, string>;
}

type Shape = [tag: string, attributes: Record<string, string>, ...children: Shape[]];

interface Figure {
  body: string;
  face: [x: number, y: number, scale: number];
  behind: string;
  trim: string;
  lines: string;
}

interface Art {
  icons: Record<string, Shape>;
  figures: Record<string, Figure>;
  colours: Record<string, Record<"light" | "paint" | "deep" | "edge" | "pale", string>>;
}
