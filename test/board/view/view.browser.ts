import { expect } from '@open-wc/testing';
import { BoardView } from '../../../src/board/view/view.ts';
import { PALETTES } from '../../../src/board/view/art/palette.ts';
import { SCENERY } from '../../../src/board/view/art/scenery.ts';
import { Zoom } from '../../../src/board/view/zoom.ts';
import { themes } from '../../../src/element/styles/themes.ts';
import { packs as arrowPacks } from '../../../src/games/arrow-escape/rules/packs.ts';
import { packs as linkPacks } from '../../../src/games/number-link/rules/packs.ts';
import { Batch } from '../../../src/render/batch.ts';
import { contrast } from '../../../src/render/colour.ts';
import { clearDisplays, createDisplay } from '../../render/display.ts';

const CELL = 30;
const camera = { scale: CELL, bounds: { x: 0, y: 0, width: 4, height: 4 } };
const hint = { rule: 'corner', focus: 5, cells: [1, 4], move: [] };

/** Zig Zag's packs have the scenery of Number Link's. */
const PACKS = {
  'arrow-escape': Object.keys(arrowPacks),
  'number-link': Object.keys(linkPacks),
};
const sceneries = { plain: SCENERY };
for (const [tag, ids] of Object.entries(PACKS))
  for (const id of ids)
    sceneries[id] = (await import(`../../../src/games/${tag}/packs/${id}.ts`)).look.scenery;
const backdrops = Object.entries(sceneries).flatMap(([name, byTheme]) =>
  Object.entries(byTheme).map((entry) => [name, ...entry]),
);

const colourOf = (channels) => channels.reduce((colour, channel) => (colour << 8) | channel);

function setUp(painter = {}, side = 4) {
  const state = { puzzle: { width: side, height: side } };
  const board = { state };
  const view = new BoardView(board, { reset() {}, react() {}, draw: () => false, ...painter }, new Zoom());
  view.reset(state);
  const draw = (batch, changes) =>
    view.draw(batch, camera, { theme: 'light', delta: 0.1, ...changes }, state);
  const frame = (changes) => {
    const batch = new Batch();
    return { busy: draw(batch, changes), sprites: batch.count };
  };
  const framesToRest = (changes) => {
    let frames = 1;
    while (frame(changes).busy && frames < 100) frames++;
    return frames;
  };
  return { board, view, draw, frame, framesToRest };
}

function textColourOf(theme) {
  const host = document.body.appendChild(document.createElement('div'));
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [themes.styleSheet];
  root.innerHTML = `<p data-theme="${theme}" style="color: var(--text)"></p>`;
  const channels = getComputedStyle(root.firstChild).color.match(/\d+/g).map(Number);
  host.remove();
  return colourOf(channels);
}

describe('the view of a logic game', () => {
  afterEach(clearDisplays);

  for (const [name, theme, backdrop] of backdrops) {
    it(`keeps the HUD's text at 4.5:1 on every pixel of the ${name} scenery in ${theme}`, () => {
      const text = textColourOf(theme);
      // One square that takes in both a tall phone and a wide one.
      const glsl = `${backdrop.glsl.replace('vec3 scenery(', 'vec3 shown(')}
        vec3 scenery(vec2 p) { return shown(p * 2.2); }`;
      const side = 250;
      const picture = createDisplay(() => false, { width: side, height: side, backdrop: { glsl } }).picture();
      let worst = Infinity;
      for (let y = 0; y < side; y++)
        for (let x = 0; x < side; x++) worst = Math.min(worst, contrast(text, colourOf(picture.at(x, y))));
      expect(worst).to.be.at.least(4.5);
    });
  }

  it("tiles a silhouette, and leaves a painter's kinds to its material", () => {
    const { view, draw } = setUp({
      materials:
        'vec4 paint(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) { return vec4(1, 0, 0, 1); }',
      covers: (cell) => cell % 4 < 2,
      draw: (batch) => void batch.sprite(3, 0.5, 2.5, 0.3, 0.3),
    });
    const display = createDisplay((batch) => draw(batch), { width: 4, height: 4, materials: view.materials });
    const box = { x: 0, y: 0, width: 4 * CELL, height: 4 * CELL };
    display.renderer.resize(box, box);
    const picture = display.picture();
    expect(colourOf(picture.at(1.5, 1.5))).to.equal(PALETTES.light.cell);
    expect(colourOf(picture.at(3.5, 1.5))).to.equal(0);
    expect(colourOf(picture.at(0.5, 2.5))).to.equal(0xff0000);
  });

  it('costs no more sprites at 50x50 than at 4x4', () => {
    expect(setUp({}, 50).frame().sprites).to.equal(setUp().frame().sprites);
  });

  it('rests with or without a hint, but not while the painter moves', () => {
    const { board, framesToRest } = setUp();
    expect(framesToRest()).to.equal(1);
    board.hint = hint;
    expect(framesToRest()).to.be.within(2, 10);
    expect(framesToRest()).to.equal(1);
    expect(setUp({ draw: () => true }).frame().busy).to.be.true;
  });

  it('marks a mistake by shape as well as colour, and shows the cursor', () => {
    const { board, frame } = setUp();
    const counts = [{}, { hint }, { hint: { ...hint, rule: 'mistake' } }, { cursor: 0 }].map((change) => {
      Object.assign(board, change);
      return frame().sprites;
    });
    counts.slice(1).forEach((count, index) => expect(count).to.be.above(counts[index]));
  });

  it('throws confetti for a win, unless motion is reduced or another run comes', () => {
    const { board, view, framesToRest } = setUp();
    view.react({ type: 'solved' });
    expect(framesToRest()).to.be.within(15, 16);
    view.react({ type: 'solved' });
    board.hint = hint;
    expect(framesToRest({ reducedMotion: true })).to.equal(1);
    view.react({ type: 'solved' });
    view.reset(board.state);
    expect(framesToRest()).to.equal(1);
  });
});
