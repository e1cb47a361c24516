import { GameElement } from '../../element/game-element.ts';
import type { Presentation } from '../../element/presentation.ts';
import { NexusControls } from './controls.ts';
import { numberNexus } from './definition.ts';
import { giveFeedback } from './feedback.ts';
import { Hand, type NexusTable } from './hand.ts';
import { hudOf, hudStyles } from './hud.ts';
import { Layout } from './layout.ts';
import type { Input, NexusEvent, State } from './state.ts';
import { NexusView } from './view.ts';

/**
 * Link equal bubbles to merge them, and set off cascades on the way to 2048.
 *
 * @tagname number-nexus
 */
export class NumberNexus extends GameElement<State, Input, NexusEvent> {
  static override styles = [GameElement.styles, hudStyles];

  protected readonly game = numberNexus;

  protected present(table: NexusTable): Presentation<State, NexusEvent> {
    const hand = new Hand(table);
    const layout = new Layout();
    return {
      create: (origin) => numberNexus.rules.create(origin),
      view: new NexusView(hand, layout),
      controls: new NexusControls(table, hand, layout),
      hud: ({ best }) => hudOf(table, hand, best),
      react: (event) => giveFeedback(table, event),
      unhurried: () => table.state.mode !== 'timed',
      loadExtras: async () => (await import('./extras.ts')).extras,
    };
  }
}
