import { html, type TemplateResult } from 'lit';
import type { Listing } from '../catalogue.ts';
import type { Route } from '../route.ts';
import { PlayScene } from './play.ts';
import { ReplayScene } from './replay.ts';
import { sourceOf } from './sources.ts';
import './stage.css';
import { WatchScene } from './watch.ts';

customElements.define('hub-play', PlayScene);
customElements.define('hub-run', ReplayScene);
customElements.define('hub-watch', WatchScene);

export function sceneFor(listing: Listing, route: Route): TemplateResult {
  const source = sourceOf(route.query);
  return source
    ? html`<hub-run .listing=${listing} .source=${source}></hub-run>`
    : html`<hub-play .listing=${listing} .asked=${route.attributes}></hub-play>`;
}
