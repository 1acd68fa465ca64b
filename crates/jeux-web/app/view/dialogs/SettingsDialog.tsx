import type { JSX } from "preact";
import type { Settings } from "../../state/settings.ts";
import { usePage } from "../context.ts";
import { Choice } from "../parts/Choice.tsx";
import { Sheet } from "../parts/Sheet.tsx";

export function SettingsDialog(): JSX.Element {
  const { app, words, dispatch } = usePage();
  const set = (changes: Partial<Settings>): void => dispatch({ type: "set", changes });
  return (
    <Sheet title={words.settings.title}>
      <Choice
        name="language"
        title={words.settings.language}
        options={[
          { value: "en", label: "English" },
          { value: "fr", label: "Français" },
        ]}
        chosen={app.settings.language}
        onChoose={(language) => set({ language })}
      />
      <Choice
        name="theme"
        title={words.settings.theme}
        options={(["auto", "light", "dark"] as const).map((value) => ({
          value,
          label: words.settings.themes[value],
        }))}
        chosen={app.settings.theme}
        onChoose={(theme) => set({ theme })}
      />
      {(["sound", "guides", "coordinates"] as const).map((name) => (
        <label key={name} class="switch">
          {words.settings[name]}
          <input
            type="checkbox"
            role="switch"
            checked={app.settings[name]}
            onChange={(event) => set({ [name]: event.currentTarget.checked })}
          />
        </label>
      ))}
    </Sheet>
  );
}
