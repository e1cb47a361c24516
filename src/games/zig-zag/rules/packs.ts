import type { PackInfo } from '../../../logic/packs.ts';
import { packMessages as m } from '../messages/packs.ts';

export const packs: Record<string, PackInfo> = {
  shapes: { label: m.shapes, summary: m.shapesSummary, sizes: { min: 5, max: 11, default: 7 } },
  warps: { label: m.warps, summary: m.warpsSummary, sizes: { min: 4, max: 9, default: 6 } },
  hexes: { label: m.hexes, summary: m.hexesSummary, sizes: { min: 4, max: 9, default: 5 } },
};
