import { expect } from '@open-wc/testing';
import '../../src/games/zig-zag/index.ts';
import { find, mount, press, shown } from '../element/harness.ts';

const nextFrames = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/** A logic game keeps its drawing buffer, so its canvas can be read at any time. */
async function pixelsOf(game) {
  await nextFrames();
  const canvas = find(game, 'canvas');
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  pen.drawImage(canvas, 0, 0);
  return pen.getImageData(0, 0, canvas.width, canvas.height).data;
}

/** The share of the picture that has this colour, give or take its dither. */
function shareOf(pixels, colour) {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4)
    if (colour.every((value, index) => Math.abs(pixels[at + index] - value) <= 2)) count++;
  return (4 * count) / pixels.length;
}

/** Resolves once the game has heard of the change. */
function restyle(game, css) {
  const heard = new Promise((resolve) =>
    game.shadowRoot.addEventListener('transitionend', resolve, { once: true }),
  );
  game.parentElement.style.cssText += css;
  return heard;
}

const plain = async () => (await mount('zig-zag', { theme: 'plain', level: 12 })).game;

describe('the plain theme', () => {
  it("takes the page's colours in any notation, and follows them", async () => {
    const game = await plain();
    expect(shareOf(await pixelsOf(game), [255, 255, 255])).to.be.above(0.6);

    await restyle(
      game,
      'background: rgb(10 40 30); color: #ddd; --arcade-board: hsl(60 100% 90%); --arcade-path: navy',
    );
    const pixels = await pixelsOf(game);
    expect(shareOf(pixels, [10, 40, 30])).to.be.above(0.3);
    expect(shareOf(pixels, [255, 255, 204])).to.be.above(0.2);
    expect(shareOf(pixels, [0, 0, 128])).to.be.above(0);
    expect(getComputedStyle(find(game, '.frame')).color).to.equal('rgb(221, 221, 221)');

    await restyle(game, '--arcade-scenery: rgb(255 0 0 / 0.5)');
    expect(shareOf(await pixelsOf(game), [133, 20, 15])).to.be.above(0.3);
  });

  it("gives text and digits the page's typeface, and leaves another game its own", async () => {
    const [game, other] = [await plain(), await plain()];
    const before = (await pixelsOf(game)).join();
    await restyle(game, '--arcade-font: monospace');
    expect((await pixelsOf(game)).join() === before).to.be.false;
    expect(getComputedStyle(find(game, '.frame')).fontFamily).to.equal('monospace');
    game.style.display = 'none';
    await restyle(other, 'outline-color: red; --arcade-surface: #eee');
    expect((await pixelsOf(other)).join() === before).to.be.true;
  });

  it('offers no other theme, until the page takes it away', async () => {
    const game = await plain();
    const offersThemes = () => find(game, '[role=dialog]').textContent.includes('Wooden');
    await press(game, 'Settings');
    await shown(game, () => find(game, '[role=dialog]'));
    expect(offersThemes()).to.be.false;
    game.theme = 'dark';
    await shown(game, offersThemes);
    expect(find(game, '.frame').style.cssText).to.equal('');
    expect(shareOf(await pixelsOf(game), [255, 255, 255])).to.be.below(0.05);
  });
});
