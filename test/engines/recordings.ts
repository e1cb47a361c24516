// Runs that bots play in Node, for the browsers to play back.
import assert from 'node:assert/strict';
import type { Run } from '../../src/core/run.ts';
import { fly } from '../games/asteroid-dodger/pilot.ts';
import { interruptedSiege } from '../games/pixel-bazooka/rules-range.ts';
import { begin, finish, solve } from '../server/runs.ts';

function siege(level: number): Run {
  const { run, midExplosion } = interruptedSiege(level);
  assert.ok(midExplosion > 0, 'No ragdoll flew in an explosion.');
  return run;
}

/** A replay holds a seed and no board, so the browser has to generate the same one. */
const boards = (tag: string): Run[] =>
  [3, 40, 250].map((level) => solve(begin(tag, { mode: 'levels', level }), { pace: 2, hints: 1 }));

const RECORDERS: Record<string, (tag: string) => Run[]> = {
  'number-nexus': (tag) => [finish(begin(tag, { mode: 'moves' }))],
  'bounce-ball': (tag) => [finish(begin(tag, { mode: 'levels', level: 12 }))],
  'asteroid-dodger': (tag) => [fly(begin(tag, { mode: 'classic' }), 45)],
  'pixel-bazooka': () => [1, 12].map(siege),
};

export const recordingsOf = (tag: string): Run[] => (RECORDERS[tag] ?? boards)(tag);
