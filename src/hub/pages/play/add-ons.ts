import {
  mdiCalendarStar,
  mdiPodium,
  mdiShieldAlertOutline,
  mdiStarFourPointsCircle,
  mdiSwordCross,
} from '@mdi/js';
import { html, type LitElement, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import { CurrentDay } from '../../../element/controllers/current-day.ts';
import { icon } from '../../../element/icon.ts';
import { findManifest } from '../../../games/index.ts';
import type { Day } from '../../../progress/days.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { connection } from '../../cloud/connection.ts';
import { typedName } from '../../components/text.ts';
import { t } from '../../language.ts';
import { playMessages as m } from '../../messages/play.ts';
import { onlineCode } from '../../online.ts';
import { profiles } from '../../profiles/profiles.ts';
import { shareRun } from '../../sharing/share-button.ts';
import { DailyRecords } from '../../state/daily-records.ts';
import { needsErasingAdvice } from '../../state/erasing-advice.ts';
import { store } from '../../state/store.ts';
import type { AnyGameElement } from '../game/game-screen.ts';
import { AssistCheckout, priceList } from './assist-checkout.ts';
import { verdictOn } from './challenge.ts';
import { nextDaily } from './next-daily.ts';
import type { PlayState } from './play-state.ts';
import { missionToasts, rewardToasts } from './reward-toasts.ts';
import { Toasts } from './toasts.ts';

const ERASING_TOAST = { icon: mdiShieldAlertOutline, title: m.erasingTitle, text: m.erasingText };

/** What the app adds to a game in play: its prices, its rewards and its share buttons. */
export class PlayAddOns implements ReactiveController {
  readonly checkout: AssistCheckout;
  readonly #manifest: GameManifest;
  readonly #toasts: Toasts;
  readonly #today: CurrentDay;
  readonly #dailies: DailyRecords;
  #coach?: HTMLElement;
  #isOnline = false;
  #unsubscribe?: () => void;

  constructor(
    private readonly screen: LitElement,
    private readonly game: AnyGameElement,
    private readonly state: PlayState,
  ) {
    this.#manifest = findManifest(state.info.tag)!;
    this.#toasts = new Toasts(screen);
    this.#today = new CurrentDay(screen);
    this.#dailies = new DailyRecords(screen);
    this.checkout = new AssistCheckout(
      screen,
      (title, text) => this.#toasts.add({ icon: mdiStarFourPointsCircle, title, text }),
      () => this.#pause(),
    );
    if (this.#manifest.notices) screen.dataset.notices = this.#manifest.notices;
    screen.addController(this);
    // The game plays on without either.
    this.#showToasts().catch(() => {});
    if (connection.session) this.#addOnlineFeatures().catch(() => {});
  }

  hostDisconnected(): void {
    this.checkout.close();
    this.#unsubscribe?.();
  }

  /** What lies beside the game. */
  render(): TemplateResult {
    return html`${this.#toasts.render()}${this.checkout.render()}`;
  }

  slots(): TemplateResult {
    const { game } = this;
    const { challenged, lastResult, noRewardLabel: label, setup } = this.state;
    const share = (slot?: string): TemplateResult =>
      html`<hub-share
        slot=${ifDefined(slot)}
        .label=${m.shareRun}
        .prepare=${() => shareRun(this.#manifest, game.replay())}
      ></hub-share>`;
    const task = this.#dailyTask();
    return html`${this.#coach} ${this.checkout.priceTag()} ${priceList(this.#manifest, setup)}
      ${challenged ? html`<p slot="menu" class="remark">${t(m.scoreToBeat({ score: challenged.replay.score }))}</p>` : nothing}
      ${task ? html`<p slot="menu" class="remark">${t(m.dailyTask({ task }))}</p>` : nothing}
      ${profiles.areShown ? html`<p slot="menu" class="playing-as">${t.parts(m.playingAs({ name: typedName(profiles.current?.name ?? '') }))}</p>` : nothing}
      ${game.score > 0 ? share('menu') : nothing} ${this.#dailyResult()}
      <div slot="result" class="row" ?hidden=${!!task && !challenged}>
        ${challenged ? html`<p class="remark" role="status">${lastResult && t(verdictOn(lastResult, challenged.replay))}</p>` : nothing}
        ${label && !challenged ? html`<p class="remark">${t(label)}</p>` : nothing}
        ${task ? nothing : share()}
      </div>`;
  }

  async #showToasts(): Promise<void> {
    const { screen, state } = this;
    await this.game.ready;
    if (state.challenged)
      this.#toasts.add({
        icon: mdiSwordCross,
        title: common.number({ value: state.challenged.replay.score }),
        text: m.scoreToBeatToast,
      });
    await store.open();
    if (!screen.isConnected) return;
    if (this.#dailyTask())
      this.#toasts.add({ icon: mdiCalendarStar, title: m.dailyTitle, text: m.dailyText });
    let [before, advised] = [store.summary!, needsErasingAdvice()];
    this.#unsubscribe = store.subscribe((now) => {
      for (const toast of rewardToasts(before, now, state.runs)) this.#toasts.add(toast);
      for (const toast of missionToasts(before.missions, now.missions, state.info.tag))
        this.#toasts.add(toast);
      before = now;
      if (!advised && needsErasingAdvice()) this.#toasts.add(ERASING_TOAST);
      advised ||= needsErasingAdvice();
    });
  }

  async #addOnlineFeatures(): Promise<void> {
    const { coachFor, reportRanks } = await onlineCode.inGame();
    reportRanks(this.screen, this.state.ended, (toast) => this.#toasts.add(toast));
    this.#isOnline = true;
    this.#coach = coachFor(this.game);
    this.screen.requestUpdate();
  }

  #pause(): () => void {
    const { game } = this;
    game.pause();
    return () => {
      if (game.isConnected && game.status === 'paused') game.start();
    };
  }

  #dailyTask(): Message | undefined {
    return this.state.day && !this.state.noRewardLabel ? this.#manifest.daily.task : undefined;
  }

  /** What the app knows and the element does not: other players, and the other games. */
  #dailyResult(): unknown {
    const [{ day: played, isEarly }, { day }, { status }] = [this.state, this.#today, this.game];
    if (!played || isEarly || (status !== 'won' && status !== 'lost')) return nothing;
    const records = this.#dailies.on(day);
    return html`${this.#rank(played)}${records && nextDaily(this.#manifest, played, { day, records })}`;
  }

  /** With sync off, the server hears nothing until the player asks. */
  #rank(day: Day): unknown {
    const manifest = this.#manifest;
    if (this.#isOnline)
      return keyed(
        day,
        html`<hub-daily-rank
          slot="standing"
          role="status"
          .manifest=${manifest}
          .day=${day}
        ></hub-daily-rank>`,
      );
    if (!connection.server || connection.session || day !== this.#today.day) return nothing;
    return html`<a slot="standing" href="#/stats?game=${manifest.tag}&scope=world"
      >${icon(mdiPodium)}${t(m.compare)}</a
    >`;
  }
}
