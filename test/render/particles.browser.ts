import { expect } from '@open-wc/testing';
import { Batch } from '../../src/render/batch.ts';
import { Particles } from '../../src/render/particles.ts';
import { clearDisplays, createDisplay } from './display.ts';

const burst = { x: 50, y: 50, count: 60, colour: 0xffffff, speed: 60, life: 2, radius: 3 };

function inkAfterHalfASecond(changes, rate = 60) {
  const particles = new Particles();
  particles.burst({ ...burst, ...changes });
  for (let frame = 0; frame < rate / 2; frame++) particles.draw(new Batch(), 1 / rate);
  return createDisplay((batch) => particles.draw(batch, 0))
    .picture()
    .ink();
}

describe('particles', () => {
  afterEach(clearDisplays);

  it('fly outward, slow down and fall', () => {
    const free = inkAfterHalfASecond({ drag: 0 });
    expect(free.width).closeTo(60, 8);
    expect(inkAfterHalfASecond({ drag: 4 }).width).below(free.width * 0.6);
    expect(inkAfterHalfASecond({ drag: 0, gravity: 80 }).y).closeTo(free.y + 10, 1);
  });

  it('go as far at 30 Hz as at 144 Hz', () => {
    const fast = { drag: 8, speed: 340 };
    expect(inkAfterHalfASecond(fast, 30).width).closeTo(inkAfterHalfASecond(fast, 144).width, 1);
  });

  it('never outgrow their pool, and stop asking for frames when the last has gone', () => {
    const particles = new Particles(100);
    const after = (delta) => {
      const batch = new Batch();
      return [particles.draw(batch, delta), batch.count];
    };
    particles.burst(burst);
    particles.burst({ ...burst, life: 10 });
    expect(after(0)).eql([true, 100]);
    expect(after(2)).eql([true, 40]);
    expect(after(8)).eql([false, 0]);
  });
});
