import { html, type TemplateResult } from 'lit';
import { findManifest } from '../../../games/index.ts';
import { sharingMessages as m } from '../../messages/sharing.ts';
import type { Route } from '../../route.ts';
import { WatchScreen } from '../watch/watch.ts';
import { refusal } from './replay-card.ts';
import { sourceOf } from './replay-sources.ts';
import { SharedRunScreen } from './shared-run.ts';

customElements.define('hub-shared-run', SharedRunScreen);
customElements.define('hub-watch', WatchScreen);

/** For an address that names a replay, or is cut short. */
export function replayScreenFor(tag: string, route: Route): TemplateResult {
  const manifest = findManifest(tag)!;
  if (route.isCut) return refusal(manifest, m.linkCutShort, m.cannotOpen);
  return html`<hub-shared-run .manifest=${manifest} .source=${sourceOf(route.query)!}></hub-shared-run>`;
}
