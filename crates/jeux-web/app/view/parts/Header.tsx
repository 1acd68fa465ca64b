import type { ComponentChildren, JSX } from "preact";
import { usePage } from "../context.ts";
import { Button } from "./Button.tsx";

export function Header({
  title,
  children,
}: {
  title: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { words } = usePage();
  return (
    <header class="header">
      <Button id="back" look="round" icon="back" label={words.back} action={{ type: "back" }} />
      <h1 tabindex={-1}>{title}</h1>
      {children}
    </header>
  );
}
