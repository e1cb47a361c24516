import { below, fraction, range, seeded } from '../../../../src/core/random.ts';
import { Run } from '../../../../src/core/run.ts';
import { definition } from '../../../../src/games/asteroid-dodger/rules/definition.ts';
import { FIELD, type Input, SHIP_Y } from '../../../../src/games/asteroid-dodger/rules/state.ts';
import { NEAR } from '../../../../src/games/asteroid-dodger/voyage/rules/contact.ts';
import {
  FLARE_TICKS,
  SHIP_REACH,
  WARNING_TICKS,
} from '../../../../src/games/asteroid-dodger/voyage/rules/paths.ts';
import { TOUR_LEVEL } from '../../../../src/games/asteroid-dodger/voyage/rules/route.ts';
import type { State, VoyageEvent } from '../../../../src/games/asteroid-dodger/voyage/rules/state.ts';
import { danger, GLANCE, placeOf, PLACES, REACTION, reckon, safestMove, STEPS, xOf } from '../pilot.ts';
import { look, type Shape, type Sight } from './sight.ts';

export interface Skill {
  /** How many ticks old its pictures are. */
  reaction: number;
  /** It minds a hazard that would miss by less than this. */
  wary: number;
  /** What a near miss is worth to it. */
  daring: number;
  /** It misjudges the ship's place by up to this many pixels. */
  error: number;
}

export const CAUTIOUS: Skill = { reaction: REACTION, wary: 12, daring: 0, error: 0 };
export const DARING: Skill = { reaction: REACTION, wary: 6, daring: 90, error: 0 };
export const CASUAL: Skill = { reaction: 24, wary: 10, daring: 20, error: 10 };
export const NOVICE: Skill = { reaction: 27, wary: 10, daring: 0, error: 12 };

/** How many pictures it takes to tell a curve from a straight line. */
const MEMORY = 5;
const HIT_COST = 4000;
const PICKUP_WORTH = 60;

/** Carries places on, a glance at a time: along a wave if their bends repeat as a wave's do, or else straight. */
function extend(places: number[], count: number): number[] {
  const bends = places.slice(2).map((place, i) => place - 2 * places[i + 1] + places[i]);
  const ratio = (bends[0] + bends[2]) / bends[1];
  let [before, bend] = ratio > 1.9 && ratio < 1.999 ? bends.slice(1) : [0, 0];
  let place = places.at(-1)!;
  let step = place - places.at(-2)!;
  return Array.from({ length: count }, () => {
    [before, bend] = [bend, bend && ratio * bend - before];
    return (place += step += bend);
  });
}

/** Plays from late pictures. Beyond them it knows its own presses, and how long a warning lasts. */
export class Pilot {
  readonly #delay: number;
  readonly #random;
  readonly #sights: Sight[] = [];
  readonly #presses: Input[];
  /** The places at which each shape was last seen, and for how many glances it has been. */
  #trails = new Map<number, { xs: number[]; ys: number[]; age: number }>();
  #speed = 0;
  #push = 0;
  #error = 0;
  #lastPress: Input = 0;

  constructor(
    private readonly skill: Skill,
    seed: string,
  ) {
    this.#delay = skill.reaction / GLANCE;
    this.#presses = Array<Input>(this.#delay + 2).fill(0);
    this.#random = seeded(seed);
  }

  decide(sight: Sight): Input {
    this.#sights.push(sight);
    if (this.#sights.length < this.#delay + 2) return 0;
    const before = this.#sights.shift()!;
    const [seen] = this.#sights;
    this.#feelPush(seen.ship, seen.ship - before.ship);
    if (fraction(this.#random) < 0.1) this.#error = range(this.#random, -1, 1) * this.skill.error;
    const x = reckon(this.#presses, seen.ship, this.#speed, this.#push);
    danger.fill(0);
    const trails = this.#trails;
    this.#trails = new Map();
    for (const shape of seen.shapes) {
      const { xs = [], ys = [], age = 0 } = trails.get(shape.id) ?? {};
      const trail = {
        xs: [...xs, shape.x].slice(-MEMORY),
        ys: [...ys, shape.y].slice(-MEMORY),
        age: age + 1,
      };
      this.#trails.set(shape.id, trail);
      if (age) this.#mark(shape, trail, x - xOf(placeOf(x)) + this.#error);
    }
    const press = safestMove(x);
    this.#presses.shift();
    this.#presses.push(press);
    return press;
  }

  /** Whatever motion its own presses do not explain is wind or a well. */
  #feelPush(x: number, moved: number): void {
    const press = this.#presses[1];
    if (press && press !== this.#lastPress) this.#speed = press * 0.75;
    this.#lastPress = press;
    const change = press ? 0.25 : 0.5;
    for (let tick = 0; tick < GLANCE; tick++)
      moved -= this.#speed += Math.max(-change, Math.min(change, press * 2 - this.#speed));
    if (x > 9 && x < FIELD.width - 9) this.#push = Math.max(-0.6, Math.min(0.6, moved / GLANCE));
  }

  /** `offset` is how far the ship is from the nearest of the places that it plans on. */
  #mark(shape: Shape, trail: { xs: number[]; ys: number[]; age: number }, offset: number): void {
    const { wary, daring } = this.skill;
    const { radius, span, looks } = shape;
    const count = this.#delay + STEPS;
    const [xs, ys] = [extend(trail.xs, count), extend(trail.ys, count)];
    const margin = wary + 5 * Math.abs(this.#push);
    const reach = radius + span + SHIP_REACH + Math.max(margin, NEAR);
    for (let step = 1, passed = false; step <= STEPS; step++) {
      const at = this.#delay + step - 1;
      const late = (trail.age + at) * GLANCE - WARNING_TICKS;
      const warned = looks === 'line' || looks === 'column';
      if (warned && (late < -9 || late > (looks === 'line' ? 6 : FLARE_TICKS + 3))) continue;
      const down = Math.max(0, Math.abs(ys[at] - SHIP_Y) - SHIP_REACH - 3);
      if (down > radius + margin) continue;
      const level = !passed && ys[at] >= SHIP_Y && (!warned || late >= 0);
      passed ||= level;
      const last = Math.min(PLACES - 1, placeOf(xs[at] + reach) + 1);
      for (let place = Math.max(0, placeOf(xs[at] - reach) - 1); place <= last; place++) {
        const across = Math.max(0, Math.abs(xOf(place) + offset - xs[at]) - span - SHIP_REACH);
        const gap = Math.sqrt(across * across + down * down) - radius;
        let cost = 0;
        if (looks === 'pickup') cost = level && gap < -2 ? -PICKUP_WORTH : 0;
        else if (gap < margin) cost = HIT_COST * (gap > 0 ? (1 - gap / margin) ** 3 : 1 - gap / 8);
        if (looks !== 'pickup' && level && gap > 0 && gap < NEAR - 0.5) cost -= daring * 4;
        danger[step * PLACES + place] += cost;
      }
    }
  }
}

export type Voyage = Run<State, Input, VoyageEvent>;

export const LEVELS = Array.from({ length: TOUR_LEVEL }, (_, index) => index + 1);

/** Without a seed, it is the level as released. */
export const begin = (level: number, seed?: string) =>
  Run.begin(definition, 'bot', {
    setup: { mode: 'voyage', level, ...(seed && { seed }) },
    seed: seed ?? 'drawn',
    options: {},
  }) as unknown as Voyage;

/** Asks for a direction at each glance, until the run ends or the seconds are up. */
export function steerBy(run: Voyage, decide: (state: State) => Input, seconds = Infinity): Voyage {
  for (const end = run.data.tick + seconds * 60; run.data.tick < end && !run.outcome; run.advance(GLANCE))
    run.play(decide(run.state));
  return run;
}

export function fly(run: Voyage, skill = CAUTIOUS, seconds = Infinity, seed = 'pilot'): Voyage {
  const pilot = new Pilot(skill, seed);
  return steerBy(run, (state) => pilot.decide(look(state)), seconds);
}

/** Flies daringly. Where a rehearsal shows that this costs a star, it leaves a little more room. */
export function flyForStars(run: Voyage): Voyage {
  const skills = [0, 0.5, 1, 1.5].map((room) => ({ ...DARING, wary: DARING.wary + room }));
  const earnsAll = (skill: Skill) =>
    fly(new Run(run.game, structuredClone(run.data)), skill).report().stars === 3;
  return fly(run, skills.find(earnsAll) ?? DARING);
}

/** Holds a direction, or none, for about a third of a second at a time. */
export function flyAtRandom(run: Voyage, seed: string): Voyage {
  const random = seeded(seed);
  return steerBy(run, ({ ship }) =>
    fraction(random) < 0.15 ? ((below(random, 3) - 1) as Input) : ship.steer,
  );
}
