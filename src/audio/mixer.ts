import type { Voice } from './sound-effect.ts';
import { nextTask } from './next-task.ts';
import { fillWithNoise } from './noise.ts';
import { connectReverb } from './reverb.ts';

const NOISE_TIME = 2;
const ECHO_FEEDBACK = 0.4;
const ECHO_CUTOFF = 2400;
/** Places on each side of the centre. The ear cannot tell neighbours apart. */
const PAN_STEPS = 20;
/** FM leaves inaudible energy below this, which would trigger the limiter. */
const HIGH_PASS_HERTZ = 28;

/** The ceiling leaves levels under `KNEE` alone, and bends those up to `HEADROOM` in under `CEILING`. */
const KNEE = 0.75;
const CEILING = 0.97;
const HEADROOM = 4;

/** Eases `param` to `value`, coming within 60 dB of it after `time` seconds. */
export function easeParam(param: AudioParam, value: number, start: number, time: number): void {
  param.setTargetAtTime(value, start, time / Math.log(1000));
}

/** What all sounds share: one reverb, and the limiter on the way out. */
export class Mixer {
  readonly master: GainNode;
  readonly reverb: GainNode;
  readonly noise: AudioBuffer;
  /** Sounds are dry, and noise is silent, for the few milliseconds until this resolves. */
  readonly ready: Promise<void>;
  readonly #output: AudioNode;

  constructor(readonly context: BaseAudioContext) {
    this.master = new GainNode(context);
    this.reverb = new GainNode(context);
    this.noise = context.createBuffer(1, NOISE_TIME * context.sampleRate, context.sampleRate);
    this.ready = this.#load();
    const ceiling = (this.#output = new WaveShaperNode(context));
    // As an option, the curve would be read one number at a time.
    ceiling.curve = ceilingCurve();
    // A compressor lets the first moment of a loud sound through, so a fixed ceiling follows it.
    this.master
      .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: HIGH_PASS_HERTZ }))
      .connect(new DynamicsCompressorNode(context, { threshold: -8, knee: 4, ratio: 20, attack: 0.002 }))
      .connect(new GainNode(context, { gain: 1 / HEADROOM }))
      .connect(ceiling)
      .connect(context.destination);
  }

  disconnect(): void {
    this.#output.disconnect();
  }

  async #load(): Promise<void> {
    await nextTask();
    fillWithNoise(this.noise);
    await connectReverb(this.reverb, this.master);
  }
}

/** A group of sounds with one fader and an echo of its own. It starts silent. */
export class Channel {
  readonly dry: GainNode;
  readonly reverb: GainNode;
  readonly echo: DelayNode;
  readonly #inputs = new Map<string, AudioNode>();
  #level = 0;

  constructor(
    readonly mixer: Mixer,
    echoTime: number,
  ) {
    const { context } = mixer;
    this.dry = new GainNode(context, { gain: 0 });
    this.reverb = new GainNode(context, { gain: 0 });
    this.echo = new DelayNode(context, { delayTime: echoTime, maxDelayTime: echoTime });
    this.dry.connect(mixer.master);
    this.reverb.connect(mixer.reverb);
    const repeats = this.echo.connect(new BiquadFilterNode(context, { frequency: ECHO_CUTOFF }));
    repeats.connect(this.dry);
    repeats.connect(new GainNode(context, { gain: ECHO_FEEDBACK })).connect(this.echo);
  }

  /** Pans a note and feeds the reverb and the echo. Nodes are slow to make, so notes that are alike share these. */
  inputFor({ reverb = 0, echo = 0 }: Voice, pan = 0): AudioNode {
    const place = Math.round(pan * PAN_STEPS);
    // A panner at the centre is 3 dB quieter than none, so the two have different keys.
    const key = [reverb, echo, pan ? place : 'none'].join();
    let input = this.#inputs.get(key);
    if (input) return input;
    const { context } = this.mixer;
    input = pan ? new StereoPannerNode(context, { pan: place / PAN_STEPS }) : new GainNode(context);
    input.connect(this.dry);
    if (reverb) input.connect(new GainNode(context, { gain: reverb })).connect(this.reverb);
    if (echo) input.connect(new GainNode(context, { gain: echo })).connect(this.echo);
    this.#inputs.set(key, input);
    return input;
  }

  fade(level: number, time: number): void {
    if (level === this.#level) return;
    this.#level = level;
    for (const { gain } of [this.dry, this.reverb])
      easeParam(gain, level, this.mixer.context.currentTime, time);
  }

  disconnect(): void {
    for (const node of [this.dry, this.reverb, this.echo]) node.disconnect();
  }
}

function ceilingCurve(): Float32Array<ArrayBuffer> {
  const half = 1024;
  const room = CEILING - KNEE;
  return Float32Array.from({ length: 2 * half + 1 }, (_, index) => {
    const input = (index / half - 1) * HEADROOM;
    const excess = Math.abs(input) - KNEE;
    return excess <= 0 ? input : Math.sign(input) * (KNEE + room * Math.tanh(excess / room));
  });
}
