import type { Layout } from '../layout.ts';
import { PULL_RADIUS } from '../../rules/merge.ts';
import {
  type Bubble,
  type Merge,
  type NexusEvent,
  type Stage,
  STAGE_SECONDS,
  type State,
} from '../../rules/state.ts';
import { celebrate } from './celebration.ts';
import { Effects } from './effects.ts';
import { FLIGHT_SECONDS, Orb } from './orb.ts';
import { GOLD, ICE, swatchOf, WHITE } from './palette.ts';

function featOf({ cascades, chain }: Merge): string | undefined {
  if (cascades > 1) return `CASCADE ×${cascades}`;
  if (cascades > 0) return 'CASCADE';
  return chain > 2 ? `CHAIN OF ${chain}` : undefined;
}

/** The board as it is shown. It acts out, in stages, what the rules did all at once. */
export class Scene {
  orbs: Orb[] = [];
  scheme = 'cosmic';
  readonly effects: Effects;
  /** Seconds from the latest merge to its last stage, which is when its rewards are shown. */
  #climax = 0;

  constructor(private readonly layout: Layout) {
    this.effects = new Effects(layout);
  }

  reset({ bubbles }: State): void {
    this.orbs = bubbles.map((bubble) => new Orb(bubble, false));
    this.effects.clear();
  }

  orbOf(bubble: Bubble): Orb {
    return this.orbs.find((orb) => orb.bubble === bubble) ?? new Orb(bubble, false);
  }

  react(event: NexusEvent): void {
    const { effects, layout, scheme } = this;
    const centre = { x: layout.size.width / 2, y: layout.size.height / 2 };
    switch (event.type) {
      case 'spawn':
        this.orbs.push(new Orb(event.bubble, true));
        break;
      case 'merge':
        this.#merge(event);
        break;
      case 'remove': {
        const orb = this.orbOf(event.bubble);
        orb.vanishInto(event.bubble);
        effects.burst(orb, swatchOf(scheme, orb.value).colour, 1.5);
        effects.ripple(orb, WHITE, 110);
        break;
      }
      case 'shuffle':
        for (const orb of this.orbs) if (!orb.leaving) orb.glide();
        effects.ripple(centre, WHITE, centre.x);
        break;
      case 'freeze':
        for (const orb of this.orbs) effects.burst(orb, ICE, 0.3);
        break;
      case 'charge': {
        const spot = { x: centre.x, y: layout.size.height - 30 };
        effects.after(this.#climax, () => effects.float(spot, `+1 ${event.powerUp.toUpperCase()}`, ICE, 34));
        break;
      }
      case 'celebrate':
        effects.after(this.#climax, () => celebrate(effects, layout.size, scheme, event.value));
    }
  }

  #merge(merge: Merge): void {
    const orb = this.orbOf(merge.bubble);
    merge.stages.forEach((stage, index) => {
      const start = index * STAGE_SECONDS;
      const swallowed = stage.absorbed.map((bubble) => this.orbOf(bubble));
      this.#climax = start + FLIGHT_SECONDS;
      this.effects.after(start, () => swallowed.forEach((other) => other.vanishInto(merge.bubble)));
      this.effects.after(this.#climax, () => this.#land(orb, stage, index));
    });
    this.effects.after(this.#climax, () => this.#award(orb, merge));
  }

  #land(orb: Orb, { value, absorbed }: Stage, index: number): void {
    const { colour, light } = swatchOf(this.scheme, value);
    orb.grow(value);
    this.effects.burst(orb, colour, 0.75 + absorbed.length / 4 + index / 2);
    this.effects.ripple(orb, light, PULL_RADIUS);
  }

  #award({ x, y }: Orb, merge: Merge): void {
    const feat = featOf(merge);
    const top = Math.max(y - 66, 130);
    this.effects.float({ x, y: top }, `+${merge.points}`, WHITE, 38 + 4 * merge.cascades);
    if (feat) this.effects.float({ x, y: top - 44 }, feat, GOLD, 26);
  }
}
