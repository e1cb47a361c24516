import { expect } from '@open-wc/testing';
import { defaultsOf } from '../../../src/core/settings.ts';
import { inEnglish } from '../../../src/core/translate.ts';
import { AnimatedBoard } from '../../../src/games/number-nexus/view/art/animated-board.ts';
import { definition as numberNexus } from '../../../src/games/number-nexus/rules/definition.ts';
import { BubbleSelection } from '../../../src/games/number-nexus/controls/selection.ts';
import { Layout } from '../../../src/games/number-nexus/view/layout.ts';
import { NexusView } from '../../../src/games/number-nexus/view/view.ts';
import { Batch } from '../../../src/render/batch.ts';
import { Renderer } from '../../../src/render/renderer.ts';
import { LADDER, runWith } from './boards.ts';
import { begin, plannerBot } from './strategies.ts';

const frameStateOf = (changes = {}) => ({
  time: 0,
  delta: 1 / 60,
  live: true,
  reducedMotion: false,
  t: inEnglish,
  settings: { ...defaultsOf(numberNexus.settings), taught: true, ...changes },
});

/** A view of `run`, whose frames give the texts drawn, the sprites drawn and whether it wants another. */
function watch(run, changes) {
  const view = new NexusView(new BubbleSelection({ state: run.state }), new Layout());
  const camera = { scale: 1, bounds: { x: 0, y: 0, width: 600, height: 1000 } };
  view.reset(run.state);
  run.listen((event) => view.react(event));
  return () => {
    const batch = new Batch();
    const texts = [];
    batch.label = (text) => (texts.push(text), batch);
    const busy = view.draw(batch, camera, frameStateOf(changes), run.state);
    return { texts, busy, sprites: batch.count };
  };
}

function playThrough(frame) {
  const frames = [frame()];
  while (frames.at(-1).busy && frames.length < 600) frames.push(frame());
  return frames;
}

describe('the view of Number Nexus', () => {
  it('shows a cascade one doubling at a time', () => {
    const { run, state } = runWith(LADDER);
    const board = new AnimatedBoard(new Layout());
    board.reset(state);
    run.listen((event) => board.react(event));
    const sprite = board.spriteOf(state.bubbles[1]);
    run.play({ type: 'merge', chain: [0, 1] });
    const shown = new Set();
    while (board.effects.draw(new Batch(), frameStateOf())) shown.add(sprite.value);
    expect([...shown]).to.eql([2, 4, 8, 16]);
  });

  it('comes to rest on the true board, however fast the moves came', () => {
    const run = begin('rush');
    const frame = watch(run);
    for (let move = 0; move < 30; move++) {
      run.play(move === 9 ? { type: 'shuffle' } : plannerBot(run.state));
      frame();
    }
    const rest = playThrough(frame).at(-1);
    expect(rest.busy).to.be.false;
    expect(rest.texts).to.have.members(run.state.bubbles.map(({ value }) => String(value)));
  });

  it('draws more sparks at each level of particles', () => {
    const counts = ['off', 'low', 'medium', 'high'].map((particles) => {
      const { run } = runWith(LADDER);
      const frame = watch(run, { particles });
      run.play({ type: 'merge', chain: [0, 1] });
      return Math.max(...playThrough(frame).map(({ sprites }) => sprites));
    });
    counts.slice(1).forEach((count, index) => expect(count).to.be.above(counts[index]));
  });

  it('paints a different picture for each background', () => {
    const { state } = begin('sky');
    const view = new NexusView(new BubbleSelection({ state }), new Layout());
    const mount = document.createElement('div');
    const renderer = new Renderer(view, mount, { lost() {}, redraw() {} });
    renderer.resize({ width: 60, height: 100 }, { x: 0, y: 0, width: 60, height: 100 });
    const pictures = Object.keys(numberNexus.settings.background.choices).map((background) => {
      renderer.draw(state, frameStateOf({ background }));
      return mount.querySelector('canvas').toDataURL();
    });
    renderer.release();
    expect(new Set(pictures).size).to.equal(5);
  });
});
