import { expect } from '@open-wc/testing';
import { parseTrack } from '../../src/audio/parse-track.ts';
import { measure, render, standard } from './render.ts';

const SILENCE = 0.002;

/**
 * Declares the tests that every game's sound must pass. `events` has a sample of each event that
 * sounds, and `main` is the one that players hear most. `tracks` has the settings that choose each track.
 */
export function checkSoundtrack(soundtrack, { events, main, tracks = [{}] }) {
  const alone = (event) => {
    const ends = soundtrack.effect(event).map(({ at = 0, hold = 0, voice }) => at + hold + voice.release);
    return render(soundtrack, Math.ceil(Math.max(...ends)) + 2, (player, tenth) => {
      if (tenth === 0) player.update('play', { ...standard, musicVolume: 0 });
      if (tenth === 3) player.play(event);
    });
  };

  for (const event of events) {
    it(`${event.type} is audible, stays clear of the ceiling and dies away`, async () => {
      const sound = await alone(event);
      expect(measure(sound).peak).to.be.within(0.03, 0.75);
      expect(measure(sound, sound.duration - 0.1).peak).to.be.below(SILENCE);
    });
  }

  for (const choice of tracks) {
    const settings = { ...standard, ...choice };
    const name = Object.values(choice).join(' ') || 'the music';

    it(`${name} runs for over a minute before it repeats`, () => {
      expect(parseTrack(soundtrack.music('play', settings)).duration).to.be.above(60);
    });

    it(`${name} is audible, and under the effects`, async () => {
      const music = measure(await render(soundtrack, 5, (player) => player.update('play', settings)), 1);
      expect(music.rms).to.be.above(0.015);
      expect(music.peak).to.be.below(measure(await alone(main)).peak);
    });
  }

  it('never clips, with every effect at once at full volume', async () => {
    const sound = await render(soundtrack, 2, (player, tenth) => {
      player.update('play', { ...standard, ...tracks[0], musicVolume: 100, effectsVolume: 100 });
      if (tenth >= 3) for (const event of events) player.play(event);
    });
    expect(measure(sound).peak).to.be.within(0.5, 0.98);
  });
}
