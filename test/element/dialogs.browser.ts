import { expect } from '@open-wc/testing';
import { find, press, shown } from './harness.ts';
import { dialogTitled, playing } from './toy-tally.ts';

describe('dialogs', () => {
  it('show the result of a run that ended under the settings panel', async () => {
    const { game } = await playing({ level: 1, unhurried: '' });
    await press(game, 'Settings');
    await dialogTitled(game, 'Settings');
    expect(game.context.play(100)).to.be.true;
    await press(game, 'Close');
    await dialogTitled(game, 'Full');
    expect([game.status, game.level]).to.deep.equal(['won', 1]);
  });

  it('show the result if the settings were opened just after the end', async () => {
    const { game } = await playing({ level: 1 }, 100);
    await press(game, 'Settings');
    await press(game, 'Close');
    await dialogTitled(game, 'Full');
    expect([game.status, game.level]).to.deep.equal(['won', 1]);
  });

  it('close from the top, and tell the page while any can be closed', async () => {
    const { game } = await playing();
    const told = [];
    game.addEventListener('game-dialog', ({ detail }) => told.push(detail.open));
    expect(game.closeDialog()).to.be.false;
    await press(game, 'Pause');
    await press(game, 'How to play');
    await dialogTitled(game, 'How to play');
    expect(game.closeDialog()).to.be.true;
    await dialogTitled(game, 'Paused');
    expect(game.closeDialog()).to.be.true;
    await shown(game, () => !find(game, '[role=dialog]'));
    game.context.play(100);
    await dialogTitled(game, 'Full');
    expect([game.closeDialog(), told]).to.deep.equal([false, [true, false]]);
  });
});
