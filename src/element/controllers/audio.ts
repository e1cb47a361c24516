import type { ReactiveController } from 'lit';
import { GameAudio } from '../../audio/game-audio.ts';
import type { GameEvent } from '../../core/game.ts';
import { afterPaint } from '../after-paint.ts';
import { type GameHost, partOf } from '../host.ts';
import type { RunController } from '../run-controller.ts';
import type { VisibilityController } from './visibility.ts';

/** Plays the rules' events and the music for the run's state. */
export class AudioController implements ReactiveController {
  readonly sound = new GameAudio<GameEvent>();
  #hasPlayed = false;

  constructor(
    private readonly host: GameHost,
    private readonly runs: RunController,
    visibility: VisibilityController,
  ) {
    const { sound } = this;
    runs.events.on('gameEvent', (event) => sound.play(event));
    runs.events.on('status', () => {
      if (!runs.live) return;
      if (host.autoplay && !this.#hasPlayed) this.#wakeOncePainted().catch(() => {});
      else sound.wake();
      this.#hasPlayed = true;
    });
    runs.events.on('change', () => {
      const audible = visibility.inSight && runs.status !== 'idle' && !runs.failure;
      const phase = runs.live ? 'play' : runs.current?.over ? 'over' : 'menu';
      sound.update(audible ? phase : undefined, runs.preferences.values);
      if (visibility.dormant) sound.close();
    });
    host.addController(this);
  }

  /** A browser starts and resumes sound only inside a gesture. */
  hostUpdated(): void {
    this.host.removeController(this);
    for (const type of ['pointerup', 'keydown'])
      partOf(this.host, '.frame').addEventListener(
        type,
        () => this.runs.status !== 'idle' && this.sound.wake(),
      );
  }

  /** A page's first audio context is slow to make, and a game that starts by itself has no gesture to keep to. */
  async #wakeOncePainted(): Promise<void> {
    await this.runs.ready;
    await afterPaint();
    if (this.runs.live) this.sound.wake();
  }
}
