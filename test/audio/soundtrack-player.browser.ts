import { expect } from '@open-wc/testing';
import { measure, RATE, render, standard, strength } from './render.ts';

const tone = { wave: 'sine', gain: 0.2, release: 0.1 };
const loop = (pattern) => ({
  tempo: 240,
  beatsPerBar: 4,
  chords: { A: 'A4' },
  parts: { tone },
  sections: { only: { chords: 'A', tone: pattern } },
  form: 'only',
});
const tracks = { low: loop('A4'), high: loop('A5'), pulse: loop('A4 . . . A4 . . .') };
const soundtrack = { effect: (notes) => notes, music: (_scene, { track }) => tracks[track] };
const full = { ...standard, musicVolume: 100, effectsVolume: 100 };

const sound = (notes, settings = full) =>
  render(soundtrack, 1.5, (player, tenth) => {
    player.update('play', settings);
    if (tenth === 5) player.play(notes);
  });
const held = (voice) => sound([{ voice: { ...tone, ...voice }, pitch: 69, hold: 0.5 }]);

describe('the synthesiser', () => {
  it('plays a note at its pitch, and starts and stops it without a click', async () => {
    const note = await held({});
    const { peak, step } = measure(note);
    expect(strength(note, 440, 0.6, 0.9)).to.be.closeTo(peak, peak * 0.05);
    expect(step).to.be.within(0.001, ((2 * Math.PI * 440) / RATE) * peak * 1.1);
  });

  it('glides, modulates, filters and pans', async () => {
    const glide = await held({ glide: { from: 12, time: 0.25 } });
    expect(strength(glide, 440, 0.52, 0.62)).to.be.below(0.02);
    expect(strength(glide, 440, 0.8, 1)).to.be.above(0.15);
    expect(strength(await held({ fm: { ratio: 2, depth: 1, decay: 9 } }), 1320, 0.6, 0.9)).to.be.above(0.03);
    const noise = await held({ wave: 'noise', filter: { type: 'lowpass', from: 8000, to: 100, time: 0.4 } });
    expect(measure(noise, 0.52, 0.6).rms).to.be.above(3 * measure(noise, 0.92, 1).rms);
    const right = await held({ pan: 1 });
    expect(strength(right, 440, 0.6, 0.9)).to.be.below(measure(right).peak / 1000);
  });

  it('leaves no parameter with an input once a note ends, which WebKit could crash on collecting', async () => {
    const calls = { connect: [], disconnect: [] };
    const { connect, disconnect } = AudioNode.prototype;
    for (const [name, method] of Object.entries({ connect, disconnect })) {
      AudioNode.prototype[name] = function (...args) {
        if (args[0] instanceof AudioParam) calls[name].push(args[0]);
        return method.apply(this, args);
      };
    }
    await held({ detune: 5, fm: { ratio: 2, depth: 1, decay: 9 } }).finally(() =>
      Object.assign(AudioNode.prototype, { connect, disconnect }),
    );
    expect(calls.connect).to.have.length(2);
    expect(calls.disconnect).to.have.members(calls.connect);
  });

  for (const send of ['reverb', 'echo']) {
    it(`rings on through the ${send}`, async () => {
      expect(measure(await held({}), 1.2).peak).to.be.below(1e-4);
      expect(measure(await held({ [send]: 1 }), 1.2).peak).to.be.above(0.01);
    });
  }
});

describe('the mixer', () => {
  it('holds ninety notes in unison under full scale', async () => {
    const blast = Array.from({ length: 90 }, () => ({ voice: { ...tone, gain: 1 }, pitch: 45, hold: 0.3 }));
    expect(measure(await sound(blast)).peak).to.be.within(0.8, 0.98);
  });

  it('is silent at no volume, reverb and echo too', async () => {
    const notes = [{ voice: { ...tone, reverb: 1, echo: 1 }, pitch: 69 }];
    expect(measure(await sound(notes, { track: 'low', musicVolume: 0, effectsVolume: 0 })).peak).to.equal(0);
  });

  it('ducks the music in a menu', async () => {
    const music = await render(soundtrack, 3, (player, tenth) =>
      player.update(tenth < 20 ? 'play' : 'menu', { ...full, track: 'low' }),
    );
    expect(measure(music, 2.6, 2.9).rms / measure(music, 1.6, 1.9).rms).to.be.within(0.3, 0.6);
  });
});

describe('an effect', () => {
  const run = [69, 72, 76, 81, 84, 88].map((pitch, index) => ({
    voice: tone,
    pitch,
    at: 0.15 * index,
    hold: 0.1,
  }));

  it('makes only its first notes at once, and plays every one on time', async () => {
    let made = 0;
    let atOnce;
    const heard = await render(soundtrack, 1.5, (player, tenth) => {
      player.update('play', full);
      if (tenth !== 5) return;
      const { context } = player.mixer;
      const create = context.createOscillator.bind(context);
      context.createOscillator = () => (made++, create());
      player.play(run);
      atOnce = made;
    });
    expect([atOnce, made]).eql([1, 6]);
    for (const { pitch, at } of run)
      expect(strength(heard, 440 * 2 ** ((pitch - 69) / 12), 0.54 + at, 0.6 + at)).to.be.above(0.1);
  });

  it('sounds once when it is played twice at the same moment', async () => {
    const twice = await render(soundtrack, 1.5, (player, tenth) => {
      player.update('play', full);
      if (tenth === 5) for (const notes of [run, run]) player.play(notes);
    });
    expect(measure(twice).peak).to.be.closeTo(measure(await sound(run)).peak, 0.001);
  });
});

describe('the sequencer', () => {
  it('cross-fades between tracks', async () => {
    const music = await render(soundtrack, 4, (player, tenth) =>
      player.update('play', { ...full, track: tenth < 10 ? 'low' : 'high' }),
    );
    for (const hertz of [440, 880]) expect(strength(music, hertz, 1.2, 1.4)).to.be.within(0.05, 0.2);
    expect(strength(music, 440, 3.6, 3.9)).to.be.below(0.001);
    expect(strength(music, 880, 3.6, 3.9)).to.be.above(0.18);
  });

  it('drops what a stall made late, and comes back on the beat', async () => {
    const direct = (player) => player.update('play', { ...full, track: 'pulse' });
    const steady = await render(soundtrack, 5, direct);
    const stalled = await render(soundtrack, 5, direct, { stalled: (tenth) => tenth > 10 && tenth < 38 });
    expect(measure(stalled, 2, 4).peak).to.be.below(1e-4);
    expect(measure(stalled, 4, 4.3).rms).to.be.closeTo(measure(steady, 4, 4.3).rms, 0.005);
    expect(measure(stalled, 4, 4.3).rms).to.be.above(0.05);
  });
});
