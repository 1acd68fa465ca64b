// The rules of the game and the variant in play.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../rules/game.ts";
import type { Player } from "../../rules/types.ts";
import { lessonsFor } from "../../words/lessons.ts";
import { AnyBoard } from "../board/AnyBoard.tsx";
import { Kernel } from "../board/Dice.tsx";
import { usePage } from "../context.ts";
import { Header } from "../parts/Header.tsx";

function DiceTable({ scores }: { scores: number[] }): JSX.Element {
  const { words } = usePage();
  return (
    <ul class="dice-table">
      {[1, 2, 3, 4, 0].map((dots) => (
        <li key={dots}>
          <svg
            viewBox="-18 -20 72 84"
            role="img"
            aria-label={words.board.dice(dots, scores[dots] ?? 0)}
          >
            {[0, 1, 2, 3].map((die) => (
              <g key={die} transform={`translate(${(die % 2) * 35} ${Math.floor(die / 2) * 41})`}>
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

export function RulesScreen({ game, facing }: { game: Game; facing: Player }): JSX.Element {
  const { words } = usePage();
  const lessons = useMemo(
    () => lessonsFor(words, game, game.layout(facing)),
    [words, game, facing],
  );
  return (
    <main class="screen rules">
      <Header title={words.menu.rules} />
      <div class="lessons">
        {lessons.map(({ words: [title, text], picture, scores }) => (
          <section key={title} class="lesson">
            <h2>{title}</h2>
            <p>{text}</p>
            {scores && <DiceTable scores={scores} />}
            {picture && (
              <div class={picture.path ? "lesson-picture" : "lesson-picture is-whole"}>
                <AnyBoard
                  layout={picture.layout}
                  board={picture.board}
                  marks={{ advice: picture.path, mover: facing }}
                />
              </div>
            )}
          </section>
        ))}
      </div>
    </main>
  );
}
