import { boardInfo } from '../../../board/rules/info.ts';
import { infoMessages as m } from '../messages/info.ts';
import { SIZES } from '../puzzle/types.ts';
import { packs } from './packs.ts';

export const info = boardInfo({
  tag: 'arrow-escape',
  title: m.title,
  tagline: m.tagline,
  sizes: { ...SIZES, default: 12 },
  packs,
  daily: { task: m.dailyTask, sizes: [10, 11, 12, 13, 14, 15, 16] },
  modes: {
    relaxed: { label: m.relaxed, summary: m.relaxedSummary, levelled: true, skippable: true },
  },
});
