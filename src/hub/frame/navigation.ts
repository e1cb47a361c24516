import {
  mdiCalendarStar,
  mdiChartBar,
  mdiCloudOutline,
  mdiCodeTags,
  mdiContentSaveOutline,
  mdiDotsHorizontalCircle,
  mdiGamepadVariant,
  mdiStorefront,
  mdiTrophy,
} from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Message } from '../../core/catalogue.ts';
import { icon } from '../../element/icon.ts';
import { connection } from '../cloud/connection.ts';
import { syncStatus, type SyncStatus } from '../cloud/sync-status.ts';
import { t } from '../language.ts';
import { frameMessages as m } from '../messages/frame.ts';
import { findPage } from '../pages/index.ts';

interface Tab {
  page: string;
  label: Message;
  icon: string;
  /** It stands for every page of this section. */
  section?: string;
  /** The window in which it shows. By default, any. */
  only?: 'narrow' | 'wide';
  /** Its whole name, where the label leaves something out. */
  description?: Message;
  badge?: SyncStatus;
}

const ACHIEVEMENTS: Tab = { page: 'achievements', label: m.achievementsTab, icon: mdiTrophy };
const STATISTICS: Tab = { page: 'stats', label: m.statisticsTab, icon: mdiChartBar };
const SHOP: Tab = { page: 'shop', label: m.shop, icon: mdiStorefront };

function tabs(): Tab[] {
  const status = syncStatus();
  const cloud: Tab = {
    page: 'cloud',
    label: m.cloud,
    icon: status?.icon ?? mdiCloudOutline,
    only: 'wide',
    description: status && m.cloudStatus({ status: status.title }),
  };
  return [
    { page: '', label: m.games, icon: mdiGamepadVariant },
    { page: 'dailies', label: m.dailies, icon: mdiCalendarStar },
    { ...ACHIEVEMENTS, label: m.progress, section: 'progress', only: 'narrow' },
    {
      page: 'more',
      label: m.more,
      icon: mdiDotsHorizontalCircle,
      section: 'more',
      only: 'narrow',
      description: status && m.moreWithCloudStatus({ status: status.title }),
      badge: status,
    },
    { ...ACHIEVEMENTS, only: 'wide' },
    { ...STATISTICS, only: 'wide' },
    { ...SHOP, only: 'wide' },
    { page: 'backup', label: m.backup, icon: mdiContentSaveOutline, only: 'wide' },
    { page: 'embed', label: m.embed, icon: mdiCodeTags, only: 'wide' },
    ...(connection.server ? [cloud] : []),
  ];
}

function link(tab: Tab, current: string): TemplateResult {
  const { page, section, badge } = tab;
  const description = tab.description && t(tab.description);
  const holdsCurrent = section !== undefined && section === findPage(current)?.section;
  return html`<a
    class="${section ?? (page || 'games')}-tab ${tab.only ?? ''}"
    href="#/${page}"
    title=${ifDefined(description)}
    aria-label=${ifDefined(description)}
    aria-current=${page === current ? 'page' : holdsCurrent ? 'true' : 'false'}
  >
    <span class="tab-icon">
      ${icon(tab.icon)}
      ${badge ? html`<span class="tab-badge ${badge.needsAttention ? 'urgent' : ''}">${icon(badge.icon)}</span>` : nothing}
    </span>
    ${t(tab.label)}
  </a>`;
}

/** Four tabs, or one for each main page in a wide window. */
export const navigation = (current: string): TemplateResult =>
  html`<nav class="tabs" aria-label=${t(m.navigation)}>${tabs().map((tab) => link(tab, current))}</nav>`;

/** Switches between the pages that share the Progress tab. */
export const progressTabs = (current: string): TemplateResult | typeof nothing =>
  findPage(current)?.section === 'progress'
    ? html`<nav class="section-tabs narrow" aria-label=${t(m.progress)}>
        ${[ACHIEVEMENTS, STATISTICS, SHOP].map((tab) => link(tab, current))}
      </nav>`
    : nothing;
