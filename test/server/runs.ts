// Honest runs, played through the rules by the games' bots.
import { type Setup, TICKS_PER_SECOND } from '../../src/core/game.ts';
import { formatReplay } from '../../src/core/formats.ts';
import { Run } from '../../src/core/run.ts';
import { optionsOf, type Settings } from '../../src/core/settings.ts';
import { dailySetup } from '../../src/progress/career/days.ts';
import { SUBJECTS } from '../../src/server/coach/subjects.ts';
import { GAMES } from '../../src/server/games.ts';
import { fly } from '../games/asteroid-dodger/pilot.ts';
import { aimingBot, playOut as shoot } from '../games/bounce-ball/bots.ts';
import { playOut as merge } from '../games/number-nexus/bots.ts';
import { fight } from '../games/pixel-bazooka/bots.ts';

export function begin(tag: string, setup: Setup, seed = 'drawn', settings: Settings = {}) {
  const { definition } = GAMES[tag];
  const options = { ...optionsOf(definition.settings), ...settings };
  return Run.begin(definition, 'bot', { setup, seed: setup.seed ?? seed, options });
}

export const beginDaily = (tag: string, day: string) => begin(tag, dailySetup(GAMES[tag].manifest, day));

export const hintFor = ({ game, state }) => SUBJECTS[game.tag].hint(state.puzzle, state.marks, true);

/** Takes `pace` ticks over each move of a logic game. */
export function solve(run, { pace = 90, hints = 0 } = {}) {
  for (let taken = 0; taken < hints; taken++) run.play('hint');
  // A mark at a time, so that a run is as long as a person's, however much one hint gives.
  while (!run.outcome)
    for (const mark of hintFor(run).move) {
      run.advance(pace);
      run.play([mark]);
    }
  return run;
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

const PLAYERS = {
  'number-nexus': merge,
  'asteroid-dodger': flyAndCrash,
  'bounce-ball': (run) => shoot(run, aimingBot),
  'pixel-bazooka': fight,
};

export const finish = (run): Run => (PLAYERS[run.game.tag] ?? solve)(run);

/** The run's replay, with some of its fields replaced. */
export const forge = (run: Run, fields: object): string =>
  JSON.stringify({ ...JSON.parse(formatReplay(run)), ...fields });
