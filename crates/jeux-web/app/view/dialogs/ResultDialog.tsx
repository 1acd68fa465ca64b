// Announces the end of a game, or its first winner while the others play on.
import type { JSX } from "preact";
import type { ActiveGame } from "../../state/play/active-game.ts";
import type { Seating } from "../../state/play/seating.ts";
import { colourOf } from "../../words/colours.ts";
import { GameText } from "../../words/game-text.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Modal } from "../parts/Modal.tsx";
import { PlayerIcon } from "../parts/PlayerIcon.tsx";
import { Confetti, Trophy } from "./Celebration.tsx";

interface Props {
  active: ActiveGame;
}

export function ResultDialog({ active }: Props): JSX.Element {
  const { words } = usePage();
  const { seating, snapshot } = active;
  const text = new GameText(words, seating);
  const [winner] = snapshot.winners;
  const picture = (
    <>
      {seating.hasWon && <Confetti />}
      {winner !== undefined && <Trophy colour={colourOf(seating.kind, winner)} />}
    </>
  );
  return (
    <Modal title={text.result()} picture={picture}>
      <p>{reasonForResult(active, text)}</p>
      {snapshot.seats.length > 2 && <Standings seating={seating} text={text} />}
      {seating.isFinished ? <ButtonsAtTheEnd active={active} /> : <ButtonsInPlay active={active} />}
    </Modal>
  );
}

function reasonForResult({ layout, snapshot, entries }: ActiveGame, text: GameText): string {
  const { result } = text.words;
  const last = entries.at(-1);
  if (last && ["resign", "draw", "stop"].includes(last.kind)) return text.entry(last);
  if (snapshot.winners.length === 0 || snapshot.seats.length === 1) return "";
  if (layout.kind === "puluc") return result.allCaptured;
  return layout.ending === "goal-filled" ? result.goalFilled : result.firstHome;
}

function Standings({ seating, text }: { seating: Seating; text: GameText }): JSX.Element {
  const { words } = usePage();
  const rows = seating.teams.map((members) => ({ members, rank: members[0]?.rank ?? null }));
  // Those still playing come after those who are home, and before those who gave up.
  let firstFreeRank = 1;
  while (rows.some(({ rank }) => rank === firstFreeRank)) firstFreeRank += 1;
  rows.sort((a, b) => (a.rank ?? firstFreeRank) - (b.rank ?? firstFreeRank));
  return (
    <ol class="standings">
      {rows.map(({ members, rank }) => (
        <li key={members[0]?.player}>
          {members.map(({ player }) => (
            <PlayerIcon key={player} kind={seating.kind} player={player} />
          ))}
          <span>{text.list(members.map((seat) => text.label(seat)))}</span>
          <b>{rank === null ? words.result.stillPlaying : words.ordinal(rank)}</b>
        </li>
      ))}
    </ol>
  );
}

function ButtonsInPlay({ active }: Props): JSX.Element {
  const { words } = usePage();
  return (
    <>
      <Button variant="primary" action={{ type: "show", dialog: null }}>
        {words.result.playOn}
      </Button>
      {active.canStop && (
        <Button action={{ type: "game", action: { type: "stop" } }}>{words.result.endHere}</Button>
      )}
    </>
  );
}

function ButtonsAtTheEnd({ active }: Props): JSX.Element {
  const { words } = usePage();
  const { snapshot, saved } = active;
  const { hasUnsentLink } = active.seating;
  return (
    <>
      {active.seating.correspondence && (
        <Button
          id="send-result"
          variant={hasUnsentLink ? "primary" : "plain"}
          icon="link"
          action={{ type: "show", dialog: { type: "link", isForFriend: true } }}
        >
          {words.result.tellFriend}
        </Button>
      )}
      {saved.retry && <Button action={{ type: "end-retry" }}>{words.menu.endRetry}</Button>}
      <Button
        id="again"
        variant={hasUnsentLink ? "plain" : "primary"}
        action={{ type: "rematch", skill: null }}
      >
        {words.result.again}
      </Button>
      {!saved.retry && <SkillSuggestion seating={active.seating} />}
      {snapshot.moveCount > 0 && (
        <Button
          id="review"
          icon="chart"
          action={{ type: "go", route: { screen: "review", id: saved.id, move: 0 } }}
        >
          {words.result.review}
        </Button>
      )}
      {snapshot.next !== "nothing" && (
        <Button variant="quiet" action={{ type: "game", action: { type: "watch" } }}>
          {words.result.watch}
        </Button>
      )}
    </>
  );
}

function SkillSuggestion({ seating }: { seating: Seating }): JSX.Element | null {
  const { app, words } = usePage();
  const { kind, computerSkill } = seating;
  const suggested = app.suggestedSkill(kind, computerSkill);
  if (suggested === null || computerSkill === null) return null;
  return (
    <Button id="suggestion" action={{ type: "rematch", skill: suggested }}>
      {suggested > computerSkill ? words.setup.goUp(suggested) : words.setup.goDown(suggested)}
    </Button>
  );
}
