// The shapes of the JSON that the wasm module in `src/` reads and writes.

export type Kind = "dames" | "puluc";

/** A seat's index: 0 to 5 for A to F, or 0 for Red and 1 for Blue. */
export type Player = number;

/** The name of a hole, or the number of a square. */
export type Spot = string;

/** The spots that a move passes through. A pass has none. */
export type Path = readonly Spot[];

export type Start =
  | { kind: "dames"; rules: string; seats: string; pegs?: [Spot[], Spot[]] }
  | { kind: "puluc"; rules: string; position?: string };

export interface Point {
  x: number;
  y: number;
}

/** A spot with its centre. Neighbouring holes are 1 apart. */
export interface Located extends Point {
  spot: Spot;
}

export interface DamesLayout {
  kind: "dames";
  holes: Located[];
  goals: { player: Player; spots: Spot[] }[];
  jumps: "classic" | "symmetry" | "unlimited";
  ending: "all-home" | "first-home" | "goal-filled";
  goalLock: boolean;
  noResting: boolean;
}

export interface PulucLayout {
  kind: "puluc";
  track: number;
  pieces: number;
  stacks: "onward" | "homeward";
  throws: number;
  /** The score for each number of dots, from none to four. */
  dice: number[];
}

export type Layout = DamesLayout | PulucLayout;

/** A peg, a pile, or the pieces that wait on a spiral. */
export interface Pile {
  spot: Spot;
  owner: Player;
  own: number;
  prisoners: number;
  /** Whether it runs towards the higher squares. Only a pile on the track has a direction. */
  rises: boolean | null;
}

/** A player's pegs in its goal, or its pieces that are still in the game. */
export interface Tally {
  player: Player;
  count: number;
  total: number;
}

export interface Board {
  piles: Pile[];
  tallies: Tally[];
  mover: Player | null;
  score: number | null;
  throwsAgain: boolean;
}

export interface Seat {
  player: Player;
  /** The first player of its team. */
  team: Player;
  name: string | null;
  /** A person has none. */
  skill: number | null;
  rank: number | null;
}

export interface Snapshot {
  seats: Seat[];
  board: Board;
  /** The number of moves, throws and rulings so far. */
  place: number;
  moveCount: number;
  mover: Player | null;
  next: "throw" | "move" | "nothing";
  moves: Path[];
  winners: Player[];
  undoPlace: number | null;
  canRedo: boolean;
  canStop: boolean;
}

interface Entry {
  /** The place that it led to. */
  place: number;
  player: Player;
  /** The colours that it brought home. */
  finishers: Player[];
  comment: string | null;
}

export interface Throw extends Entry {
  kind: "throw";
  score: number;
  faces: boolean[];
}

export interface PegMove extends Entry {
  kind: "peg";
  path: Path;
  jumps: number;
}

export interface PieceMove extends Entry {
  kind: "piece";
  path: Path;
  captured: number;
  freed: number;
  returned: number;
  removed: number;
}

export interface Declaration extends Entry {
  kind: "pass" | "resign" | "draw" | "stop";
}

export type Step = Throw | PegMove | PieceMove | Declaration;

export type Obstacle =
  | "no-piece"
  | "not-yours"
  | "taken"
  | "nothing-to-jump"
  | "two-in-the-way"
  | "uneven-jump"
  | "jump-too-long"
  | "no-route"
  | "goal-locked"
  | "no-resting"
  | "own-piece"
  | "wrong-distance";

export type Grade = "good" | "inaccuracy" | "mistake" | "blunder";

export interface Verdict {
  /** The place before the move. */
  place: number;
  grade: Grade;
  /** The mover's chance to win before and after the move, from 0 to 1. */
  before: number;
  after: number;
  better: Path | null;
}

export interface Review {
  verdicts: Verdict[];
  /** At the start and after each move, the chance of each player by its index. */
  chances: number[][];
}

/** How a friend's link stands to the game that this device holds. */
export type Arrival = "same" | "older" | "continued" | "altered";

export type Fault =
  | { code: "not-a-game" | "too-large" | "too-new" | "damaged" | "refused" }
  | { code: "bad-line"; line: number };
