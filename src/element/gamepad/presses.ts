// In milliseconds.
const REPEAT_DELAY = 350;
const REPEAT_INTERVAL = 110;
/** An A this soon after another button was meant for the same screen. */
const DOUBLE_PRESS = 350;

export const isDirection = (button: string): boolean => /^(Arrow|Key)/.test(button);

export interface Press {
  button: string;
  phase: 'down' | 'repeat' | 'up';
}

/** Turns the buttons that are down in each frame into presses, and keeps a press on the screen that it was meant for. */
export class Presses {
  /** When each button that is down repeats next. */
  readonly #held = new Map<string, number>();
  /** Down since an earlier screen. They count again once they have been let go. */
  #stale = new Set<string>();
  #lastPress = -Infinity;
  #ignoresAUntil = -Infinity;

  isHeld(button: string): boolean {
    return this.#held.has(button);
  }

  notePress(now: number): void {
    this.#lastPress = now;
  }

  /** Forgets every press, with no `up`. */
  changeScreen(down: Set<string>, now: number): void {
    this.#held.clear();
    this.#stale = new Set(down);
    if (down.has('A')) this.notePress(now);
    this.#ignoresAUntil = this.#lastPress + DOUBLE_PRESS;
  }

  read(down: Set<string>, now: number): Press[] {
    const presses: Press[] = [];
    for (const button of this.#stale) if (!down.has(button)) this.#stale.delete(button);
    for (const button of this.#held.keys())
      if (!down.has(button) && this.#held.delete(button)) presses.push({ button, phase: 'up' });
    if (down.has('A') && now < this.#ignoresAUntil) this.#stale.add('A');
    for (const button of down) {
      const repeatsAt = this.#held.get(button);
      if (this.#stale.has(button) || now < (repeatsAt ?? now)) continue;
      const isNew = repeatsAt === undefined;
      if (isNew && !isDirection(button)) this.notePress(now);
      this.#held.set(button, now + (isNew ? REPEAT_DELAY : REPEAT_INTERVAL));
      presses.push({ button, phase: isNew ? 'down' : 'repeat' });
    }
    return presses;
  }
}
