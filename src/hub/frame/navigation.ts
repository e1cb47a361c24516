import { mdiGamepadVariant } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { icon } from '../../element/icon.ts';
import { connection } from '../cloud/connection.ts';
import { syncStatus, type SyncStatus } from '../cloud/sync-status.ts';
import { t } from '../language.ts';
import { frameMessages as m } from '../messages/frame.ts';
import { cloudPage, pages } from '../pages/index.ts';

const GAMES = { name: '', title: m.games, icon: mdiGamepadVariant };

/** For tabs that share a phone's width. */
const SHORT_TITLES: Partial<Record<string, Message>> = {
  achievements: m.achievementsTab,
  stats: m.statisticsTab,
};

export function navigation(current: string): TemplateResult {
  const tab = (page: typeof GAMES, status?: SyncStatus): TemplateResult => {
    const title = t(status ? m.cloudStatus({ status: status.title }) : page.title);
    return html`<a
      class="${page.name || 'games'}-tab"
      href="#/${page.name}"
      title=${title}
      aria-label=${status ? title : nothing}
      aria-current=${page.name === current ? 'page' : 'false'}
    >
      ${icon(status?.icon ?? page.icon)} <span>${t(SHORT_TITLES[page.name] ?? page.title)}</span>
    </a>`;
  };
  return html`<nav aria-label=${t(m.navigation)}>
    ${[GAMES, ...pages].map((page) => tab(page))}
    ${connection.server ? tab(cloudPage, syncStatus()) : nothing}
  </nav>`;
}
