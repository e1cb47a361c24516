import { soundtrack } from '../../src/games/number-nexus/constellations/audio/sounds.ts';
import { checkSoundtrack } from './check-soundtrack.ts';

const bubble = { id: 1, value: 2, x: 120, y: 400 };
const merge = (chain, anchors, ...values) => ({
  type: 'merge',
  bubble,
  chain,
  anchors,
  stages: values.map((value) => ({ value })),
});
const events = [
  merge(5, [bubble], 32, 64, 128),
  ...['link', 'unlink'].map((type) => ({ type, length: 2 })),
  ...[
    'cancel',
    'refuse',
    'undo',
    'crack',
    'banish',
    'wild',
    'light',
    'spread',
    'deliver',
    'settle',
    'win',
    'lose',
  ].map((type) => ({ type, stages: 1, fell: true })),
];

describe('the sound of Constellations', () => {
  checkSoundtrack(soundtrack, { events, main: merge(2, [], 8) });
});
