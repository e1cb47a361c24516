import { shareFilled, subject } from '../../games/arrow-escape/reference.ts';
import type { Row } from '../report.ts';
import { levelRows, packRows } from './levels.ts';
import { pictureRows } from './pictures.ts';
import { built, recorded, timedOnSeeds } from './timing.ts';

const { arrowEscape } = built;
const BOARDS = 1000;

const SIZES = [
  {
    side: 14,
    making: { atMost: 0.3, peer: recorded('goarrows', 7.8) },
    filling: { peer: recorded('goarrows, mean', 88) },
  },
  { side: 30, making: { atMost: 2, peer: recorded('goarrows, at least', 50_000) } },
];

function sizeRows({ side, making, filling }: (typeof SIZES)[number]): Row[] {
  const { outputs, time } = timedOnSeeds(BOARDS, (seed) =>
    shareFilled(arrowEscape.generate({ width: side, height: side, seed })),
  );
  const size = `${side}×${side}`;
  const emptiest = 100 * Math.min(...outputs);
  return [
    { measure: `Making a ${size}, mean`, ...time, ...making },
    { measure: `Cells filled at ${size}, worst board`, ours: emptiest, unit: '%', atLeast: 97, ...filling },
  ];
}

export const rows = (): Row[] => [
  ...SIZES.flatMap(sizeRows),
  ...levelRows(arrowEscape, subject.hint, subject),
  ...packRows(arrowEscape),
  ...pictureRows(arrowEscape, 50),
];
