// Who sits where, and which seats this device plays.
import type { Kind, Player, Seat, Snapshot } from "../rules/types.ts";
import type { Correspondence, Kept } from "./shelf.ts";

/** A game as one device sees it. */
export class Sides {
  /** The seats of the people at this device. */
  readonly held: Seat[];

  constructor(
    readonly kind: Kind,
    readonly snapshot: Snapshot,
    readonly correspondence: Correspondence | null,
  ) {
    const isHere = (seat: Seat): boolean => !correspondence || seat.team === correspondence.team;
    this.held = snapshot.seats.filter((seat) => seat.skill === null && isHere(seat));
  }

  seat(player: Player | null): Seat | undefined {
    return this.snapshot.seats.find((seat) => seat.player === player);
  }

  holds(player: Player | null): boolean {
    return this.held.some((seat) => seat.player === player);
  }

  /** The one team that is played here, whose player can be called "you". */
  get ownTeam(): Player | null {
    const [first] = this.held;
    const isOne = this.held.every((seat) => seat.team === first?.team && seat.name === first.name);
    return first && isOne ? first.team : null;
  }

  isYou(player: Player | null): boolean {
    return this.ownTeam !== null && this.holds(player);
  }

  /** A seat of the friend's, in a game that is played by links. */
  get friend(): Seat | undefined {
    const team = this.correspondence?.team;
    return team === undefined ? undefined : this.snapshot.seats.find((seat) => seat.team !== team);
  }

  /** The skill of the strongest computer. */
  get skill(): number | null {
    const skills = this.snapshot.seats.flatMap((seat) => seat.skill ?? []);
    return skills.length > 0 ? Math.max(...skills) : null;
  }

  /** Whether the game is over, or only computers have anything left to play for. */
  get isFinished(): boolean {
    const people = this.snapshot.seats.filter((seat) => seat.skill === null);
    const areRanked = people.length > 0 && people.every((seat) => seat.rank !== null);
    return this.snapshot.next === "nothing" || areRanked;
  }

  get hasWon(): boolean {
    return this.snapshot.winners.some((player) => this.holds(player));
  }
}

/** In a retry the computer stands in for the friend, so nothing is played by links. */
export function sidesOf({ game, correspondence, retry }: Kept, kind: Kind): Sides {
  return new Sides(kind, game.snapshot(), retry ? null : correspondence);
}

/** The player whose side of the board is at the bottom. */
export function facing({ game, correspondence }: Kept): Player {
  const { seats } = game.snapshot();
  const person = seats.find((seat) => seat.skill === null);
  return correspondence?.team ?? (person ?? seats[0])?.player ?? 0;
}
