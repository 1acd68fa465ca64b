// Buttons, and the guard against double taps.
import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../state/actions.ts";
import { usePage } from "../context.ts";
import { Icon, type IconName } from "./Icon.tsx";

/** The milliseconds within which a second tap is taken as part of the first. */
const DOUBLE_TAP_TIME = 400;

let lowering: number | undefined;

/** Covers the page for a moment, so that a second tap cannot land on what the first has put there. */
export function raiseShield(): void {
  const { classList } = document.documentElement;
  classList.add("is-shielded");
  clearTimeout(lowering);
  lowering = window.setTimeout(() => classList.remove("is-shielded"), DOUBLE_TAP_TIME);
}

export function isShielded(): boolean {
  return document.documentElement.classList.contains("is-shielded");
}

interface Props {
  /** A button with none is dimmed, but keeps its place and the keyboard's focus. */
  action: Action | (() => void) | null;
  look?: "primary" | "plain" | "quiet" | "danger" | "row" | "tool" | "round" | "card";
  icon?: IconName;
  /** The name of a button that shows no words. */
  label?: string;
  /** Whether quick taps each count, as on Next. */
  repeats?: boolean;
  isPressed?: boolean;
  id?: string;
  children?: ComponentChildren;
}

export function Button({
  action,
  look = "plain",
  icon,
  label,
  repeats,
  isPressed,
  id,
  children,
}: Props): JSX.Element {
  const { dispatch } = usePage();
  const onClick = (event: MouseEvent): void => {
    if (!action) return;
    const isFromKeyboard = event.detail === 0;
    if (!repeats && !isFromKeyboard) raiseShield();
    if (typeof action === "function") action();
    else dispatch(action);
  };
  return (
    <button
      type="button"
      id={id}
      class={`button button-${look}`}
      aria-label={label}
      title={label}
      aria-disabled={!action}
      aria-pressed={isPressed}
      onClick={onClick}
      onKeyDown={(event) => {
        if (event.key === "Enter" && event.repeat && !repeats) event.preventDefault();
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
