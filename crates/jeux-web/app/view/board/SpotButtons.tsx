// An invisible button on each spot of a board, for the keyboard and for screen readers.
import type { JSX } from "preact";
import type { SpotCentre } from "../../rules/types.ts";
import type { Controls } from "./input.ts";

const MAX_CORNER_RADIUS = 16;

interface Props {
  controls: Controls;
  spots: readonly SpotCentre[];
  width: number;
  height: number;
}

export function SpotButtons({ controls, spots, width, height }: Props): JSX.Element {
  // Tab must reach the board even while nothing on it can be played.
  const tabStops = controls.tabStops.length > 0 ? controls.tabStops : [spots[0]?.spot];
  const clickable = [...controls.draggable, ...controls.targets];
  return (
    <g>
      {spots.map(({ spot, x, y }) => (
        <rect
          key={spot}
          class={clickable.includes(spot) ? "spot is-clickable" : "spot"}
          data-spot={spot}
          x={x - width / 2}
          y={y - height / 2}
          width={width}
          height={height}
          rx={Math.min(MAX_CORNER_RADIUS, 0.4 * Math.min(width, height))}
          role="button"
          tabindex={tabStops.includes(spot) ? 0 : -1}
          aria-label={controls.describe(spot)}
        />
      ))}
    </g>
  );
}
