import type { PackInfo } from '../../../logic/packs.ts';
import { packMessages as m } from '../messages/packs.ts';

export const packs: Record<string, PackInfo> = {
  walls: { label: m.walls, summary: m.wallsSummary, sizes: { min: 5, max: 11, default: 7 } },
  shapes: { label: m.shapes, summary: m.shapesSummary, sizes: { min: 6, max: 11, default: 8 } },
  bridges: { label: m.bridges, summary: m.bridgesSummary, sizes: { min: 5, max: 11, default: 7 } },
  warps: { label: m.warps, summary: m.warpsSummary, sizes: { min: 5, max: 9, default: 6 } },
  hexes: { label: m.hexes, summary: m.hexesSummary, sizes: { min: 5, max: 9, default: 7 } },
  master: { label: m.master, summary: m.masterSummary, sizes: { min: 6, max: 9, default: 8 } },
};
