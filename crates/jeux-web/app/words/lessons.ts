// The rules of one variant, as lessons with pictures. The rules module checks each move that is
// drawn.
import { Game } from "../rules/game.ts";
import { endOf, originOf } from "../rules/paths.ts";
import type { Board, DamesLayout, Layout, Path, PulucLayout, Spot } from "../rules/types.ts";
import type { Explained, Words } from "./en.ts";

interface Picture {
  layout: Layout;
  board: Board;
  /** The move to draw. */
  path?: Path;
}

interface Lesson extends Explained {
  picture?: Picture;
  /** The score for each number of dots, to show as a table of dice. */
  scores?: number[];
}

/** A move in Chinese checkers, with the pegs around it. */
interface PegExample {
  from: Spot;
  to: Spot;
  ownPegs?: Spot[];
  otherPegs?: Spot[];
}

const STEP: PegExample = { from: "i4", to: "i5" };
const JUMP: PegExample = { from: "i4", to: "i6", otherPegs: ["i5"] };
const CHAIN: PegExample = { from: "j3", to: "h8", ownPegs: ["j4"], otherPegs: ["i5", "h7"] };
const LONG_JUMP: PegExample = { from: "i2", to: "i8", otherPegs: ["i5"] };

/** Each colour needs a peg, so the other colour always has one here, outside the picture. */
const HIDDEN_PEG = "q1";

/** With D at the bottom, the examples run from left to right. */
const PLAYER_D = 3;

/** A move in Puluc, on a track of five squares. */
interface PieceExample {
  position: string;
  from: Spot;
  to: Spot;
}

const ENTER: PieceExample = { position: "3/-/-/-/-/-/3 R 2", from: "0", to: "2" };
const CAPTURE: PieceExample = { position: "2/R/-/B/-/-/2 R 2", from: "1", to: "3" };
const RECAPTURE: PieceExample = { position: "2/-/-/Rb/-/-/2 B 3", from: "6", to: "3" };
const CARRY_OFF: Record<PulucLayout["stacks"], PieceExample> = {
  onward: { position: "2/-/-/-/Rbb/-/1 R 2", from: "4", to: "6" },
  homeward: { position: "2/-/Rbb/-/-/-/1 R 2", from: "2", to: "0" },
};

export function lessonsFor(words: Words, game: Game, layout: Layout): Lesson[] {
  return layout.kind === "dames" ? damesLessons(words, game, layout) : pulucLessons(words, layout);
}

function damesLessons({ lessons: words }: Words, game: Game, layout: DamesLayout): Lesson[] {
  const { jumps } = layout;
  const { board, seats } = game.snapshot();
  const lessons: Lesson[] = [
    { ...words.goal, picture: { layout, board: game.boardAt(0) ?? board } },
    { ...words.step, picture: pegPicture(layout, STEP) },
    { ...words.jump, picture: pegPicture(layout, JUMP) },
    { ...words.chain, picture: pegPicture(layout, CHAIN) },
  ];
  if (jumps !== "classic")
    lessons.push({ ...words[jumps], picture: pegPicture(layout, LONG_JUMP) });
  if (layout.goalLock) lessons.push(words.goalLock);
  if (layout.noResting) lessons.push(words.noResting);
  if (seats.some(({ player, team }) => player !== team)) lessons.push(words.teams);
  if (seats.length > 1) lessons.push({ title: words.winning, text: words.endings[layout.ending] });
  return lessons;
}

function pulucLessons({ lessons: words }: Words, layout: PulucLayout): Lesson[] {
  return [
    { ...words.dice, scores: layout.dice },
    { ...words.move, picture: piecePicture(layout, ENTER) },
    ...(layout.throws === 2 ? [words.twoThrows] : []),
    { ...words.capture, picture: piecePicture(layout, CAPTURE) },
    { ...words.recapture, picture: piecePicture(layout, RECAPTURE) },
    { ...words[layout.stacks], picture: piecePicture(layout, CARRY_OFF[layout.stacks]) },
    { title: words.winning, text: words.allCaptured },
  ];
}

/** Returns a picture of the three middle rows of the star. */
function pegPicture({ jumps }: DamesLayout, example: PegExample): Picture {
  const { from, to, ownPegs = [], otherPegs = [] } = example;
  const pegs = { own: [from, ...ownPegs], other: [...otherPegs, HIDDEN_PEG] };
  const game = Game.start({ kind: "dames", rules: `jumps=${jumps}`, seats: "AD", pegs }, 0n);
  const star = game.layout(PLAYER_D) as DamesLayout;
  const holes = star.holes.filter(({ x, y }) => Math.abs(y) < 1 && Math.abs(x) < 3.1);
  const layout = { ...star, holes, goals: [] };
  return { layout, board: game.snapshot().board, path: legalPath(game, from, to) };
}

function piecePicture({ stacks }: PulucLayout, { position, from, to }: PieceExample): Picture {
  const rules = `stacks=${stacks} track=5 pieces=3`;
  const game = Game.start({ kind: "puluc", rules, position }, 0n);
  return { layout: game.layout(0), board: game.snapshot().board, path: legalPath(game, from, to) };
}

function legalPath(game: Game, from: Spot, to: Spot): Path {
  const { legalMoves } = game.snapshot();
  const path = legalMoves.find((move) => originOf(move) === from && endOf(move) === to);
  if (!path) throw new Error(`a lesson shows the illegal move ${from}-${to}`);
  return path;
}
