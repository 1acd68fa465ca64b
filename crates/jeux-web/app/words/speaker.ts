// Sentences about one game, in one language.
import type { Kind, Player, Seat, Step } from "../rules/types.ts";
import { squaresAlong } from "../state/pace.ts";
import type { Settings } from "../state/settings.ts";
import type { Sides } from "../state/sides.ts";
import { en, type Words } from "./en.ts";
import { fr } from "./fr.ts";

export const WORDS: Record<Settings["language"], Words> = { en, fr };

const BLUE = 3;

/** The index of a player's colour. Puluc's second player is blue. */
export function colourOf(kind: Kind, player: Player): number {
  return kind === "puluc" && player === 1 ? BLUE : player;
}

export function colourName(words: Words, kind: Kind, player: Player): string {
  return words.colours[colourOf(kind, player)] ?? "";
}

export class Speaker {
  constructor(
    readonly words: Words,
    readonly sides: Sides,
  ) {}

  colour(player: Player): string {
    return colourName(this.words, this.sides.kind, player);
  }

  name(player: Player): string {
    return this.sides.seat(player)?.name ?? this.colour(player);
  }

  /** A name that one person has for several colours is given once. */
  names(players: Player[]): string[] {
    return [...new Set(players.map((player) => this.name(player)))];
  }

  list(names: string[]): string {
    const last = names[names.length - 1] ?? "";
    return names.length > 1 ? `${names.slice(0, -1).join(", ")} ${this.words.and} ${last}` : last;
  }

  /** What a seat is called beside its marble. */
  label(seat: Seat): string {
    if (seat.name !== null) return seat.name;
    if (this.sides.isYou(seat.player)) return this.words.you;
    return this.colour(seat.player);
  }

  step(step: Step): string {
    const finishers = step.finishers.map((player) => this.words.events.finished(this.name(player)));
    return [this.deed(step), ...finishers].join(" ");
  }

  private deed(step: Step): string {
    const { events } = this.words;
    const name = this.name(step.player);
    switch (step.kind) {
      case "throw":
        return events.threw(name, step.score);
      case "peg":
        return step.jumps > 0 ? events.jumped(name, step.jumps) : events.stepped(name);
      case "piece":
        if (step.removed > 0) return events.removed(name, step.removed);
        if (step.freed > 0) return events.recaptured(name, step.freed);
        if (step.captured > 0) return events.captured(name, step.captured);
        return step.returned > 0
          ? events.returned(name)
          : events.moved(name, squaresAlong(step.path));
      case "pass":
        return events.passed(name);
      case "resign":
        return events.resigned(name);
      case "draw":
        return events.drawn;
      case "stop":
        return events.stopped;
    }
  }

  /** Whose turn it is, or else the result. */
  headline(): string {
    const { sides, words } = this;
    const { mover } = sides.snapshot;
    if (mover === null || sides.isFinished) return this.result();
    if (sides.isYou(mover)) {
      return sides.held.length > 1 ? words.turn.yoursAs(this.colour(mover)) : words.turn.yours;
    }
    const isFriend = sides.correspondence !== null && !sides.holds(mover);
    return isFriend ? words.turn.waiting(this.name(mover)) : words.turn.of(this.name(mover));
  }

  result(): string {
    const { sides } = this;
    const { result } = this.words;
    const { winners, seats, moveCount, next } = sides.snapshot;
    if (seats.length === 1) {
      const isHome = sides.snapshot.board.tallies.every(
        ({ count, total }) => count === total && total > 0,
      );
      return isHome ? result.alone(moveCount) : result.over;
    }
    if (winners.some((player) => sides.isYou(player))) return result.youWin;
    if (winners.length > 0) {
      const names = this.names(winners);
      return result.wins(this.list(names), names.length > 1);
    }
    if (next !== "nothing") return sides.ownTeam === null ? result.over : result.youGaveUp;
    return seats.some((seat) => seat.rank === 1) ? result.draw : result.unfinished;
  }

  /** Who this device plays against. */
  opponents(): string {
    const { sides, words } = this;
    const people = sides.snapshot.seats.filter((seat) => seat.skill === null);
    if (sides.snapshot.seats.length === 1) return words.home.alone;
    if (sides.friend) return words.home.against(this.name(sides.friend.player));
    if (sides.skill !== null && (sides.ownTeam !== null || people.length === 0)) {
      return words.computerAt(sides.skill);
    }
    return this.list(this.names(people.map((seat) => seat.player)));
  }
}
