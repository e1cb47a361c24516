import { expect } from '@open-wc/testing';
import { parseTrack } from '../../src/audio/parse-track.ts';
import { LARGEST_VALUE } from '../../src/games/bounce-ball/rules/state.ts';
import { soundtrack } from '../../src/games/bounce-ball/audio/sounds.ts';
import { checkSoundtrack } from './check-soundtrack.ts';

const merge = (value, chain = 1) => ({ type: 'merge', x: 320, value, chain, bank: chain > 1 });
const bounce = (speed) => ({ type: 'bounce', x: 40, speed, off: 'wall' });
const events = [
  { type: 'shoot', power: 100 },
  { type: 'land', x: 600, speed: 0 },
  bounce(0),
  bounce(1),
  merge(2048, 6),
  ...['burst', 'crack', 'break'].map((type) => ({ type, x: 200 })),
  ...['swap', 'load', 'row', 'warning', 'milestone'].map((type) => ({ type })),
  ...['won', 'lost'].map((outcome) => ({ type: 'end', outcome })),
];

const pitches = (event) => soundtrack.effect(event).map(({ pitch }) => pitch);

describe('the sound of Bounce Ball', () => {
  checkSoundtrack(soundtrack, { events, main: merge(4) });

  it('climbs the chord of C with the value of a merge, but never gets shrill', () => {
    expect([4, 8, 16, 32, 64].map((value) => pitches(merge(value))[0])).to.eql([60, 64, 67, 72, 76]);
    expect(Math.max(...pitches(merge(LARGEST_VALUE, 20)))).to.be.at.most(100);
  });

  it('pings higher and louder for a faster bounce', () => {
    const [slow, fast] = [0.2, 0.9].map((speed) => soundtrack.effect(bounce(speed))[1]);
    expect(fast.pitch).to.be.above(slow.pitch);
    expect(fast.level).to.be.above(slow.level);
  });

  it('keeps to A minor and its leading note', () => {
    const notes = [...parseTrack(soundtrack.music()).notes, ...events.flatMap(soundtrack.effect)];
    expect([...new Set(notes.map(({ pitch }) => pitch % 12))]).to.have.members([9, 11, 0, 2, 4, 5, 7, 8]);
  });
});
