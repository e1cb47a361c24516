// What sync adds to a game in play.
import { mdiPodium } from '@mdi/js';
import type { ReactiveControllerHost } from 'lit';
import { runOf } from '../../../progress/records.ts';
import type { SubmissionReply } from '../../../storage/submission-store.ts';
import { uploader } from '../../leaderboards/uploads.ts';
import { playMessages as m } from '../../messages/play.ts';
import type { AnyGameElement } from '../game/game-screen.ts';
import { HubCoach } from './coach.ts';
import { DailyRank } from './daily-rank.ts';
import type { Toast } from './reward-toasts.ts';

const BOARD_NAMES = { daily: m.onDailyBoard, week: m.onWeekBoard, all: m.onAllTimeBoard };

customElements.define('hub-coach', HubCoach);
customElements.define('hub-daily-rank', DailyRank);

export const coachFor = (game: AnyGameElement): HubCoach | undefined =>
  'hint' in game ? Object.assign(new HubCoach(), { game }) : undefined;

function rankToast({ placings, refusal }: SubmissionReply): Toast | undefined {
  if (refusal) return { icon: mdiPodium, title: m.notRanked, text: m.seeWhy };
  const placing = placings?.find(({ improved }) => improved);
  return (
    placing && { icon: mdiPodium, title: m.rank({ rank: placing.rank }), text: BOARD_NAMES[placing.period] }
  );
}

/** Shows how the server ranks the runs in `ended`, and no others. */
export function reportRanks(
  host: ReactiveControllerHost,
  ended: ReadonlySet<string>,
  show: (toast: Toast) => void,
): void {
  uploader.follow(host, (uploaded) => {
    const toast = uploaded && ended.has(runOf(uploaded.result)) && rankToast(uploaded.reply);
    if (toast) show(toast);
  });
}
