import type { Game, Setup } from '../core/game.ts';
import { AppearanceController } from './controllers/appearance.ts';
import { AudioController } from './controllers/audio.ts';
import { CanvasController } from './controllers/canvas.ts';
import { KeyboardController } from './controllers/keyboard.ts';
import { OverlayController } from './controllers/overlay.ts';
import { dispatchPageEvents } from './controllers/page-events.ts';
import { PointerController } from './controllers/pointer.ts';
import { SavingController } from './controllers/saving.ts';
import { VisibilityController } from './controllers/visibility.ts';
import { createGameContext, type GameParts } from './game-context.ts';
import type { GameHost } from './host.ts';
import type { GameContext, Presentation } from './presentation.ts';
import { RunController } from './run-controller.ts';
import { SaveClient } from './run/save-client.ts';

/** Builds an element's controllers. They hear each event in this order, so the page hears last, when all is saved. */
export function assemble(
  host: GameHost,
  game: Game,
  createPresentation: (context: GameContext) => Presentation,
  askedSetup: () => Partial<Setup>,
): GameParts {
  let client: SaveClient | undefined;
  const runs: RunController = new RunController({
    game,
    request: () => ({ setup: askedSetup(), challenge: host.challenge }),
    saves() {
      const name = host.storage || undefined;
      if (!client || client.name !== name)
        client = new SaveClient(name, (fault) => overlay.showSavingFault(fault));
      return client;
    },
    createState: (origin) => presentation.create(origin),
    prepare: ({ state, setup }) => presentation.prepare?.(state, setup),
    drawn: () => canvas.drawn(),
  });
  const appearance = new AppearanceController(host, runs);
  const visibility = new VisibilityController(host, runs);
  new SavingController(host, runs, visibility);

  const presentation = createPresentation(createGameContext(() => parts));
  runs.events.on('show', ({ run }) => presentation.reset?.(run.state));
  const canvas = new CanvasController(host, runs, presentation, visibility, appearance);
  runs.events.on('gameEvent', (event) => presentation.react?.(event));
  runs.events.on('status', (status) => status === 'playing' && presentation.started?.());

  const audio = new AudioController(host, runs, visibility);
  const overlay = new OverlayController({ host, runs, presentation, appearance, canvas }, audio.sound);
  new PointerController(host, runs, presentation.controls, canvas, overlay);
  new KeyboardController(host, runs, presentation.controls, overlay);
  const parts: GameParts = {
    host,
    runs,
    presentation,
    appearance,
    canvas,
    overlay,
    emit: dispatchPageEvents(host, runs, appearance),
  };
  return parts;
}
