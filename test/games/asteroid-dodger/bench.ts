import { formatReplay } from '../../../src/core/formats.ts';
import type { LogEntry } from '../../../src/core/run.ts';
import { begin, fly } from './pilot.ts';
import * as voyage from './voyage/pilot.ts';
import type { KeyStroke } from '../../bench/keys.ts';
import type { GameBench, Script } from '../../bench/game-bench.ts';

/** Longer than a scene lasts. */
const SECONDS = 45;

/** Of the runs that the pilot survives, on `tries` seeds made from this one, the one that sends the most rocks. */
function flight(mode: string, seed: string, tries: number): Script {
  const survived = [];
  for (let index = 0; survived.length < tries; index++) {
    if (index === 100 * tries)
      throw new Error(`The pilot seldom survives ${SECONDS} s of the mode "${mode}".`);
    const run = fly(begin(`${seed}-${index}`, mode), SECONDS);
    if (!run.outcome) survived.push(run);
  }
  const [{ data }] = survived.sort((a, b) => b.state.score - a.state.score);
  return { attributes: { mode, seed: data.origin.seed }, keys: keysOf(data.log) };
}

function keysOf(log: LogEntry[]): KeyStroke[] {
  let held = '';
  return log.flatMap(([tick, , direction]): KeyStroke[] => {
    const strokes: KeyStroke[] = held ? [[tick, 'keyup', held]] : [];
    held = ['KeyA', '', 'KeyD'][Number(direction) + 1];
    // The new key goes down first, so that the ship never coasts between the two.
    return held ? [[tick, 'keydown', held], ...strokes] : strokes;
  });
}

const daringFlight = (level: number) => voyage.fly(voyage.begin(level), voyage.DARING);

const leg = (level: number): Script => ({
  attributes: { level },
  keys: keysOf(daringFlight(level).data.log),
});

export const bench: GameBench = {
  start: (seed) => flight('classic', seed, 1),
  busiest: (seed) => flight('storm', seed, 20),
  replays: () =>
    Array.from({ length: 10 }, (_, index) => formatReplay(fly(begin(`bench ${index}`, 'storm'), 300))),
  expansions: {
    voyage: {
      start: () => leg(1),
      // The canyon has the most bodies, and covers the most pixels.
      busiest: () => leg(3),
      replays: () => voyage.LEVELS.map((level) => formatReplay(daringFlight(level))),
    },
  },
};
