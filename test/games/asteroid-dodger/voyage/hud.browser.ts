import { expect, nextFrame } from '@open-wc/testing';
import '../../../../src/games/asteroid-dodger/index.ts';
import { find, mount, shown } from '../../../element/harness.ts';

describe('a voyage', () => {
  it('names its sector as it starts, but not over the countdown as it resumes', async () => {
    const { game } = await mount('asteroid-dodger', { mode: 'voyage' });
    game.start();
    await shown(game, () => find(game, '.voyage-heading'));
    while (game.snapshot().tick === 0) await nextFrame();
    game.pause();
    await game.updateComplete;
    game.start();
    await game.updateComplete;
    expect(find(game, '.voyage-notices')).not.equal(null);
    expect(find(game, '.voyage-heading')?.textContent).equal(undefined);
  });
});
