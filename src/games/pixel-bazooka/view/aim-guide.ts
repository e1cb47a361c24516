import { clamp, length, type Point, TAU } from '../../../core/maths.ts';
import type { Batch } from '../../../render/batch.ts';
import type { Rect } from '../../../render/camera.ts';
import { easeInOut } from '../../../render/easing.ts';
import { drawFrame } from '../../../render/pixels/frames.ts';
import type { AimState } from '../controls/aim-state.ts';
import { PLAYER_X } from '../level/types.ts';
import { type Trajectory, trajectory } from '../rules/flight.ts';
import { type Aim, FULL_POWER, type Player, type State } from '../rules/state.ts';
import { CROSSHAIR, DOT, HAND } from './art/markers.ts';
import { BLACK, rgb, WHITE } from './art/palette.ts';
import { surfaceAt } from './art/terrain.ts';
import { RING } from './particles.ts';

const DOT_GAP = 9;
const DOT_SPEED = 18;
const RING_DOTS = 56;
const BAR = 30;
/** The guide's strength while the player is down. */
const RESTING = 0.6;
const POWER_TINTS = ['l', 'l', 'm', 'm', 'w', 'v', 'v', 'u', 'u', 't'].map(rgb);
const HOT = rgb('t');
const LOADED = rgb('v');
const EMPTY = rgb('2');

const drawRing = (batch: Batch, { x, y }: Point, radius: number, thickness: number): Batch =>
  batch.sprite(RING, x, y, radius, radius).params(thickness);

/** A ring that fills clockwise as the bazooka reloads. `x` and `y` are whole. */
function drawReload(batch: Batch, { x, y }: Point, radius: number, player: Player): void {
  const { reload, reloadTime, aiming } = player;
  const alpha = aiming || reload ? 1 : RESTING;
  drawRing(batch, { x, y }, radius + 2, 4).tint(BLACK, alpha);
  drawRing(batch, { x, y }, radius + 1, 2).tint(reload ? EMPTY : LOADED, alpha);
  for (let i = 0; reload && i < RING_DOTS * (1 - reload / reloadTime); i++) {
    const angle = (i * TAU) / RING_DOTS;
    batch.box(x + Math.round(Math.sin(angle) * radius), y - Math.round(Math.cos(angle) * radius), 2, 2);
  }
}

function drawPower(batch: Batch, y: number, power: number): void {
  const filled = Math.round((power / FULL_POWER) * BAR);
  const left = PLAYER_X - BAR / 2;
  batch.box(PLAYER_X, y, BAR + 2, 7).tint(BLACK);
  batch.box(PLAYER_X, y, BAR, 5).tint(EMPTY);
  for (let x = 0; x < filled; x++) batch.box(left + x + 0.5, y, 1.2, 5).tint(POWER_TINTS[Math.floor(x / 3)]);
  batch.box(left + filled / 2, y - 2, filled, 1).tint(WHITE, 0.6);
}

/** The missile's path as moving dots, and where it lands. */
function drawPath(batch: Batch, state: State, { points, surface, ...end }: Trajectory, time: number): void {
  const alpha = state.player.aiming ? 1 : RESTING;
  let ahead = 4 + ((time * DOT_SPEED) % DOT_GAP);
  for (let at = 1; at < points.length; at++) {
    const { x, y } = points[at - 1];
    const [dx, dy] = [points[at].x - x, points[at].y - y];
    const step = length(dx, dy);
    for (; ahead < step; ahead += DOT_GAP)
      drawFrame(batch, DOT, x + (dx * ahead) / step, y + (dy * ahead) / step).tint(WHITE, alpha);
    ahead -= step;
  }
  if (surface === 'nothing') return;
  const x = Math.round(end.x);
  const y = Math.round(end.y);
  drawReload(batch, { x, y }, 11, state.player);
  drawFrame(batch, CROSSHAIR, x, y).tint(surface === 'enemy' || surface === 'barrel' ? HOT : WHITE, alpha);
}

/** A band from where the pull began. Coming back to the ring calls the shot off. */
function drawSling(batch: Batch, start: Point, end: Point, tint: number, alpha = 0.6): void {
  batch.line(start.x, start.y, end.x, end.y, 4).tint(BLACK, alpha * 0.4);
  batch.line(start.x, start.y, end.x, end.y, 2).tint(tint, alpha);
  drawRing(batch, start, 12, 4).tint(BLACK, alpha * 0.6);
  drawRing(batch, start, 11, 2).tint(tint, alpha);
}

export function drawGuide(
  batch: Batch,
  state: State,
  aimState: AimState,
  time: number,
  pathsOf = (now: State, aim: Aim): Trajectory[] => [trajectory(now, aim)],
): void {
  const foot = surfaceAt(PLAYER_X);
  if (aimState.sling)
    drawSling(batch, aimState.sling.start, aimState.sling.end, aimState.shown ? WHITE : HOT);
  if (aimState.shown) {
    for (const path of pathsOf(state, aimState)) drawPath(batch, state, path, time);
    drawPower(batch, foot - 48, aimState.power);
  }
  if (state.player.reload)
    drawReload(batch, { x: PLAYER_X, y: foot - (aimState.shown ? 61 : 44) }, 5, state.player);
}

const TUTORIAL_SECONDS = 2.2;

/** A hand points and clicks, or else `pulls` back: over the soil where the box is tall enough. */
export function drawTutorial(batch: Batch, bounds: Rect, time: number, pulls: boolean): void {
  const turn = time ? (time % TUTORIAL_SECONDS) / TUTORIAL_SECONDS : 0.7;
  const pull = easeInOut(clamp(turn * 2 - 0.25, 0, 1));
  const alpha = Math.min(1, turn * 10, (1 - turn) * 8);
  if (!pulls) {
    drawFrame(batch, HAND, 90 + pull * 40, 228 - pull * 36).tint(WHITE, alpha);
    if (pull === 1) drawRing(batch, { x: 128, y: 184 }, 7, 2).tint(LOADED, alpha);
    return;
  }
  const grip = { x: 104, y: bounds.y + bounds.height > 420 ? 345 : 140 };
  const finger = { x: grip.x - pull * 56, y: grip.y + pull * 28 };
  drawSling(batch, grip, finger, WHITE, alpha);
  drawFrame(batch, HAND, finger.x + 2, finger.y + 8).tint(WHITE, alpha);
}
