import type { GameEvent } from '../core/game.ts';
import type { Cabinet } from './cabinet.ts';
import { askAssist } from './events.ts';
import type { GameContext } from './presentation.ts';

/** The narrow view of the cabinet that a game's controls and HUD get. */
export function tableOf<State, Input, Event extends GameEvent>(
  cabinet: Cabinet<State, Input, Event>,
): GameContext<State, Input, Event> {
  const { deck } = cabinet;
  return {
    get state() {
      return deck.session!.run.state;
    },
    get setup() {
      return deck.session!.run.data.origin.setup;
    },
    get settings() {
      return deck.preferences.values;
    },
    get playing() {
      return deck.status === 'playing';
    },
    play(input) {
      cabinet.screen?.loop.readClock();
      return deck.status === 'playing' && deck.session!.act((run) => run.play(input));
    },
    requestHint: () => askAssist(cabinet.emit, 'hint', 'hint'),
    emitHint: (deduction) => void cabinet.emit('game-hint', deduction),
    chooseLevel: () => void cabinet.chrome.open('levels'),
    restart: () => void cabinet.chrome.loadDialogs().then((dialogs) => dialogs?.restart()),
    warn: cabinet.warn,
    async requestExtra(powerUp, label) {
      const { session } = deck;
      const dialogs = await cabinet.chrome.loadDialogs();
      if (!(await dialogs?.offerExtra(label)) || !(await askAssist(cabinet.emit, 'power-up', powerUp)))
        return false;
      return session === deck.session && session!.act((run) => run.grant(powerUp));
    },
    cue(event) {
      cabinet.react(event);
      cabinet.changed();
    },
    announce(text) {
      // A screen reader passes over a text that has not changed.
      cabinet.chrome.announcement = text === cabinet.chrome.announcement ? `${text}\u00a0` : text;
      cabinet.changed();
    },
    vibrate(pattern) {
      const wanted = deck.status === 'playing' && deck.preferences.values.haptics;
      if (wanted && navigator.userActivation.hasBeenActive) navigator.vibrate?.(pattern);
    },
    finishTutorial() {
      if (deck.status === 'playing' && !deck.preferences.values.taught) deck.changeSettings({ taught: true });
    },
    refresh: cabinet.changed,
  };
}
