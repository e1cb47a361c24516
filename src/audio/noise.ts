import { range, seeded } from '../core/random.ts';

/** Seconds in which the reverb falls by 60 dB. */
const REVERB_TIME = 3;
/** By now it is 40 dB down, and a convolver's cost grows with its length. */
const IMPULSE_SECONDS = 1.75;
/** Makes up for the shortened impulse, since a convolver normalises its buffer by mean power. */
export const REVERB_GAIN = Math.sqrt(REVERB_TIME / IMPULSE_SECONDS);

export function whiteNoise(context: BaseAudioContext, time: number, channels: number): AudioBuffer {
  const buffer = context.createBuffer(channels, time * context.sampleRate, context.sampleRate);
  const source = seeded('noise');
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) samples[i] = range(source, -1, 1);
  }
  return buffer;
}

/** The reverb's impulse response: noise that dies away, and loses its highs first. */
export function reverbImpulse(context: BaseAudioContext): AudioBuffer {
  const buffer = whiteNoise(context, IMPULSE_SECONDS, 2);
  const fall = 0.001 ** (1 / (REVERB_TIME * context.sampleRate));
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    for (let i = 1, level = 1; i < samples.length; i++, level *= fall) {
      samples[i] = samples[i - 1] + (samples[i] * level - samples[i - 1]) * (0.12 + 0.4 * level);
    }
  }
  return buffer;
}
