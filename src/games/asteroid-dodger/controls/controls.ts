import type { Controls, Pointer, GameContext } from '../../../element/presentation.ts';
import { type DodgerEvent, FIELD, type Input, type State } from '../rules/state.ts';

export type DodgerContext = GameContext<State, Input, DodgerEvent>;

/** By place on the keyboard, whatever letters the layout has there. */
const KEYS: Record<string, Input | undefined> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };

const sideOf = ({ x }: Pointer): Input => (x < FIELD.width / 2 ? -1 : 1);

/** Of all the fingers and keys that are down, the newest steers. */
export class DodgerControls implements Controls {
  readonly usesWholeBox = true;
  /** In the order that they came down. */
  readonly #held = new Map<number | string, Input>();

  constructor(private readonly context: Pick<DodgerContext, 'play'>) {}

  press(pointer: Pointer): void {
    this.#hold(pointer.id, sideOf(pointer));
  }

  drag(pointer: Pointer): void {
    this.press(pointer);
  }

  release({ id }: Pointer): void {
    this.#held.delete(id);
    this.steer();
  }

  keyDown({ code }: KeyboardEvent): boolean {
    const side = KEYS[code];
    if (side) this.#hold(code, side);
    // Space retries, and one press too many must not scroll the page.
    return side !== undefined || code === 'Space';
  }

  keyUp({ code }: KeyboardEvent): void {
    if (this.#held.delete(code)) this.steer();
  }

  cancel(): void {
    this.#held.clear();
    this.steer();
  }

  /** Tells the rules what is held. They refuse, and so do not log, what they know already. */
  steer(): void {
    this.context.play([...this.#held.values()].at(-1) ?? 0);
  }

  #hold(random: number | string, side: Input): void {
    this.#held.set(random, side);
    this.steer();
  }
}
