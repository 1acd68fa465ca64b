// Animates a piece along the path of its move.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../rules/types.ts";
import type { MoveAnimation } from "../../state/play/active-game.ts";

/** At the top of a hop, a piece is this much higher and larger. */
const HOP_HEIGHT = 9;
const HOP_SCALE = 1.22;

interface Props {
  /** The piece hops once for each new object. With none, it stands still. */
  animation: MoveAnimation | null | undefined;
  /** Where the piece starts and lands. It is drawn at the last of these points. */
  points: readonly Point[];
  hopMs: number;
  children: ComponentChildren;
}

export function Hopping({ animation, points, hopMs, children }: Props): JSX.Element {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!animation || points.length < 2 || prefersStillness) return;
    const running = group.current?.animate(keyframesAlong(points), hopMs * (points.length - 1));
    return () => running?.cancel();
  }, [animation]);
  return <g ref={group}>{children}</g>;
}

/** Returns a keyframe for each landing, and one for the top of each hop. */
function keyframesAlong(points: readonly Point[]): Keyframe[] {
  const end = points.at(-1) ?? { x: 0, y: 0 };
  const offset = (x: number, y: number): string => `translate(${x - end.x}px, ${y - end.y}px)`;
  const keyframes: Keyframe[] = [];
  for (const [index, point] of points.entries()) {
    keyframes.push({ transform: `${offset(point.x, point.y)} scale(1)`, easing: "ease-out" });
    const next = points[index + 1];
    if (!next) break;
    const top = offset((point.x + next.x) / 2, (point.y + next.y) / 2 - HOP_HEIGHT);
    keyframes.push({ transform: `${top} scale(${HOP_SCALE})`, easing: "ease-in" });
  }
  return keyframes;
}
