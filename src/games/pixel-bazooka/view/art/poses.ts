import type { Batch } from '../../../../render/batch.ts';
import { type AtlasFrame, drawFrame, FLIPPED, SOLID } from '../../../../render/pixels/frames.ts';
import type { Weapon } from '../../level/types.ts';
import { BARRIER, LIMBS, SHOULDER } from '../../rules/state.ts';
import type { Transform } from './blocks.ts';
import { ARMOURS, BAZOOKA, type CharacterSprites, ENEMIES, PLAYER, WEAPON_SPRITES } from './characters.ts';
import { sprite, WHITE } from './palette.ts';

/** How a character on its feet is drawn. One object can serve many of them in turn. */
export class Pose {
  /** Between its feet. */
  x = 0;
  y = 0;
  /** From 0, upright, to 1, crouched. */
  duck = 0;
  /** Radians of its weapon above the horizontal. */
  aim = 0;
  /** Pixels that it is thrown back by. */
  kick = 0;
  /** From 0 to 1: how white it shows, just after a hit. */
  flash = 0;
  /** Counts frames of animation. */
  step = 0;
  /** Its weapon is drawn to shoot. */
  ready = false;
}

const DROP = 13;
const BREATH = [0, 0, 1, 1];
const BLINK_EVERY = 19;

export const enemySprites = (weapon: Weapon, armour: number): CharacterSprites =>
  armour ? ARMOURS[armour - 1] : ENEMIES[weapon];

/** `across` and `up` are whole pixels from the feet. */
function put(batch: Batch, frame: AtlasFrame, pose: Pose, across: number, up: number): void {
  drawFrame(batch, frame, pose.x + across, pose.y - up);
  if (pose.flash > 0) drawFrame(batch, frame, pose.x + across, pose.y - up, SOLID).tint(WHITE, pose.flash);
}

const sag = ({ duck, step }: Pose): number => Math.round(duck * DROP) + BREATH[step & 3];
const headOf = ({ heads }: CharacterSprites, { step, flash }: Pose): AtlasFrame =>
  heads[Number(step % BLINK_EVERY === 7 || flash > 0)];

function drawTrunk(batch: Batch, { leg, torso }: CharacterSprites, pose: Pose, lean: number): void {
  // The knees splay and the legs tip over as the body sinks.
  const { x, y, duck } = pose;
  for (const side of [1, -1])
    drawFrame(batch, leg, x + side * (2.5 + duck), y - 5.5 + duck * 3).rotate(-side * duck * 1.57);
  put(batch, torso, pose, lean, Math.max(7, 15 - sag(pose)));
}

export function drawEnemy(batch: Batch, weapon: Weapon, armour: number, pose: Pose): void {
  const sprites = enemySprites(weapon, armour);
  const lean = Math.round(pose.kick);
  const low = sag(pose);
  drawTrunk(batch, sprites, pose, lean);
  put(batch, sprites.arm, pose, lean + 5, Math.max(6, 15 - low));
  put(batch, headOf(sprites, pose), pose, lean, 27 - low);
  const held = WEAPON_SPRITES[weapon][Number(pose.ready)];
  const y = pose.y - Math.max(5, (pose.ready ? 21 : 17) - low) - Math.sin(pose.aim) * 7;
  const x = pose.x + lean * 2 - Math.cos(pose.aim) * (8.5 - pose.duck * 3);
  drawFrame(batch, held, x, y + 0.5).rotate(pose.aim);
}

export function drawPlayer(batch: Batch, pose: Pose): void {
  const { aim, kick } = pose;
  const lean = -Math.round(kick / 2);
  const low = sag(pose);
  drawTrunk(batch, PLAYER, pose, lean);

  // The tube hangs a little under the line of fire, so that it lies on the shoulder.
  const x = pose.x - Math.cos(aim) * kick + Math.sin(aim) * 4.5;
  const y = pose.y - SHOULDER + Math.round(pose.duck * DROP) + Math.sin(aim) * kick + Math.cos(aim) * 4.5;
  drawFrame(batch, BAZOOKA, x, y).rotate(-aim);
  put(batch, headOf(PLAYER, pose), pose, lean - 2, 28 - low);
}

/** Flat on his back, with the bazooka dropped beside him. */
export function drawFallenPlayer(batch: Batch, { x, y }: Pose): void {
  drawFrame(batch, BAZOOKA, x + 2, y - 12).rotate(-0.5);
  drawFrame(batch, PLAYER.leg, x + 8, y - 4).rotate(-1.9);
  drawFrame(batch, PLAYER.torso, x - 1, y - 5).rotate(-Math.PI / 2);
  drawFrame(batch, PLAYER.heads[1], x - 13, y - 6).rotate(-Math.PI / 2);
}

/** `limbs` has a place for each of `LIMBS`. */
export function drawRagdoll(
  batch: Batch,
  sprites: CharacterSprites,
  limbs: Transform[],
  pose: Pose,
  alpha: number,
): void {
  for (let i = LIMBS.length - 1; i >= 0; i--) {
    const { name } = LIMBS[i];
    const { x, y, angle } = limbs[i];
    const frame = name === 'head' ? sprites.heads[1] : sprites[name];
    drawFrame(batch, frame, x, y).rotate(angle).tint(WHITE, alpha);
    if (pose.flash > 0) drawFrame(batch, frame, x, y, SOLID).rotate(angle).tint(WHITE, pose.flash);
  }
}

const SANDBAG = sprite('.eeweeeeddd. eeeeeeddeddc ddeddddddccb .ccccccbbbb.');
const TORN_BAG = sprite('.ee....eddd. eeeKc.KdKddc ddedKKdddccb .ccccccbbbb.');
const BAGS = 4;

/** `health` is the hits that it can still take. The bags split from the top down, and all fall at the last. */
export function drawBarrier(batch: Batch, foot: number, health: number): void {
  if (!health) drawFrame(batch, TORN_BAG, BARRIER.x + 3, foot - 2);
  for (let row = 0; health && row < BAGS; row++) {
    const torn = health * (BAGS + 1) <= BARRIER.health * (row + 1);
    const [x, y] = [BARRIER.x + (row & 1), foot - 2 - row * 5];
    drawFrame(batch, torn ? TORN_BAG : SANDBAG, x, y, torn && row & 1 ? FLIPPED : 0);
  }
}
