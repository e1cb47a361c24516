import type { Note, Voice } from './sound-effect.ts';
import { type Channel, easeParam } from './mixer.ts';

const SHORTEST_ATTACK = 0.004;

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** Schedules a note for the context's time `start`, and returns the time when it has died away. */
export function playNote(channel: Channel, note: Note, start: number): number {
  const { context, noise } = channel.mixer;
  const { voice, pitch, hold = 0, level = 1, pan = voice.pan } = note;
  const { wave, attack = SHORTEST_ATTACK, decay, release, detune, glide, fm, filter } = voice;
  const releaseTime = start + Math.max(attack, hold);
  const end = releaseTime + release;
  const sources = detune && wave !== 'noise' ? 2 : 1;

  const envelope = context.createGain();
  const { gain } = envelope;
  gain.value = 0;
  gain.setValueAtTime(0, start).linearRampToValueAtTime((voice.gain * level) / sources, start + attack);
  if (decay) easeParam(gain, 0, start + attack, decay);
  easeParam(gain, 0, releaseTime, release);
  envelope.connect(channel.inputFor(voice, pan));
  const input = filter ? filterInto(envelope, filter, start) : envelope;

  if (wave === 'noise') {
    playSource(new AudioBufferSourceNode(context, { buffer: noise, loop: true }), input, start, end);
    return end;
  }
  const frequency = hertz(pitch);
  const modulation = fm && modulate(context, frequency, fm, start, end);
  for (let source = 0; source < sources; source++) {
    const oscillator = context.createOscillator();
    oscillator.type = wave;
    oscillator.frequency.value = frequency;
    if (detune) oscillator.detune.value = source ? detune : -detune;
    if (glide) sweep(oscillator.frequency, hertz(pitch + glide.from), frequency, start, glide.time);
    if (modulation) connectUntilEnded(modulation, oscillator);
    playSource(oscillator, input, start, end);
  }
  return end;
}

function playSource(source: AudioScheduledSourceNode, into: AudioNode, start: number, end: number): void {
  source.connect(into);
  source.start(start);
  source.stop(end);
}

function filterInto(next: AudioNode, filter: NonNullable<Voice['filter']>, start: number): AudioNode {
  const node = next.context.createBiquadFilter();
  node.type = filter.type;
  if (filter.q !== undefined) node.Q.value = filter.q;
  node.frequency.value = filter.from;
  // A value for each block of samples is smooth enough, and costs far less than one for each sample.
  node.frequency.automationRate = 'k-rate';
  sweep(node.frequency, filter.from, filter.to, start, filter.time);
  node.connect(next);
  return node;
}

/** Frequency modulation: a signal in hertz, to add to an oscillator's frequency. */
function modulate(
  context: BaseAudioContext,
  frequency: number,
  { ratio, depth, decay }: NonNullable<Voice['fm']>,
  start: number,
  end: number,
): AudioNode {
  const modulator = context.createOscillator();
  const swing = context.createGain();
  modulator.frequency.value = frequency * ratio;
  swing.gain.value = frequency * ratio * depth;
  easeParam(swing.gain, 0, start, decay);
  playSource(modulator, swing, start, end);
  return swing;
}

/** WebKit can crash if it collects a parameter that still has an input. */
function connectUntilEnded(modulation: AudioNode, oscillator: OscillatorNode): void {
  modulation.connect(oscillator.frequency);
  oscillator.addEventListener('ended', () => modulation.disconnect(oscillator.frequency));
}

function sweep(param: AudioParam, from: number, to: number, start: number, time: number): void {
  param.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + time);
}
