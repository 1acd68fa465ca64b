// Changes the settings that hold for every game.
import type { JSX } from "preact";
import type { Settings } from "../../state/settings.ts";
import { LANGUAGE_NAMES } from "../../words/languages.ts";
import { usePage } from "../context.ts";
import { Modal } from "../parts/Modal.tsx";
import { RadioGroup } from "../parts/RadioGroup.tsx";

const LANGUAGES = ["en", "fr"] as const;
const THEMES = ["auto", "light", "dark"] as const;
const SWITCHES = ["sound", "guides", "coordinates"] as const;

export function SettingsDialog(): JSX.Element {
  const { app, words, dispatch } = usePage();
  const change = (changes: Partial<Settings>): void =>
    dispatch({ type: "change-settings", changes });
  return (
    <Modal title={words.settings.title}>
      <div class="settings-choices">
        <RadioGroup
          name="language"
          title={words.settings.language}
          options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          chosen={app.settings.language}
          onChoose={(language) => change({ language })}
        />
        <RadioGroup
          name="theme"
          title={words.settings.theme}
          options={THEMES.map((value) => ({ value, label: words.settings.themes[value] }))}
          chosen={app.settings.theme}
          onChoose={(theme) => change({ theme })}
        />
      </div>
      <div>
        {SWITCHES.map((name) => (
          <label key={name} class="switch">
            {words.settings[name]}
            <input
              type="checkbox"
              role="switch"
              checked={app.settings[name]}
              onChange={(event) => change({ [name]: event.currentTarget.checked })}
            />
          </label>
        ))}
      </div>
    </Modal>
  );
}
