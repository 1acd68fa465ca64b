import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePage } from "../context.ts";
import { Button, isShielded, raiseShield } from "./Button.tsx";

interface Props {
  title: string;
  /** What stands above the title. */
  picture?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog. It lies over the screen, so nothing moves to make room for it. */
export function Sheet({ title, picture, children }: Props): JSX.Element {
  const { words, dispatch } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dispatch({ type: "show", dialog: null });
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // It may open by itself, under a finger that is on its way to the board.
    raiseShield();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={picture ? "sheet has-picture" : "sheet"}
      aria-labelledby="sheet-title"
      onCancel={close}
      onClick={(event) => {
        if (event.target !== dialog.current || isShielded()) return;
        raiseShield();
        close();
      }}
    >
      <div class="sheet-body">
        {picture}
        <h2 id="sheet-title" tabindex={-1} autofocus>
          {title}
        </h2>
        {children}
        <Button id="close" look="round" icon="close" label={words.close} action={close} />
      </div>
    </dialog>
  );
}
