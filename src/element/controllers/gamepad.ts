import type { ReactiveController } from 'lit';
import type { GameParts } from '../game-context.ts';
import type { GamePad } from '../gamepad/game-pad.ts';
import { loadWithPad } from '../gamepad/pads.ts';
import { type GameHost, windowOf } from '../host.ts';
import type { VisibilityController } from './visibility.ts';

/** Loads the code for gamepads once one is there. */
export class GamepadController implements ReactiveController {
  pad: GamePad | undefined;
  #connection: AbortController | undefined;

  constructor(
    private readonly host: GameHost,
    private readonly visibility: VisibilityController,
    private readonly parts: () => GameParts,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    const load = async (): Promise<void> => {
      const [{ GamePad }] = await Promise.all([import('../gamepad/game-pad.ts'), this.host.updateComplete]);
      if (!signal.aborted) this.pad = new GamePad(this.parts(), this.visibility, signal);
    };
    loadWithPad(windowOf(this.host), load, signal);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  hostUpdated(): void {
    this.pad?.rendered();
  }
}
