import type { Voice } from './effect.ts';
import { hall, HALL_GAIN, whiteNoise } from './noise.ts';

const NOISE_TIME = 2;
const ECHO_FEEDBACK = 0.4;
const ECHO_CUTOFF = 2400;
/** Places on each side of the centre. The ear cannot tell neighbours apart. */
const PAN_STEPS = 20;
/** FM leaves energy under this many hertz, which nobody hears but the limiter. */
const RUMBLE = 28;

/** The ceiling leaves levels under `KNEE` alone, and bends those up to `HEADROOM` in under `CEILING`. */
const KNEE = 0.75;
const CEILING = 0.97;
const HEADROOM = 4;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Eases `param` to `value`, coming within 60 dB of it after `time` seconds. */
export function settle(param: AudioParam, value: number, start: number, time: number): void {
  param.setTargetAtTime(value, start, time / Math.log(1000));
}

/** What all sounds share: one reverb, and the limiter on the way out. */
export class Mixer {
  readonly master: GainNode;
  readonly reverb: ConvolverNode;
  readonly noise: AudioBuffer;
  /** Sounds are dry for the few milliseconds until this resolves. */
  readonly ready: Promise<void>;

  constructor(readonly context: BaseAudioContext) {
    this.master = new GainNode(context);
    this.reverb = new ConvolverNode(context);
    this.ready = this.#openHall();
    this.noise = whiteNoise(context, NOISE_TIME, 1);
    // A compressor lets the first moment of a loud sound through, so a fixed ceiling follows it.
    this.reverb
      .connect(new GainNode(context, { gain: HALL_GAIN }))
      .connect(this.master)
      .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: RUMBLE }))
      .connect(new DynamicsCompressorNode(context, { threshold: -8, knee: 4, ratio: 20, attack: 0.002 }))
      .connect(new GainNode(context, { gain: 1 / HEADROOM }))
      .connect(new WaveShaperNode(context, { curve: ceilingCurve() }))
      .connect(context.destination);
  }

  /** Each step takes a slow phone two frames, so each has a task of its own. */
  async #openHall(): Promise<void> {
    await nextTask();
    const buffer = hall(this.context);
    await nextTask();
    this.reverb.buffer = buffer;
  }
}

/** A group of sounds with one fader and an echo of its own. It starts silent. */
export class Channel {
  readonly dry: GainNode;
  readonly reverb: GainNode;
  readonly echo: DelayNode;
  readonly #inlets = new Map<number, AudioNode>();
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
  inlet({ reverb = 0, echo = 0 }: Voice, pan = 0): AudioNode {
    const place = Math.round(pan * PAN_STEPS);
    // A byte for each send and one for the place. A panner at the centre is 3 dB quieter than none.
    const key = ((reverb * 255) << 16) | ((echo * 255) << 8) | (pan ? place + 128 : 0);
    let inlet = this.#inlets.get(key);
    if (inlet) return inlet;
    const { context } = this.mixer;
    inlet = pan ? new StereoPannerNode(context, { pan: place / PAN_STEPS }) : new GainNode(context);
    inlet.connect(this.dry);
    if (reverb) inlet.connect(new GainNode(context, { gain: reverb })).connect(this.reverb);
    if (echo) inlet.connect(new GainNode(context, { gain: echo })).connect(this.echo);
    this.#inlets.set(key, inlet);
    return inlet;
  }

  fade(level: number, time: number): void {
    if (level === this.#level) return;
    this.#level = level;
    for (const { gain } of [this.dry, this.reverb]) settle(gain, level, this.mixer.context.currentTime, time);
  }

  disconnect(): void {
    for (const node of [this.dry, this.reverb, this.echo]) node.disconnect();
  }
}

function ceilingCurve(): Float32Array {
  const half = 1024;
  const room = CEILING - KNEE;
  return Float32Array.from({ length: 2 * half + 1 }, (_, index) => {
    const input = (index / half - 1) * HEADROOM;
    const excess = Math.abs(input) - KNEE;
    return excess <= 0 ? input : Math.sign(input) * (KNEE + room * Math.tanh(excess / room));
  });
}
