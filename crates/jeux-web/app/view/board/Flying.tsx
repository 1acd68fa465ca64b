import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../rules/types.ts";
import type { Flight } from "../../state/table.ts";

interface Props {
  flight: Flight;
  /** The points that it lands on. It is drawn at the last. */
  way: readonly Point[];
  hopTime: number;
  children: ComponentChildren;
}

/** Makes a piece hop along its way, once for each flight. */
export function Flying({ flight, way, hopTime, children }: Props): JSX.Element {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const end = way[way.length - 1];
    if (!end || way.length < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const frame = ({ x, y }: Point, lift: number): Keyframe => ({
      transform: `translate(${x - end.x}px, ${y - end.y - 9 * lift}px) scale(${1 + 0.22 * lift})`,
      easing: lift > 0 ? "ease-in" : "ease-out",
    });
    const frames = way.flatMap((point, index) => {
      const next = way[index + 1];
      if (!next) return [frame(point, 0)];
      return [frame(point, 0), frame({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 }, 1)];
    });
    const animation = group.current?.animate(frames, hopTime * (way.length - 1));
    return () => animation?.cancel();
  }, [flight]);
  return <g ref={group}>{children}</g>;
}
