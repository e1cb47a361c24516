import {
  mdiCalendarStar,
  mdiChartBar,
  mdiCloudOutline,
  mdiCodeTags,
  mdiContentSaveOutline,
  mdiTrophy,
} from '@mdi/js';
import type { Message } from '../../core/catalogue.ts';
import type { HubElement } from '../components/hub-element.ts';
import { frameMessages as m } from '../messages/frame.ts';

/** A screen at `#/<name>`. Its module loads on the first visit, and exports its element's class as default. */
export interface PageListing {
  name: string;
  title: Message;

  load(): Promise<{ default: new () => HubElement }>;
}

export const pages = [
  { name: 'dailies', title: m.dailies, icon: mdiCalendarStar, load: () => import('./dailies/dailies.ts') },
  {
    name: 'achievements',
    title: m.achievements,
    icon: mdiTrophy,
    load: () => import('./achievements/achievements.ts'),
  },
  { name: 'stats', title: m.statistics, icon: mdiChartBar, load: () => import('./stats/stats.ts') },
  { name: 'backup', title: m.backup, icon: mdiContentSaveOutline, load: () => import('./backup/backup.ts') },
  { name: 'embed', title: m.embed, icon: mdiCodeTags, load: () => import('./embed/embed.ts') },
];

/** It has a tab only where there is a server. */
export const cloudPage = {
  name: 'cloud',
  title: m.cloud,
  icon: mdiCloudOutline,
  load: () => import('./cloud/cloud.ts'),
};

/** These have an address, and no tab. */
const sidePages = [
  { name: 'replay', title: m.openReplay, load: () => import('./replay/replay.ts') },
  { name: 'players', title: m.players, load: () => import('./players/players.ts') },
];

export const findPage = (name: string): PageListing | undefined =>
  [...pages, cloudPage, ...sidePages].find((page) => page.name === name);
