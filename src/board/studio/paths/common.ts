import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import type { PackInfo } from '../../../logic/packs.ts';
import { pathMessages } from '../../messages/paths.ts';
import { pathStudioMessages as m } from '../../messages/studio.ts';
import type { BoardOption } from '../types.ts';
import { boxOf, type PathSketch, reshape } from './sketch.ts';

/** Each turns the other off. */
export const shapeOptions = ({ hexes, warps }: Record<string, PackInfo>): BoardOption<PathSketch>[] => [
  {
    label: hexes.label,
    isOn: ({ grid }) => grid === 'hex',
    set: (sketch, on) => reshape(sketch, { grid: on ? 'hex' : undefined }),
  },
  {
    label: warps.label,
    isOn: ({ wrap }) => wrap === true,
    set: (sketch, wrap) => reshape(sketch, { wrap, grid: undefined }),
  },
];

export function describeCell(sketch: PathSketch, cell: number): Message[] {
  const { numbers, holes, bridges, walls = [] } = sketch;
  const box = boxOf(sketch);
  const sides = walls
    .filter((wall) => wall.includes(cell))
    .map(([a, b]) => pathMessages[box.headingBetween(cell, a === cell ? b : a).name]);
  return [
    ...(numbers[cell] ? [common.number({ value: numbers[cell] })] : []),
    ...(holes?.includes(cell) ? [m.hole] : []),
    ...(bridges?.includes(cell) ? [m.bridge] : []),
    ...sides.map((side) => pathMessages.wall({ sides: side })),
  ];
}
