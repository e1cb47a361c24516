import { html, type TemplateResult } from 'lit';
import type { GameInfo } from '../../../core/game.ts';
import { replayKeyIn, type Route } from '../../route.ts';
import { PlayScreen } from '../play/play.ts';

customElements.define('hub-play', PlayScreen);

export async function screenFor(info: GameInfo, route: Route): Promise<TemplateResult> {
  if (route.isCut || replayKeyIn(route.query))
    return (await import('../shared-run/screens.ts')).replayScreenFor(info.tag, route);
  return html`<hub-play .info=${info} .requested=${route.attributes}></hub-play>`;
}
