import { distance, mix, type Point } from '../../../../core/maths.ts';
import type { Batch } from '../../../../render/batch.ts';
import { drawFrame } from '../../../../render/pixels/frames.ts';
import { hazardAt } from '../../rules/flight.ts';
import { RUBBLE, SHOTS } from '../../view/art/blasts.ts';
import { ALARMS } from '../../view/art/markers.ts';
import { BLACK, grain, rgb, WHITE } from '../../view/art/palette.ts';
import type { Clock } from '../../view/clock.ts';
import { transformOf } from '../../view/objects.ts';
import { RING, roll } from '../../view/particles.ts';
import type { Layers } from '../../view/view.ts';
import type { MachineKind } from '../level/types.ts';
import { partOf } from '../rules/boss-shapes.ts';
import { BOSSES, isEnraged } from '../rules/bosses.ts';
import { BURN_TICKS } from '../rules/fire.ts';
import { trajectories } from '../rules/flight.ts';
import { blockWithId, generatorFor, isMachine } from '../rules/machines.ts';
import {
  type Boss,
  type FrontierBlock,
  type FrontierEvent,
  type FrontierState,
  isAlive,
  type Shot,
} from '../rules/state.ts';
import { drawBoss } from './art/bosses.ts';
import { drawMachine, drawRope } from './art/machines.ts';
import { BLAZES, WARHEAD_SPRITES } from './art/missiles.ts';

const SHIELD = rgb('q');
const SPARK = rgb('w');
const HEALTH = rgb('t');
const SPENT = rgb('1');
const SOOT = 0x55505e;
const FLAME_GAP = 17;
const LINK_GAP = 8;
const PIP = 5;
/** How far above a boss's middle its health shows, and where its smoke comes out. */
const BOSS_MARKS = {
  juggernaut: { health: 40, smokeX: 29, smokeY: -30 },
  airship: { health: 63, smokeX: 30, smokeY: 0 },
};
/** Puffs a second from each thing that burns. */
const SMOKE_RATE = 4;

/** It blackens as flames run along it, wherever it is out of the water. */
function drawBlaze(batch: Batch, state: FrontierState, block: FrontierBlock, clock: Clock): void {
  const { x, y, width, height, angle, id, burning = 0 } = block;
  const long = Math.max(width, height);
  const turn = angle + (width < height ? Math.PI / 2 : 0);
  batch
    .box(x, y, width, height)
    .rotate(angle)
    .tint(BLACK, (0.75 * burning) / BURN_TICKS);
  for (
    let along = (Math.min(long, FLAME_GAP) - long) / 2, i = id;
    along < long / 2;
    along += FLAME_GAP, i++
  ) {
    const left = Math.round(x + along * Math.cos(turn) + grain(id, i) * 5 - 2.5);
    const foot = Math.round(y + along * Math.sin(turn) - grain(i, id) * 5);
    if (hazardAt(state, left, foot + 4)?.kind !== 'water')
      drawFrame(batch, BLAZES[(clock.step + i) % BLAZES.length], left, foot - 3);
  }
}

/** A bubble, and sparks that run to it from its generator. */
function drawShield(batch: Batch, from: Point, to: Point, radius: number, time: number): void {
  const span = distance(from, to);
  for (let along = (time * 24) % LINK_GAP; along < span - radius; along += LINK_GAP)
    batch.box(mix(from.x, to.x, along / span), mix(from.y - 7, to.y, along / span), 2, 2).tint(SHIELD, 0.9);
  const x = Math.round(to.x);
  const y = Math.round(to.y);
  batch.sprite(RING, x, y, radius, radius).params(4).tint(SHIELD, 0.45);
  batch.sprite(RING, x, y, radius, radius).params(1).tint(WHITE, 0.9);
}

/** Its health, a ring round its weak spot, and its warning. */
function drawBossMarks(batch: Batch, boss: Boss, { step, time }: Clock): void {
  const { health } = BOSSES[boss.kind];
  const x = Math.round(boss.x);
  const y = Math.round(boss.y) - BOSS_MARKS[boss.kind].health;
  batch.box(x, y, health * PIP + 3, 7).tint(BLACK);
  for (let pip = 0; pip < health; pip++)
    batch
      .box(x + (pip - (health - 1) / 2) * PIP, y, PIP - 1, pip < boss.health ? 5 : 1)
      .tint(pip < boss.health ? HEALTH : SPENT);
  const spot = partOf(boss, 'weakSpot');
  const pulse = time % 1;
  const radius = Math.round(18 - 9 * pulse);
  batch
    .sprite(RING, Math.round(spot.x), Math.round(spot.y), radius, radius)
    .params(2)
    .tint(SPARK, time ? pulse : 1);
  if (boss.phase === 'warning')
    drawFrame(
      batch,
      ALARMS[Number(boss.timer < 22)],
      x - boss.width / 2 - 10,
      boss.y - 24 - ((step >> 1) & 1),
    );
}

export const layers: Layers = {
  drawBehind(batch, { blocks, tethers, bosses }: FrontierState, clock, { particles }) {
    for (const tether of tethers) {
      const balloon = blockWithId(blocks, tether.balloon);
      const load = blockWithId(blocks, tether.load);
      if (balloon && load) drawRope(batch, balloon, load);
    }
    for (const block of blocks)
      if (isMachine(block))
        drawMachine(batch, block.material as MachineKind, transformOf(block, clock), clock.time, clock.step);
    for (const boss of bosses) {
      // A wreck goes with its last blast, so that it hides nothing that is still to be fought.
      if (!isAlive(boss) && boss.timer === 0) continue;
      const { kind, x, y, vx, vy, grace } = boss;
      const { smokeX, smokeY } = BOSS_MARKS[kind];
      const flash = clock.reducedMotion ? 0 : grace / 30;
      drawBoss(
        batch,
        kind,
        x - vx * clock.behind,
        y - vy * clock.behind,
        isAlive(boss) ? clock.step : undefined,
        flash,
      );
      if (isAlive(boss) && roll(0, 1) < clock.delta * SMOKE_RATE * (isEnraged(boss) ? 4 : 1))
        particles.add('smoke', x + smokeX, y + smokeY, 1.3, 6, isEnraged(boss) ? SOOT : WHITE).scatter(16);
    }
  },

  drawInFront(batch, state: FrontierState, clock, effects) {
    for (const block of state.blocks) {
      if (block.burning === undefined) continue;
      drawBlaze(batch, state, block, clock);
      if (roll(0, 1) < clock.delta * SMOKE_RATE)
        effects.particles.add('smoke', block.x, block.y - 6, 1.2, 6, SOOT).scatter(20);
    }
    for (const enemy of state.enemies) {
      const generator = isAlive(enemy) && generatorFor(state, enemy);
      if (generator) drawShield(batch, generator, enemy, 20, clock.time);
    }
    for (const boss of state.bosses) {
      if (!isAlive(boss)) continue;
      const generator = generatorFor(state, boss);
      if (generator) drawShield(batch, generator, boss, boss.width / 2 + 8, clock.time);
      drawBossMarks(batch, boss, clock);
    }
    for (const shot of state.projectiles)
      if (shot.bore && clock.delta) effects.specks(shot, SPARK, 2, 130, 0.35);
  },

  react(event: FrontierEvent, effects) {
    const { particles } = effects;
    switch (event.type) {
      case 'split':
        particles.add('fire', event.x, event.y, 0.2, 8);
        effects.pulse(event, rgb('m'));
        return true;
      case 'bounce':
        particles.add('ring', event.x, event.y, 0.25, 14, SPARK);
        return true;
      case 'bore':
        effects.chunks(event, RUBBLE.stone, 4, 120);
        return true;
      case 'ignite':
      case 'shell':
        particles.add('fire', event.x, event.y, 0.3, 9);
        return true;
      case 'deflect':
        effects.pulse(event, SHIELD);
        return true;
      case 'boss-hit':
      case 'boss-down':
        effects.chunks(event, RUBBLE.steel, event.type === 'boss-hit' ? 8 : 30, 200);
        particles.add('points', event.x, event.y - 20, 1.2, event.points, SPARK).vy = -80;
        return true;
      case 'boss-enraged':
        effects.pulse(event, HEALTH);
        return true;
      case 'crumble':
        if (event.material === 'generator') effects.pulse(event, SHIELD);
        return false;
      default:
        return false;
    }
  },

  pathsOf: (state, aim) => trajectories(state as FrontierState, aim),
  spriteOf: ({ warhead, kind }: Shot) => (warhead ? WARHEAD_SPRITES[warhead] : SHOTS[kind]),
};
