// The top of a screen: the back arrow, the title, and the screen's own buttons.
import type { ComponentChildren, JSX } from "preact";
import { usePage } from "../context.ts";
import { Button } from "./Button.tsx";

interface Props {
  title: string;
  children?: ComponentChildren;
}

export function Header({ title, children }: Props): JSX.Element {
  const { words } = usePage();
  return (
    <header class="header">
      <Button id="back" variant="round" icon="back" label={words.back} action={{ type: "back" }} />
      <h1 tabindex={-1}>{title}</h1>
      {children}
    </header>
  );
}
