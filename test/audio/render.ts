import { SoundtrackPlayer } from '../../src/audio/soundtrack-player.ts';
import { commonSettings, defaultsOf } from '../../src/core/settings.ts';

export const RATE = 32_000;
export const standard = defaultsOf(commonSettings);

/** Renders offline. `direct(player, tenth)` is called at each tenth of a second, before `advance`. */
export async function render(soundtrack, seconds, direct, { stalled = (_tenth) => false } = {}) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const player = new SoundtrackPlayer(context, soundtrack);
  await player.mixer.ready;
  direct(player, 0);
  for (let tenth = 1; tenth < seconds * 10; tenth++) {
    void context.suspend(tenth / 10).then(() => {
      try {
        direct(player, tenth);
        if (!stalled(tenth)) player.advance();
      } finally {
        void context.resume();
      }
    });
  }
  return context.startRendering();
}

/** Levels of both channels between two times. `step` is the largest jump between neighbouring samples. */
export function measure(buffer, from = 0, to = buffer.duration) {
  let peak = 0;
  let step = 0;
  let energy = 0;
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel).subarray(from * RATE, to * RATE);
    for (let i = 0; i < samples.length; i++) {
      peak = Math.max(peak, Math.abs(samples[i]));
      if (i > 0) step = Math.max(step, Math.abs(samples[i] - samples[i - 1]));
      energy += samples[i] ** 2;
    }
  }
  return { peak, step, rms: Math.sqrt(energy / (2 * (to - from) * RATE)) };
}

/** The amplitude of one frequency between two times, on the left channel. */
export function strength(buffer, hertz, from, to) {
  const samples = buffer.getChannelData(0).subarray(from * RATE, to * RATE);
  const along = (wave) =>
    samples.reduce((sum, sample, i) => sum + sample * wave((2 * Math.PI * hertz * i) / RATE), 0);
  return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / samples.length;
}
