import type { OverlayController } from './controllers/overlay.ts';
import type { DialogParts } from './dialogs/context.ts';
import { askAssist, type Emit } from './events.ts';
import type { GameContext } from './presentation.ts';

/** An element's controllers, and its game's presentation. */
export interface GameParts extends DialogParts {
  overlay: OverlayController;
  emit: Emit;
}

/** The game's presentation is built with its context, and before the controllers that use it. So `parts` is read late. */
export function createGameContext(parts: () => GameParts): GameContext {
  return {
    get state() {
      return parts().runs.current!.run.state;
    },
    get setup() {
      return parts().runs.current!.run.setup;
    },
    get settings() {
      return parts().runs.preferences.values;
    },
    get playing() {
      return parts().runs.state === 'playing';
    },
    get touchOnly() {
      return parts().appearance.touchOnly;
    },
    get t() {
      return parts().appearance.t;
    },
    play(input) {
      const { canvas, runs } = parts();
      canvas.loop.readClock();
      return runs.state === 'playing' && runs.apply((run) => run.play(input));
    },
    requestHint: (name) => askAssist(parts().emit, 'hint', name),
    emitHint(hint) {
      const { emit, appearance } = parts();
      emit('game-hint', { ...hint, sentence: appearance.t(hint.sentence) });
    },
    chooseLevel: () => void parts().overlay.open('levels'),
    restart: () =>
      void parts()
        .overlay.requestDialogs()
        .then((dialogs) => dialogs?.restart()),
    warn: (error) => parts().runs.warn(error),
    async requestExtra(powerUp, label) {
      const { runs, overlay, emit } = parts();
      const { current } = runs;
      const dialogs = await overlay.requestDialogs();
      const agreed = (await dialogs?.offerExtra(label)) && (await askAssist(emit, 'power-up', powerUp));
      return Boolean(agreed) && current === runs.current && runs.apply((run) => run.grant(powerUp));
    },
    cue(event) {
      const { runs, canvas } = parts();
      runs.events.emit('gameEvent', event, runs.current!);
      canvas.refresh();
    },
    announce: (message) => parts().overlay.announce(message),
    vibrate(pattern) {
      const { state, preferences } = parts().runs;
      const wanted = state === 'playing' && preferences.values.haptics;
      if (wanted && navigator.userActivation.hasBeenActive) navigator.vibrate?.(pattern);
    },
    finishTutorial() {
      const { runs } = parts();
      if (runs.state === 'playing' && !runs.preferences.values.taught) runs.changeSettings({ taught: true });
    },
    refresh: () => parts().canvas.refresh(),
  };
}
