import { range, seeded } from '../core/random.ts';

export function whiteNoise(context: BaseAudioContext, time: number, channels: number): AudioBuffer {
  const buffer = context.createBuffer(channels, time * context.sampleRate, context.sampleRate);
  const source = seeded('noise');
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) samples[i] = range(source, -1, 1);
  }
  return buffer;
}
