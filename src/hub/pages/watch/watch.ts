import { mdiClose, mdiPause, mdiPlay, mdiRestart } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { formatTime } from '../../../core/format.ts';
import { wholeSeconds } from '../../../core/game.ts';
import { common } from '../../../core/messages/common.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { iconOnlyButton } from '../../components/buttons.ts';
import { t } from '../../language.ts';
import { sharingMessages as m } from '../../messages/sharing.ts';
import { shareRun } from '../../sharing/share-button.ts';
import { GameScreen } from '../game/game-screen.ts';
import type { OpenedReplay } from '../shared-run/replay-card.ts';
import './watch.css';

const SPEEDS = [1, 2, 4, 8, 0.5];

/** Plays a replay back, over a bar of controls. */
export class WatchScreen extends GameScreen {
  declare manifest: GameManifest;
  declare opened: OpenedReplay;
  /** Leaves the screen, with the cause if the replay turns out to be invalid. */
  declare leave: (fault?: Message) => void;
  #clock?: ReturnType<typeof setInterval>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.createGame(this.manifest.tag, { speed: 1, settings: '{"taught":true}' }).addEventListener(
      'game-error',
      ({ detail }) => {
        if (detail.code === 'bad-replay') this.leave(common.verbatim({ text: detail.message }));
      },
    );
    this.#clock = setInterval(() => this.game.status === 'watching' && this.requestUpdate(), 250);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#clock);
  }

  protected override firstUpdated(): void {
    this.#watch();
    this.querySelector<HTMLElement>('.filled')?.focus();
  }

  /** With this slot filled, no dialog hides a paused replay. */
  protected slots(): TemplateResult {
    return html`<span slot="replay"></span>`;
  }

  protected override render(): TemplateResult {
    const { game, manifest, opened } = this;
    const length = wholeSeconds(opened.replay.tick);
    const faster = (): void => {
      game.speed = SPEEDS[(SPEEDS.indexOf(game.speed!) + 1) % SPEEDS.length];
      this.requestUpdate();
    };
    const [label, path, use] = this.#mainControl();
    return html`${game}
      <div class="replay-controls" role="group" aria-label=${t(m.replay)}>
        ${iconOnlyButton(label, path, use, 'filled')}
        <button
          class="button"
          aria-label=${t(m.speedLabel({ speed: game.speed! }))}
          title=${t(m.speed)}
          @click=${faster}
        >
          ${game.speed}×
        </button>
        <div class="elapsed">
          <bdi>${formatTime(game.time)} / ${formatTime(length)}</bdi>
          <progress aria-label=${t(m.timePlayed)} max=${length} value=${game.time}></progress>
        </div>
        <hub-share .label=${m.shareThisRun} .prepare=${() => shareRun(manifest, opened.text)}></hub-share>
        ${iconOnlyButton(m.stopWatching, mdiClose, () => this.leave())}
      </div>`;
  }

  #mainControl(): [label: Message, icon: string, use: () => void] {
    const { game } = this;
    if (game.status === 'watching') return [m.pauseReplay, mdiPause, () => game.pause()];
    if (this.#finished) return [m.watchAgain, mdiRestart, () => this.#watch()];
    const resume = (): void => {
      game.start();
      this.querySelector<HTMLElement>('.filled')?.focus();
    };
    return [m.resumeReplay, mdiPlay, resume];
  }

  get #finished(): boolean {
    const { game } = this;
    if (game.status === 'paused') return game.snapshot().tick === this.opened.replay.tick;
    return game.status !== 'idle';
  }

  #watch(): void {
    // The element reports a failure itself.
    this.game.watch(this.opened.text).catch(() => {});
  }
}
