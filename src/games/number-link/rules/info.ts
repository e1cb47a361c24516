import { boardInfo } from '../../../board/rules/info.ts';
import { infoMessages as m } from '../messages/info.ts';
import { packs } from './packs.ts';

export const info = boardInfo({
  tag: 'number-link',
  title: m.title,
  tagline: m.tagline,
  sizes: { min: 5, max: 14, default: 7 },
  packs,
  daily: { task: m.dailyTask, sizes: [6, 7, 7, 8, 8, 8, 9] },
});
