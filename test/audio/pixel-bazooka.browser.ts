import { expect } from '@open-wc/testing';
import { parseTrack } from '../../src/audio/parse-track.ts';
import { WEAPONS } from '../../src/games/pixel-bazooka/level/types.ts';
import { soundtrack } from '../../src/games/pixel-bazooka/audio/sounds.ts';
import { soundtrackFor } from '../../src/games/pixel-bazooka/frontier/audio/sounds.ts';
import { checkSoundtrack } from './check-soundtrack.ts';
import { measure, render, standard, strength } from './render.ts';

const blast = (radius, chain = 0) => ({ type: 'blast', x: 160, radius, chain });
const warn = (weapon) => ({ type: 'warn', x: 160, weapon });
const loudest = [blast(160, 3), warn('gun'), { type: 'armour-shatter', x: 300 }, { type: 'end', won: true }];
const others = [
  ...WEAPONS.flatMap((weapon) => ['warn', 'shoot', 'ricochet'].map((type) => ({ type, weapon }))),
  ...['wood', 'stone'].flatMap((material) => ['crack', 'crumble'].map((type) => ({ type, material }))),
  ...['water', 'spikes', 'lava'].map((kind) => ({ type: 'splash', kind })),
  ...['explosive', 'rapid', 'shield'].map((kind) => ({ type: 'power-up', kind })),
  ...['raise', 'lower', 'reloaded', 'armour-crack', 'kill', 'hurt', 'shielded', 'end'].map((type) => ({
    type,
  })),
  { type: 'fire', power: 50 },
];

const hear = (events) =>
  render(soundtrack, 1, (player, tenth) => {
    player.update('play', { ...standard, musicVolume: 0, effectsVolume: 100 });
    if (tenth === 2) for (const event of events) player.play(event);
  });

describe('the sound of Pixel Bazooka', () => {
  checkSoundtrack(soundtrack, { events: loudest, main: blast(30) });

  it('tells weapons, materials, hazards and power-ups apart', () => {
    const sounds = others.map(soundtrack.effect);
    expect(sounds).not.to.include(undefined);
    // A stone and an arrow land alike.
    expect(new Set(sounds.map((sound) => JSON.stringify(sound))).size).to.equal(others.length - 1);
  });

  it('gives a bigger blast more bass', async () => {
    const [small, big] = await Promise.all([hear([blast(24)]), hear([blast(80)])]);
    expect(strength(big, 49, 0.3, 0.6)).to.be.above(Math.max(0.1, 4 * strength(small, 49, 0.3, 0.6)));
    expect(measure(big).rms).to.be.above(1.5 * measure(small).rms);
  });

  it('sounds a warning through twenty barrels and their rubble, without clipping', async () => {
    const rubble = { type: 'crumble', material: 'stone' };
    const chain = Array.from({ length: 20 }, (_, index) => [blast(58, index + 1), rubble]).flat();
    const [plain, warned] = await Promise.all([hear(chain), hear([...chain, warn('gun')])]);
    expect(strength(warned, 1760, 0.69, 0.75)).to.be.above(2 * strength(plain, 1760, 0.69, 0.75));
    expect(measure(warned).peak).to.be.below(0.98);
  });

  it('has over a minute of music for each scene, in one key with the effects', () => {
    const scores = [...new Set(['menu', 'play', 'over'].map(soundtrack.music))].map(parseTrack);
    expect(scores.filter(({ duration }) => duration > 60)).to.have.length(3);
    const notes = [
      ...scores.flatMap((score) => score.notes),
      ...[...loudest, ...others].flatMap(soundtrack.effect),
    ];
    expect([...new Set(notes.map(({ pitch }) => pitch % 12))]).to.have.members([0, 2, 4, 5, 7, 9, 11]);
  });
});

describe('the sound of Frontier', () => {
  const [trail, showdown] = [false, true].map((boss) => soundtrackFor(() => boss));
  const types = [
    'split',
    'bounce',
    'bore',
    'ignite',
    'deflect',
    'shell',
    'boss-hit',
    'boss-enraged',
    'boss-down',
  ];
  const events = types.map((type) => ({ type, x: 160 }));
  checkSoundtrack(trail, {
    events: [...events.slice(1, 3), ...events.slice(-2), blast(60)],
    main: blast(30),
  });

  it('gives each event a sound of its own, and each scene over a minute of music', () => {
    expect(new Set(events.map((event) => JSON.stringify(trail.effect(event)))).size).to.equal(types.length);
    const tracks = new Set([trail.music('menu'), trail.music('play'), showdown.music('play')]);
    expect([...tracks].filter((track) => parseTrack(track).duration > 60)).to.have.length(3);
  });
});
