import { html, type TemplateResult } from 'lit';
import type { GameManifest } from '../../../progress/game-manifest.ts';
import { sharingMessages as m } from '../../messages/sharing.ts';
import type { Route } from '../../route.ts';
import { PlayScreen } from '../play/play.ts';
import { refusal } from '../shared-run/replay-card.ts';
import { sourceOf } from '../shared-run/replay-sources.ts';
import { SharedRunScreen } from '../shared-run/shared-run.ts';
import { WatchScreen } from '../watch/watch.ts';
import './game-screen.css';

customElements.define('hub-play', PlayScreen);
customElements.define('hub-shared-run', SharedRunScreen);
customElements.define('hub-watch', WatchScreen);

export function screenFor(manifest: GameManifest, route: Route): TemplateResult {
  if (route.isCut) return refusal(manifest, m.linkCutShort, m.cannotOpen);
  const source = sourceOf(route.query);
  return source
    ? html`<hub-shared-run .manifest=${manifest} .source=${source}></hub-shared-run>`
    : html`<hub-play .manifest=${manifest} .requested=${route.attributes}></hub-play>`;
}
