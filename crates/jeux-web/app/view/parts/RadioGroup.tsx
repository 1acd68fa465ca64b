// A group of radio buttons, which shows all its options at once.
import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Option<V> {
  value: V;
  label: string;
  icon?: IconName | undefined;
}

interface Props<V> {
  name: string;
  title: string;
  options: Option<V>[];
  chosen: V;
  /** A sentence about the chosen option. */
  explanation?: string | undefined;
  onChoose: (value: V) => void;
}

export function RadioGroup<V extends string>({
  name,
  title,
  options,
  chosen,
  explanation,
  onChoose,
}: Props<V>): JSX.Element {
  return (
    <fieldset class={`choice choice-${name}`}>
      <legend>{title}</legend>
      <div class="options">
        {options.map(({ value, label, icon }) => (
          <label key={value} class="option">
            <input
              type="radio"
              name={name}
              value={value}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            <span>
              {icon && <Icon name={icon} />}
              {label}
            </span>
          </label>
        ))}
      </div>
      {explanation && <p class="explanation">{explanation}</p>}
    </fieldset>
  );
}
