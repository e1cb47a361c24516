import { expect } from '@open-wc/testing';
import { parseTrack } from '../../src/audio/parse-track.ts';
import { SECTOR_MUSIC } from '../../src/games/asteroid-dodger/voyage/audio/music/sectors.ts';
import { soundtrackFor } from '../../src/games/asteroid-dodger/voyage/audio/sounds.ts';
import { checkSoundtrack } from './check-soundtrack.ts';
import { render, standard } from './render.ts';

const nearMiss = { type: 'nearMiss', side: 1, charge: 4 };
const events = [
  nearMiss,
  { type: 'pickup', kind: 'gem', x: 40 },
  { type: 'damage', shielded: false },
  { type: 'warning', kind: 'comet', x: 40 },
  { type: 'setPiece', over: false },
];

describe('the sound of Voyage', () => {
  checkSoundtrack(
    soundtrackFor(() => ({ leg: 9, wave: 0 })),
    { events, main: nearMiss },
  );

  it('has over a minute of music for each sector, in one key with the effects', () => {
    for (const { cruise, setPiece } of SECTOR_MUSIC) {
      const [legs, climax] = [cruise, setPiece].map(parseTrack);
      expect(Math.min(legs.duration, climax.duration)).to.be.above(60);
      const pitches = [...legs.notes, ...climax.notes].map(({ pitch }) => pitch % 12);
      expect([...new Set(pitches)]).to.have.members([0, 2, 4, 5, 7, 9, 11]);
    }
  });

  it('changes the music when a set piece begins', async () => {
    const state = { leg: 5, wave: 0 };
    const played = [];
    await render(
      soundtrackFor(() => state),
      0.2,
      (player, tenth) => {
        if (tenth) return;
        player.sequencer.play = (track) => played.push(track);
        player.update('play', standard);
        state.wave = 3;
        for (const event of [nearMiss, events.at(-1)]) player.play(event);
      },
    );
    expect(played).to.have.ordered.members([SECTOR_MUSIC[1].cruise, SECTOR_MUSIC[1].setPiece]);
  });
});
