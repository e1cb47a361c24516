import {
  mdiCalendarStar,
  mdiPodium,
  mdiShieldAlertOutline,
  mdiStarFourPointsCircle,
  mdiSwordCross,
} from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Message } from '../../../core/catalogue.ts';
import type { Setup } from '../../../core/game.ts';
import { common } from '../../../core/messages/common.ts';
import { isOrdinary } from '../../../core/setup.ts';
import { afterPaint } from '../../../element/after-paint.ts';
import { CurrentDay } from '../../../element/controllers/current-day.ts';
import type { GameEventMap } from '../../../element/events.ts';
import { icon } from '../../../element/icon.ts';
import { type Day, dayOfSetup, latestDay } from '../../../progress/days.ts';
import { connection } from '../../cloud/connection.ts';
import { typedName } from '../../components/text.ts';
import { goTo, replaceAddress } from '../../history.ts';
import { t } from '../../language.ts';
import { playMessages as m } from '../../messages/play.ts';
import { onlineCode } from '../../online.ts';
import { profiles } from '../../profiles/profiles.ts';
import { addressOf, gameHash } from '../../route.ts';
import { shareRun } from '../../sharing/share-button.ts';
import { DailyRecords } from '../../state/daily-records.ts';
import { needsErasingAdvice } from '../../state/erasing-advice.ts';
import { store } from '../../state/store.ts';
import { GameScreen } from '../game/game-screen.ts';
import type { OpenedReplay } from '../shared-run/replay-card.ts';
import { AssistCheckout, priceList } from './assist-checkout.ts';
import { challengeSetup, dailyOf, verdictOn } from './challenge.ts';
import { nextDaily } from './next-daily.ts';
import { missionToasts, rewardToasts } from './reward-toasts.ts';
import { Toasts } from './toasts.ts';

const ERASING_TOAST = { icon: mdiShieldAlertOutline, title: m.erasingTitle, text: m.erasingText };

/** A game in play, with its prices, its rewards and its share buttons. */
export class PlayScreen extends GameScreen {
  /** The setup that the address names. */
  declare requested: Record<string, string>;
  /** The run to beat. A challenge is stored nowhere, so it cannot disturb a save, unless it is a daily: that is the player's own. */
  declare challenged?: OpenedReplay;
  readonly #toasts = new Toasts(this);
  readonly #checkout = new AssistCheckout(
    this,
    (title, text) => this.#toasts.add({ icon: mdiStarFourPointsCircle, title, text }),
    () => this.#pause(),
  );
  readonly #today = new CurrentDay(this);
  readonly #dailies = new DailyRecords(this);
  /** The runs that have been played here. What another tab earns gets no toast. */
  readonly #runs = new Set<string>();
  #setup?: Setup;
  #verdict?: Message;
  #coach?: HTMLElement;
  #isOnline = false;
  #unsubscribe?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    const { challenged, manifest } = this;
    if (manifest.notices) this.dataset.notices = manifest.notices;
    const unsaved = challenged &&
      !dailyOf(manifest, challenged.replay) && {
        challenge: '',
        storage: 'off',
        settings: JSON.stringify(challenged.settings),
      };
    const requested = challenged ? { ...challengeSetup(challenged.replay), ...unsaved } : this.requested;
    const game = this.createGame({ ...requested, autoplay: '', 'share-url': addressOf(manifest.tag) });
    game.startMode = manifest.startMode;
    game.addEventListener('game-status', ({ detail }) => this.#onStatus(detail));
    game.addEventListener('game-assist', ({ detail }) =>
      detail.waitUntil(this.#checkout.sell(detail, game.snapshot().origin.seed)),
    );
    for (const type of ['game-end', 'game-progress'] as const)
      game.addEventListener(type, ({ detail }) => this.#runs.add(detail.run!));
    game.addEventListener(
      'game-end',
      ({ detail }) => (this.#verdict = challenged && verdictOn(detail, challenged.replay)),
    );
    if (connection.session) this.#addOnlineFeatures().catch(() => {});
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#checkout.close();
    this.#unsubscribe?.();
  }

  protected override firstUpdated(): void {
    // A game that fails says why itself, and one without the store plays on without toasts.
    this.#begin().catch(() => {});
  }

  protected override render(): TemplateResult {
    return html`${this.game}${this.#toasts.render()}${this.#checkout.render()}`;
  }

  protected slots(): TemplateResult {
    const { game, manifest, challenged } = this;
    const share = (slot?: string): TemplateResult =>
      html`<hub-share
        slot=${ifDefined(slot)}
        .label=${m.shareRun}
        .prepare=${() => shareRun(manifest, game.replay())}
      ></hub-share>`;
    const task = this.#dailyTask();
    const label = this.#noRewardLabel();
    return html`${label ? html`<p slot="label">${t(label)}</p>` : nothing} ${this.#coach}
      ${this.#checkout.priceTag()} ${priceList(manifest, this.#setup)}
      ${challenged ? html`<p slot="menu" class="remark">${t(m.scoreToBeat({ score: challenged.replay.score }))}</p>` : nothing}
      ${task ? html`<p slot="menu" class="remark">${t(m.dailyTask({ task }))}</p>` : nothing}
      ${profiles.areShown ? html`<p slot="menu" class="playing-as">${t.parts(m.playingAs({ name: typedName(profiles.current?.name ?? '') }))}</p>` : nothing}
      ${game.score > 0 ? share('menu') : nothing} ${this.#dailyResult()}
      <div slot="result" class="row" ?hidden=${!!task && !challenged}>
        ${challenged ? html`<p class="remark" role="status">${this.#verdict && t(this.#verdict)}</p>` : nothing}
        ${label && !challenged ? html`<p class="remark">${t(label)}</p>` : nothing}
        ${task ? nothing : share()}
      </div>`;
  }

  async #begin(): Promise<void> {
    const { game, challenged } = this;
    await game.ready;
    game.focus();
    if (challenged)
      this.#toasts.add({
        icon: mdiSwordCross,
        title: common.number({ value: challenged.replay.score }),
        text: m.scoreToBeatToast,
      });
    await afterPaint();
    await store.open();
    if (!this.isConnected) return;
    if (this.#dailyTask())
      this.#toasts.add({ icon: mdiCalendarStar, title: m.dailyTitle, text: m.dailyText });
    let [before, advised] = [store.summary!, needsErasingAdvice()];
    this.#unsubscribe = store.subscribe((now) => {
      for (const toast of rewardToasts(before, now, this.#runs)) this.#toasts.add(toast);
      for (const toast of missionToasts(before.missions, now.missions, this.manifest.tag))
        this.#toasts.add(toast);
      before = now;
      if (!advised && needsErasingAdvice()) this.#toasts.add(ERASING_TOAST);
      advised ||= needsErasingAdvice();
    });
  }

  /** Play never waits for this, nor needs it. */
  async #addOnlineFeatures(): Promise<void> {
    const { coachFor, reportRanks } = await onlineCode.inGame();
    reportRanks(this, this.game, (toast) => this.#toasts.add(toast));
    this.#isOnline = true;
    this.#coach = coachFor(this.game);
    this.requestUpdate();
  }

  #pause(): () => void {
    const { game } = this;
    game.pause();
    return () => {
      if (this.isConnected && game.status === 'paused') game.start();
    };
  }

  /** The day whose daily is open, whether or not that day has come. */
  get #day(): Day | undefined {
    return this.#setup && dayOfSetup(this.manifest, this.#setup);
  }

  get #isEarly(): boolean {
    return (this.#day ?? '') > latestDay(Date.now());
  }

  /** Why this setup earns nothing, whatever the player does. */
  #noRewardLabel(): Message | undefined {
    const [setup, day] = [this.#setup, this.#day];
    if (this.challenged && !dailyOf(this.manifest, this.challenged.replay)) return m.challengeLabel;
    if (!setup || isOrdinary(setup)) return undefined;
    if (day) return this.#isEarly ? m.earlyDailyLabel : undefined;
    return setup.puzzle === undefined ? m.sharedDealLabel : m.customLevelLabel;
  }

  #dailyTask(): Message | undefined {
    return this.#day && !this.#noRewardLabel() ? this.manifest.daily.task : undefined;
  }

  /** What the app knows and the element does not: other players, and the other games. */
  #dailyResult(): unknown {
    const { manifest, game } = this;
    const [played, { day }] = [this.#day, this.#today];
    if (!played || this.#isEarly || (game.status !== 'won' && game.status !== 'lost')) return nothing;
    const records = this.#dailies.on(day);
    return html`${this.#rank(played)}${records && nextDaily(manifest, played, { day, records })}`;
  }

  /** With sync off, the server hears nothing until the player asks. */
  #rank(day: Day): unknown {
    const { manifest } = this;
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

  #onStatus({ setup, status }: GameEventMap['game-status']['detail']): void {
    this.classList.toggle('ended', status === 'won' || status === 'lost');
    if (!this.isConnected || !setup || status !== 'playing') return;
    const hash = gameHash(this.manifest.tag, setup);
    const movedOn = this.#setup && hash !== gameHash(this.manifest.tag, this.#setup);
    this.#setup = setup;
    // Past the challenge, the player is back in the game that is saved, and at their own level, not the friend's next.
    if (this.challenged && movedOn)
      goTo(setup.level ? gameHash(this.manifest.tag, { mode: setup.mode }) : hash);
    if (this.challenged) return;
    // Like a challenge, a daily played early sets no best score.
    this.game.challenge = this.#isEarly;
    // A bare address resumes the last run by itself. One that names a setup has to keep up.
    if (location.hash.includes('?') || setup.puzzle !== undefined) replaceAddress(hash);
  }
}
