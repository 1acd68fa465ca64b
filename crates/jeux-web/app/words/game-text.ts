// Makes the sentences about one game, in one language.
import { squaresCovered } from "../rules/paths.ts";
import type { Entry, PieceMove, Player, Seat } from "../rules/types.ts";
import type { Seating } from "../state/play/seating.ts";
import { colourName } from "./colours.ts";
import type { Words } from "./en.ts";

/** A row of the list of games names at most this many people, and counts them if there are more. */
const MAX_LISTED_NAMES = 3;

export class GameText {
  constructor(
    readonly words: Words,
    private readonly seating: Seating,
  ) {}

  colour(player: Player): string {
    return colourName(this.words, this.seating.kind, player);
  }

  /** Returns a player's own name, or else that of its colour. */
  name(player: Player): string {
    return this.seating.seatOf(player)?.name ?? this.colour(player);
  }

  /** Returns the names of some seats, as in "Zoé, Léo and Blue". */
  names(seats: Seat[]): string {
    return this.list(seats.map(({ player }) => this.name(player)));
  }

  /** Returns what a seat is called beside its marble, which may be "You". */
  label(seat: Seat): string {
    if (seat.name !== null) return seat.name;
    return this.seating.isYou(seat.player) ? this.words.you : this.colour(seat.player);
  }

  /** Joins some names. One that a person has for several colours is given once. */
  list(names: string[]): string {
    const distinct = [...new Set(names)];
    const last = distinct.pop() ?? "";
    return distinct.length > 0 ? `${distinct.join(", ")} ${this.words.and} ${last}` : last;
  }

  /** Returns what happened in an entry, and who got home by it. */
  entry(entry: Entry): string {
    const finishes = entry.finishers.map((player) => this.words.events.finished(this.name(player)));
    return [this.event(entry), ...finishes].join(" ");
  }

  /** Returns whose turn it is, or else the result. */
  headline(): string {
    const { seating } = this;
    const { turn } = this.words;
    const { mover } = seating.snapshot;
    if (mover === null || seating.isFinished) return this.result();
    if (seating.isYou(mover)) {
      return seating.localSeats.length > 1 ? turn.yoursAs(this.colour(mover)) : turn.yours;
    }
    if (seating.hasUnsentLink) return turn.linkUnsent;
    const isFriend = seating.correspondence !== null && !seating.isLocal(mover);
    return isFriend ? turn.waiting(this.name(mover)) : turn.of(this.name(mover));
  }

  result(): string {
    const { seating } = this;
    const { result } = this.words;
    const { board, winners, seats, moveCount, next } = seating.snapshot;
    if (seats.length === 1) {
      const isHome = board.pieceCounts.every(({ count, total }) => count === total && total > 0);
      return isHome ? result.alone(moveCount) : result.over;
    }

    if (winners.some((player) => seating.isYou(player))) return result.youWin;
    if (winners.length > 0) {
      const names = winners.map((player) => this.name(player));
      return result.wins(this.list(names), new Set(names).size > 1);
    }

    // With no winner, a game that is not over has only computers left in it.
    if (next !== "nothing") return seating.hasOneLocalPerson ? result.youGaveUp : result.over;
    return seats.some((seat) => seat.rank === 1) ? result.draw : result.unfinished;
  }

  /** Returns who plays, as the title of a row in the list of games. */
  opponents(): string {
    const { seating, words } = this;
    const { people, friends, computerSkill } = seating;
    if (seating.snapshot.seats.length === 1) return words.home.alone;
    if (friends.length > 0) return words.home.against(this.names(friends));
    if (computerSkill !== null && (seating.hasOneLocalPerson || people.length === 0)) {
      return words.computerAt(computerSkill);
    }
    if (people.length > MAX_LISTED_NAMES) return words.home.playerCount(people.length);
    return this.names(people);
  }

  private event(entry: Entry): string {
    const { events } = this.words;
    const name = this.name(entry.player);
    switch (entry.kind) {
      case "throw":
        return events.threw(name, entry.score);
      case "peg":
        return entry.jumps > 0 ? events.jumped(name, entry.jumps) : events.stepped(name);
      case "piece":
        return this.pulucMove(entry, name);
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

  /** Tells only the most important effect of a move. */
  private pulucMove(move: PieceMove, name: string): string {
    const { events } = this.words;
    if (move.removed > 0) return events.removed(name, move.removed);
    if (move.freed > 0) return events.recaptured(name, move.freed);
    if (move.captured > 0) return events.captured(name, move.captured);
    if (move.returned > 0) return events.returned(name);
    return events.moved(name, squaresCovered(move.path));
  }
}
