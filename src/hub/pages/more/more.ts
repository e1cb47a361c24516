import {
  mdiAccountMultipleOutline,
  mdiChevronRight,
  mdiCloudOutline,
  mdiCodeTags,
  mdiContentSaveOutline,
  mdiMoviePlayOutline,
} from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { icon } from '../../../element/icon.ts';
import { connection } from '../../cloud/connection.ts';
import { syncStatus } from '../../cloud/sync-status.ts';
import { HubElement } from '../../components/hub-element.ts';
import { languageSwitch } from '../../frame/language-switch.ts';
import { t } from '../../language.ts';
import { frameMessages as titles } from '../../messages/frame.ts';
import { moreMessages as m } from '../../messages/more.ts';
import './more.css';

const row = (page: string, path: string, title: Message, text: Message, urgent = false): TemplateResult =>
  html`<li>
    <a href="#/${page}" class=${urgent ? 'urgent' : ''}>
      ${icon(path)}
      <span><b>${t(title)}</b> <small class="muted">${t(text)}</small></span>
      ${icon(mdiChevronRight)}
    </a>
  </li>`;

/** Lists the pages that have no tab on a phone. */
export default class MorePage extends HubElement {
  constructor() {
    super();
    connection.follow(this);
  }

  protected override render(): TemplateResult {
    const sync = syncStatus();
    return html`<div class="page-lists">
        <ul class="panel">
          ${row('cloud', sync?.icon ?? mdiCloudOutline, titles.cloud, sync?.title ?? m.cloud, sync?.needsAttention)}
          ${row('backup', mdiContentSaveOutline, titles.backup, m.backup)}
          ${row('players', mdiAccountMultipleOutline, titles.players, m.players)}
        </ul>
        <ul class="panel">
          ${row('replay', mdiMoviePlayOutline, titles.openReplay, m.replay)}
          ${row('embed', mdiCodeTags, titles.embed, m.embed)}
        </ul>
      </div>
      ${languageSwitch()}`;
  }
}
