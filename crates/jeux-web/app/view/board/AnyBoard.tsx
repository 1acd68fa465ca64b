// The board of either game. It fills its parent, so its size never depends on what it shows.
import type { JSX } from "preact";
import type { Board, Layout } from "../../rules/types.ts";
import { DamesBoard } from "./dames/DamesBoard.tsx";
import type { Controls } from "./input.ts";
import type { Marks } from "./marks.ts";
import { PulucBoard } from "./puluc/PulucBoard.tsx";
import type { PulucScene } from "./puluc/scene.ts";

interface Props {
  layout: Layout;
  board: Board;
  marks?: Marks;
  /** Chinese checkers ignores it. */
  scene?: PulucScene;
  /** With no controls, the board is only a picture. */
  controls?: Controls;
}

const PICTURE_SCENE: PulucScene = { bottomPlayer: 0, hasTray: false };

export function AnyBoard(props: Props): JSX.Element {
  const { layout, board, marks = {}, scene = PICTURE_SCENE, controls } = props;
  if (layout.kind === "dames") {
    return <DamesBoard layout={layout} board={board} marks={marks} controls={controls} />;
  }
  return (
    <PulucBoard layout={layout} board={board} marks={marks} scene={scene} controls={controls} />
  );
}
