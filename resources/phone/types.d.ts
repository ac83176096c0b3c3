// What the server sends, as docs/api.md describes it.

/** A kind, and its owner's seat or 0. */
type Piece = [number, number];
/** A kind, its owner's seat or 0, and how many. */
type Run = [number, number, number];

interface Tap {
  site?: number;
  sites?: number[];
  piece?: Piece;
  label?: string;
}
interface Move {
  move: string;
  taps: Tap[];
}

interface SentMove {
  move: string;
  ply: number;
  take_backs: number;
}

interface Summary {
  id: string;
  name: string;
  title: string;
  stage: "open" | "playing" | "paused" | "over";
  seats: { title: string; name?: string; computer?: string; members?: string[] }[];
  free: number;
  own?: boolean;
  next?: string;
  replaced?: boolean;
}

interface Match extends Summary {
  seat: number;
  to_move: number;
  ply: number;
  version: number;
  live: number;
  awaited: number[];
  fault?: string;
  table?: {
    status: string[];
    buttons?: boolean;
    aim?: { seat: number; action: string; sites: number[]; legal: number[]; refusal: string };
  };
  over: boolean;
  unfinished?: boolean;
  halted?: boolean;
  winners: number[];
  ending?: string;
  scores?: number[];
  offer?: { offer: "take-back" | "draw" | "pause" | "restart"; by: number; waiting_for: number[] };
  time_left_ms?: number[];
  on_the_clock?: number;
  votes?: { cast: number; voters: number; moves?: { move: string; votes: number }[] };
}

interface Position {
  ply: number;
  take_backs: number;
  version: number;
  piles: Run[][];
  counters: { name: string; seat: number; value: number }[];
  dice: number[];
  last_move: number[];
  moves: Move[];
  notices: { id: number; text: string; official: boolean }[];
  /** Only in a scripted game, whose `moves` are those of its actions. */
  panel?: Panel;
}

interface Panel {
  prompt: string;
  notes: string[];
  actions: Action[];
  /** By seat, the site of its hand. */
  hands: number[];
}

interface Action {
  name: string;
  label: string;
  help: string;
  cost: Run[];
  /** Empty if it can be done now. */
  why_not: string;
  /** Tap n of a move answers question n. */
  questions: string[];
  moves: Move[];
  /** What it puts on the board. */
  piece?: Piece;
  /** Instead of `moves`. The move is `head`, and for each row a list such as `/2wood+1ore` or `/none`. */
  form: { question: string; total?: number; kinds: { kind: number; word: string; most: number }[] }[];
  head: string;
}

interface Site {
  name: string;
  kind: "cell" | "edge" | "corner" | "off";
  x: number;
  y: number;
  radius: number;
  round: boolean;
  outline: number[];
  holder: number;
  /** An edge or corner that holds pieces of its own, rather than parts of a fence. */
  whole?: boolean;
  /** Such an edge's length, and its slope in degrees. */
  spine?: [number, number];
  /** The centre and radius of a neutral piece, where it has to leave room for a token. */
  aside?: [number, number, number];
}

interface Art {
  extent: [number, number, number, number];
  pitch: number;
  upright: boolean;
  pits: boolean;
  picture: string;
  background: string;
  colours: string[];
  sites: Site[];
  pieces: { name: string; looks: { picture: string; colour: string; fills: boolean; pictured: boolean }[] }[];
}

interface Passage {
  heading: string;
  lead: string;
  text: string;
  items: { piece: Piece; text: string }[];
  figures: { pictures: string[]; caption: string }[];
}

interface Guide {
  aim: string;
  sections: { title: string; passages: Passage[] }[];
}

interface Game {
  id: string;
  title: string;
  summary: string;
  seats: string[];
  scripted: boolean;
  /** The option that Shuffle sets, if there is one. */
  shuffles: string;
  options: {
    name: string;
    title: string;
    type: string;
    value: number;
    default: number;
    min: number;
    max: number;
    help: string;
  }[];
}

interface Pupil {
  number: number;
  name: string;
  match: string;
}

interface Classroom {
  code: string;
  paused: boolean;
  round: number;
  teaches: boolean;
  pupil?: Pupil;
  pupils?: Pupil[];
  matches?: string[];
  earlier?: { match: string; pupils: string[] }[][];
}

type MenuItem = [title: string, act: () => unknown];
type Place = { name: string; choose: () => void };

/** What may stand inside an element. Text always stays text. */
type Child = Node | string | false | null | undefined | Child[];
