import { expect } from '@open-wc/testing';
import { svg } from 'lit';
import { tally, words } from '../storage/tally.ts';
import { find, freshStorage, mount, press, shown } from './harness.ts';
import { dialogTitled, setupOf, ToyTally } from './toy-tally.ts';

const art = svg`<circle r="9" />`;
const region = (name, lastLevel) => ({
  name: words(name),
  lastLevel,
  colours: { ground: '#123', accent: '#fc0' },
  scenery: art,
});
const map = {
  regions: [region('Hills', 2), region('Peaks', 4), region('Beyond')],
  landmarks: { 4: { name: words('Yeti'), boss: true, art } },
  ending: { title: words('The top'), text: words('What a view.') },
};

class ToyTrail extends ToyTally {
  game = {
    ...tally,
    modes: {
      ...tally.modes,
      trail: { label: words('Trail'), summary: words(''), levelled: true, pack: 'trail', endingLevel: 4 },
    },
    expansionOf: ({ mode }) => (mode === 'trail' ? mode : undefined),
  };
  expansions = {
    trail: async () => ({ expansion: { rules: tally.rules, createPresentation: (it) => this.present(it) } }),
  };

  present(context) {
    const own = this.createPresentation(context);
    const loadMap = async () =>
      this.hasAttribute('offline') ? Promise.reject(new TypeError('Failed')) : { map };
    return { ...own, loadDeferred: async () => ({ ...(await own.loadDeferred()), loadMap }) };
  }
}
customElements.define('toy-trail', ToyTrail);

const stop = (game, level) => find(game, `[data-level="${level}"]`);
const focused = (game) => game.shadowRoot.activeElement?.dataset.level;

async function started(attributes) {
  const { game } = await mount('toy-trail', attributes);
  game.start();
  return game;
}

async function openMap(game, place) {
  game.context.chooseLevel();
  await shown(game, () => stop(game, place));
  await game.updateComplete;
  await new Promise((resolve) => setTimeout(resolve));
}

async function type(game, key) {
  game.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  await game.updateComplete;
  await new Promise((resolve) => setTimeout(resolve));
}

describe('a mode with a map', () => {
  it('shows stars, locks, bosses and the place, and opens only what is reached', async () => {
    const game = await started({ mode: 'trail', storage: freshStorage() });
    game.context.play(100);
    await press(game, 'Next level');
    await game.ready;
    await openMap(game, 2);
    expect([1, 2, 3, 4].map((level) => stop(game, level).ariaLabel)).to.deep.equal([
      'Level 1, 2 of 3 stars',
      'Level 2, 0 of 3 stars',
      'Level 3, locked',
      'Level 4, locked: boss, Yeti',
    ]);
    expect([stop(game, 2).ariaCurrent, focused(game)]).to.deep.equal(['true', '2']);
    expect(find(game, '[aria-label=Hills] .sign').textContent).to.contain('2 of 6 stars');
    stop(game, 3).click();
    expect([game.status, setupOf(game).level]).to.deep.equal(['paused', 2]);
    stop(game, 1).click();
    await game.ready;
    expect(setupOf(game)).to.deep.equal({ mode: 'trail', level: 1 });
  });

  it('is walked by the arrows, and shows endless levels a page at a time', async () => {
    const game = await started({ mode: 'trail', level: 100_004 });
    await openMap(game, 100_004);
    const [box, place] = [find(game, '.regions'), stop(game, 100_004)].map((it) =>
      it.getBoundingClientRect(),
    );
    expect(place.top).to.be.within(box.top, box.bottom - place.height);
    expect(game.shadowRoot.querySelectorAll('[data-level]').length).to.equal(54);
    const walked = [];
    for (const key of ['ArrowUp', 'End', 'PageDown', 'Home', 'ArrowDown']) {
      await type(game, key);
      walked.push(Number(focused(game)));
    }
    expect(walked).to.deep.equal([100_005, 100_008, 99_998, 1, 1]);
    expect(game.shadowRoot.querySelectorAll('[data-level][tabindex="0"]').length).to.equal(1);
  });

  it('has an ending, from which endless levels go on', async () => {
    const game = await started({ mode: 'trail', level: 4, storage: freshStorage() });
    game.context.play(100);
    await press(game, 'The ending');
    await dialogTitled(game, 'The top');
    expect(find(game, '.finale').textContent).to.contain('10 stars are still to be won');
    await press(game, 'Next level');
    await game.ready;
    expect(setupOf(game).level).to.equal(5);
  });

  it('offers tiles if the map does not load', async () => {
    const game = await started({ mode: 'trail', offline: '' });
    game.context.chooseLevel();
    await shown(game, () => find(game, '.tiles'));
  });

  it('is marked as new in the menu until it is played, and then with its level', async () => {
    const game = await started({ storage: freshStorage() });
    const says = (text) => shown(game, () => find(game, '.featured b')?.textContent === text);
    game.pause();
    await says('New');
    await press(game, 'Trail');
    await shown(game, () => game.status === 'playing' && setupOf(game).mode === 'trail');
    game.context.play(100);
    await press(game, 'Menu');
    await press(game, 'Free');
    await shown(game, () => game.status === 'playing' && setupOf(game).mode === 'free');
    game.pause();
    await says('Level 2');
  });

  it('is where `start-mode` leads a new player, and nobody else', async () => {
    const storage = freshStorage();
    const modeOf = async (attributes) =>
      setupOf((await mount('toy-trail', { 'start-mode': 'trail', ...attributes })).game).mode;
    expect([await modeOf({}), await modeOf({ mode: 'free' }), await modeOf({ seed: 'a' })]).to.deep.equal([
      'trail',
      'free',
      'free',
    ]);
    const game = await started({ storage });
    game.context.play(1);
    game.remove();
    expect(await modeOf({ storage })).to.equal('free');
  });
});
