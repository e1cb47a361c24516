import { below, pick, type Random, seeded, shuffle } from '../../../src/core/random.ts';
import { Run } from '../../../src/core/run.ts';
import { optionsOf } from '../../../src/core/settings.ts';
import { definition as numberNexus } from '../../../src/games/number-nexus/rules/definition.ts';
import { previewMerge } from '../../../src/games/number-nexus/rules/merge.ts';
import {
  type Bubble,
  GOAL,
  type Input,
  POWER_UPS,
  type State,
} from '../../../src/games/number-nexus/rules/state.ts';

/** About how long a quick player takes over a move. */
const TICKS_A_MOVE = 75;
const MOST_MOVES = 2000;

type Strategy = (state: State, dice: Random) => Input;

export function begin(seed: string, mode = 'endless', settings = {}) {
  const options = { ...optionsOf(numberNexus.settings), ...settings };
  return Run.begin(numberNexus, 'bot', { setup: { mode, seed }, seed, options });
}

export const mergeOf = (chain: Bubble[]): Input => ({
  type: 'merge',
  chain: chain.map((bubble) => bubble.id),
});

/** Each set of two or more equal bubbles. */
export const groupsOf = ({ bubbles }: State) =>
  [...new Set(bubbles.map((bubble) => bubble.value))]
    .map((value) => bubbles.filter((bubble) => bubble.value === value))
    .filter((group) => group.length > 1);

/** Links any number of any equals, in any order. */
export function randomBot(state: State, dice: Random) {
  const group = shuffle(dice, pick(dice, groupsOf(state)));
  return mergeOf(group.slice(0, 2 + below(dice, group.length - 1)));
}

/** Links all the equals of any value, in any order. */
export const sweeperBot: Strategy = (state, dice) => mergeOf(shuffle(dice, pick(dice, groupsOf(state))));

/** Reads the preview of every chain's length and end, as a player can, and looks no further. */
export function plannerBot(state: State) {
  const chains = groupsOf(state).flatMap((group) =>
    group.flatMap((end) => {
      const others = group.filter((bubble) => bubble !== end);
      return others.map((_, index) => [...others.slice(0, index + 1), end]);
    }),
  );
  const worth = (chain: Bubble[]) => {
    const { combo, cascades, points } = previewMerge(state, chain);
    return (combo + cascades) * 1e9 + points;
  };
  return mergeOf(chains.reduce((best, chain) => (worth(chain) > worth(best) ? chain : best)));
}

/** Plays to the end of the run or, in endless play, to the first bubble past 2048. */
export function playOut(
  run: ReturnType<typeof begin>,
  bot: Strategy = plannerBot,
  afterEach?: (state: State) => void,
) {
  const dice = seeded(`bot ${run.data.origin.seed}`);
  const done = () => run.outcome ?? (run.state.mode === 'endless' && run.state.highest > GOAL);
  while (!done()) {
    if (run.state.moves > MOST_MOVES) throw new Error(`Stuck at ${run.state.highest}`);
    const input = bot(run.state, dice);
    if (!run.play(input)) throw new Error(`The rules refused ${JSON.stringify(input)}`);
    afterEach?.(run.state);
    run.advance(TICKS_A_MOVE);
    afterEach?.(run.state);
  }
  return run;
}

/** The planner, spending each power-up as soon as it can. */
function spendthriftBot(state: State): Input {
  const type = POWER_UPS.find((name) => state.charges[name] > 0 && !(name === 'freeze' && state.frozen));
  if (!type) return plannerBot(state);
  return type === 'remove' ? { type, id: state.bubbles[0].id } : { type };
}

/** A finished run for each seed, in any mode, with every kind of input in its log. */
export const finishedRun = (seed: string, mode = 'moves', settings = {}) =>
  playOut(begin(seed, mode, settings), spendthriftBot);
