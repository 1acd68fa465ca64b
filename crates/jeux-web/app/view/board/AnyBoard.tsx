import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board, Layout } from "../../rules/types.ts";
import { DamesBoard } from "./DamesBoard.tsx";
import type { Controls } from "./input.tsx";
import type { Marks } from "./marks.ts";
import { PulucBoard, type PulucScene } from "./PulucBoard.tsx";

/** A smaller picture is laid out at this size and shrunk, so that its lines shrink with it. */
const SMALLEST_LAYOUT = 240;

interface Props {
  layout: Layout;
  board: Board;
  scene?: PulucScene;
  marks?: Marks;
  controls?: Controls;
}

/** The board of either game. It fills its parent, and its size never depends on what it shows. */
export function AnyBoard({
  layout,
  scene = { facing: 0, hasTray: false },
  ...shown
}: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || layout.kind !== "puluc") return;
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [layout.kind]);

  const zoom = Math.max(1, SMALLEST_LAYOUT / Math.max(size.width, size.height));
  return (
    <div class="board-frame" ref={frame}>
      {layout.kind === "dames" && <DamesBoard layout={layout} {...shown} />}
      {layout.kind === "puluc" && size.width > 0 && size.height > 0 && (
        <PulucBoard
          layout={layout}
          scene={scene}
          width={size.width * zoom}
          height={size.height * zoom}
          {...shown}
        />
      )}
    </div>
  );
}
