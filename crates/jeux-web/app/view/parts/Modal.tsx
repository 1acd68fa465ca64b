// The frame of every dialog. It lies over the screen, so nothing moves to make room for it.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePage } from "../context.ts";
import { Button } from "./Button.tsx";
import { areTapsBlocked, blockTapsBriefly } from "./double-tap.ts";

interface Props {
  title: string;
  /** What stands above the title. */
  picture?: ComponentChildren;
  children: ComponentChildren;
}

export function Modal({ title, picture, children }: Props): JSX.Element {
  const { words, dispatch } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // A dialog may open by itself, under a finger that is on its way to the board.
    blockTapsBriefly();
    return () => element?.close();
  }, []);

  const close = (): void => dispatch({ type: "show", dialog: null });
  const closeIfOutside = (event: MouseEvent): void => {
    // The body fills the dialog, so only a click on the backdrop has the dialog as its target.
    if (event.target !== dialog.current || areTapsBlocked()) return;
    blockTapsBriefly();
    close();
  };

  return (
    <dialog
      ref={dialog}
      class={picture ? "modal has-picture" : "modal"}
      aria-labelledby="modal-title"
      onCancel={close}
      onClick={closeIfOutside}
    >
      <div class="modal-body">
        {picture}
        <h2 id="modal-title" tabindex={-1} autofocus>
          {title}
        </h2>
        {children}
        <Button id="close" variant="round" icon="close" label={words.close} action={close} />
      </div>
    </dialog>
  );
}
