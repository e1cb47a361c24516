import type { Message } from '../../core/catalogue.ts';
import type { GameEvent } from '../../core/game.ts';
import type { Presentation } from '../../element/presentation.ts';
import type { BazookaContext } from './controls/aim-state.ts';
import type { BazookaControls } from './controls/controls.ts';

/** What every mode's presentation does alike. */
export const presentBattle = <Event extends GameEvent>(
  context: BazookaContext,
  controls: BazookaControls,
  describe: () => Message,
  giveFeedback: (event: Event) => void,
): Pick<Presentation<unknown, Event>, 'controls' | 'started' | 'react' | 'playsUnderSettings'> => ({
  controls,
  started() {
    // What was held when play stopped has been let go since.
    controls.cancel();
    context.announce(describe());
  },
  react(event) {
    if (event.type === 'reloaded') controls.reloaded();
    giveFeedback(event);
  },
  playsUnderSettings: () => !context.state.alerted,
});
