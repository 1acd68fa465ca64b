// The choices before a game, with a picture of the board that they make.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import {
  DEFAULT_CHOICES,
  type Field,
  FIELDS,
  isRule,
  offeredValues,
  type Value,
} from "../../../state/setup/choices.ts";
import { FIRST_PLAYER, newGame, type Setup } from "../../../state/setup/setup.ts";
import type { Explained } from "../../../words/en.ts";
import { AnyBoard } from "../../board/AnyBoard.tsx";
import { usePage } from "../../context.ts";
import { Button } from "../../parts/Button.tsx";
import { Header } from "../../parts/Header.tsx";
import { RadioGroup } from "../../parts/RadioGroup.tsx";
import { NameFields } from "./NameFields.tsx";
import { SkillDial } from "./SkillDial.tsx";

export function SetupScreen({ setup }: { setup: Setup }): JSX.Element {
  const { app, words } = usePage();
  const { kind, choices } = setup;
  const game = useMemo(() => newGame(setup, 0n), [setup]);
  // Typing a name makes a new game, but need not redraw the wood.
  const layout = useMemo(() => game.layout(FIRST_PLAYER), [kind, choices]);
  const { board, seats } = game.snapshot();
  const sendsDice = kind === "puluc" && choices.company === "link";
  return (
    <main class="screen setup">
      <Header title={words.games[kind].title}>
        <Button
          id="rules"
          variant="quiet"
          icon="help"
          action={{ type: "go", route: { screen: "setup-rules", kind } }}
        >
          {words.setup.rules}
        </Button>
      </Header>
      <div class="preview" role="img" aria-label={words.setup.preview}>
        <AnyBoard layout={layout} board={board} />
      </div>
      <div class="choices">
        {!app.canRunEngine && <p class="note">{words.setup.noEngine}</p>}
        <FieldChoice setup={setup} field="company" />
        {kind === "dames" && <FieldChoice setup={setup} field="players" />}
        <NameFields setup={setup} seats={seats} />
        {sendsDice && <p class="note">{words.setup.diceInLink}</p>}
        {seats.some((seat) => seat.skill !== null) && <SkillDial setup={setup} />}
        <RuleChoices setup={setup} />
      </div>
      <div class="start">
        <Button id="start" variant="primary" icon="play" action={{ type: "start", kind }}>
          {words.play}
        </Button>
      </div>
    </main>
  );
}

/** The rules are folded away, unless an unusual one was remembered from an earlier game. */
function RuleChoices({ setup }: { setup: Setup }): JSX.Element {
  const { words } = usePage();
  const fields = FIELDS[setup.kind].filter(isRule);
  const startsOpen = useMemo(
    () => fields.some((field) => setup.choices[field] !== DEFAULT_CHOICES[field]),
    [setup.kind],
  );
  const details = useRef<HTMLDetailsElement>(null);
  // On a phone the rules unfold below the edge of the screen, as if the tap had done nothing.
  const scrollToRules = (): void => {
    requestAnimationFrame(() => details.current?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <details id="more" ref={details} open={startsOpen}>
      <summary onClick={scrollToRules}>{words.setup.more}</summary>
      {fields.map((field) => (
        <FieldChoice key={field} setup={setup} field={field} />
      ))}
    </details>
  );
}

/** A field that has only one possible value is not shown. */
function FieldChoice({ setup, field }: { setup: Setup; field: Field }): JSX.Element | null {
  const { app, words, dispatch } = usePage();
  const { kind, choices } = setup;
  const offered = useMemo(() => offeredValues(kind, choices, field), [kind, choices, field]);
  const values = offered.filter((value) => app.canRunEngine || value !== "computer");
  if (values.length < 2) return null;
  // The default comes first among the values, but a row of numbers reads better in order.
  if (field === "pieces" || field === "track") values.sort((a, b) => Number(a) - Number(b));

  const { title, about } = words.choices[field];
  const valueWords: Partial<Record<string, Explained>> = words.choices[field].values;
  const options = values.map((value) => ({
    value,
    label: valueWords[value]?.title ?? value,
    // Each way to play has an icon of the same name.
    icon: field === "company" ? (value as Value<"company">) : undefined,
  }));
  const choose = (value: Value<Field>): void =>
    dispatch({ type: "change-setup", kind, changes: { choices: { ...choices, [field]: value } } });
  return (
    <RadioGroup
      name={field}
      title={title}
      options={options}
      chosen={choices[field]}
      explanation={valueWords[choices[field]]?.text ?? about}
      onChoose={choose}
    />
  );
}
