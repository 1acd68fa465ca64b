// Turns taps, drags and keys on a board into actions.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Point, Spot, SpotCentre } from "../../rules/types.ts";
import type { GameAction } from "../../state/actions.ts";
import { type Cursor, moveCursor } from "./cursor.ts";
import { distance } from "./geometry.ts";

/** The pixels that a finger moves before a tap becomes a drag. */
const DRAG_THRESHOLD = 9;

/** What makes a picture of a board playable. */
export interface Controls {
  label: string;
  /** The spots that Tab stops at. */
  tabStops: readonly Spot[];
  draggable: readonly Spot[];
  /** The spots that the selected piece can reach. */
  targets: readonly Spot[];
  /** Returns what a screen reader says about a spot. */
  describe: (spot: Spot) => string;
  act: (action: GameAction) => void;
}

/** Returns the spot that a tap or a drop at a point of the board means. */
export type SpotFinder = (point: Point, gesture: "tap" | "drop") => Spot | null;

/** The spot whose piece is being dragged, and the point that it has reached. */
export interface Drag extends Point {
  spot: Spot;
}

/** A finger or a mouse button that is down. */
interface Press {
  pointerId: number;
  /** Where it began, in the pixels of the screen. */
  start: Point;
  spot: Spot | null;
  isDrag: boolean;
}

type Attributes = JSX.SVGAttributes<SVGSVGElement>;
type BoardEvent<E> = E & { currentTarget: SVGSVGElement };

/** Returns the attributes for a board's `svg`. With no controls, the board is only a picture. */
export function useBoardInput(
  controls: Controls | undefined,
  spots: readonly SpotCentre[],
  findSpot: SpotFinder,
): { drag: Drag | null; attributes: Attributes } {
  const { drag, handlers } = usePointer(controls, findSpot);
  const onKeyDown = useKeyboard(controls, spots);
  if (!controls) return { drag: null, attributes: { class: "board", "aria-hidden": true } };
  const role = { class: "board is-playable", role: "group", "aria-label": controls.label } as const;
  return { drag, attributes: { ...role, ...handlers, onKeyDown } };
}

function usePointer(
  controls: Controls | undefined,
  findSpot: SpotFinder,
): { drag: Drag | null; handlers: Attributes } {
  const [drag, setDrag] = useState<Drag | null>(null);
  const currentPress = useRef<Press | null>(null);
  const clickFollowsPointer = useRef(false);

  const onPointerDown = (event: BoardEvent<PointerEvent>): void => {
    if (!event.isPrimary || event.button !== 0) return;
    const { pointerId } = event;
    const spot = findSpot(boardPointOf(event), "tap");
    currentPress.current = { pointerId, start: screenPointOf(event), spot, isDrag: false };
    clickFollowsPointer.current = true;
  };

  const onPointerMove = (event: BoardEvent<PointerEvent>): void => {
    const press = currentPress.current;
    if (press?.pointerId !== event.pointerId || press.spot === null) return;
    if (!press.isDrag) {
      const hasMoved = distance(press.start, screenPointOf(event)) > DRAG_THRESHOLD;
      if (!hasMoved || event.buttons === 0 || !controls?.draggable.includes(press.spot)) return;
      press.isDrag = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      controls.act({ type: "drag-start", spot: press.spot });
    }
    setDrag({ spot: press.spot, ...boardPointOf(event) });
  };

  const onPointerCancel = (): void => {
    currentPress.current = null;
    setDrag(null);
  };

  const onPointerUp = (event: BoardEvent<PointerEvent>): void => {
    const press = currentPress.current;
    if (press?.pointerId !== event.pointerId) return;
    onPointerCancel();
    const spot = press.isDrag ? findSpot(boardPointOf(event), "drop") : press.spot;
    if (spot !== null) controls?.act({ type: press.isDrag ? "drop" : "tap", spot });
  };

  // A screen reader may click with no pointer event before it.
  const onClick = (event: MouseEvent): void => {
    const spot = spotOf(event.target);
    if (!clickFollowsPointer.current && spot !== undefined) controls?.act({ type: "tap", spot });
    clickFollowsPointer.current = false;
  };

  return {
    drag,
    handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onClick },
  };
}

function useKeyboard(
  controls: Controls | undefined,
  spots: readonly SpotCentre[],
): (event: BoardEvent<KeyboardEvent>) => void {
  const cursor = useRef<Cursor | null>(null);
  return (event) => {
    const focused = spots.find(({ spot }) => spot === spotOf(event.target));
    if (!focused || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key.startsWith("Arrow")) {
      // Tab or a tap may have moved the focus since the last arrow key.
      if (cursor.current?.spot !== focused.spot) {
        cursor.current = { spot: focused.spot, column: focused.x };
      }
      cursor.current = moveCursor(spots, cursor.current, event.key);
      const selector = `[data-spot="${cursor.current.spot}"]`;
      event.currentTarget.querySelector<SVGElement>(selector)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) controls?.act({ type: "tap", spot: focused.spot });
    } else if (event.key === "Escape") {
      controls?.act({ type: "deselect" });
    } else {
      return;
    }
    event.preventDefault();
  };
}

function screenPointOf(event: PointerEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

function boardPointOf(event: BoardEvent<PointerEvent>): Point {
  const screenToBoard = event.currentTarget.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(screenToBoard);
  return { x, y };
}

function spotOf(target: EventTarget | null): Spot | undefined {
  return target instanceof SVGElement ? target.dataset.spot : undefined;
}
