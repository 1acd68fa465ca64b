// The players above the board, each with its progress. Partners stand together.
import type { JSX } from "preact";
import type { Seat } from "../../../rules/types.ts";
import type { Seating } from "../../../state/play/seating.ts";
import { colourOf } from "../../../words/colours.ts";
import type { GameText } from "../../../words/game-text.ts";
import { usePage } from "../../context.ts";
import { Icon } from "../../parts/Icon.tsx";
import { PlayerIcon } from "../../parts/PlayerIcon.tsx";

interface Props {
  seating: Seating;
  text: GameText;
}

export function Seats({ seating, text }: Props): JSX.Element {
  const { words } = usePage();
  const { seats } = seating.snapshot;
  const hasTeams = seating.teams.length < seats.length;
  const size = seats.length > 3 ? "many" : String(seats.length);
  return (
    <ul
      class={`seats seats-${size} ${hasTeams ? "has-teams" : ""}`}
      aria-label={words.board.players}
    >
      {seating.teams.map((members, index) => (
        <li key={index} class="team">
          {hasTeams && <span class="visually-hidden">{words.board.team(index + 1)}</span>}
          {members.map((seat) => (
            <SeatChip key={seat.player} seat={seat} seating={seating} text={text} />
          ))}
        </li>
      ))}
    </ul>
  );
}

function SeatChip({ seat, seating, text }: Props & { seat: Seat }): JSX.Element {
  const { words } = usePage();
  const { kind, snapshot } = seating;
  const pieces = snapshot.board.pieceCounts.find(({ player }) => player === seat.player);
  const { count = 0, total = 0 } = pieces ?? {};
  const describeCount = kind === "dames" ? words.board.home : words.board.left;
  const isMover = seat.player === snapshot.mover && !seating.isFinished;
  return (
    <div class={`seat colour-${colourOf(kind, seat.player)}`} aria-current={isMover}>
      <PlayerIcon kind={kind} player={seat.player} />
      <span class="seat-name">{text.label(seat)}</span>
      {seat.skill !== null && (
        <span class="seat-skill" role="img" aria-label={words.computerAt(seat.skill)}>
          <Icon name="computer" />
          {seat.skill}
        </span>
      )}
      {seat.rank === null ? (
        <span class="seat-count" role="img" aria-label={describeCount(count, total)}>
          {count}
          <small>/{total}</small>
        </span>
      ) : (
        <span class="seat-count">{words.ordinal(seat.rank)}</span>
      )}
    </div>
  );
}
