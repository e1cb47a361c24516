import { hint } from '../../../src/games/zig-zag/puzzle/hint.ts';
import { zigZag } from '../../../src/games/zig-zag/puzzle/kit.ts';
import type { Puzzle } from '../../../src/games/zig-zag/puzzle/types.ts';
import { definition } from '../../../src/games/zig-zag/rules/definition.ts';
import type { Bot } from '../../support/bot.ts';
import { fixture } from '../../support/fixtures.ts';
import { logicBot, pathGestures, spellingsOf } from '../../support/logic-bots.ts';

export const { move, win } = pathGestures((puzzle: Puzzle) => [zigZag.solve(puzzle).solution!]);

export const bot: Bot = {
  ...logicBot(definition, hint, 10),
  move,
  win,
  corridor: '1 . . . . .\n. . . . . .\n. . . . . .\n2 . . . . .',
  puzzleText: { ...zigZag, samples: spellingsOf(fixture('zig-zag.puzzle-1.txt')) },
};
