import { html, nothing, type TemplateResult } from 'lit';
import type { GameInfo } from '../../../core/game.ts';
import { afterPaint } from '../../../element/after-paint.ts';
import type { GameEventMap } from '../../../element/events.ts';
import { goTo, replaceAddress } from '../../history.ts';
import { t } from '../../language.ts';
import { addressOf, gameHash } from '../../route.ts';
import { GameScreen } from '../game/game-screen.ts';
import type { OpenedReplay } from '../shared-run/replay-card.ts';
import type { PlayAddOns } from './add-ons.ts';
import { challengeSetup, dailyOf } from './challenge.ts';
import { PlayState } from './play-state.ts';

/** A game in play, and the address that follows it. Prices, rewards and sharing load once it is on screen. */
export class PlayScreen extends GameScreen {
  declare info: GameInfo;
  /** The setup that the address names. */
  declare requested: Record<string, string>;
  /** The run to beat. A challenge is stored nowhere, so it cannot disturb a save, unless it is a daily: that is the player's own. */
  declare challenged?: OpenedReplay;
  #state!: PlayState;
  #addOns?: PlayAddOns;

  override connectedCallback(): void {
    super.connectedCallback();
    const { challenged, info } = this;
    const state = (this.#state = new PlayState(info, challenged));
    const unsaved = challenged &&
      !dailyOf(info, challenged.replay) && {
        challenge: '',
        storage: 'off',
        settings: JSON.stringify(challenged.settings),
      };
    const requested = challenged ? { ...challengeSetup(challenged.replay), ...unsaved } : this.requested;
    const game = this.createGame(info.tag, { ...requested, autoplay: '', 'share-url': addressOf(info.tag) });
    game.startMode = info.startMode;
    game.addEventListener('game-status', ({ detail }) => this.#onStatus(detail));
    game.addEventListener('game-assist', ({ detail }) => detail.waitUntil(this.#sell(detail)));
    for (const type of ['game-end', 'game-progress'] as const)
      game.addEventListener(type, ({ detail }) => state.runs.add(detail.run!));
    game.addEventListener('game-end', ({ detail }) => {
      state.ended.add(detail.run!);
      state.lastResult = detail;
    });
  }

  protected override firstUpdated(): void {
    void this.#begin();
  }

  protected override render(): TemplateResult {
    return html`${this.game}${this.#addOns?.render()}`;
  }

  protected slots(): TemplateResult {
    const label = this.#state.noRewardLabel;
    return html`${label ? html`<p slot="label">${t(label)}</p>` : nothing}${this.#addOns?.slots()}`;
  }

  async #begin(): Promise<void> {
    const { game } = this;
    // A game that fails says why itself.
    await game.ready.then(
      () => game.focus(),
      () => {},
    );
    await afterPaint();
    await this.#loadAddOns();
  }

  /** Undefined if they do not load. The game plays on without them. */
  async #loadAddOns(): Promise<PlayAddOns | undefined> {
    const module = await import('./add-ons.ts').catch(() => {});
    if (module && this.isConnected) this.#addOns ??= new module.PlayAddOns(this, this.game, this.#state);
    this.requestUpdate();
    return this.#addOns;
  }

  async #sell(assist: GameEventMap['game-assist']['detail']): Promise<boolean> {
    const { seed } = this.game.snapshot().origin;
    const addOns = this.#addOns ?? (await this.#loadAddOns());
    return addOns?.checkout.sell(assist, seed) ?? this.isConnected;
  }

  #onStatus({ setup, status }: GameEventMap['game-status']['detail']): void {
    this.classList.toggle('ended', status === 'won' || status === 'lost');
    if (!this.isConnected || !setup || status !== 'playing') return;
    const [{ tag }, state] = [this.info, this.#state];
    const hash = gameHash(tag, setup);
    const movedOn = state.setup && hash !== gameHash(tag, state.setup);
    state.setup = setup;
    // Past the challenge, the player is back in the game that is saved, and at their own level, not the friend's next.
    if (this.challenged && movedOn) goTo(setup.level ? gameHash(tag, { mode: setup.mode }) : hash);
    if (this.challenged) return;
    // Like a challenge, a daily played early sets no best score.
    this.game.challenge = state.isEarly;
    // A bare address resumes the last run by itself. One that names a setup has to keep up.
    if (location.hash.includes('?') || setup.puzzle !== undefined) replaceAddress(hash);
  }
}
