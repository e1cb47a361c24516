import { mdiGamepadVariant } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { icon } from '../../element/icon.ts';
import { connection } from '../cloud/connection.ts';
import { syncStatus } from '../cloud/sync-status.ts';
import { t } from '../language.ts';
import { frameMessages as m } from '../messages/frame.ts';
import { cloudPage, pages } from '../pages/index.ts';

const GAMES = { name: '', title: m.games, icon: mdiGamepadVariant };

/** Up to seven tabs share a phone's width. */
const SHORT_TITLES: Record<string, Message | undefined> = {
  achievements: m.achievementsTab,
  stats: m.statisticsTab,
};

function cloudTab(current: string): TemplateResult {
  const status = syncStatus();
  const title = t(status ? m.cloudStatus({ status: status.title }) : m.cloud);
  return html`
    <a
      class="cloud-tab"
      href="#/cloud"
      title=${title}
      aria-label=${title}
      aria-current=${current === 'cloud' ? 'page' : 'false'}
    >
      ${icon(status?.icon ?? cloudPage.icon)} <span>${t(m.cloud)}</span>
    </a>
  `;
}

export const navigation = (current: string): TemplateResult => html`
  <nav aria-label=${t(m.navigation)}>
    ${[GAMES, ...pages].map(
      (page) => html`
        <a
          href="#/${page.name}"
          title=${t(page.title)}
          aria-current=${page.name === current ? 'page' : 'false'}
        >
          ${icon(page.icon)} <span>${t(SHORT_TITLES[page.name] ?? page.title)}</span>
        </a>
      `,
    )}
    ${connection.server ? cloudTab(current) : nothing}
  </nav>
`;
