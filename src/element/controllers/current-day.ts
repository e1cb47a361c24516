import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type Day, dayIn } from '../../progress/days.ts';

const MINUTE = 60_000;

/** Follows the date. It checks every minute, since one timer set for midnight would be wrong after a change of clock or time zone. */
export class CurrentDay implements ReactiveController {
  day: Day;
  #timer?: ReturnType<typeof setTimeout>;

  /** By default a new day renders the host again, and begins at the player's own midnight. */
  constructor(
    host: ReactiveControllerHost,
    private readonly changed: () => void = () => host.requestUpdate(),
    private readonly timeZone?: string,
  ) {
    this.day = dayIn(timeZone, new Date());
    host.addController(this);
  }

  hostConnected(): void {
    // Timers stand still while a phone sleeps.
    document.addEventListener('visibilitychange', this.#check);
    this.#check();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#check);
    clearTimeout(this.#timer);
  }

  readonly #check = (): void => {
    const [now, before] = [new Date(), this.day];
    this.day = dayIn(this.timeZone, now);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#check, MINUTE - (now.getTime() % MINUTE));
    if (this.day !== before) this.changed();
  };
}
