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
  icon: string;
  load(): Promise<{ default: new () => HubElement }>;
}

const list = (name: string, title: Message, icon: string, load: PageListing['load']): PageListing => ({
  name,
  title,
  icon,
  load,
});

export const pages: PageListing[] = [
  list('dailies', m.dailies, mdiCalendarStar, () => import('./dailies/dailies.ts')),
  list('achievements', m.achievements, mdiTrophy, () => import('./achievements/achievements.ts')),
  list('stats', m.statistics, mdiChartBar, () => import('./stats/stats.ts')),
  list('backup', m.backup, mdiContentSaveOutline, () => import('./backup/backup.ts')),
  list('embed', m.embed, mdiCodeTags, () => import('./embed/embed.ts')),
];

/** It has a tab only where there is a server. */
export const cloudPage = list('cloud', m.cloud, mdiCloudOutline, () => import('./cloud/cloud.ts'));

/** These have an address, and no tab. */
const sidePages = [
  list('replay', m.openReplay, '', () => import('./replay/replay.ts')),
  list('players', m.players, '', () => import('./players/players.ts')),
];

export const findPage = (name: string): PageListing | undefined =>
  [...pages, cloudPage, ...sidePages].find((page) => page.name === name);
