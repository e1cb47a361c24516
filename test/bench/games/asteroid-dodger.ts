import { formatReplay } from '../../../src/core/writers.ts';
import { asteroidDodger } from '../../../src/games/asteroid-dodger/definition.ts';
import { begin, fly } from '../../games/asteroid-dodger/pilot.ts';
import type { KeyStroke } from '../keys.ts';
import type { GameBench } from '../subject.ts';

/** The seed that sends the most rocks in the half minute that is measured. */
const [seed] = Array.from({ length: 100 }, (_, index) => fly(begin(`bench ${index}`, 'storm'), 30))
  .sort((a, b) => b.state.score - a.state.score)
  .map((run) => run.data.origin.seed);

function keys(): KeyStroke[] {
  let held = '';
  return fly(begin(seed, 'storm'), 120).data.log.flatMap(([tick, , direction]) => {
    const strokes: KeyStroke[] = held ? [[tick, 'keyup', held]] : [];
    held = ['KeyA', '', 'KeyD'][Number(direction) + 1];
    // The new key goes down first, so that the ship never coasts between the two.
    return held ? [[tick, 'keydown', held], ...strokes] : strokes;
  });
}

export const bench: GameBench = {
  definition: asteroidDodger,
  busiest: `mode="storm" seed="${seed}"`,
  keys,
  replays: () =>
    Array.from({ length: 10 }, (_, index) => formatReplay(fly(begin(`bench ${index}`, 'storm'), 300))),
};
