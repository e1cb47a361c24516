import { expect, fixtureSync, html } from '@open-wc/testing';
import { watchSizes } from '../../src/element/watch-sizes.ts';

async function frames(count = 4) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

describe('watching sizes', () => {
  let box, errors;
  const note = ({ message }) => errors.push(message);
  beforeEach(() => {
    box = fixtureSync(html`<div style="width: 10px; height: 10px"></div>`);
    errors = [];
    addEventListener('error', note);
  });
  afterEach(() => removeEventListener('error', note));

  it('tells of each size once, in consecutive frames too, until it is stopped', async () => {
    const seen = [];
    const stop = watchSizes([box], () => seen.push(box.offsetWidth));
    await frames();
    for (const width of [20, 30, 40, 0, 50]) {
      box.style.width = `${width}px`;
      await frames(1);
    }
    stop();
    box.style.width = '60px';
    await frames();
    expect(seen).to.eql([10, 20, 30, 40, 0, 50]);
  });

  it('raises no error if the call changes a size, and then tells of that size', async () => {
    const seen = [];
    const stop = watchSizes([box], () => {
      seen.push(box.offsetHeight);
      queueMicrotask(() => (box.style.height = '20px'));
    });
    await frames();
    stop();
    expect(errors).to.eql([]);
    expect(seen).to.eql([10, 20]);
  });
});
