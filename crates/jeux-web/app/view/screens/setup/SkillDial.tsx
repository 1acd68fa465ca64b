// The slider for the computer's skill, with the suggestion that a streak of results brings.
import type { JSX } from "preact";
import type { Action } from "../../../state/actions.ts";
import { MAX_SKILL, MIN_SKILL, type Setup } from "../../../state/setup/setup.ts";
import { usePage } from "../../context.ts";
import { Button } from "../../parts/Button.tsx";

/** The named levels, from beginner to expert, are about this far apart. */
const SKILLS_PER_BAND = 5;

export function SkillDial({ setup: { kind, skill } }: { setup: Setup }): JSX.Element {
  const { app, words, dispatch } = usePage();
  const setSkill = (wanted: number): Action => ({
    type: "change-setup",
    kind,
    changes: { skill: wanted },
  });
  const band = words.skillBands[Math.round(skill / SKILLS_PER_BAND)] ?? "";
  const reading = `${words.level(skill)} · ${band}`;
  const suggested = app.suggestedSkill(kind, skill);
  return (
    <fieldset class="choice">
      <legend>
        {words.setup.strength} <span class="dial-reading">{reading}</span>
      </legend>
      <div class="dial">
        <Button
          variant="round"
          icon="minus"
          label={words.setup.weaker}
          isRepeatable
          action={skill > MIN_SKILL ? setSkill(skill - 1) : null}
        />
        <input
          id="skill"
          type="range"
          min={MIN_SKILL}
          max={MAX_SKILL}
          value={skill}
          aria-label={words.setup.strength}
          aria-valuetext={reading}
          onInput={(event) => dispatch(setSkill(event.currentTarget.valueAsNumber))}
        />
        <Button
          variant="round"
          icon="plus"
          label={words.setup.stronger}
          isRepeatable
          action={skill < MAX_SKILL ? setSkill(skill + 1) : null}
        />
      </div>
      {suggested !== null && (
        <Button variant="quiet" action={setSkill(suggested)}>
          {suggested > skill ? words.setup.goUp(suggested) : words.setup.goDown(suggested)}
        </Button>
      )}
    </fieldset>
  );
}
