// The end of a game, or its first winner while the others play on.
import type { JSX } from "preact";
import type { Seat } from "../../rules/types.ts";
import type { Table } from "../../state/table.ts";
import { colourOf, Speaker } from "../../words/speaker.ts";
import { Marble, Token } from "../board/Marble.tsx";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Sheet } from "../parts/Sheet.tsx";

const CONFETTI = 48;

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i
          key={index}
          class={`colour-${index % 5}`}
          style={{
            left: `${(index * 61.8) % 100}%`,
            animationDelay: `${(index * 137) % 1500}ms`,
            animationDuration: `${2200 + ((index * 293) % 1400)}ms`,
          }}
        />
      ))}
    </div>
  );
}

function Trophy({ colour }: { colour: number }): JSX.Element {
  return (
    <svg class="trophy" viewBox="-60 -50 120 104" aria-hidden="true">
      <path class="trophy-handles" d="M-30-32h-16q0 30 22 32M30-32h16q0 30-22 32" />
      <path class="trophy-stem" d="M-6 12h12q0 18 14 24h-40q14-6 14-24Z" />
      <path class="trophy-cup" d="M-32-44h64q2 60-32 62q-34-2-32-62Z" />
      <rect class="trophy-base" x="-28" y="36" width="56" height="14" rx="4" />
      <g transform="translate(0 -17)">
        <Marble colour={colour} />
      </g>
    </svg>
  );
}

/** Why the game ended as it did. */
function reason(table: Table, speaker: Speaker): string {
  const { result } = speaker.words;
  const { layout, snapshot, steps } = table;
  const last = steps[steps.length - 1];
  if (last && ["resign", "draw", "stop"].includes(last.kind)) return speaker.step(last);
  if (snapshot.winners.length === 0 || snapshot.seats.length === 1) return "";
  if (layout.kind === "puluc") return result.allCaptured;
  return layout.ending === "goal-filled" ? result.goalFilled : result.firstHome;
}

function Standings({ table, speaker }: { table: Table; speaker: Speaker }): JSX.Element {
  const { words } = usePage();
  const { seats } = table.snapshot;
  const teams = seats.filter(({ player, team }) => player === team);
  // Those still playing come after those who are home, and before those who gave up.
  const free =
    teams.map((_, index) => index + 1).find((rank) => teams.every((team) => team.rank !== rank)) ??
    0;
  const order = ({ rank }: Seat): number => rank ?? free;
  return (
    <ol class="standings">
      {teams
        .sort((a, b) => order(a) - order(b))
        .map(({ team, rank }) => {
          const members = seats.filter((seat) => seat.team === team);
          return (
            <li key={team}>
              {members.map(({ player }) => (
                <Token key={player} colour={colourOf(table.layout.kind, player)} />
              ))}
              <span>{speaker.list([...new Set(members.map((seat) => speaker.label(seat)))])}</span>
              <b>{rank === null ? words.result.stillPlaying : words.ordinal(rank)}</b>
            </li>
          );
        })}
    </ol>
  );
}

export function ResultDialog({ table }: { table: Table }): JSX.Element {
  const { app, words } = usePage();
  const { sides, snapshot, kept } = table;
  const speaker = new Speaker(words, sides);
  const [winner] = snapshot.winners;
  const suggested = kept.retry ? null : app.suggestedSkill(sides.kind, sides.skill);
  const picture = (
    <>
      {sides.hasWon && <Confetti />}
      {winner !== undefined && <Trophy colour={colourOf(sides.kind, winner)} />}
    </>
  );
  const whileOthersPlay = (
    <>
      <Button look="primary" action={{ type: "show", dialog: null }}>
        {words.result.playOn}
      </Button>
      {table.canStop && (
        <Button action={{ type: "table", action: { type: "stop" } }}>{words.result.endHere}</Button>
      )}
    </>
  );
  const atTheEnd = (
    <>
      {table.owesLink && (
        <Button
          look="primary"
          icon="link"
          action={{ type: "show", dialog: { type: "link", isForFriend: true } }}
        >
          {words.result.tellFriend}
        </Button>
      )}
      {kept.retry && <Button action={{ type: "end-retry" }}>{words.menu.endRetry}</Button>}
      <Button
        id="again"
        look={table.owesLink ? "plain" : "primary"}
        action={{ type: "rematch", skill: null }}
      >
        {words.result.again}
      </Button>
      {suggested !== null && (
        <Button id="suggestion" action={{ type: "rematch", skill: suggested }}>
          {suggested > (sides.skill ?? 0)
            ? words.setup.goUp(suggested)
            : words.setup.goDown(suggested)}
        </Button>
      )}
      {snapshot.moveCount > 0 && (
        <Button
          id="review"
          icon="chart"
          action={{ type: "go", route: { screen: "review", id: kept.id, move: 0 } }}
        >
          {words.result.review}
        </Button>
      )}
      {snapshot.next !== "nothing" && (
        <Button look="quiet" action={{ type: "table", action: { type: "watch" } }}>
          {words.result.watch}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={speaker.result()} picture={picture}>
      <p>{reason(table, speaker)}</p>
      {snapshot.seats.length > 2 && <Standings table={table} speaker={speaker} />}
      {sides.isFinished ? atTheEnd : whileOthersPlay}
    </Sheet>
  );
}
