import { type GameHost, windowOf } from '../host.ts';
import type { RunController } from '../run-controller.ts';

/** A board that is left open must not keep the screen on all night. */
const LONGEST_THOUGHT_MS = 10 * 60_000;

/** Keeps the screen on while a run is played or watched. */
export function keepScreenOn(host: GameHost, runs: RunController): void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(timer);
    void lock?.then((held) => held?.release());
    lock = undefined;
  }

  function follow(): void {
    if (!runs.live) return release();
    // Plain HTTP has no wake locks, and a frame or a low battery may be refused one. Play goes on without.
    lock ??= windowOf(host)
      .navigator.wakeLock?.request()
      .catch(() => {});
    clearTimeout(timer);
    timer = setTimeout(release, LONGEST_THOUGHT_MS);
  }

  runs.events.on('status', follow);
  runs.events.on('update', follow);
  follow();
}
