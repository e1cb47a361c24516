import type { Message } from '../../core/catalogue.ts';
import type { HubElement } from '../components/hub-element.ts';
import { frameMessages as m } from '../messages/frame.ts';

/** A screen at `#/<name>`. Its module loads on the first visit, and exports its element's class as default. */
export interface PageListing {
  name: string;
  title: Message;
  /** The tab that it is under, where there is room for only four. */
  section: 'dailies' | 'progress' | 'more';

  load(): Promise<{ default: new () => HubElement }>;
}

const pages: PageListing[] = [
  { name: 'dailies', title: m.dailies, section: 'dailies', load: () => import('./dailies/dailies.ts') },
  {
    name: 'achievements',
    title: m.achievements,
    section: 'progress',
    load: () => import('./achievements/achievements.ts'),
  },
  { name: 'stats', title: m.statistics, section: 'progress', load: () => import('./stats/stats.ts') },
  { name: 'shop', title: m.shop, section: 'progress', load: () => import('./shop/shop.ts') },
  { name: 'more', title: m.more, section: 'more', load: () => import('./more/more.ts') },
  { name: 'cloud', title: m.cloud, section: 'more', load: () => import('./cloud/cloud.ts') },
  { name: 'backup', title: m.backup, section: 'more', load: () => import('./backup/backup.ts') },
  { name: 'players', title: m.players, section: 'more', load: () => import('./players/players.ts') },
  { name: 'replay', title: m.openReplay, section: 'more', load: () => import('./replay/replay.ts') },
  { name: 'embed', title: m.embed, section: 'more', load: () => import('./embed/embed.ts') },
];

export const findPage = (name: string): PageListing | undefined => pages.find((page) => page.name === name);
