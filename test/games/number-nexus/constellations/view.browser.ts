import { expect } from '@open-wc/testing';
import { defaultsOf } from '../../../../src/core/settings.ts';
import { inEnglish } from '../../../../src/core/translate.ts';
import { seeded } from '../../../../src/core/random.ts';
import { NeighbourSelection } from '../../../../src/games/number-nexus/constellations/controls/selection.ts';
import { outcomeOf } from '../../../../src/games/number-nexus/constellations/rules/goals.ts';
import { levelOf } from '../../../../src/games/number-nexus/constellations/rules/level.ts';
import { rules } from '../../../../src/games/number-nexus/constellations/rules/rules.ts';
import { ChartView } from '../../../../src/games/number-nexus/constellations/view/view.ts';
import { game } from '../../../../src/games/number-nexus/rules/game.ts';
import { Layout } from '../../../../src/games/number-nexus/view/layout.ts';
import { Batch } from '../../../../src/render/batch.ts';
import { Camera } from '../../../../src/render/camera.ts';
import { deal, plannerBot } from './strategies.ts';

const frame = { time: 0, delta: 1 / 30, live: false, t: inEnglish, settings: defaultsOf(game.settings) };

/** A view of a level. `draw` gives the texts of its next frame, and `rest` those once it wants no more. */
function watch(level) {
  const state = deal(level);
  const view = new ChartView(new NeighbourSelection({ state }), new Layout());
  const dice = seeded('view');
  view.reset(state);
  let busy;
  const draw = () => {
    const batch = new Batch();
    const texts = [];
    batch.label = (text) => (texts.push(text), batch);
    busy = view.draw(batch, new Camera(), frame, state);
    return texts;
  };
  const rest = () => {
    for (let frames = 0; frames < 300; frames++) {
      const texts = draw();
      if (!busy) return texts;
    }
  };
  const play = (input = { type: 'merge', chain: plannerBot(state, dice).map(({ id }) => id) }) =>
    rules.apply(state, input, (event) => view.react(event, state));
  return { state, draw, rest, play };
}

describe('the view of Constellations', () => {
  it('comes to rest on the true field, however fast the moves and the undo came', () => {
    const { state, draw, rest, play } = watch(60);
    for (let move = 0; move < 8; move++) {
      play(move === 4 ? { type: 'undo' } : undefined);
      draw();
    }
    const numbered = state.bubbles.filter(({ kind }) => !['wild', 'comet', 'dark'].includes(kind));
    const unlit = levelOf(state).stars.filter(({ cell }) => !state.lit.includes(cell));
    expect(rest().sort()).to.eql([...numbered, ...unlit].map(({ value }) => String(value)).sort());
  });

  it('clears the field after a win, and shows the constellation', () => {
    const { state, rest, play } = watch(11);
    while (!outcomeOf(state)) play();
    expect(rest()).to.eql(['The Heron']);
  });
});
