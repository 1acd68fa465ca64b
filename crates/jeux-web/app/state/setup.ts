// The choices before a game. They become a rules text, and the libraries say which make a game.
import { attempt, Game } from "../rules/game.ts";
import type { Kind, Player, Start } from "../rules/types.ts";
import type { KeyValues } from "./ports.ts";
import { asFields, fieldsOf, isWhole, readOrNull, tryToWrite } from "./stored-values.ts";

export const LOWEST_SKILL = 1;
export const HIGHEST_SKILL = 20;
export const LONGEST_NAME = 24;

/** Every value of every choice. The first is the default. */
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

/** Each choice is offered only the values that suit those before it. */
export const FIELDS: Record<Kind, readonly Field[]> = {
  dames: ["company", "players", "board", "pegs", "jumps", "ending", "goal-lock", "no-resting"],
  puluc: ["company", "pieces", "track", "stacks", "throws", "dice"],
};

export interface Setup {
  kind: Kind;
  choices: Choices;
  skill: number;
  /** By player. */
  names: string[];
  /** The seats that the computer takes among people who play together. */
  computers: Player[];
}

const DEFAULTS = Object.fromEntries(
  Object.entries(VALUES).map(([field, values]) => [field, values[0]]),
) as Choices;

export function startOf(kind: Kind, choices: Choices): Start {
  const rules = FIELDS[kind]
    .filter((field) => field !== "company" && field !== "players" && choices[field] !== "usual")
    .map((field) => `${field}=${choices[field]}`);
  if (kind === "puluc") return { kind, rules: rules.join(" ") };
  const players = choices.company === "alone" ? "A" : choices.players;
  if (players.includes("/")) rules.push(`teams=${players}`);
  return { kind, rules: rules.join(" "), seats: players.replace(/\//g, "") };
}

function makesAGame(kind: Kind, choices: Choices): boolean {
  if (kind === "puluc" && choices.company === "alone") return false;
  const game = attempt(() => Game.start(startOf(kind, choices), 0n));
  if (!game || (kind === "puluc" && !game.canEnd())) return false;
  const sides = new Set(game.snapshot().seats.map((seat) => seat.team));
  return choices.company !== "link" || sides.size === 2;
}

function withDefaultsAfter(kind: Kind, choices: Choices, field: Field): Choices {
  const later = FIELDS[kind].slice(FIELDS[kind].indexOf(field) + 1);
  return { ...choices, ...Object.fromEntries(later.map((next) => [next, DEFAULTS[next]])) };
}

/** The values of a choice that make a game with the choices before it. */
export function offered<F extends Field>(kind: Kind, choices: Choices, field: F): Value<F>[] {
  if (choices.company === "alone" && (field === "players" || field === "ending")) return [];
  const earlier = withDefaultsAfter(kind, choices, field);
  const values: readonly Value<F>[] = VALUES[field];
  const valid = values.filter((value) => makesAGame(kind, { ...earlier, [field]: value }));
  // A number of pegs that fills the corner is the same as the usual one.
  const usual = field === "pegs" ? String(pegsEach(earlier)) : null;
  return valid.filter((value) => value !== usual || value === choices[field]);
}

function pegsEach(choices: Choices): number | undefined {
  const game = Game.start(startOf("dames", { ...choices, pegs: "usual" }), 0n);
  return game.snapshot().board.tallies[0]?.total;
}

/** Keeps each wanted value that suits those before it, and gives the others their defaults. */
export function mended(kind: Kind, wanted: Partial<Record<Field, unknown>>): Choices {
  let choices = DEFAULTS;
  for (const field of FIELDS[kind]) {
    const values: readonly unknown[] = VALUES[field];
    const tried = { ...choices, [field]: wanted[field] };
    const isChange = wanted[field] !== choices[field] && values.includes(wanted[field]);
    if (isChange && makesAGame(kind, tried)) choices = tried;
  }
  return choices;
}

export function gameOf({ kind, choices, skill, names, computers }: Setup, seed: bigint): Game {
  const game = Game.start(startOf(kind, choices), seed);
  for (const { player, team } of game.snapshot().seats) {
    const isComputer =
      choices.company === "computer"
        ? team !== 0
        : choices.company === "together" && player !== 0 && computers.includes(player);
    game.setSeat(player, isComputer ? skill : null);
    if (isComputer || choices.company === "computer" || choices.company === "alone") continue;
    game.setName(player, names[choices.company === "link" ? team : player] ?? "");
  }
  return game;
}

export function loadSetup(storage: KeyValues, kind: Kind): Setup {
  const { choices, skill, names, computers } = fieldsOf(readOrNull(storage, `jeux-setup-${kind}`));
  const nameOf = (name: unknown): string =>
    typeof name === "string" ? name.slice(0, LONGEST_NAME) : "";
  return {
    kind,
    choices: mended(kind, asFields(choices)),
    skill: isWhole(skill, LOWEST_SKILL, HIGHEST_SKILL) ? skill : LOWEST_SKILL,
    names: Array.from({ length: 6 }, (_, player) => nameOf(asFields(names)[player])),
    computers: Array.isArray(computers) ? computers.filter((player) => isWhole(player, 1, 5)) : [],
  };
}

export function saveSetup(storage: KeyValues, setup: Setup): void {
  tryToWrite(storage, `jeux-setup-${setup.kind}`, JSON.stringify(setup));
}
