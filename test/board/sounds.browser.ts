import { expect } from '@open-wc/testing';
import { parseTrack } from '../../src/audio/parse-track.ts';
import { soundtrack } from '../../src/board/audio/sounds.ts';
import { THEMES } from '../../src/core/messages/settings.ts';
import { checkSoundtrack } from '../audio/check-soundtrack.ts';

const step = (length) => ({ type: 'step', cell: 0, length });
const events = [
  step(2),
  { type: 'back', cell: 0, length: 1 },
  ...['move', 'undo', 'redo', 'blocked'].map((type) => ({ type, move: [[3, 1]] })),
  ...['press', 'join', 'cut', 'refuse', 'hint', 'solved', 'failed'].map((type) => ({ type, cell: 0 })),
  { type: 'reflect', places: [1, 4] },
  ...['unlock', 'flip', 'stranded'].map((type) => ({ type })),
];
const tracks = ['light', 'dark', 'neon', 'wooden'].map((theme) => ({ theme }));

const pitchOf = (length) => soundtrack.effect(step(length))[0].pitch;

describe('the sound of the logic games', () => {
  checkSoundtrack(soundtrack, { events, main: { type: 'join', cell: 0 }, tracks });

  it('gives each action a sound of its own', () => {
    const sounds = new Set(events.map((event) => JSON.stringify(soundtrack.effect(event))));
    expect(sounds.size).to.equal(events.length);
  });

  it('climbs as a path grows, and keeps moving on the longest without getting shrill', () => {
    for (let length = 2; length <= 15; length++) expect(pitchOf(length)).to.be.above(pitchOf(length - 1));
    for (let length = 16; length <= 2500; length++)
      expect(pitchOf(length))
        .to.be.below(96)
        .and.not.equal(pitchOf(length - 1));
  });

  it('has a piece for every theme, in one key with the effects', () => {
    const music = new Set(Object.keys(THEMES).map((theme) => soundtrack.music('play', { theme })));
    expect(music.size).to.equal(4);
    const notes = [
      ...[...music].flatMap((track) => parseTrack(track).notes),
      ...events.flatMap(soundtrack.effect),
    ];
    expect([...new Set(notes.map(({ pitch }) => pitch % 12))]).to.have.members([0, 2, 4, 5, 7, 9, 11]);
  });
});
