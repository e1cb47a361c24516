import type { Batch } from '../../../render/batch.ts';
import { beltSpeed } from '../rules/difficulty.ts';
import type { DodgerEvent, State } from '../rules/state.ts';
import { Effects } from './art/effects.ts';
import { drawRocks } from './art/rocks.ts';
import { Sky } from './art/sky.ts';
import { FlightView } from './flight-view.ts';

export class DodgerView extends FlightView<State, DodgerEvent> {
  protected readonly sky = new Sky();
  protected readonly effects = new Effects();

  react(event: DodgerEvent): void {
    this.effects.react(event);
    if (event.type === 'graze') this.highlight = 1;
    if (event.type === 'hit') Object.assign(this.crash, { x: event.x, y: event.y });
  }

  protected speedOf(state: State): number {
    return beltSpeed(state);
  }

  protected drawField(batch: Batch, state: State): void {
    drawRocks(batch, state.rocks, this.timing.behind * beltSpeed(state), this.timing.flicker);
  }
}
