import { shareFilled, subject } from '../../games/arrow-escape/reference.ts';
import type { Row } from '../report.ts';
import { levelRows } from './levels.ts';

const WARM_UP = 300;
const BOARDS = 1000;

/** The mean is of CPU time, on seeds that the warm-up has not seen. */
function generationRows(side: number, atMost: number): Row[] {
  const generate = (seed: string) => subject.kit.generate({ width: side, height: side, seed });
  for (let seed = 0; seed < WARM_UP; seed++) generate(`warm-up ${seed}`);
  const began = process.cpuUsage();
  for (let seed = 0; seed < BOARDS; seed++) generate(`${seed}`);
  const { user, system } = process.cpuUsage(began);
  const emptiest = Math.min(...Array.from({ length: BOARDS }, (_, seed) => shareFilled(generate(`${seed}`))));
  return [
    {
      measure: `Generate ${side}×${side}`,
      ours: (user + system) / BOARDS,
      unit: 'µs',
      atMost: atMost * 1000,
    },
    { measure: `Cells filled at ${side}×${side}, worst board`, ours: 100 * emptiest, unit: '%', atLeast: 97 },
  ];
}

export const rows = (): Row[] => [
  ...generationRows(14, 0.3),
  ...generationRows(30, 2),
  ...levelRows(subject.kit, subject.hint, subject),
];
