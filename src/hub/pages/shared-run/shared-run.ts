import { html, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { GameError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { hasCurrentRules } from '../../../core/replay.ts';
import type { Settings } from '../../../core/settings.ts';
import { Preferences } from '../../../element/run/preferences.ts';
import { SaveClient } from '../../../element/run/save-client.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { HubElement } from '../../components/hub-element.ts';
import { loading } from '../../components/notices.ts';
import { sharingMessages as m } from '../../messages/sharing.ts';
import { currentStorage } from '../../profiles/current.ts';
import { type OpenedReplay, refusal, replayCard } from './replay-card.ts';
import { readWithRules } from './replay-rules.ts';
import type { ReplaySource } from './replay-sources.ts';

type View = 'card' | 'watch' | 'challenge';

async function settingsFor(game: Game): Promise<Settings> {
  const preferences = new Preferences(game.settings);
  const stored = await new SaveClient(currentStorage).read((saves) => saves.readSettings(game.tag));
  preferences.setStored(stored ?? {});
  preferences.scope = 'standard';
  return preferences.values;
}

/** Takes a replay from any source, and offers to show it or to play against it. */
export class SharedRunScreen extends HubElement {
  declare manifest: GameManifest;
  declare source: ReplaySource;
  #opened?: OpenedReplay;
  #fault?: Message;
  #view: View = 'card';

  protected override firstUpdated(): void {
    this.#open().catch((error: unknown) =>
      this.#go('card', error instanceof GameError ? error.reason : m.notLoaded),
    );
  }

  protected override render(): TemplateResult {
    const { manifest } = this;
    const opened = this.#opened;
    if (this.#fault) return refusal(manifest, this.#fault);
    if (!opened) return loading(manifest.title);
    const leave = (fault?: Message): void => this.#go('card', fault);
    if (this.#view === 'watch')
      return html`<hub-watch .manifest=${manifest} .opened=${opened} .leave=${leave}></hub-watch>`;
    if (this.#view === 'challenge')
      return html`<hub-play .info=${manifest} .challenged=${opened}></hub-play>`;
    return replayCard(manifest, opened, {
      own: this.source.own,
      watch: () => this.#go('watch'),
      challenge: () => this.#go('challenge'),
    });
  }

  async #open(): Promise<void> {
    const { manifest, source } = this;
    const { text, replay, definition } = await readWithRules(manifest, source.read(manifest.tag));
    this.#opened = { text, replay, definition, settings: await settingsFor(definition) };
    this.#go((hasCurrentRules(definition, replay) && source.opening) || 'card');
  }

  #go(view: View, fault?: Message): void {
    this.#view = view;
    this.#fault = fault;
    this.requestUpdate();
    void this.updateComplete.then(() => this.querySelector<HTMLElement>('.primary')?.focus());
  }
}
