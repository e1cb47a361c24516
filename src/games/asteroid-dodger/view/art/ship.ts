import type { Look } from '../../../../render/looks.ts';
import type { AtlasFrame } from '../../../../render/pixels/frames.ts';
import type { FrameState } from '../../../../render/view.ts';
import { ORANGE, PALETTE } from './palette.ts';
import { FLAMES, SHIP } from './sprites.ts';

export interface ShipArt extends Look {
  hull: AtlasFrame;
  /** Shown in turn. */
  flames: AtlasFrame[];
  /** The colour of the engine's light. */
  glow: number;
}

const PLAIN: ShipArt = { hull: SHIP, flames: FLAMES, glow: PALETTE[ORANGE] };

/** The ship that the player has chosen. */
export const shipOf = ({ looks }: FrameState): ShipArt => (looks?.ship as ShipArt | undefined) ?? PLAIN;
