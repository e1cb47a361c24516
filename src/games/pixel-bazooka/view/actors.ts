import { distance, type Point } from '../../../core/maths.ts';
import type { Batch } from '../../../render/batch.ts';
import { drawFrame } from '../../../render/pixels/frames.ts';
import {
  costumeOf,
  drawBarrier,
  drawFallenHero,
  drawHero,
  drawRagdoll,
  drawRaider,
  Pose,
} from './art/figures.ts';
import { rgb, WHITE } from './art/palette.ts';
import { ALARMS, STAR } from './art/signs.ts';
import { surfaceAt } from './art/terrain.ts';
import { PLAYER_X } from '../level/types.ts';
import type { BazookaEvent } from '../rules/events.ts';
import { radiansOf } from '../rules/flight.ts';
import { BARRIER, type Enemy, isDucking, isExposed, RISING_TICKS, type State } from '../rules/state.ts';
import type { Sight } from '../controls/sight.ts';
import { RING } from './bits.ts';
import type { Clock } from './clock.ts';
import { fadeOf } from './fade.ts';

const LAST_MOMENTS = 22;
const SHIELD = rgb('q');

const duckOf = (enemy: Enemy): number =>
  enemy.phase === 'rising' ? enemy.timer / RISING_TICKS : Number(isDucking(enemy));

/** The rules' states change at once. A pose eases after them. */
function ease(pose: Pose, { delta, ease: share }: Clock): void {
  pose.kick -= pose.kick * share * 0.5;
  pose.flash = Math.max(0, pose.flash - delta * 4);
}

/** The player and the enemies. */
export class Actors {
  readonly #hero = new Pose();
  readonly #raiders: Pose[] = [];

  reset({ enemies, player }: State): void {
    Object.assign(this.#hero, new Pose(), { duck: Number(!isExposed(player)) });
    this.#raiders.length = 0;
    for (const enemy of enemies) this.#raiders.push(Object.assign(new Pose(), { duck: duckOf(enemy) }));
  }

  react(event: BazookaEvent, state: State): void {
    const { type } = event;
    if (type === 'fire') Object.assign(this.#hero, { kick: 6, aim: radiansOf(state.player.aim) });
    else if (type === 'hurt') Object.assign(this.#hero, { kick: 4, flash: 1 });
    else if (type === 'shoot') this.#nearest(event, state).kick = 2;
    else if (type === 'armour-crack' || type === 'armour-shatter' || type === 'kill')
      this.#nearest(event, state).flash = 1;
  }

  drawEnemies(batch: Batch, state: State, clock: Clock): void {
    const { enemies } = state;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      const { phase, weapon, armour, limbs } = enemy;
      const pose = (this.#raiders[i] ??= new Pose());
      ease(pose, clock);
      if (clock.reducedMotion) pose.flash = 0;
      if (limbs.length) {
        pose.duck = 1;
        drawRagdoll(
          batch,
          costumeOf(weapon, armour),
          limbs,
          pose,
          phase === 'dead' ? fadeOf(enemy.timer, state) : 1,
        );
      } else if (phase !== 'dead') {
        pose.x = enemy.x;
        pose.y = enemy.y + enemy.height / 2;
        pose.step = clock.slowStep + i * 3;
        pose.ready = phase === 'warning' || phase === 'firing';
        pose.duck += (duckOf(enemy) - pose.duck) * clock.ease * 0.7;
        pose.aim += ((pose.ready ? Math.atan(enemy.slope) : 0) - pose.aim) * clock.ease;
        drawRaider(batch, weapon, armour, pose);
      }
    }
  }

  /** These go over everything, so that no smoke hides a warning. */
  drawSigns(batch: Batch, { enemies }: State, { step }: Clock): void {
    for (let i = 0; i < enemies.length; i++) {
      const { phase, x, y, timer } = enemies[i];
      if (phase === 'warning')
        drawFrame(batch, ALARMS[Number(timer < LAST_MOMENTS)], x, y - 27 - ((step >> 1) & 1));
      if (phase !== 'down' && phase !== 'rising') continue;
      for (let side = -1; side < 2; side += 2)
        drawFrame(batch, STAR, x + side * 7 * Math.cos(step), y - 14 + side * 2 * Math.sin(step));
    }
  }

  drawPlayer(batch: Batch, state: State, sight: Sight, clock: Clock): void {
    const { player } = state;
    const hero = this.#hero;
    const cheering = state.finale > 0 && player.hearts > 0;
    const up = cheering || isExposed(player);
    const aim = cheering ? 1.1 : sight.shown ? radiansOf(sight) : up ? radiansOf(player.aim) : 0.35;
    ease(hero, clock);
    hero.x = PLAYER_X;
    hero.y = surfaceAt(PLAYER_X) - (cheering ? ((clock.step >> 1) & 1) * 3 : 0);
    hero.step = clock.slowStep;
    hero.duck += (Number(!up) - hero.duck) * clock.ease;
    hero.aim += (aim - hero.aim) * clock.ease;
    if (clock.reducedMotion) hero.flash = 0;
    if (player.hearts) drawHero(batch, hero);
    else drawFallenHero(batch, hero);
    drawBarrier(batch, surfaceAt(BARRIER.x), player.barrier);
    if (!player.shield) return;
    batch
      .sprite(RING, PLAYER_X, hero.y - 16, 24, 24)
      .params(24)
      .tint(SHIELD, 0.25);
    batch
      .sprite(RING, PLAYER_X, hero.y - 16, 24, 24)
      .params(player.shield)
      .tint(WHITE, 0.8);
  }

  #nearest(at: Point, { enemies }: State): Pose {
    const gaps = enemies.map((enemy) => distance(enemy, at));
    return this.#raiders[gaps.indexOf(Math.min(...gaps))] ?? new Pose();
  }
}
