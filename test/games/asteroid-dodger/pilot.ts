import { Run } from '../../../src/core/run.ts';
import { definition as asteroidDodger } from '../../../src/games/asteroid-dodger/rules/definition.ts';
import {
  FIELD,
  type Input,
  RADII,
  rockX,
  rockY,
  SHIP_Y,
  type State,
} from '../../../src/games/asteroid-dodger/rules/state.ts';

/** A picture of the field: the ship, and each rock whose centre is on it. It says nothing of speeds or plans. */
export interface Sight {
  ship: number;
  rocks: { x: number; y: number; radius: number }[];
}

export function look({ ship, rocks }: State): Sight {
  const seen = [];
  for (const rock of rocks) {
    const x = rockX(rock);
    const y = rockY(rock);
    if (rock.live && y >= 0 && x >= 0 && x <= FIELD.width) seen.push({ x, y, radius: RADII[rock.kind] });
  }
  return { ship: ship.x, rocks: seen };
}

/** 250 ms. */
export const REACTION = 15;
/** Ticks from one look, and one decision, to the next. */
export const GLANCE = 3;
export const STEPS = 22;
/** It plans on moving one place a glance. */
export const PLACES = 25;
export const placeOf = (x: number) => Math.round((x - 8) / 5);
export const xOf = (place: number) => 8 + place * 5;
/** It minds a rock that would miss by less than this. */
const WARY = 9;
const EFFORT = 6;

/** Plays from pictures that are 250 ms old. Beyond them it knows only what its own fingers have done since. */
export class Pilot {
  #sights: Sight[] = [];
  #presses: Input[] = Array<Input>(REACTION / GLANCE + 2).fill(0);

  decide(sight: Sight): Input {
    this.#sights.push(sight);
    if (this.#sights.length < REACTION / GLANCE + 2) return 0;
    const before = this.#sights.shift()!;
    const [seen] = this.#sights;
    const x = reckon(this.#presses, seen.ship, (seen.ship - before.ship) / GLANCE);
    const press = choose(track(before, seen), x);
    this.#presses.shift();
    this.#presses.push(press);
    return press;
  }
}

/** Where the ship will come to rest, by the feel for it that a player gains. The first two presses are already seen. */
export function reckon(presses: Input[], x: number, speed: number, push = 0): number {
  for (let i = 2; i < presses.length; i++) {
    const press = presses[i];
    if (press && press !== presses[i - 1]) speed = press * 0.75;
    const change = press ? 0.25 : 0.5;
    for (let tick = 0; tick < GLANCE; tick++) {
      speed += Math.max(-change, Math.min(change, press * 2 - speed));
      x = Math.max(8, Math.min(FIELD.width - 8, x + speed + push));
    }
  }
  return Math.max(8, Math.min(FIELD.width - 8, x + speed));
}

interface Track {
  x: number;
  y: number;
  radius: number;
  dx: number;
  dy: number;
}

/** Pairs each rock with the likeliest in the picture before, which gives its motion. */
function track(before: Sight, seen: Sight): Track[] {
  const tracks = [];
  for (const { x, y, radius } of seen.rocks) {
    const was = before.rocks.find(
      (old) => old.radius === radius && Math.abs(x - old.x) < 2 && y - old.y > 3 && y - old.y < 11,
    );
    if (was) tracks.push({ x, y, radius, dx: (x - was.x) / GLANCE, dy: (y - was.y) / GLANCE });
  }
  return tracks;
}

/** For each glance to come and each place: first its own danger, then that of the safest way on from it. */
export const danger = new Float64Array((STEPS + 1) * PLACES);

function mark(rock: Track): void {
  const reach = (rock.radius + 8) * 0.7;
  const first = Math.floor(((SHIP_Y - reach - rock.y) / rock.dy - REACTION) / GLANCE);
  const last = Math.ceil(((SHIP_Y + reach - rock.y) / rock.dy - REACTION) / GLANCE);
  for (let step = Math.max(0, first); step <= Math.min(STEPS, last); step++) {
    const centre = rock.x + rock.dx * (REACTION + step * GLANCE);
    const right = Math.min(PLACES - 1, placeOf(centre + reach + WARY));
    for (let place = Math.max(0, placeOf(centre - reach - WARY)); place <= right; place++) {
      const within = Math.max(0, reach + WARY - Math.abs(xOf(place) - centre));
      danger[step * PLACES + place] += within * within * within;
    }
  }
}

function choose(rocks: Track[], x: number): Input {
  danger.fill(0);
  rocks.forEach(mark);
  return safestMove(x);
}

/** The first move of the safest way through `danger`. Other things equal, it keeps to the middle. */
export function safestMove(x: number): Input {
  for (let step = STEPS - 1; step >= 1; step--) {
    for (let place = 0, at = step * PLACES; place < PLACES; place++, at++) {
      let onward = danger[at + PLACES];
      if (place > 0) onward = Math.min(onward, danger[at + PLACES - 1] + EFFORT);
      if (place < PLACES - 1) onward = Math.min(onward, danger[at + PLACES + 1] + EFFORT);
      const aside = place - (PLACES - 1) / 2;
      danger[at] += onward + (aside * aside) / 4;
    }
  }
  const here = placeOf(x);
  const stay = danger[PLACES + here];
  const left = here > 0 ? danger[PLACES + here - 1] : Infinity;
  const right = here < PLACES - 1 ? danger[PLACES + here + 1] : Infinity;
  return Math.min(left, right) + EFFORT >= stay ? 0 : left < right ? -1 : 1;
}

export const begin = (seed: string, mode = 'classic') =>
  Run.begin(asteroidDodger, seed, { setup: { mode }, seed, options: {} });

/** Lets a pilot fly a run for so many seconds, or until it crashes. */
export function fly(run: ReturnType<typeof begin>, seconds: number) {
  const pilot = new Pilot();
  for (const end = run.data.tick + seconds * 60; run.data.tick < end && !run.outcome; run.advance(GLANCE)) {
    const press = pilot.decide(look(run.state));
    if (press !== run.state.ship.steer) run.play(press);
  }
  return run;
}
