// Who sits where, and which seats are played on this device.
import type { GameKind, Player, Seat, Snapshot } from "../../rules/types.ts";
import type { Correspondence, SavedGame } from "../storage/saved-game.ts";

/** The seats of a game, as one device sees them. */
export class Seating {
  /** The seats of the people at this device. */
  readonly localSeats: Seat[];
  /** In a game by links, the first seat of each side that is played on another device. */
  readonly friends: Seat[];

  constructor(
    readonly kind: GameKind,
    readonly snapshot: Snapshot,
    readonly correspondence: Correspondence | null,
  ) {
    const isRemote = ({ team }: Seat): boolean =>
      correspondence !== null && team !== correspondence.team;
    this.localSeats = this.people.filter((seat) => !isRemote(seat));
    this.friends = snapshot.seats.filter((seat) => isRemote(seat) && seat.player === seat.team);
  }

  /** The seats that the computer does not play. */
  get people(): Seat[] {
    return this.snapshot.seats.filter((seat) => seat.skill === null);
  }

  /** The seats of each team. A player with no partner is a team of one. */
  get teams(): Seat[][] {
    const { seats } = this.snapshot;
    const firstSeats = seats.filter(({ player, team }) => player === team);
    return firstSeats.map((first) => seats.filter(({ team }) => team === first.team));
  }

  seatOf(player: Player | null): Seat | undefined {
    return this.snapshot.seats.find((seat) => seat.player === player);
  }

  isLocal(player: Player | null): boolean {
    return this.localSeats.some((seat) => seat.player === player);
  }

  /** Whether only one person plays here, perhaps with several colours of one team. */
  get hasOneLocalPerson(): boolean {
    const [first] = this.localSeats;
    if (!first) return false;
    return this.localSeats.every((seat) => seat.team === first.team && seat.name === first.name);
  }

  /** Returns whether the page can call a player "you". */
  isYou(player: Player | null): boolean {
    return this.hasOneLocalPerson && this.isLocal(player);
  }

  /**
   * The friends who need this device's link: the one who is to play, or at the end, all of them.
   */
  get linkRecipients(): Seat[] {
    const moversTeam = this.seatOf(this.snapshot.mover)?.team;
    const mover = this.friends.find(({ team }) => team === moversTeam);
    return mover && !this.isFinished ? [mover] : this.friends;
  }

  /** Whether a friend is waiting for a link that has not been shown yet. */
  get hasUnsentLink(): boolean {
    if (!this.correspondence || this.isLocal(this.snapshot.mover)) return false;
    return this.correspondence.sharedPly < this.snapshot.ply;
  }

  /** The skill of the strongest computer, if one plays. */
  get computerSkill(): number | null {
    const skills = this.snapshot.seats.flatMap((seat) => seat.skill ?? []);
    return skills.length > 0 ? Math.max(...skills) : null;
  }

  /** Whether the game is over, or only computers have anything left to play for. */
  get isFinished(): boolean {
    const { people } = this;
    const areAllRanked = people.length > 0 && people.every((seat) => seat.rank !== null);
    return this.snapshot.next === "nothing" || areAllRanked;
  }

  /** Whether a person at this device has won. */
  get hasWon(): boolean {
    return this.snapshot.winners.some((player) => this.isLocal(player));
  }
}

export function seatingOf({ game, correspondence, retry }: SavedGame, kind: GameKind): Seating {
  // In a retry the computer stands in for the friends, so nothing is played by links.
  return new Seating(kind, game.snapshot(), retry ? null : correspondence);
}

/** Returns the player who starts at the bottom of the screen: the first person at this device. */
export function bottomPlayerOf({ game, correspondence }: SavedGame): Player {
  if (correspondence) return correspondence.team;
  const { seats } = game.snapshot();
  const seat = seats.find(({ skill }) => skill === null) ?? seats[0];
  return seat?.player ?? 0;
}
