// The set-up of a game: its rules and its seats. It is remembered from one game to the next.
import { Game } from "../../rules/game.ts";
import { type GameKind, MAX_PLAYERS, type Player, type Seat } from "../../rules/types.ts";
import type { KeyValueStorage } from "../platform.ts";
import {
  asFields,
  isIntegerIn,
  parseFields,
  readOrNull,
  tryToWrite,
} from "../storage/safe-access.ts";
import {
  type Choices,
  DEFAULT_CHOICES,
  playableChoices,
  startOf,
  withSuitableEnding,
} from "./choices.ts";

export const MIN_SKILL = 1;
export const MAX_SKILL = 20;
export const MAX_NAME_LENGTH = 24;

/** The person who sets a game up always has this seat. */
export const FIRST_PLAYER: Player = 0;

/** It is stored as it is, so none of its fields may be renamed. */
export interface Setup {
  kind: GameKind;
  choices: Choices;
  /** Until a person chooses an ending, it follows the board. */
  hasChosenEnding: boolean;
  /** The skill of every computer. */
  skill: number;
  /** The name of each player, by its index. */
  names: string[];
  /** The seats that the computer takes among people who play together. */
  computers: Player[];
}

/** Returns a changed set-up, whose choices still make a game. */
export function withChanges(setup: Setup, changes: Partial<Setup>): Setup {
  const changed = { ...setup, ...changes };
  if (!changes.choices) return changed;

  changed.hasChosenEnding ||= changes.choices.ending !== setup.choices.ending;
  changed.choices = playableChoices(setup.kind, changes.choices);
  if (!changed.hasChosenEnding) changed.choices = withSuitableEnding(setup.kind, changed.choices);
  return changed;
}

export function newGame(setup: Setup, seed: bigint): Game {
  const game = Game.start(startOf(setup.kind, setup.choices), seed);
  for (const seat of game.snapshot().seats) {
    if (isComputer(setup, seat)) {
      game.setSeat(seat.player, setup.skill);
    } else {
      game.setSeat(seat.player, null);
      game.setName(seat.player, nameOf(setup, seat));
    }
  }
  return game;
}

function isComputer({ choices, computers }: Setup, { player, team }: Seat): boolean {
  if (choices.company === "computer") return team !== FIRST_PLAYER;
  return choices.company === "together" && player !== FIRST_PLAYER && computers.includes(player);
}

/** By links, one person plays a whole team. Somebody who plays with no other person has no name. */
function nameOf({ choices, names }: Setup, { player, team }: Seat): string {
  if (choices.company === "link") return names[team] ?? "";
  return choices.company === "together" ? (names[player] ?? "") : "";
}

/** Returns a set-up in which people have every seat, for a browser that cannot run the engine. */
export function withoutComputers(setup: Setup): Setup {
  const company = setup.choices.company === "computer" ? "together" : setup.choices.company;
  return { ...setup, choices: { ...setup.choices, company }, computers: [] };
}

/** Returns the stored set-up, with defaults for whatever is missing or damaged. */
export function loadSetup(storage: KeyValueStorage, kind: GameKind): Setup {
  const fields = parseFields(readOrNull(storage, keyOf(kind)));
  const { hasChosenEnding, skill, names, computers } = fields;
  const choices = playableChoices(kind, asFields(fields.choices));
  const storedComputers: unknown[] = Array.isArray(computers) ? computers : [];
  return {
    kind,
    choices,
    // In a set-up that was stored without this field, only a person can have changed the ending.
    hasChosenEnding:
      typeof hasChosenEnding === "boolean"
        ? hasChosenEnding
        : choices.ending !== DEFAULT_CHOICES.ending,
    skill: isIntegerIn(skill, MIN_SKILL, MAX_SKILL) ? skill : MIN_SKILL,
    names: Array.from({ length: MAX_PLAYERS }, (_, player) => asName(asFields(names)[player])),
    computers: storedComputers.filter((player) => isIntegerIn(player, 1, MAX_PLAYERS - 1)),
  };
}

export function saveSetup(storage: KeyValueStorage, setup: Setup): void {
  tryToWrite(storage, keyOf(setup.kind), JSON.stringify(setup));
}

function keyOf(kind: GameKind): string {
  return `jeux-setup-${kind}`;
}

function asName(value: unknown): string {
  return typeof value === "string" ? value.slice(0, MAX_NAME_LENGTH) : "";
}
