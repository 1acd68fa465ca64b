// The rules of the game and the variant in play.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../rules/game.ts";
import type { Player } from "../../rules/types.ts";
import { lessonsFor } from "../../words/lessons.ts";
import { AnyBoard } from "../board/AnyBoard.tsx";
import { Kernel } from "../board/puluc/Dice.tsx";
import { usePage } from "../context.ts";
import { Header } from "../parts/Header.tsx";

/** No dot comes last, because it usually scores the most. */
const DOT_COUNTS = [1, 2, 3, 4, 0];

/** The four dice of a throw lie in a square. */
const DIE_POSITIONS = ["0 0", "35 0", "0 41", "35 41"];

interface Props {
  game: Game;
  bottomPlayer: Player;
}

export function RulesScreen({ game, bottomPlayer }: Props): JSX.Element {
  const { words } = usePage();
  const lessons = useMemo(
    () => lessonsFor(words, game, game.layout(bottomPlayer)),
    [words, game, bottomPlayer],
  );
  return (
    <main class="screen rules">
      <Header title={words.menu.rules} />
      <div class="lessons">
        {lessons.map(({ title, text, picture, scores }) => (
          <section key={title} class="lesson">
            <h2>{title}</h2>
            <p>{text}</p>
            {scores && <DiceTable scores={scores} />}
            {picture && (
              <div class={picture.path ? "lesson-picture" : "lesson-picture is-whole-board"}>
                <AnyBoard
                  layout={picture.layout}
                  board={picture.board}
                  marks={{ advice: picture.path, flaggedPlayer: bottomPlayer }}
                />
              </div>
            )}
          </section>
        ))}
      </div>
    </main>
  );
}

function DiceTable({ scores }: { scores: number[] }): JSX.Element {
  const { words } = usePage();
  return (
    <ul class="dice-table">
      {DOT_COUNTS.map((dots) => (
        <li key={dots}>
          <svg
            viewBox="-18 -20 72 84"
            role="img"
            aria-label={words.board.dice(dots, scores[dots] ?? 0)}
          >
            {DIE_POSITIONS.map((position, die) => (
              <g key={die} transform={`translate(${position})`}>
                <Kernel hasDot={die < dots} />
              </g>
            ))}
          </svg>
          <b aria-hidden="true">{scores[dots]}</b>
        </li>
      ))}
    </ul>
  );
}
