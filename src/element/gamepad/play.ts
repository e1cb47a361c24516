import type { Point } from '../../core/maths.ts';
import type { GameParts } from '../game-context.ts';
import { partOf } from '../host.ts';
import { CENTRED, EIGHT_WAYS, FOUR_WAYS, type Sectors } from './buttons.ts';
import { keyEventOf } from './keys.ts';
import type { Press } from './presses.ts';
import { toolOf } from './tools.ts';

/** Plays a game by its keys and its tools. */
export class PadPlay {
  /** The buttons, and the stick, that the game takes to be held. */
  readonly #held = new Set<string>();

  constructor(private readonly parts: GameParts) {}

  get sectors(): Sectors {
    const { presentations, runs } = this.parts;
    const { controls } = presentations.current;
    if (controls.tilt) return [];
    // Steering holds a key down, and must not let go because the thumb is a little off line.
    return controls.stickKeys?.map((code) => [code]) ?? (runs.game.frequentInput ? EIGHT_WAYS : FOUR_WAYS);
  }

  press(press: Press, shift: boolean): void {
    const { button, phase } = press;
    const { controls } = this.parts.presentations.current;
    const tool = toolOf(partOf(this.parts.host, '.frame'), button);
    const event = keyEventOf(press, shift);
    if (phase === 'up') {
      if (this.#held.delete(button)) controls.keyUp?.(event!);
    } else if (tool) {
      if (phase === 'down' || !tool.hasAttribute('data-single-tap')) tool.click();
    } else if (event && (phase === 'down' || button !== 'B')) {
      this.#held.add(button);
      controls.keyDown(event);
    }
  }

  tilt(tilt: Point, seconds: number): void {
    const { controls } = this.parts.presentations.current;
    if (!controls.tilt) return;
    if (tilt === CENTRED) this.#held.delete('stick');
    else this.#held.add('stick');
    controls.tilt(tilt, seconds);
  }

  /** Sends no `keyUp`, on which a game may fire. */
  cancel(): void {
    if (this.#held.size > 0) this.parts.presentations.current.controls.cancel();
    this.#held.clear();
  }
}
