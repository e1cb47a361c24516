import type { Note, Voice } from './effect.ts';
import { type Channel, type Mixer, settle } from './mixer.ts';

const SHORTEST_ATTACK = 0.004;

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** Schedules a note for the context's time `start`, and returns the time when it has died away. */
export function playNote(channel: Channel, note: Note, start: number): number {
  const { context } = channel.mixer;
  const { voice, pitch, hold = 0, level = 1, pan = voice.pan } = note;
  const { attack = SHORTEST_ATTACK, decay, release, filter } = voice;
  const letGo = start + Math.max(attack, hold);
  const end = letGo + release;

  const { audible, modulator } = sourcesOf(channel.mixer, voice, pitch, start);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime((voice.gain * level) / audible.length, start + attack);
  if (decay) settle(envelope.gain, 0, start + attack, decay);
  settle(envelope.gain, 0, letGo, release);

  let input: AudioNode = envelope;
  if (filter) {
    const node = new BiquadFilterNode(context, {
      type: filter.type,
      Q: filter.q ?? 1,
      frequency: filter.from,
    });
    // A value for each block of samples is smooth enough, and costs far less than one for each sample.
    node.frequency.automationRate = 'k-rate';
    sweep(node.frequency, filter.from, filter.to, start, filter.time);
    node.connect(envelope);
    input = node;
  }
  for (const source of audible) source.connect(input);
  for (const source of modulator ? [...audible, modulator] : audible) {
    source.start(start);
    source.stop(end);
  }

  const output = pan ? envelope.connect(new StereoPannerNode(context, { pan })) : envelope;
  output.connect(channel.dry);
  for (const send of ['reverb', 'echo'] as const) {
    if (voice[send]) output.connect(new GainNode(context, { gain: voice[send] })).connect(channel[send]);
  }
  return end;
}

interface Sources {
  audible: AudioScheduledSourceNode[];
  modulator?: OscillatorNode;
}

function sourcesOf({ context, noise }: Mixer, voice: Voice, pitch: number, start: number): Sources {
  const { wave: type, detune, glide, fm } = voice;
  if (type === 'noise')
    return { audible: [new AudioBufferSourceNode(context, { buffer: noise, loop: true })] };

  const frequency = hertz(pitch);
  const audible = (detune ? [-detune, detune] : [0]).map((cents) => {
    const oscillator = new OscillatorNode(context, { type, frequency, detune: cents });
    if (glide) sweep(oscillator.frequency, hertz(pitch + glide.from), frequency, start, glide.time);
    return oscillator;
  });
  if (!fm) return { audible };

  const modulator = new OscillatorNode(context, { frequency: frequency * fm.ratio });
  const depth = new GainNode(context, { gain: frequency * fm.ratio * fm.depth });
  settle(depth.gain, 0, start, fm.decay);
  modulator.connect(depth);
  for (const oscillator of audible) depth.connect(oscillator.frequency);
  return { audible, modulator };
}

function sweep(param: AudioParam, from: number, to: number, start: number, time: number): void {
  param.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + time);
}
