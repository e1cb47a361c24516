import { boardInfo } from '../../../board/rules/info.ts';
import { infoMessages as m } from '../messages/info.ts';
import { packs } from './packs.ts';

export const info = boardInfo({
  tag: 'zig-zag',
  title: m.title,
  tagline: m.tagline,
  sizes: { min: 4, max: 12, default: 6 },
  packs,
  daily: { task: m.dailyTask, sizes: [6, 6, 6, 7, 7, 7, 7] },
});
