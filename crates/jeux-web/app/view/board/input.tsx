// Taps, drags and keys on a board.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Located, Point, Spot } from "../../rules/types.ts";
import type { TableAction } from "../../state/actions.ts";
import { type Cursor, distance, walk } from "./geometry.ts";

/** The pixels that a finger moves before a tap becomes a drag. */
const DRAG_START = 9;

/** What makes a picture of a board playable. */
export interface Controls {
  label: string;
  /** The spots that Tab stops at. */
  stops: readonly Spot[];
  draggable: readonly Spot[];
  /** The spots that a near miss is taken to mean. */
  targets: readonly Spot[];
  describe: (spot: Spot) => string;
  act: (action: TableAction) => void;
}

export interface Drag extends Point {
  spot: Spot;
}

interface Press {
  pointer: number;
  start: Point;
  spot: Spot | null;
  isDrag: boolean;
}

type Event<E> = E & { currentTarget: SVGSVGElement };

function pointOf(event: Event<PointerEvent>): Point {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    event.currentTarget.getScreenCTM()?.inverse(),
  );
  return { x, y };
}

function spotOf(target: EventTarget | null): Spot | undefined {
  return target instanceof SVGElement ? target.dataset.spot : undefined;
}

/** `spotAt` says which spot a tap or a drop at a point means. */
export function useBoardInput(
  controls: Controls | undefined,
  spots: readonly Located[],
  spotAt: (point: Point, isDrop: boolean) => Spot | null,
): { drag: Drag | null; attributes: JSX.SVGAttributes<SVGSVGElement> } {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<Press | null>(null);
  const wasPointer = useRef(false);
  const cursor = useRef<Cursor | null>(null);
  if (!controls) return { drag: null, attributes: { "aria-hidden": true } };
  const { act } = controls;

  const release = (): void => {
    press.current = null;
    setDrag(null);
  };

  const onPointerDown = (event: Event<PointerEvent>): void => {
    if (!event.isPrimary || event.button !== 0) return;
    const start = { x: event.clientX, y: event.clientY };
    press.current = {
      pointer: event.pointerId,
      start,
      spot: spotAt(pointOf(event), false),
      isDrag: false,
    };
    wasPointer.current = true;
  };

  const onPointerMove = (event: Event<PointerEvent>): void => {
    const pressed = press.current;
    if (pressed?.pointer !== event.pointerId || pressed.spot === null) return;
    if (!pressed.isDrag) {
      const hasMoved = distance(pressed.start, { x: event.clientX, y: event.clientY }) > DRAG_START;
      if (!hasMoved || event.buttons === 0 || !controls.draggable.includes(pressed.spot)) return;
      pressed.isDrag = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      act({ type: "lift", spot: pressed.spot });
    }
    setDrag({ spot: pressed.spot, ...pointOf(event) });
  };

  const onPointerUp = (event: Event<PointerEvent>): void => {
    const pressed = press.current;
    if (pressed?.pointer !== event.pointerId) return;
    release();
    const spot = pressed.isDrag ? spotAt(pointOf(event), true) : pressed.spot;
    if (spot !== null) act({ type: pressed.isDrag ? "drop" : "tap", spot });
  };

  // A screen reader may click with no pointer before it.
  const onClick = (event: MouseEvent): void => {
    const spot = spotOf(event.target);
    if (!wasPointer.current && spot !== undefined) act({ type: "tap", spot });
    wasPointer.current = false;
  };

  const onKeyDown = (event: Event<KeyboardEvent>): void => {
    const here = spots.find(({ spot }) => spot === spotOf(event.target));
    if (!here || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key.startsWith("Arrow")) {
      const from =
        cursor.current?.spot === here.spot ? cursor.current : { spot: here.spot, column: here.x };
      cursor.current = walk(spots, from, event.key);
      event.currentTarget
        .querySelector<SVGElement>(`[data-spot="${cursor.current.spot}"]`)
        ?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) act({ type: "tap", spot: here.spot });
    } else if (event.key === "Escape") {
      act({ type: "put-down" });
    } else {
      return;
    }
    event.preventDefault();
  };

  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: release,
    onClick,
    onKeyDown,
  };
  return { drag, attributes: { role: "group", "aria-label": controls.label, ...handlers } };
}

interface SpotsProps {
  controls: Controls;
  spots: readonly Located[];
  width: number;
  height: number;
}

/** A button for each spot, for the keyboard and for screen readers. */
export function SpotButtons({ controls, spots, width, height }: SpotsProps): JSX.Element {
  const stops = controls.stops.length > 0 ? controls.stops : [spots[0]?.spot];
  return (
    <g>
      {spots.map(({ spot, x, y }) => (
        <rect
          key={spot}
          class={
            controls.draggable.includes(spot) || controls.targets.includes(spot)
              ? "spot is-live"
              : "spot"
          }
          data-spot={spot}
          x={x - width / 2}
          y={y - height / 2}
          width={width}
          height={height}
          rx={Math.min(width, height, 40) / 2.5}
          role="button"
          tabindex={stops.includes(spot) ? 0 : -1}
          aria-label={controls.describe(spot)}
        />
      ))}
    </g>
  );
}
