import { hint } from '../../../src/games/number-link/puzzle/hint.ts';
import { numberLink } from '../../../src/games/number-link/puzzle/kit.ts';
import type { Puzzle } from '../../../src/games/number-link/puzzle/types.ts';
import { definition } from '../../../src/games/number-link/rules/definition.ts';
import type { Bot } from '../../support/bot.ts';
import { fixture } from '../../support/fixtures.ts';
import { logicBot, pathGestures, spellingsOf } from '../../support/logic-bots.ts';

export const { move, win } = pathGestures((puzzle: Puzzle) => numberLink.solve(puzzle).solution!);

export const bot: Bot = {
  ...logicBot(definition, hint, 11),
  move,
  win,
  corridor: 'A....A\nB....B\nC....C\nD....D',
  puzzleText: {
    ...numberLink,
    samples: [
      ...spellingsOf(fixture('number-link.puzzle-1.txt')),
      'A..A\nB..B',
      fixture('number-link.puzz-link-1.txt'),
    ],
  },
};
