import type { Gate } from '../../../../logic/warp-gates.ts';
import type { Batch } from '../../../../render/batch.ts';
import { mixColour } from '../../../../render/colour.ts';
import { inkOn, type Palette, WHITE } from '../../../view/art/palette.ts';
import { BORDER, type PanelStyle } from '../../../view/art/panel.ts';
import { bar, type Span } from '../edges.ts';

/** From the centre of a gate's cell to its portal. */
const PORTAL_REACH = 1;
const LANE = 0.6;

export const beyond = ({ centre, heading }: Gate, reach: number): Span => ({
  x: centre.x + heading.x * reach,
  y: centre.y + heading.y * reach,
  heading,
});

/** The opening in the rim, and the lane from it to the portal. */
export function drawLane(batch: Batch, gate: Gate, { palette, scenery, pixel }: PanelStyle): void {
  const strip = (from: number, width: number): Batch =>
    bar(batch, beyond(gate, (from + PORTAL_REACH) / 2), PORTAL_REACH - from, width).round(0);
  strip(0.5 + BORDER, LANE + 0.12 + 4 * pixel).tint(scenery.rim);
  strip(0.55, LANE + 0.12).tint(palette.board);
  strip(0.44, LANE).tint(palette.cell);
  const tip = beyond(gate, 0.7);
  const { x, y } = beyond(gate, 0.58);
  for (const side of [-0.13, 0.13])
    batch.line(x - gate.heading.y * side, y + gate.heading.x * side, tip.x, tip.y, 0.06).tint(palette.accent);
}

/** `colour` is that of the path through it. `size` is 1 at rest. */
export function drawPortal(
  batch: Batch,
  palette: Palette,
  gate: Gate,
  colour: number | undefined,
  size: number,
): void {
  const place = beyond(gate, PORTAL_REACH);
  const oval = (margin: number): Batch => bar(batch, place, (0.44 + margin) * size, (0.84 + margin) * size);
  const ring = colour ?? palette.accent;
  const core =
    colour === undefined
      ? mixColour(palette.cell, WHITE, palette.glow ? 0.08 : 0.6)
      : mixColour(ring, 0, 0.2);
  oval(0.44)
    .soften(0.3)
    .tint(ring, 0.6 + 0.3 * palette.glow);
  oval(0.04).tint(mixColour(ring, WHITE, 0.15 + 0.3 * palette.glow));
  oval(-0.07).tint(core);
  batch
    .label(gate.letter, place.x, place.y, 0.31 * size)
    .tint(colour === undefined ? palette.ink : inkOn(core));
}
