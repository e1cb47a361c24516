import type { Message } from '../../../core/catalogue.ts';
import type { GameInfo, Setup } from '../../../core/game.ts';
import { isOrdinary } from '../../../core/setup.ts';
import type { GameEventMap } from '../../../element/events.ts';
import { type Day, dayOfSetup, latestDay } from '../../../progress/days.ts';
import { playMessages as m } from '../../messages/play.ts';
import type { OpenedReplay } from '../shared-run/replay-card.ts';
import { dailyOf } from './challenge.ts';

/** What is being played on one screen, and what has been. */
export class PlayState {
  /** The runs that have been played here. What another tab earns gets no toast. */
  readonly runs = new Set<string>();
  /** Those of them that have ended. */
  readonly ended = new Set<string>();
  /** Of the run that was in play last. */
  setup?: Setup;
  lastResult?: GameEventMap['game-end']['detail'];

  constructor(
    readonly info: GameInfo,
    readonly challenged?: OpenedReplay,
  ) {}

  /** The day whose daily is open, whether or not that day has come. */
  get day(): Day | undefined {
    return this.setup && dayOfSetup(this.info, this.setup);
  }

  get isEarly(): boolean {
    return (this.day ?? '') > latestDay(Date.now());
  }

  /** Why this setup earns nothing, whatever the player does. */
  get noRewardLabel(): Message | undefined {
    const { setup, day, challenged } = this;
    if (challenged && !dailyOf(this.info, challenged.replay)) return m.challengeLabel;
    if (!setup || isOrdinary(setup)) return undefined;
    if (day) return this.isEarly ? m.earlyDailyLabel : undefined;
    return setup.puzzle === undefined ? m.sharedDealLabel : m.customLevelLabel;
  }
}
