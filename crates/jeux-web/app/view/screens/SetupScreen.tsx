// The choices before a game, under a picture of the board that they make.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Seat } from "../../rules/types.ts";
import {
  type Field,
  FIELDS,
  gameOf,
  HIGHEST_SKILL,
  LONGEST_NAME,
  LOWEST_SKILL,
  offered,
  type Setup,
  type Value,
  VALUES,
} from "../../state/setup.ts";
import type { Explained } from "../../words/en.ts";
import { colourName, colourOf } from "../../words/speaker.ts";
import { AnyBoard } from "../board/AnyBoard.tsx";
import { Token } from "../board/Marble.tsx";
import { usePage } from "../context.ts";
import { Button } from "../parts/Button.tsx";
import { Choice } from "../parts/Choice.tsx";
import { Header } from "../parts/Header.tsx";

function FieldChoice({
  setup: { kind, choices },
  field,
}: {
  setup: Setup;
  field: Field;
}): JSX.Element | null {
  const { words, dispatch } = usePage();
  const values = useMemo(() => offered(kind, choices, field), [kind, choices, field]);
  if (values.length < 2) return null;
  const { title, about } = words.choices[field];
  const explained: Partial<Record<string, Explained>> = words.choices[field].values;
  // The default comes first in the lists, but a row of numbers reads better in order.
  const ordered =
    field === "pieces" || field === "track"
      ? [...values].sort((a, b) => Number(a) - Number(b))
      : values;
  return (
    <Choice
      name={field}
      title={title}
      options={ordered.map((value) => ({
        value,
        label: explained[value]?.[0] ?? value,
        icon: field === "company" ? (value as Value<"company">) : undefined,
      }))}
      chosen={choices[field]}
      explanation={explained[choices[field]]?.[1] ?? about}
      onChoose={(value) =>
        dispatch({ type: "choose", kind, changes: { choices: { ...choices, [field]: value } } })
      }
    />
  );
}

function SkillDial({ setup: { kind, skill } }: { setup: Setup }): JSX.Element {
  const { app, words, dispatch } = usePage();
  const turnTo = (wanted: number): (() => void) | null =>
    wanted < LOWEST_SKILL || wanted > HIGHEST_SKILL
      ? null
      : () => dispatch({ type: "choose", kind, changes: { skill: wanted } });
  const reading = `${words.level(skill)} · ${words.bands[Math.round(skill / 5)] ?? ""}`;
  const suggested = app.suggestedSkill(kind, skill);
  return (
    <fieldset class="choice">
      <legend>
        {words.setup.strength} <span class="dial-reading">{reading}</span>
      </legend>
      <div class="dial">
        <Button
          look="round"
          icon="minus"
          label={words.setup.weaker}
          repeats
          action={turnTo(skill - 1)}
        />
        <input
          id="skill"
          type="range"
          min={LOWEST_SKILL}
          max={HIGHEST_SKILL}
          value={skill}
          aria-label={words.setup.strength}
          aria-valuetext={reading}
          onInput={(event) => turnTo(event.currentTarget.valueAsNumber)?.()}
        />
        <Button
          look="round"
          icon="plus"
          label={words.setup.stronger}
          repeats
          action={turnTo(skill + 1)}
        />
      </div>
      {suggested !== null && (
        <Button look="quiet" action={turnTo(suggested)}>
          {suggested > skill ? words.setup.goUp(suggested) : words.setup.goDown(suggested)}
        </Button>
      )}
    </fieldset>
  );
}

function SeatRow({ setup, seat: { player, skill } }: { setup: Setup; seat: Seat }): JSX.Element {
  const { words, dispatch } = usePage();
  const { kind, names, computers } = setup;
  const colour = colourName(words, kind, player);
  const isByLink = setup.choices.company === "link";
  const linkLabel = player === 0 ? words.setup.yourName : words.setup.friendsName;
  const rename = (name: string): void =>
    dispatch({
      type: "choose",
      kind,
      changes: { names: names.map((old, index) => (index === player ? name : old)) },
    });
  const toggled =
    skill === null ? [...computers, player] : computers.filter((other) => other !== player);
  return (
    <div class="seat-row">
      <Token colour={colourOf(kind, player)} />
      <input
        id={`name-${player}`}
        type="text"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        aria-label={isByLink ? linkLabel : words.setup.nameOf(colour)}
        placeholder={isByLink ? linkLabel : colour}
        disabled={skill !== null}
        value={skill === null ? names[player] : words.computerAt(skill)}
        onInput={(event) => rename(event.currentTarget.value)}
      />
      {!isByLink && player !== 0 && (
        <Button
          look="round"
          icon="computer"
          label={words.setup.computerPlays(colour)}
          isPressed={skill !== null}
          repeats
          action={{ type: "choose", kind, changes: { computers: toggled } }}
        />
      )}
    </div>
  );
}

export function SetupScreen({ setup }: { setup: Setup }): JSX.Element {
  const { words } = usePage();
  const { kind, choices } = setup;
  const game = useMemo(() => gameOf(setup, 0n), [setup]);
  const layout = useMemo(() => game.layout(0), [kind, choices]);
  const { board, seats } = game.snapshot();
  const named = seats.filter(
    ({ player, team }) =>
      choices.company === "together" || (choices.company === "link" && player === team),
  );
  const isMain = (field: Field): boolean => field === "company" || field === "players";
  // Options that were remembered from an earlier game start in sight.
  const hasHouseRules = useMemo(
    () => FIELDS[kind].some((field) => !isMain(field) && choices[field] !== VALUES[field][0]),
    [kind],
  );
  const fields = (wanted: Field[]): JSX.Element[] =>
    wanted.map((field) => <FieldChoice key={field} setup={setup} field={field} />);
  return (
    <main class="screen setup">
      <Header title={words.games[kind][0]}>
        <Button
          id="rules"
          look="round"
          icon="help"
          label={words.menu.rules}
          action={{ type: "go", route: { screen: "setup-rules", kind } }}
        />
      </Header>
      <div class="preview" role="img" aria-label={words.setup.preview}>
        <AnyBoard layout={layout} board={board} />
      </div>
      <div class="choices">
        {fields(FIELDS[kind].filter(isMain))}
        {named.length > 0 && (
          <fieldset class="choice">
            <legend>{words.setup.seats}</legend>
            {named.map((seat) => (
              <SeatRow key={seat.player} setup={setup} seat={seat} />
            ))}
          </fieldset>
        )}
        {seats.some((seat) => seat.skill !== null) && <SkillDial setup={setup} />}
        <details id="more" open={hasHouseRules}>
          <summary>{words.setup.more}</summary>
          {fields(FIELDS[kind].filter((field) => !isMain(field)))}
        </details>
      </div>
      <div class="start">
        <Button id="start" look="primary" icon="play" action={{ type: "start", kind }}>
          {words.play}
        </Button>
      </div>
    </main>
  );
}
