// The one button of the page.
import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../state/actions.ts";
import { usePage } from "../context.ts";
import { blockTapsBriefly } from "./double-tap.ts";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  /** A button with no action is dimmed, but keeps its place and the keyboard's focus. */
  action: Action | (() => void) | null;
  variant?: "primary" | "plain" | "quiet" | "danger" | "row" | "tool" | "round" | "card";
  icon?: IconName;
  /** The name of a button that shows no words. */
  label?: string;
  /** Whether quick taps each count, as on Next. */
  isRepeatable?: boolean;
  isPressed?: boolean;
  id?: string;
  children?: ComponentChildren;
}

export function Button(props: Props): JSX.Element {
  const { action, variant = "plain", icon, label, isRepeatable, isPressed, id, children } = props;
  const { dispatch } = usePage();

  const onClick = (event: MouseEvent): void => {
    if (!action) return;
    const isFromKeyboard = event.detail === 0;
    if (!isRepeatable && !isFromKeyboard) blockTapsBriefly();
    if (typeof action === "function") action();
    else dispatch(action);
  };
  // An Enter that is held down is the keyboard's double tap.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && event.repeat && !isRepeatable) event.preventDefault();
  };

  return (
    <button
      type="button"
      id={id}
      class={`button button-${variant}`}
      aria-label={label}
      title={label}
      aria-disabled={!action}
      aria-pressed={isPressed}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
