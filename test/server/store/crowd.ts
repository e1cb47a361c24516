import type { Batch } from '../../../src/server/store/tables.ts';
import { newAccount } from '../../../src/server/store/version-vector.ts';
import { score, times } from './fixture.ts';

const A_BATCH = 1000;

export const memberOf = (index: number): string => `crowd-${String(index).padStart(10, '0')}`;

/** A board and its players, for `load`, which is far faster than entering each row. */
export async function* crowdOn(
  board: string,
  size: number,
  figureOf: (index: number) => number,
): AsyncGenerator<Batch> {
  for (let first = 0; first < size; first += A_BATCH) {
    const members = times(Math.min(A_BATCH, size - first), (i) => first + i);
    yield ['accounts', members.map((index) => newAccount(memberOf(index), 'Ada', index))];
    yield [
      'scores',
      members.map((index) => ({
        ...score(figureOf(index), { date: index }),
        board,
        account: memberOf(index),
      })),
    ];
  }
}
