// The picture of a hint's reason, beyond the lane that every hint shows.
import { distance, mix, type Point } from '../../../../core/maths.ts';
import { centreOf } from '../../../../logic/shape.ts';
import type { ArrowHint } from '../../puzzle/hint.ts';
import { keyOn } from '../../puzzle/pieces.ts';
import type { Puzzle } from '../../puzzle/types.ts';
import type { ArrowSprite } from '../art/arrow-sprite.ts';
import { drawCross } from '../art/crash.ts';
import type { Scene } from './scene.ts';
import { drawBadge, drawLock, symbolColour } from './shapes.ts';

const GHOST_ALPHA = 0.45;
/** How open a lock is when its shackle is up, before it shrinks. */
const SPRUNG = 0.5;
/** In cells. */
const DASH = 0.36;

/** The arrows that the reason names, which stay bright while the rest are dimmed. */
export const arrowsOf = ({ wrong }: ArrowHint): number[] =>
  wrong ? [wrong.arrow, ...(wrong.trap ? [wrong.trap.arrow] : []), ...(wrong.waits?.flat() ?? [])] : [];

export function drawReason(
  scene: Scene,
  puzzle: Puzzle,
  sprites: ArrowSprite[],
  { link, wrong }: ArrowHint,
): void {
  const { batch, palette, finish } = scene;
  const carrier = link ?? wrong;
  if (!carrier) return;
  const { symbol } = keyOn(puzzle, carrier.arrow)!;
  const colour = symbolColour(palette, symbol);
  const sprite = sprites[carrier.arrow];
  const badge = { x: sprite.x(0), y: sprite.y(0) };
  const trap = wrong?.trap;

  if (sprite.away === 1) sprite.draw(batch, finish, 0, sprite.last, colour, GHOST_ALPHA);
  for (const gate of link?.gates ?? (trap ? [trap.gate.cell] : []))
    drawLink(scene, badge, centreOf(puzzle, gate), colour);
  if (sprite.away === 1) drawBadge(scene, badge, symbol, 0.85, colour);

  if (link && sprite.away === 1) drawLock(scene, centreOf(puzzle, link.gates[0]), symbol, 0.7, SPRUNG);

  for (const [arrow, blocker] of wrong?.waits ?? []) {
    const places = puzzle.arrows[blocker].map((cell) => sprites[arrow].placeOf(cell));
    drawDots(scene, sprites[arrow], Math.min(...places.filter((place) => place >= 0)) - 0.2);
  }
  if (trap) {
    const { x, y } = centreOf(puzzle, trap.gate.cell);
    drawDots(scene, sprites[trap.arrow], sprites[trap.arrow].placeOf(trap.gate.cell) - 0.5);
    batch.box(x, y, 1.12, 1.12).round(0.22).outline(0.1).tint(palette.danger);
  }
  if (wrong && sprite.away < 1)
    drawCross(batch, sprite.x(sprite.last) + 0.3, sprite.y(sprite.last) - 0.3, 0.26, palette.danger);
}

/** A dashed line from a badge to a gate, which covers neither. */
function drawLink({ batch, palette }: Scene, from: Point, to: Point, colour: number): void {
  const length = distance(from, to);
  const at = (along: number): [number, number] => [
    mix(from.x, to.x, along / length),
    mix(from.y, to.y, along / length),
  ];
  for (let along = 0.5; along < length - 0.5; along += DASH) {
    const dash = [...at(along), ...at(along + DASH * 0.4)] as const;
    batch.line(...dash, 0.16).tint(palette.cell);
    batch.line(...dash, 0.09).tint(colour);
  }
}

/** Red dots along a lane, up to what holds the arrow back. */
function drawDots({ batch, palette }: Scene, sprite: ArrowSprite, end: number): void {
  for (let place = sprite.last + 0.5; place <= end; place += 0.25) {
    batch.circle(sprite.x(place), sprite.y(place), 0.11).tint(palette.cell);
    batch.circle(sprite.x(place), sprite.y(place), 0.075).tint(palette.danger);
  }
}
