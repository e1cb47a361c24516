import { expect } from '@open-wc/testing';
import { parseTrack } from '../../src/audio/parse-track.ts';
import { soundtrack } from '../../src/games/asteroid-dodger/audio/sounds.ts';
import { checkSoundtrack } from './check-soundtrack.ts';

const graze = (streak, side = 1) => ({ type: 'graze', side, streak });
const events = [
  { type: 'steer', direction: -1 },
  { type: 'pass', x: 20, score: 7 },
  graze(1),
  ...[3, 0].map((count) => ({ type: 'countdown', count })),
  ...['hit', 'milestone'].map((type) => ({ type })),
];

describe('the sound of Asteroid Dodger', () => {
  checkSoundtrack(soundtrack, { events, main: graze(1) });

  it('sounds a near miss on its side, and higher along a streak', () => {
    const [first, second] = [graze(1, -1), graze(2, 1)].map((event) => soundtrack.effect(event).at(-1));
    expect([first.pan, second.pan]).to.eql([-0.5, 0.5]);
    expect(second.pitch).to.be.above(first.pitch);
  });

  it('has over a minute of music for each scene, in one key with the effects', () => {
    const scores = [...new Set(['menu', 'play', 'over'].map(soundtrack.music))].map(parseTrack);
    expect(scores.filter(({ duration }) => duration > 60)).to.have.length(3);
    const notes = [...scores.flatMap((score) => score.notes), ...events.flatMap(soundtrack.effect)];
    expect([...new Set(notes.map(({ pitch }) => pitch % 12))]).to.have.members([0, 2, 4, 5, 7, 9, 11]);
  });
});
