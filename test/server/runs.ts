// Honest runs, played through the rules by the games' bots.
import { TICKS_PER_SECOND } from '../../src/core/game.ts';
import { formatReplay } from '../../src/core/formats.ts';
import type { Run } from '../../src/core/run.ts';
import { dailySetup } from '../../src/progress/days.ts';
import { fly } from '../games/asteroid-dodger/pilot.ts';
import { aimingBot, playOut as shoot } from '../games/bounce-ball/strategies.ts';
import { begin, finish, gameOf } from '../support/all-games.ts';
import { solveByHints } from '../support/logic-bots.ts';

export { begin, finish };

export const beginDaily = (tag: string, day: string) => begin(tag, dailySetup(gameOf(tag).manifest, day));

export const hintFor = ({ game, state }) => gameOf(game.tag).hint!(state.puzzle, state.marks, true);

/** Takes `pace` ticks over each move of a logic game. */
export function solve(run, { pace = 90, hints = 0 } = {}) {
  for (let taken = 0; taken < hints; taken++) run.play('hint');
  return solveByHints(run, gameOf(run.game.tag).hint!, pace);
}

/** Lets go of the keys in the end, so that the flight has one. */
export function flyAndCrash(run, seconds = 20) {
  fly(run, seconds).advance(Infinity);
  return run;
}

/** Endless Bounce Ball at two minutes a shot, until that many seconds have passed. */
export function marathon(seconds: number) {
  const run = begin('bounce-ball', { mode: 'endless' });
  return shoot(run, (state, dice) => {
    if (run.data.tick <= seconds * TICKS_PER_SECOND) run.advance(120 * TICKS_PER_SECOND);
    return aimingBot(state, dice);
  });
}

/** The run's replay, with some of its fields replaced. */
export const forge = (run: Run, fields: object): string =>
  JSON.stringify({ ...JSON.parse(formatReplay(run)), ...fields });
