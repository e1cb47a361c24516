import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { localDay } from '../../progress/career/days.ts';
import type { Day } from '../../progress/career/types.ts';

const MINUTE = 60_000;

/**
 * Renders its host again when the player's date changes. It looks on every minute, since one timer
 * set for midnight would be wrong after a change of clock or time zone.
 */
export class Today implements ReactiveController {
  day: Day = localDay(new Date());
  readonly #host: ReactiveControllerHost;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    // Timers stand still while a phone sleeps.
    document.addEventListener('visibilitychange', this.#look);
    this.#look();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#look);
    clearTimeout(this.#timer);
  }

  readonly #look = (): void => {
    const now = new Date();
    if (this.day !== localDay(now)) this.#host.requestUpdate();
    this.day = localDay(now);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#look, MINUTE - (now.getTime() % MINUTE));
  };
}
