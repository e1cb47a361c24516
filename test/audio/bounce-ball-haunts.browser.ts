import { expect } from '@open-wc/testing';
import { soundtrackFor } from '../../src/games/bounce-ball/haunts/audio/sounds.ts';
import { PLACES } from '../../src/games/bounce-ball/haunts/rules/state.ts';
import { checkSoundtrack } from './check-soundtrack.ts';

const events = [
  { type: 'bump', x: 200, value: 64, doubled: true },
  { type: 'free', x: 500, left: 0 },
  { type: 'hurt', x: 320, health: 0 },
  { type: 'tide' },
  ...['warp', 'swirl', 'vanish', 'blast', 'throw'].map((type) => ({ type, x: 320 })),
];

describe('the sound of Haunts', () => {
  const byPlace = Object.fromEntries(PLACES.map((place) => [place, soundtrackFor(() => place)]));
  checkSoundtrack(
    { ...byPlace.fair, music: (_, { place = 'fair' }) => byPlace[place].music() },
    {
      events,
      main: { type: 'merge', x: 320, value: 4, chain: 1 },
      tracks: PLACES.map((place) => ({ place })),
    },
  );

  it('has other music in each place', () => {
    expect(new Set(Object.values(byPlace).map(({ music }) => music())).size).to.equal(PLACES.length);
  });
});
