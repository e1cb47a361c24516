// Frontier players of three skills.
import { pick, range, seeded } from '../../../../src/core/random.ts';
import { resumed } from '../scenarios.ts';
import { begin, duel } from '../strategies.ts';
import { inStock, nextOrder, withinRange } from './gunner.ts';

export const frontier = (level: number, seed = 'bot') => begin({ mode: 'frontier', level }, {}, seed);

const carryOut = (run, { choice, aim }) => {
  run.play(choice);
  run.play(aim);
};

/** It aims true in half a second, and ducks 300 ms after a warning. */
export const expert = (run, choices?) =>
  duel(run, { reaction: 0.3, aiming: 0.5, shoot: () => carryOut(run, nextOrder(run.state, choices)) });

/** Its hand strays by up to 3° and 5 of power. It is slow to aim, and misses one warning in four. */
export function novice(run) {
  const random = seeded(`novice ${run.data.origin.seed}`);
  const shoot = () => {
    const { choice, aim } = nextOrder(run.state);
    carryOut(run, {
      choice,
      aim: withinRange(aim.angle + range(random, -30, 30), aim.power + range(random, -5, 5)),
    });
  };
  return duel(run, { reaction: 0.5, aiming: 1.2, shoot, heeds: () => range(random, 0, 4) > 1 });
}

/** It ducks as the expert does, but fires any missile anywhere ahead. */
export function scatterer(run) {
  const random = seeded(`scatterer ${run.data.origin.seed}`);
  const shoot = () =>
    carryOut(run, {
      choice: pick(random, inStock(run.state)),
      aim: withinRange(range(random, -100, 750), range(random, 20, 100)),
    });
  return duel(run, { reaction: 0.3, aiming: 0.5, shoot });
}

/** Fires each kind of missile in turn. The run is saved and resumed while each is in the air. */
export function interruptedFrontier(level: number) {
  let run = frontier(level);
  for (const choice of inStock(run.state).toReversed()) {
    carryOut(run, nextOrder(run.state, [choice]));
    run.advance(25);
    run = resumed(run);
    run.advance(95);
  }
  return run;
}
