import { defineMessages } from '../../core/catalogue.ts';

export const missionMessages = defineMessages('board.missions', {
  flawless:
    '{goal, plural, one {Solve # board with no hint or mistake} other {Solve # boards with no hint or mistake}}',
  hard: '{goal, plural, one {Solve # Hard or Expert board} other {Solve # Hard or Expert boards}}',
  packs: '{goal, plural, one {Solve # board from a pack} other {Solve # boards from packs}}',
  trial: '{goal, plural, one {Finish # time trial} other {Finish # time trials}}',
});
