// The stock of missiles, and what each does as it flies and lands.
import type { Charge } from '../../rules/blast.ts';
import type { Surface } from '../../rules/events.ts';
import { fly, isMissile } from '../../rules/flight.ts';
import { applyInput, collectNear, wearBarrier } from '../../rules/player.ts';
import { land, MISSILE_REACH } from '../../rules/projectiles.ts';
import type { Aim } from '../../rules/state.ts';
import { scorchAirship } from './bosses.ts';
import { splashFire } from './fire.ts';
import { bombletsOf, isSplitting, steer } from './flight.ts';
import type { Choice, FrontierEvent, FrontierSimulation, FrontierState, Shot, Warhead } from './state.ts';

type Emit = (event: FrontierEvent) => void;

/** Each is weaker than a plain missile, which stays the best at knocking walls down. */
export const CHARGES: Partial<Record<Warhead, Charge>> = {
  cluster: { radius: 26, damage: 90, push: 150 },
  bomblet: { radius: 22, damage: 60, push: 120 },
  drill: { radius: 32, damage: 120, push: 170 },
  fire: { radius: 18, damage: 10, push: 60 },
};
/** What an explosive round does to any of them. */
const HEAVY = 1.4;
/** After this many plain shots, each kind that has run out gets one more, so that no battle becomes unwinnable. */
export const RESTOCK_SHOTS = 2;
/** What a shell takes off the sandbags, beyond a stone's share. */
const SHELL_WEAR = 1;

export function choose(state: FrontierState, choice: Choice, emit: Emit): boolean {
  if (state.finale > 0 || choice === state.chosen || (choice !== 'plain' && state.stock[choice] === 0))
    return false;
  state.chosen = choice;
  emit({ type: 'choose', choice });
  return true;
}

function restock(state: FrontierState, emit: Emit): void {
  const spent = state.level.missiles.filter(({ kind }) => state.stock[kind] === 0);
  if (spent.length === 0 || ++state.plainShots < RESTOCK_SHOTS) return;
  state.plainShots = 0;
  for (const { kind } of spent) state.stock[kind]++;
  emit({ type: 'restock' });
}

/** A plain missile is loaded after each shot, so that no special one goes by mistake. */
export function fire(state: FrontierState, aim: Aim, emit: Emit): boolean {
  const { chosen } = state;
  if (!applyInput(state, aim, emit)) return false;
  state.chosen = 'plain';
  if (chosen === 'plain') restock(state, emit);
  else {
    state.stock[chosen]--;
    state.projectiles.at(-1)!.warhead = chosen;
  }
  return true;
}

function chargeOf({ warhead, kind }: Shot): Charge | undefined {
  const charge = warhead && CHARGES[warhead];
  if (!charge || kind !== 'heavy') return charge;
  return { radius: charge.radius * HEAVY, damage: charge.damage * HEAVY, push: charge.push * HEAVY };
}

function landShot(sim: FrontierSimulation, shot: Shot, surface: Surface): void {
  const { state } = sim;
  const { hits } = state.tally;
  if (shot.warhead === 'fire' && surface !== 'water' && surface !== 'nothing') splashFire(sim, shot);
  const scorched = shot.warhead === 'fire' && scorchAirship(sim, shot);
  land(sim, shot, surface, chargeOf(shot));
  if (scorched) state.tally.hits = hits + 1;
  if (shot.warhead === 'shell' && surface === 'barrier' && state.player.barrier > 0)
    wearBarrier(sim, shot, SHELL_WEAR);
  if (shot.warhead !== 'bomblet' || state.tally.hits === hits) return;
  if (state.clusterHit) state.tally.hits = hits;
  state.clusterHit = true;
}

function moveMissile(sim: FrontierSimulation, missile: Shot): Surface | undefined {
  const { bounces, bore } = missile;
  const surface = steer(sim.state, missile);
  const { x, y } = missile;
  collectNear(sim, missile, MISSILE_REACH);
  if (missile.bounces !== bounces) sim.emit({ type: 'bounce', x, y });
  if (missile.bore && !bore) sim.emit({ type: 'bore', x, y });
  return surface;
}

export function moveShots(sim: FrontierSimulation): void {
  const { state, emit } = sim;
  const { projectiles } = state;
  for (let index = projectiles.length - 1; index >= 0; index--) {
    const shot = projectiles[index];
    const surface = isMissile(shot) ? moveMissile(sim, shot) : fly(state, shot);
    if (surface) {
      projectiles.splice(index, 1);
      landShot(sim, shot, surface);
    } else if (isSplitting(shot)) {
      projectiles.splice(index, 1, ...bombletsOf(shot));
      state.clusterHit = false;
      emit({ type: 'split', x: shot.x, y: shot.y });
    }
  }
}
