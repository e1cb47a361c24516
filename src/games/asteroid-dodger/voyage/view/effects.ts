import { FIELD, SHIP_Y } from '../../rules/state.ts';
import { burst, Effects, GRAZE, MILESTONE, PASS, WRECKAGE } from '../../view/art/effects.ts';
import { CYAN, GOLD, ORANGE, WHITE, YELLOW } from '../../view/art/palette.ts';
import { textFrame } from '../../view/art/sprites.ts';
import { BOSS_Y, bossX } from '../rules/paths.ts';
import type { State, VoyageEvent } from '../rules/state.ts';
import { GREEN, LIME } from './art/colours.ts';
import { MULTIPLIERS } from './gauges.ts';

const GEM = [burst(GREEN, 5, 60, 0.35, 0.9), burst(LIME, 3, 80, 0.3, 0.6)];
const FROST = [burst(WHITE, 6, 60, 0.4, 0.8), burst(CYAN, 8, 90, 0.4, 0.8)];
const EMBERS = [burst(ORANGE, 8, 130, 0.4, 1.2), burst(GOLD, 6, 150, 0.35, 0.8)];
const FINALE = [WHITE, GOLD, ORANGE, GREEN].map((colour) => burst(colour, 26, 170, 1.3, 2, 40));
const POINT_COLOURS = [WHITE, YELLOW, GOLD];

export class VoyageEffects extends Effects {
  show(event: VoyageEvent, { ship, clock }: State): void {
    switch (event.type) {
      case 'nearMiss':
      case 'smash':
        this.emit(event.type === 'smash' ? PASS : GRAZE, event.x, SHIP_Y);
        this.#points(event.side, event.points, ship.x + event.side * 22, SHIP_Y + 20);
        break;
      case 'pickup':
        this.emit(event.kind === 'gem' ? GEM : MILESTONE, event.x, SHIP_Y - 6);
        this.#points(0, event.points, event.x, SHIP_Y + 28);
        break;
      case 'multiplier':
        if (event.rose) this.float('multiplier', MULTIPLIERS[event.value - 1], ship.x, SHIP_Y - 14);
        break;
      case 'damage':
        this.emit(event.shielded ? FROST : WRECKAGE, event.x, SHIP_Y);
        break;
      case 'strike':
        if (event.kind === 'ice' || event.kind === 'mine')
          this.emit(event.kind === 'ice' ? FROST : EMBERS, event.x, event.y);
        break;
      case 'setPiece':
        if (event.over) this.emit(FINALE, bossX(clock), BOSS_Y);
        break;
      case 'arrive':
        this.emit(MILESTONE, FIELD.width / 2, 21);
        this.#points(0, event.points, FIELD.width / 2, 40);
        break;
      case 'hit':
        this.react(event);
        break;
      default:
    }
  }

  #points(slot: number, points: number, x: number, y: number): void {
    this.float(slot, textFrame(String(points), POINT_COLOURS), x, y);
  }
}
