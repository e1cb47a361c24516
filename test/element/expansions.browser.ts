import { expect } from '@open-wc/testing';
import { css } from 'lit';
import * as v from 'valibot';
import { tally, words } from '../storage/tally.ts';
import { find, freshStorage, mount, place, press, rejection, shown } from './harness.ts';
import { dialogTitled, ToyTally } from './toy-tally.ts';

/** Its moves are text, which the game's own rules would refuse. */
const spelling = {
  version: 3,
  stateSchema: v.object({ word: v.string() }),
  inputSchema: v.string(),
  create: () => ({ word: '' }),
  apply(state, letter, emit) {
    state.word += letter;
    emit({ type: 'spelt' });
    return true;
  },
  outcome: ({ word }) => (word.length > 2 ? 'won' : undefined),
  standing: ({ word }) => ({ score: word.length, stars: 1, moves: word.length, assists: 0, metrics: {} }),
};

class ToySpelling extends ToyTally {
  game = {
    ...tally,
    modes: { ...tally.modes, spell: { label: words('Spell'), summary: words('') } },
    expansionOf: ({ mode }) => (mode === 'spell' ? 'spell' : undefined),
  };
  loads = 0;
  expansions = {
    spell: async () => {
      this.loads++;
      if (this.hasAttribute('offline')) throw new TypeError('Failed to fetch');
      return { expansion: { rules: spelling, createPresentation: (context) => this.present(context) } };
    },
  };

  present(context) {
    const own = this.createPresentation(context);
    return {
      ...own,
      create: spelling.create,
      styles: css`
        .frame {
          --spelling: on;
        }
      `,
      controls: { keyDown: ({ key }) => context.play(key), cancel() {} },
      hud: () => ({ stats: [], caption: words(`Word: ${context.state.word}`) }),
      loadDeferred: async () => ({
        ...(await own.loadDeferred()),
        describeResult: ({ word }) => ({ title: words(word) }),
      }),
    };
  }
}
customElements.define('toy-spelling', ToySpelling);

function type(game, key) {
  find(game, '.frame').dispatchEvent(new KeyboardEvent('keydown', { key, code: `Key${key.toUpperCase()}` }));
}

async function spelt(attributes, letters) {
  const { game } = await mount('toy-spelling', { mode: 'spell', ...attributes });
  game.start();
  for (const letter of letters) type(game, letter);
  return game;
}

describe('an expansion', () => {
  it('loads once it is chosen, and takes turns with the game in controls, HUD and result', async () => {
    const { game } = await mount('toy-spelling');
    game.start();
    type(game, 'a');
    await press(game, 'Pause');
    await dialogTitled(game, 'Paused');
    expect([game.score, game.loads]).to.deep.equal([1, 0]);

    await press(game, 'Spell');
    await shown(game, () => find(game, '.frame').textContent.includes('Word:'));
    await game.ready;
    expect(getComputedStyle(find(game, '.frame')).getPropertyValue('--spelling')).to.equal('on');
    for (const letter of 'cat') type(game, letter);
    await dialogTitled(game, 'cat');

    game.mode = 'free';
    await game.ready;
    game.start();
    game.context.play(100);
    await dialogTitled(game, 'Full');
    game.mode = 'spell';
    await game.ready;
    expect([game.loads, game.shadowRoot.querySelectorAll('canvas').length]).to.deep.equal([1, 1]);
  });

  it('loads for its snapshots and replays, which carry its version', async () => {
    const played = await spelt({}, 'ox');
    expect(played.snapshot()).to.include({ rules: 3, stateVersion: 3 });
    const [{ game: restored }, { game: watching }] = [
      await mount('toy-spelling'),
      await mount('toy-spelling'),
    ];
    await restored.restore(played.snapshot());
    expect(restored.snapshot().state).to.deep.equal({ word: 'ox' });
    await watching.watch(played.replay());
    expect(watching.snapshot().origin.setup).to.deep.equal({ mode: 'spell' });
  });

  it('resumes from its save with no mode asked for', async () => {
    const storage = freshStorage();
    (await spelt({ storage }, 'ox')).remove();
    const { game } = await mount('toy-spelling', { storage });
    expect(game.snapshot().state).to.deep.equal({ word: 'ox' });
  });

  it('says when it cannot load, and is asked for again', async () => {
    const { game } = place('toy-spelling', { mode: 'spell', offline: '' });
    expect((await rejection(game.ready)).code).to.equal('load-failed');
    game.removeAttribute('offline');
    game.seed = 'again';
    await game.ready;
    expect(game.status).to.equal('idle');
  });
});
