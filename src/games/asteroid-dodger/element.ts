import { Countdown } from '../../element/countdown.ts';
import { GameElement } from '../../element/game-element.ts';
import type { Presentation } from '../../element/presentation.ts';
import { DodgerControls, type DodgerTable } from './controls.ts';
import { asteroidDodger } from './definition.ts';
import { giveFeedback } from './feedback.ts';
import { hudOf, hudStyles } from './hud.ts';
import type { DodgerEvent, Input, State } from './state.ts';
import { DodgerView } from './view.ts';

/**
 * Steer left and right through a falling asteroid belt that always has a way through.
 *
 * @tagname asteroid-dodger
 */
export class AsteroidDodger extends GameElement<State, Input, DodgerEvent> {
  static override styles = [GameElement.styles, hudStyles];

  protected readonly game = asteroidDodger;

  protected present(table: DodgerTable): Presentation<State, DodgerEvent> {
    const controls = new DodgerControls(table);
    const countdown = new Countdown((count) => table.cue({ type: 'countdown', count }));
    const teaching = (): boolean => table.playing && !table.settings.taught;
    return {
      create: (origin) => asteroidDodger.rules.create(origin),
      view: new DodgerView(countdown, teaching),
      controls,
      countdown,
      // What was held when play stopped has been let go since.
      started: () => controls.steer(),
      hud: ({ best, record }) => hudOf(table.state.crashed ? best : record, teaching()),
      steadyHud: true,
      react: (event) => giveFeedback(table, event),
      loadExtras: async () => (await import('./extras.ts')).extras,
    };
  }
}
