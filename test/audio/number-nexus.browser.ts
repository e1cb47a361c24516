import { expect } from '@open-wc/testing';
import { parseTrack } from '../../src/audio/parse-track.ts';
import { soundtrack } from '../../src/games/number-nexus/audio/sounds.ts';
import { LARGEST_VALUE } from '../../src/games/number-nexus/rules/state.ts';
import { checkSoundtrack } from './check-soundtrack.ts';

const bubble = { id: 1, value: 2, x: 120, y: 400 };
const merge = (chain, ...values) => ({
  type: 'merge',
  bubble,
  chain,
  stages: values.map((value) => ({ value })),
});
const link = (length) => ({ type: 'link', value: 2, length });
const tracks = ['drift', 'aurora', 'orbit'].map((track) => ({ track }));
const events = [
  link(2),
  merge(2, 4),
  merge(5, 256, 512, 1024, 2048),
  { type: 'unlink', value: 2, length: 1 },
  { type: 'countdown', seconds: 3 },
  ...['spawn', 'remove'].map((type) => ({ type, bubble })),
  ...['cancel', 'freeze', 'thaw', 'shuffle', 'charge', 'celebrate', 'end'].map((type) => ({ type })),
];

const pitches = (event) => soundtrack.effect(event).map(({ pitch }) => pitch);

describe('the sound of Number Nexus', () => {
  checkSoundtrack(soundtrack, { events, main: merge(2, 4), tracks });

  it('climbs with each link, and with the value of a merge', () => {
    for (let n = 2; n <= 11; n++) {
      expect(pitches(link(n))[0]).to.be.above(pitches(link(n - 1))[0]);
      expect(pitches(merge(2, 2 ** n))[1]).to.be.above(pitches(merge(2, 2 ** (n - 1)))[1]);
    }
  });

  it('never gets shrill', () => {
    expect(Math.max(...pitches(merge(15, LARGEST_VALUE)), ...pitches(link(15)))).to.be.at.most(100);
  });

  it('has three different tracks, in one key with the effects', () => {
    const music = new Set(tracks.map((settings) => soundtrack.music('play', settings)));
    expect(music.size).to.equal(3);
    const notes = [
      ...[...music].flatMap((track) => parseTrack(track).notes),
      ...events.flatMap(soundtrack.effect),
    ];
    expect([...new Set(notes.map(({ pitch }) => pitch % 12))]).to.have.members([0, 2, 4, 5, 7, 9, 11]);
  });
});
