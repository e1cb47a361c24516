import { mdiPodium } from '@mdi/js';
import { html, nothing } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { formatTime } from '../../../core/format.ts';
import { icon } from '../../../element/icon.ts';
import type { LeaderboardPage } from '../../../progress/board-protocol.ts';
import type { Day } from '../../../progress/days.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { HubElement } from '../../components/hub-element.ts';
import { t } from '../../language.ts';
import { readBoard } from '../../leaderboards/api.ts';
import { uploader } from '../../leaderboards/uploads.ts';
import { playMessages as m } from '../../messages/play.ts';

/** Undefined for an empty board. A server of an earlier version does not count its players. */
function standingOn({ daily }: GameManifest, page: LeaderboardPage): Message | undefined {
  const { top, around, ranking, players } = page;
  if (top.length === 0) return undefined;
  const [{ seconds = 0, values }] = top;
  const leader = daily.timed ? formatTime(seconds) : t.number(values[ranking.indexOf('score')] ?? values[0]);
  const rank = around.find(({ you }) => you)?.rank;
  if (!rank) return m.leader({ leader });
  if (!players) return m.rank({ rank });
  return rank === 1 ? m.leading({ players }) : m.rankAmong({ rank, players, leader });
}

/** A daily's result beside everyone's. It is empty while the server cannot be reached. */
export class DailyRank extends HubElement {
  declare manifest: GameManifest;
  declare day: Day;
  #standing?: Message;
  #reads = 0;

  constructor() {
    super();
    uploader.follow(this, (uploaded) => {
      if (uploaded?.result.day === this.day && uploaded.result.game === this.manifest.tag) void this.#read();
    });
  }

  protected override firstUpdated(): void {
    void this.#read();
  }

  protected override render(): unknown {
    return this.#standing ? html`${icon(mdiPodium)}<span>${t(this.#standing)}</span>` : nothing;
  }

  async #read(): Promise<void> {
    const read = ++this.#reads;
    const page = await readBoard(this.manifest.tag, { period: 'daily', day: this.day }).catch(() => {});
    if (!page || read !== this.#reads) return;
    this.#standing = standingOn(this.manifest, page);
    this.requestUpdate();
  }
}
