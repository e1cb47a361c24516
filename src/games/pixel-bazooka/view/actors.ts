import { distance, type Point } from '../../../core/maths.ts';
import type { Batch } from '../../../render/batch.ts';
import { drawFrame } from '../../../render/pixels/frames.ts';
import type { AimState } from '../controls/aim-state.ts';
import { PLAYER_X } from '../level/types.ts';
import type { BazookaEvent } from '../rules/events.ts';
import { radiansOf } from '../rules/flight.ts';
import { BARRIER, type Enemy, isDucking, isExposed, RISING_TICKS, type State } from '../rules/state.ts';
import { ALARMS, STAR } from './art/markers.ts';
import { rgb, WHITE } from './art/palette.ts';
import {
  drawBarrier,
  drawEnemy,
  drawFallenPlayer,
  drawPlayer,
  drawRagdoll,
  enemySprites,
  Pose,
} from './art/poses.ts';
import { surfaceAt } from './art/terrain.ts';
import type { Clock } from './clock.ts';
import { fadeOf } from './fade.ts';
import { RING } from './particles.ts';

const FINAL_WARNING_TICKS = 22;
const SHIELD = rgb('q');

const duckOf = (enemy: Enemy): number =>
  enemy.phase === 'rising' ? enemy.timer / RISING_TICKS : Number(isDucking(enemy));

/** Lets a pose's recoil and hit flash die away. */
function decay(pose: Pose, { delta, ease, reducedMotion }: Clock): void {
  pose.kick -= pose.kick * ease * 0.5;
  pose.flash = reducedMotion ? 0 : Math.max(0, pose.flash - delta * 4);
}

/** The player and the enemies. */
export class Actors {
  readonly #player = new Pose();
  readonly #enemies: Pose[] = [];

  reset({ enemies, player }: State): void {
    Object.assign(this.#player, new Pose(), { duck: Number(!isExposed(player)) });
    this.#enemies.length = 0;
    for (const enemy of enemies) this.#enemies.push(Object.assign(new Pose(), { duck: duckOf(enemy) }));
  }

  react(event: BazookaEvent, state: State): void {
    const { type } = event;
    if (type === 'fire') Object.assign(this.#player, { kick: 6, aim: radiansOf(state.player.aim) });
    else if (type === 'hurt') Object.assign(this.#player, { kick: 4, flash: 1 });
    else if (type === 'shoot') this.#nearest(event, state).kick = 2;
    else if (type === 'armour-crack' || type === 'armour-shatter' || type === 'kill')
      this.#nearest(event, state).flash = 1;
  }

  drawEnemies(batch: Batch, state: State, clock: Clock): void {
    for (const [i, enemy] of state.enemies.entries()) {
      const { phase, weapon, armour, limbs } = enemy;
      const pose = (this.#enemies[i] ??= new Pose());
      decay(pose, clock);
      if (limbs.length) {
        pose.duck = 1;
        const alpha = phase === 'dead' ? fadeOf(enemy.timer, state) : 1;
        drawRagdoll(batch, enemySprites(weapon, armour), limbs, pose, alpha);
      } else if (phase !== 'dead') {
        pose.x = enemy.x;
        pose.y = enemy.y + enemy.height / 2;
        pose.step = clock.slowStep + i * 3;
        pose.ready = phase === 'warning' || phase === 'firing';
        pose.duck += (duckOf(enemy) - pose.duck) * clock.ease * 0.7;
        pose.aim += ((pose.ready ? Math.atan(enemy.slope) : 0) - pose.aim) * clock.ease;
        drawEnemy(batch, weapon, armour, pose);
      }
    }
  }

  /** These go over everything, so that no smoke hides a warning. */
  drawMarkers(batch: Batch, { enemies }: State, { step }: Clock): void {
    for (const { phase, x, y, timer } of enemies) {
      if (phase === 'warning')
        drawFrame(batch, ALARMS[Number(timer < FINAL_WARNING_TICKS)], x, y - 27 - ((step >> 1) & 1));
      if (phase !== 'down' && phase !== 'rising') continue;
      for (const side of [-1, 1])
        drawFrame(batch, STAR, x + side * 7 * Math.cos(step), y - 14 + side * 2 * Math.sin(step));
    }
  }

  drawPlayer(batch: Batch, state: State, aimState: AimState, clock: Clock): void {
    const { player } = state;
    const pose = this.#player;
    const cheering = state.finale > 0 && player.hearts > 0;
    const up = cheering || isExposed(player);
    const aim = cheering ? 1.1 : aimState.shown ? radiansOf(aimState) : up ? radiansOf(player.aim) : 0.35;
    decay(pose, clock);
    pose.x = PLAYER_X;
    pose.y = surfaceAt(PLAYER_X) - (cheering ? ((clock.step >> 1) & 1) * 3 : 0);
    pose.step = clock.slowStep;
    pose.duck += (Number(!up) - pose.duck) * clock.ease;
    pose.aim += (aim - pose.aim) * clock.ease;
    if (player.hearts) drawPlayer(batch, pose);
    else drawFallenPlayer(batch, pose);
    drawBarrier(batch, surfaceAt(BARRIER.x), player.barrier);
    if (!player.shield) return;
    const y = pose.y - 16;
    batch.sprite(RING, PLAYER_X, y, 24, 24).params(24).tint(SHIELD, 0.25);
    batch.sprite(RING, PLAYER_X, y, 24, 24).params(player.shield).tint(WHITE, 0.8);
  }

  #nearest(at: Point, { enemies }: State): Pose {
    const gaps = enemies.map((enemy) => distance(enemy, at));
    return this.#enemies[gaps.indexOf(Math.min(...gaps))] ?? new Pose();
  }
}
