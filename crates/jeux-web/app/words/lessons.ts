// The rules of one variant, in pictures. The libraries check each move that is drawn.
import { Game } from "../rules/game.ts";
import type { Board, DamesLayout, Layout, Path, PulucLayout, Seat } from "../rules/types.ts";
import { endOf } from "../state/hand.ts";
import type { Explained, Words } from "./en.ts";

export interface Picture {
  layout: Layout;
  board: Board;
  /** The move to draw. */
  path?: Path | undefined;
}

export interface Lesson {
  words: Explained;
  /** A table of the dice stands in place of a picture where it has their scores. */
  picture?: Picture;
  scores?: number[];
}

function legalPath(game: Game, from: string, to: string): Path {
  const path = game.snapshot().moves.find((move) => move[0] === from && endOf(move) === to);
  if (!path) throw new Error(`a lesson shows the illegal move ${from}-${to}`);
  return path;
}

/** A strip of the board around a move of the first of one's own pegs. */
function pegPicture(
  jumps: DamesLayout["jumps"],
  own: string[],
  others: string[],
  to: string,
): Picture {
  // A colour needs a peg, so the other one always has one in its far corner, out of the picture.
  const game = Game.start(
    { kind: "dames", rules: `jumps=${jumps}`, seats: "AD", pegs: [own, [...others, "q1"]] },
    0n,
  );
  const whole = game.layout(3) as DamesLayout;
  const holes = whole.holes.filter(({ x, y }) => Math.abs(y) < 1 && Math.abs(x) < 3.1);
  return {
    layout: { ...whole, holes, goals: [] },
    board: game.snapshot().board,
    path: legalPath(game, own[0] ?? "", to),
  };
}

function piecePicture(
  { stacks }: PulucLayout,
  position: string,
  from: string,
  to: string,
): Picture {
  const game = Game.start(
    { kind: "puluc", rules: `stacks=${stacks} track=5 pieces=3`, position },
    0n,
  );
  return { layout: game.layout(0), board: game.snapshot().board, path: legalPath(game, from, to) };
}

function damesLessons(
  { lessons }: Words,
  layout: DamesLayout,
  start: Board,
  seats: Seat[],
): Lesson[] {
  const { jumps } = layout;
  const all: (Lesson | false)[] = [
    { words: lessons.goal, picture: { layout, board: start } },
    { words: lessons.step, picture: pegPicture(jumps, ["i4"], [], "i5") },
    { words: lessons.jump, picture: pegPicture(jumps, ["i4"], ["i5"], "i6") },
    { words: lessons.chain, picture: pegPicture(jumps, ["j3", "j4"], ["i5", "h7"], "h8") },
    jumps !== "classic" && {
      words: lessons[jumps],
      picture: pegPicture(jumps, ["i2"], ["i5"], "i8"),
    },
    layout.goalLock && { words: lessons.goalLock },
    layout.noResting && { words: lessons.noResting },
    seats.some(({ player, team }) => player !== team) && { words: lessons.teams },
    seats.length > 1 && { words: [lessons.winning, lessons.endings[layout.ending]] },
  ];
  return all.filter((lesson) => lesson !== false);
}

function pulucLessons({ lessons }: Words, layout: PulucLayout): Lesson[] {
  const carrying =
    layout.stacks === "onward"
      ? piecePicture(layout, "2/-/-/-/Rbb/-/1 R 2", "4", "6")
      : piecePicture(layout, "2/-/Rbb/-/-/-/1 R 2", "2", "0");
  const all: (Lesson | false)[] = [
    { words: lessons.dice, scores: layout.dice },
    { words: lessons.move, picture: piecePicture(layout, "3/-/-/-/-/-/3 R 2", "0", "2") },
    layout.throws === 2 && { words: lessons.twoThrows },
    { words: lessons.capture, picture: piecePicture(layout, "2/R/-/B/-/-/2 R 2", "1", "3") },
    { words: lessons.recapture, picture: piecePicture(layout, "2/-/-/Rb/-/-/2 B 3", "6", "3") },
    { words: lessons[layout.stacks], picture: carrying },
    { words: [lessons.winning, lessons.allCaptured] },
  ];
  return all.filter((lesson) => lesson !== false);
}

export function lessonsFor(words: Words, game: Game, layout: Layout): Lesson[] {
  if (layout.kind === "puluc") return pulucLessons(words, layout);
  const { board, seats } = game.snapshot();
  return damesLessons(words, layout, game.boardAt(0) ?? board, seats);
}
