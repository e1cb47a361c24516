import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type Day, localDay } from '../../progress/days.ts';

const MINUTE = 60_000;

/**
 * Renders its host again when the player's date changes. It checks every minute, since one timer
 * set for midnight would be wrong after a change of clock or time zone.
 */
export class CurrentDay implements ReactiveController {
  day: Day = localDay(new Date());
  readonly #host: ReactiveControllerHost;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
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
    const now = new Date();
    if (this.day !== localDay(now)) this.#host.requestUpdate();
    this.day = localDay(now);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#check, MINUTE - (now.getTime() % MINUTE));
  };
}
