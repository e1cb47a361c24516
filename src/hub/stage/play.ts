import { mdiCalendarStar, mdiShieldAlertOutline, mdiStarFourPointsCircle, mdiSwordCross } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Setup } from '../../core/game.ts';
import { isOrdinary } from '../../core/setup.ts';
import type { GameEventMap } from '../../element/events.ts';
import { formatCount } from '../../core/format.ts';
import { dayOfSetup, latestDay, localDay, streakOn } from '../../progress/career/days.ts';
import { dailyText } from '../../progress/career/share.ts';
import type { Day } from '../../progress/career/types.ts';
import { connection } from '../cloud/connection.ts';
import { DailyRecords } from '../daily-records.ts';
import { needsErasingAdvice } from '../frame/banner.ts';
import { profiles } from '../profiles/profiles.ts';
import { manifestOf } from '../progress.ts';
import { gameHash } from '../route.ts';
import { store } from '../store.ts';
import { challengeSetup, verdictOn } from './challenge.ts';
import { newsBetween } from './news.ts';
import type { Shown } from './replay-card.ts';
import { addressOf, Scene } from './scene.ts';
import { type Parcel, shareRun } from './share-button.ts';
import { Till } from './till.ts';
import { Toasts } from './toasts.ts';

const ERASING_NEWS = { icon: mdiShieldAlertOutline, title: 'Safari may erase progress', text: 'See Home' };

/** A game in play, with its prices, its rewards and its share buttons. */
export class PlayScene extends Scene {
  /** The setup that the address names. */
  declare asked: Record<string, string>;
  /** The run to beat. A challenge is stored nowhere, so it cannot disturb a save. */
  declare rival?: Shown;
  readonly #toasts = new Toasts(this);
  readonly #till = new Till(
    this,
    (title, text) => this.#toasts.add({ icon: mdiStarFourPointsCircle, title, text }),
    () => this.#hold(),
  );
  readonly #dailies = new DailyRecords(this);
  /** The runs that have been played here. What another tab earns is no news of this game. */
  readonly #runs = new Set<string>();
  #setup?: Setup;
  #verdict = '';
  #coach?: HTMLElement;
  #unsubscribe?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    const { rival } = this;
    const asked = rival
      ? {
          ...challengeSetup(rival.replay),
          challenge: '',
          storage: 'off',
          settings: JSON.stringify(rival.settings),
        }
      : this.asked;
    const game = this.createGame({ ...asked, autoplay: '', 'share-url': addressOf(this.listing.tag) });
    game.addEventListener('game-status', ({ detail }) => this.#follow(detail));
    game.addEventListener('game-assist', ({ detail }) => detail.waitUntil(this.#till.sell(detail)));
    for (const type of ['game-end', 'game-progress'] as const)
      game.addEventListener(type, ({ detail }) => this.#runs.add(detail.run!));
    if (connection.session) this.#joinCloud().catch(() => {});
    if (rival)
      game.addEventListener('game-end', ({ detail }) => (this.#verdict = verdictOn(detail, rival.replay)));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#till.close();
    this.#unsubscribe?.();
  }

  protected override firstUpdated(): void {
    // A game that fails says why itself, and one without the store plays on without news.
    this.#begin().catch(() => {});
  }

  protected override render(): TemplateResult {
    return html`${this.game}${this.#toasts.render()}${this.#till.render()}`;
  }

  protected slots(): TemplateResult {
    const { game, listing, rival } = this;
    const share = (slot?: string): TemplateResult =>
      html`<hub-share
        slot=${ifDefined(slot)}
        label="Share run"
        .prepare=${() => shareRun(listing, game.replay())}
      ></hub-share>`;
    const daily = this.#daily();
    const task = this.#dailyTask();
    const label = this.#label();
    return html`${label ? html`<p slot="label">${label}</p>` : nothing} ${this.#coach}
      ${this.#till.priceTag()}
      ${rival ? html`<p slot="menu" class="remark">Score to beat: ${formatCount(rival.replay.score)}</p>` : nothing}
      ${task ? html`<p slot="menu" class="remark">Daily: ${task}</p>` : nothing}
      ${profiles.areShown ? html`<p slot="menu" class="playing-as">Playing as <bdi>${profiles.current?.name}</bdi></p>` : nothing}
      ${game.score > 0 ? share('menu') : nothing}
      <div slot="result" class="row">
        ${rival ? html`<p class="remark" role="status">${this.#verdict}</p>` : nothing}
        ${label && !rival ? html`<p class="remark">${label}</p>` : nothing}
        ${daily ? html`<hub-share label="Share daily" .prepare=${() => daily}></hub-share>` : nothing}
        ${share()}
      </div>`;
  }

  async #begin(): Promise<void> {
    const { game, rival } = this;
    await game.ready;
    game.focus();
    if (rival)
      this.#toasts.add({
        icon: mdiSwordCross,
        title: formatCount(rival.replay.score),
        text: 'Score to beat',
      });
    await store.open();
    if (!this.isConnected) return;
    if (this.#dailyTask())
      this.#toasts.add({ icon: mdiCalendarStar, title: 'Daily challenge', text: 'A star keeps the streak' });
    let [before, advised] = [store.summary!, needsErasingAdvice()];
    this.#unsubscribe = store.subscribe((now) => {
      for (const news of newsBetween(before, now, this.#runs)) this.#toasts.add(news);
      before = now;
      if (!advised && needsErasingAdvice()) this.#toasts.add(ERASING_NEWS);
      advised ||= needsErasingAdvice();
    });
  }

  /** Play never waits for this, nor needs it. */
  async #joinCloud(): Promise<void> {
    const { coachFor, reportRanks } = await import('../rivals/in-play.ts');
    reportRanks(this, this.game, (news) => this.#toasts.add(news));
    this.#coach = coachFor(this.game);
    this.requestUpdate();
  }

  #hold(): () => void {
    const { game } = this;
    game.pause();
    return () => {
      if (this.isConnected && game.status === 'paused') game.start();
    };
  }

  /** The day whose daily is on show, whether or not that day has come. */
  get #day(): Day | undefined {
    return this.#setup && !this.rival ? dayOfSetup(manifestOf(this.listing.tag), this.#setup) : undefined;
  }

  get #isEarly(): boolean {
    return (this.#day ?? '') > latestDay(Date.now());
  }

  /** Why this setup earns nothing, whatever the player does. */
  #label(): string | undefined {
    const [setup, day] = [this.#setup, this.#day];
    if (this.rival) return 'Challenge · earns nothing';
    if (!setup || isOrdinary(setup)) return undefined;
    if (day) return this.#isEarly ? 'A daily to come · earns nothing' : undefined;
    return `${setup.puzzle === undefined ? 'Shared deal' : 'Custom level'} · earns nothing`;
  }

  #dailyTask(): string | undefined {
    return this.#day && !this.#label() ? manifestOf(this.listing.tag).daily.task : undefined;
  }

  #daily(): Parcel | undefined {
    const { summary } = store;
    const manifest = manifestOf(this.listing.tag);
    const day = this.#day;
    const record = day && this.#dailies.on(day)?.get(manifest.tag);
    if (!summary || !record) return undefined;
    const text = dailyText(manifest, day, record, streakOn(summary.days, localDay(new Date())));
    return { text: `${text}\n${addressOf(manifest.tag, this.#setup)}` };
  }

  #follow({ setup, status }: GameEventMap['game-status']['detail']): void {
    this.classList.toggle('ended', status === 'won' || status === 'lost');
    if (!this.isConnected || !setup || status !== 'playing') return;
    const hash = gameHash(this.listing.tag, setup);
    const movedOn = this.#setup && hash !== gameHash(this.listing.tag, this.#setup);
    this.#setup = setup;
    // Past the challenge, the player is back in the game that is saved, and at their own level, not the friend's next.
    if (this.rival && movedOn)
      location.assign(setup.level ? gameHash(this.listing.tag, { mode: setup.mode }) : hash);
    if (this.rival) return;
    // Like a challenge, it is no best of the player's.
    this.game.challenge = this.#isEarly;
    // A bare address resumes the last run by itself. One that names a setup has to keep up.
    if (location.hash.includes('?') || setup.puzzle !== undefined) history.replaceState(null, '', hash);
  }
}
