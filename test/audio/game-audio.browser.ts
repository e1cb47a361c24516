import { expect, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { GameAudio } from '../../src/audio/game-audio.ts';
import { standard } from './render.ts';

const tone = { wave: 'sine', gain: 0.3, release: 0.1 };
const track = {
  tempo: 480,
  beatsPerBar: 1,
  chords: { A: 'A4' },
  parts: { tone },
  sections: { only: { chords: 'A', tone: '1' } },
  form: 'only',
};
const soundtrack = { effect: (pitch) => [{ voice: tone, pitch, hold: 1 }], music: () => track };

describe('GameAudio', () => {
  const RealContext = AudioContext;
  let contexts;
  let audio;

  /** A real context whose output goes to a meter. */
  class MeteredContext extends RealContext {
    meter = new AnalyserNode(this);
    constructor() {
      super();
      this.meter.connect(super.destination);
      contexts.push(this);
    }
    get destination() {
      return this.meter;
    }
  }

  const until = (holds) => waitUntil(holds, String(holds), { interval: 10, timeout: 10_000 });
  const reaches = (state) => until(() => contexts.at(-1).state === state);
  const gesture = async () => {
    document.addEventListener('keydown', () => audio.wake(), { once: true });
    await sendKeys({ press: 'a' });
  };
  const sounding = () => {
    const samples = new Float32Array(2048);
    contexts.at(-1).meter.getFloatTimeDomainData(samples);
    return contexts.at(-1).state === 'running' && samples.some((sample) => sample > 0.02);
  };

  beforeEach(() => {
    contexts = [];
    window.AudioContext = MeteredContext;
    audio = new GameAudio();
  });

  afterEach(() => {
    audio.close();
    window.AudioContext = RealContext;
  });

  it('makes no context before a gesture, and one however many follow', async () => {
    await audio.load(soundtrack);
    audio.update('play', standard);
    audio.play(60);
    expect(contexts).to.have.length(0);
    await gesture();
    await gesture();
    await until(sounding);
    expect(contexts).to.have.length(1);
  });

  it('plays effects when the gesture came before the player loaded', async () => {
    await gesture();
    audio.update('play', { ...standard, musicVolume: 0 });
    await audio.load(soundtrack);
    await reaches('running');
    expect(sounding()).to.equal(false);
    audio.play(60);
    await until(sounding);
  });

  describe('in play', () => {
    beforeEach(async () => {
      await audio.load(soundtrack);
      audio.update('play', standard);
      await gesture();
      await until(sounding);
    });

    for (const [when, phase, muted] of [
      ['without a scene', undefined, false],
      ['while muted', 'play', true],
    ]) {
      it(`sleeps ${when}, gestures or not, and carries on after`, async () => {
        audio.update(phase, { ...standard, muted });
        await reaches('suspended');
        const woken = new Promise((resolve) => contexts[0].addEventListener('statechange', resolve));
        await gesture();
        await woken;
        await reaches('suspended');
        audio.update('play', standard);
        await until(sounding);
      });
    }

    it('starts no timer if its context reports running after it was closed, as in WebKit', () => {
      audio.close();
      const { setInterval } = window;
      let timers = 0;
      window.setInterval = () => ++timers;
      Object.defineProperty(contexts[0], 'state', { value: 'running' });
      contexts[0].dispatchEvent(new Event('statechange'));
      window.setInterval = setInterval;
      expect(timers).to.equal(0);
    });

    it('gives up its context, and can be woken again', async () => {
      audio.close();
      await reaches('closed');
      await gesture();
      await until(sounding);
      expect(contexts).to.have.length(2);
    });
  });

  it('closes without an error straight after waking', async () => {
    const errors = [];
    window.addEventListener('unhandledrejection', ({ reason }) => errors.push(reason));
    await audio.load(soundtrack);
    await gesture();
    await reaches('suspended');
    audio.wake();
    audio.close();
    await reaches('closed');
    await gesture();
    expect(errors).to.deep.equal([]);
  });
});
