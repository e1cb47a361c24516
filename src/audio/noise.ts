import { range, seeded } from '../core/random.ts';

/** Fills every channel with white noise, the same each time. */
export function fillWithNoise(buffer: AudioBuffer): void {
  const source = seeded('noise');
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) samples[i] = range(source, -1, 1);
  }
}
