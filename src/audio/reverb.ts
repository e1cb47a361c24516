import { nextTask } from './next-task.ts';
import { fillWithNoise } from './noise.ts';

/** Seconds in which the reverb falls by 60 dB. */
const REVERB_TIME = 3;
/** By now it is 40 dB down, and a convolver's cost grows with its length. */
const IMPULSE_SECONDS = 1.75;
/** Given the whole impulse at once, a convolver holds a slow phone up for over 60 ms. */
const PARTS = 2;
/** The gain, times the sample rate. It is set here, since a convolver would scale each part by its own power. */
const LEVEL = 727;

/** Noise that dies away, and loses its highs first. */
function shape(samples: Float32Array, sampleRate: number): void {
  const fall = 0.001 ** (1 / (REVERB_TIME * sampleRate));
  for (let i = 1, level = 1; i < samples.length; i++, level *= fall)
    samples[i] = samples[i - 1] + (samples[i] * level - samples[i - 1]) * (0.12 + 0.4 * level);
}

/** Puts a reverb between two nodes. */
export async function connectReverb(input: AudioNode, output: AudioNode): Promise<void> {
  const { context } = input;
  const { sampleRate } = context;
  const wet = new GainNode(context, { gain: LEVEL / sampleRate });
  wet.connect(output);
  await nextTask();
  const noise = context.createBuffer(2, IMPULSE_SECONDS * sampleRate, sampleRate);
  fillWithNoise(noise);
  const impulse = [noise.getChannelData(0), noise.getChannelData(1)];
  await nextTask();
  for (const samples of impulse) shape(samples, sampleRate);

  const length = Math.ceil(noise.length / PARTS);
  for (let start = 0; start < noise.length; start += length) {
    await nextTask();
    // The game has been left, and each new node would log a warning.
    if (context.state === 'closed') return;
    const buffer = context.createBuffer(2, length, sampleRate);
    impulse.forEach((samples, channel) => buffer.copyToChannel(samples.subarray(start), channel));
    input
      .connect(new DelayNode(context, { delayTime: start / sampleRate, maxDelayTime: IMPULSE_SECONDS }))
      .connect(new ConvolverNode(context, { buffer, disableNormalization: true }))
      .connect(wet);
  }
}
