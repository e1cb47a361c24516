import { GameElement } from '../../element/game-element.ts';
import type { Presentation } from '../../element/presentation.ts';
import { BazookaControls } from './controls.ts';
import { pixelBazooka } from './definition.ts';
import { dialogStyles } from './dialogs.styles.ts';
import { describeBattle, giveFeedback } from './feedback.ts';
import { hudStyles } from './hud.styles.ts';
import { hudOf } from './hud.ts';
import type { BazookaEvent } from './rules/events.ts';
import type { Input, State } from './rules/state.ts';
import { type BazookaTable, Sight } from './sight.ts';
import { BazookaView } from './view/view.ts';

/**
 * Knock fortresses down with a bazooka, and duck when their guards fire back.
 *
 * @tagname pixel-bazooka
 */
export class PixelBazooka extends GameElement<State, Input, BazookaEvent> {
  static override styles = [GameElement.styles, hudStyles, dialogStyles];

  protected readonly game = pixelBazooka;

  protected present(table: BazookaTable): Presentation<State, BazookaEvent> {
    const sight = new Sight();
    const controls = new BazookaControls(table, sight);
    return {
      create: (origin) => pixelBazooka.rules.create(origin),
      view: new BazookaView(sight, () => table.playing),
      controls,
      hud: () => hudOf(table, controls),
      started() {
        // What was held when play stopped has been let go since.
        controls.cancel();
        table.announce(describeBattle(table.state));
      },
      react(event) {
        if (event.type === 'reloaded') controls.reloaded();
        giveFeedback(table, event);
      },
      unhurried: () => !table.state.alerted,
      loadExtras: async () => (await import('./extras.ts')).extras,
    };
  }
}
