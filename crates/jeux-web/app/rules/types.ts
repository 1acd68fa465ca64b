// The shapes of the JSON that the rules module in `src/` reads and writes.

export type GameKind = "dames" | "puluc";

/** The index of a seat: 0 to 5 for A to F in Chinese checkers, and 0 or 1 in Puluc. */
export type Player = number;

export const MAX_PLAYERS = 6;

/** The name of a hole in Chinese checkers, or the number of a square in Puluc. */
export type Spot = string;

/** The spots that a move passes through, from its origin. A pass has none. */
export type Path = readonly Spot[];

/** The start of a game. `pegs` and `position` replace the usual start, to make a picture. */
export type Start =
  | { kind: "dames"; rules: string; seats: string; pegs?: { own: Spot[]; other: Spot[] } }
  | { kind: "puluc"; rules: string; position?: string };

export interface Point {
  x: number;
  y: number;
}

/** A spot, and the point at which it is drawn. */
export interface SpotCentre extends Point {
  spot: Spot;
}

export interface DamesLayout {
  kind: "dames";
  /** Neighbouring holes are 1 apart, and the middle of the board is at the origin. */
  holes: SpotCentre[];
  goals: { player: Player; spots: Spot[] }[];
  jumps: "classic" | "symmetry" | "unlimited";
  ending: "all-home" | "first-home" | "goal-filled";
  goalLock: boolean;
  noResting: boolean;
}

export interface PulucLayout {
  kind: "puluc";
  /** The number of squares between the two spirals. */
  track: number;
  pieces: number;
  stacks: "onward" | "homeward";
  throws: number;
  /** The score for each number of dots, from none to four. */
  dice: number[];
}

/** The parts of a board and of its rules that stay the same for a whole game. */
export type Layout = DamesLayout | PulucLayout;

/** What stands on a spot: a peg, a pile, or the pieces that wait on a spiral. */
export interface Pile {
  spot: Spot;
  owner: Player;
  /** The number of the owner's pieces. */
  own: number;
  prisoners: number;
  /** Whether it runs towards the higher squares. Only a pile on Puluc's track has a direction. */
  isAscending: boolean | null;
}

/** A player's pegs that are in its goal, or its Puluc pieces that are still in the game. */
export interface PieceCount {
  player: Player;
  count: number;
  total: number;
}

/** The pieces of a position, and who is to play. */
export interface Board {
  piles: Pile[];
  pieceCounts: PieceCount[];
  mover: Player | null;
  /** The score of the dice, if it is still to be used. */
  score: number | null;
  throwsAgain: boolean;
}

export interface Seat {
  player: Player;
  /** The first player of its team. */
  team: Player;
  name: string | null;
  /** The computer's skill. A person has none. */
  skill: number | null;
  /** Its finishing rank, once that is known. */
  rank: number | null;
}

/** Where a game stands now, and what can be done in it. */
export interface Snapshot {
  seats: Seat[];
  board: Board;
  /** The number of moves, throws and rulings so far. */
  ply: number;
  moveCount: number;
  mover: Player | null;
  next: "throw" | "move" | "nothing";
  legalMoves: Path[];
  winners: Player[];
  /** The ply that an undo would lead to, if there is anything to undo. */
  undoPly: number | null;
  canRedo: boolean;
  canStop: boolean;
}

interface EntryBase {
  /** The ply that it led to. */
  ply: number;
  player: Player;
  /** The players whose last peg it brought home. */
  finishers: Player[];
  comment: string | null;
}

export interface Throw extends EntryBase {
  kind: "throw";
  score: number;
  /** Whether each die shows its dot. */
  faces: boolean[];
}

/** A move in Chinese checkers. A step has no jumps. */
interface PegMove extends EntryBase {
  kind: "peg";
  path: Path;
  jumps: number;
}

/** A move in Puluc, with the numbers of pieces that it affected. */
export interface PieceMove extends EntryBase {
  kind: "piece";
  path: Path;
  captured: number;
  freed: number;
  returned: number;
  removed: number;
}

interface PassOrRuling extends EntryBase {
  kind: "pass" | "resign" | "draw" | "stop";
}

/** One item of a game's history. */
export type Entry = Throw | PegMove | PieceMove | PassOrRuling;

export type IllegalReason =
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

export interface MoveAnalysis {
  /** The ply before the move. */
  ply: number;
  grade: Grade;
  /** The mover's chance to win, from 0 to 1. */
  chanceBefore: number;
  chanceAfter: number;
  /** The best move, unless it is the one that was played. */
  better: Path | null;
}

/** What the engine makes of a whole game. */
export interface Analysis {
  moves: MoveAnalysis[];
  /** At the start and after each move, the chance of each player by its index. */
  chances: number[][];
}

/** How the game in a friend's link compares with the game that this device holds. */
export type MergeResult = "same" | "older" | "continued" | "altered";

/** Why a call to the rules module did nothing. */
export type Fault =
  | { code: "not-a-game" | "too-large" | "too-new" | "damaged" | "refused" }
  | { code: "bad-line"; line: number };
