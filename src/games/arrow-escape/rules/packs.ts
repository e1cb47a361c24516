import type { PackInfo } from '../../../logic/packs.ts';
import { packMessages as m } from '../messages/packs.ts';

const sizes = { min: 6, max: 14, default: 9 };

export const packs: Record<string, PackInfo> = {
  mirrors: { label: m.mirrors, summary: m.mirrorsSummary, sizes },
  locks: { label: m.locks, summary: m.locksSummary, sizes },
  switches: { label: m.switches, summary: m.switchesSummary, sizes },
};
