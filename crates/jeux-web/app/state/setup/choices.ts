// The choices of rules before a game. The rules module says which of them make a game together.
import { attempt, Game } from "../../rules/game.ts";
import type { GameKind, Start } from "../../rules/types.ts";

/**
 * Every value of every choice. The first is the default.
 *
 * `company` says who plays, and `players` names the colours, with a slash between teams. Each other
 * field is an option of the game's rules text.
 */
export const VALUES = {
  company: ["computer", "together", "link", "alone"],
  players: ["AD", "ACE", "ABDE", "ABCDE", "ABCDEF", "AB/DE", "AD/BE", "ACE/BDF", "AD/BE/CF"],
  board: ["star", "star-73", "star-37", "diamond-9", "diamond-7", "diamond-5"],
  pegs: ["usual", "3", "6", "10", "15"],
  jumps: ["classic", "symmetry", "unlimited"],
  ending: ["first-home", "all-home", "goal-filled"],
  "goal-lock": ["no", "yes"],
  "no-resting": ["no", "yes"],
  pieces: ["5", "1", "2", "3", "4", "6", "7", "8", "9", "10"],
  track: ["9", "5", "7", "11", "14", "20", "25"],
  stacks: ["onward", "homeward"],
  throws: ["1", "2"],
  dice: ["5,1,2,3,4", "1,2,3,4,5", "5,3,2,3,4"],
} as const;

export type Field = keyof typeof VALUES;
export type Value<F extends Field> = (typeof VALUES)[F][number];
export type Choices = { [F in Field]: Value<F> };

/** The fields of each game. A field is offered only the values that suit the fields before it. */
export const FIELDS: Record<GameKind, readonly Field[]> = {
  dames: ["company", "players", "board", "pegs", "jumps", "ending", "goal-lock", "no-resting"],
  puluc: ["company", "pieces", "track", "stacks", "throws", "dice"],
};

export const DEFAULT_CHOICES = Object.fromEntries(
  Object.entries(VALUES).map(([field, values]) => [field, values[0]]),
) as Choices;

/** Returns whether a field is an option of the rules, as opposed to a choice of who plays. */
export function isRule(field: Field): boolean {
  return field !== "company" && field !== "players";
}

export function startOf(kind: GameKind, choices: Choices): Start {
  const options = FIELDS[kind]
    .filter((field) => isRule(field) && choices[field] !== "usual")
    .map((field) => `${field}=${choices[field]}`);
  if (kind === "puluc") return { kind, rules: options.join(" ") };

  const players = choices.company === "alone" ? "A" : choices.players;
  if (players.includes("/")) options.push(`teams=${players}`);
  return { kind, rules: options.join(" "), seats: players.replaceAll("/", "") };
}

/** Returns the values of a field that make a game with the choices before it. */
export function offeredValues<F extends Field>(
  kind: GameKind,
  choices: Choices,
  field: F,
): Value<F>[] {
  if (choices.company === "alone" && (field === "players" || field === "ending")) return [];
  const earlier = withDefaultsAfter(kind, choices, field);
  const values: readonly Value<F>[] = VALUES[field];
  const playable = values.filter((value) => isPlayable(kind, { ...earlier, [field]: value }));
  if (field !== "pegs") return playable;

  // The number of pegs that fills the corner is already offered, as "usual".
  const usual = String(usualPegCount(earlier));
  return playable.filter((value) => value !== usual || value === choices[field]);
}

/**
 * Keeps each wanted value that suits those before it, and gives the other fields their defaults.
 */
export function playableChoices(kind: GameKind, wanted: Partial<Record<Field, unknown>>): Choices {
  let choices = DEFAULT_CHOICES;
  for (const field of FIELDS[kind]) {
    const values: readonly unknown[] = VALUES[field];
    if (wanted[field] === choices[field] || !values.includes(wanted[field])) continue;
    const changed = { ...choices, [field]: wanted[field] };
    if (isPlayable(kind, changed)) choices = changed;
  }
  return choices;
}

/**
 * Gives playable choices the ending that suits their board. With three pegs on the smallest boards,
 * best play under the default ending is a draw, by keeping a peg at home to block the rival.
 */
export function withSuitableEnding(kind: GameKind, choices: Choices): Choices {
  const isSmallest = choices.board === "star-37" || choices.board === "diamond-5";
  const hasRival = choices.company !== "alone";
  const ending = isSmallest && hasRival ? "goal-filled" : DEFAULT_CHOICES.ending;
  if (ending === choices.ending) return choices;
  const changed: Choices = { ...choices, ending };
  return isPlayable(kind, changed) ? changed : choices;
}

function isPlayable(kind: GameKind, choices: Choices): boolean {
  const game = attempt(() => Game.start(startOf(kind, choices), 0n));
  if (!game) return false;
  return kind === "dames" || (choices.company !== "alone" && game.canEnd());
}

function withDefaultsAfter(kind: GameKind, choices: Choices, field: Field): Choices {
  const laterFields = FIELDS[kind].slice(FIELDS[kind].indexOf(field) + 1);
  const defaults = Object.fromEntries(laterFields.map((later) => [later, DEFAULT_CHOICES[later]]));
  return { ...choices, ...defaults };
}

function usualPegCount(choices: Choices): number | undefined {
  const game = Game.start(startOf("dames", { ...choices, pegs: "usual" }), 0n);
  return game.snapshot().board.pieceCounts[0]?.total;
}
