import { GameError } from '../core/errors.ts';
import type { Setup } from '../core/game.ts';
import { AppearanceController } from './controllers/appearance.ts';
import { AudioController } from './controllers/audio.ts';
import { CanvasController } from './controllers/canvas.ts';
import type { DailyController } from './controllers/daily.ts';
import { GamepadController } from './controllers/gamepad.ts';
import { KeyboardController } from './controllers/keyboard.ts';
import { LookController } from './controllers/looks.ts';
import { OverlayController } from './controllers/overlay.ts';
import { dispatchPageEvents } from './controllers/page-events.ts';
import { PointerController } from './controllers/pointer.ts';
import { PrintController } from './controllers/print.ts';
import { SavingController } from './controllers/saving.ts';
import { VisibilityController } from './controllers/visibility.ts';
import { createGameContext, type GameParts } from './game-context.ts';
import { type GameHost, isDailyOnly } from './host.ts';
import { elementErrors } from './messages/element.ts';
import { type GameSource, Presentations } from './presentations.ts';
import { RunController } from './run-controller.ts';
import { SaveClient } from './run/save-client.ts';

/** Builds an element's controllers. They hear each event in this order, so the page hears last, when all is saved. */
export function assemble(host: GameHost, source: GameSource, askedSetup: () => Partial<Setup>): GameParts {
  let client: SaveClient | undefined;
  let daily: DailyController | undefined;
  async function loadDaily(): Promise<DailyController> {
    const module = await import('./controllers/daily.ts').catch(() => {
      throw new GameError('load-failed', elementErrors.partNotLoaded);
    });
    return (daily ??= new module.DailyController(host, runs));
  }
  const presentations: Presentations = new Presentations(
    source,
    createGameContext(() => parts),
  );
  const runs: RunController = new RunController({
    game: presentations.game,
    request: () => ({
      setup: askedSetup(),
      startMode: host.startMode || undefined,
      challenge: host.challenge,
    }),
    loadDaily: () => (isDailyOnly(host) ? loadDaily() : undefined),
    saves() {
      const name = host.storage || undefined;
      if (!client || client.name !== name)
        client = new SaveClient(name, (fault) => overlay.showSavingFault(fault));
      return client;
    },
    async loadRules(setup) {
      await presentations.load(setup);
      canvas.expect(presentations.of(setup).view);
    },
    createState: (origin) => presentations.of(origin.setup).create(origin),
    prepare({ state, setup }) {
      const [own, art] = [presentations.of(setup).prepare?.(state, setup), looks.load()];
      return own && art ? own.then(() => art) : (own ?? art);
    },
    drawn: () => canvas.drawn(),
  });
  const looks: LookController = new LookController(runs, presentations.current.looks ?? {});
  const appearance = new AppearanceController(host, runs, presentations.current.view);
  const visibility = new VisibilityController(host, runs);
  new SavingController(host, runs, visibility);

  runs.events.on('show', ({ run }) => {
    presentations.current = presentations.of(run.setup);
    presentations.current.reset?.(run.state);
  });
  const canvas = new CanvasController(host, runs, presentations, visibility, appearance, looks);
  runs.events.on('gameEvent', (event) => presentations.current.react?.(event));
  runs.events.on('status', (status) => status === 'playing' && presentations.current.started?.());

  const audio = new AudioController(host, runs, visibility);
  const gamepad = new GamepadController(host, visibility, () => parts);
  const padHelp: GameParts['padHelp'] = (deferred) => gamepad.pad?.help(deferred);
  const overlay = new OverlayController(
    { host, runs, presentations, appearance, canvas, padHelp },
    audio.sound,
  );
  new PointerController(host, runs, presentations, canvas, overlay);
  new KeyboardController(host, runs, presentations, overlay);
  new PrintController(host, runs, presentations, canvas);
  const parts: GameParts = {
    host,
    runs,
    presentations,
    appearance,
    canvas,
    padHelp,
    overlay,
    emit: dispatchPageEvents(host, runs, appearance),
  };
  return parts;
}
