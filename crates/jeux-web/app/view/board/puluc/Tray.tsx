// The strip beside Puluc's track. It holds the dice, and at each end the pieces that were put out.
import type { JSX } from "preact";
import type { Board, PieceCount } from "../../../rules/types.ts";
import { colourOf } from "../../../words/colours.ts";
import { usePage } from "../../context.ts";
import { translation } from "../geometry.ts";
import { Dice } from "./Dice.tsx";
import type { PulucScene } from "./scene.ts";
import { pileColours, Stack } from "./Stack.tsx";
import type { Track } from "./track.ts";

/** The room that the dice and both boxes need at a scale of 1. */
const NATURAL_LENGTH = 360;
const NATURAL_BREADTH = 68;
const BOX_SIZE = 62;

/** The tray's contents stand this far from its middle, away from the board. */
const GAP = 3;

interface Props {
  track: Track;
  board: Board;
  scene: PulucScene;
}

export function Tray({ track, board, scene }: Props): JSX.Element {
  const { tray, isUpright } = track;
  const { lastThrow } = scene;
  const length = isUpright ? tray.height : tray.width;
  const breadth = isUpright ? tray.width : tray.height;
  const scale = Math.min(breadth / NATURAL_BREADTH, length / NATURAL_LENGTH);

  /** Returns the transform of a thing that is some way from the middle, towards the far end. */
  const placed = (offset: number): string => {
    const x = tray.x + tray.width / 2 + (isUpright ? GAP : offset);
    const y = tray.y + tray.height / 2 + (isUpright ? -offset : 2 * GAP);
    return `${translation({ x, y })} scale(${scale})`;
  };
  const boxOffset = (length - BOX_SIZE * scale) / 2;
  const unusedState = scene.isNewThrow ? "tumbling" : "still";

  return (
    <g>
      <g transform={placed(0)}>
        <Dice
          key={lastThrow?.ply}
          thrown={lastThrow}
          state={board.score === null ? "used" : unusedState}
          colour={colourOf("puluc", lastThrow?.player ?? board.mover ?? 0)}
          isUpright={isUpright}
        />
      </g>
      {/* A player's lost pieces lie at the end of the one who took them. */}
      {board.pieceCounts.map((pieces) => (
        <g
          key={pieces.player}
          transform={placed(pieces.player === scene.bottomPlayer ? boxOffset : -boxOffset)}
        >
          <LostPieces {...pieces} />
        </g>
      ))}
    </g>
  );
}

function LostPieces({ player, count, total }: PieceCount): JSX.Element {
  const { words } = usePage();
  const lost = total - count;
  return (
    <g class="out">
      <rect x={-BOX_SIZE / 2} y={-BOX_SIZE / 2} width={BOX_SIZE} height={BOX_SIZE} rx="12" />
      {/* A new key plays the stack's entrance again. */}
      <g key={lost} class="out-pieces" transform="translate(0 -8) scale(0.72)">
        {lost === 0 && <ellipse class="out-placeholder" rx="24" ry="14" />}
        <Stack colours={pileColours(player, lost, 0)} />
      </g>
      <text y="19">{`${words.board.out} ${lost}`}</text>
    </g>
  );
}
