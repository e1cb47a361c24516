import { expect, oneEvent } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { find, freshStorage, place, press, rejection, shown, takeFrames } from './harness.ts';
import { dialogTitled, playing, setupOf, toy } from './toy-tally.ts';

/** Waits until a still game has shown its first picture, and has had a frame with nothing to draw. */
async function settled() {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
}

describe('a game element', () => {
  it('tells the page of status, score, milestones and the end, naming run and setup', async () => {
    const { game, heard } = await playing({ level: 3 }, 20, 30, 50);
    expect(heard.status.map(({ status }) => status)).to.eql(['idle', 'playing', 'won']);
    expect(heard.score.map(({ score }) => score)).to.eql([20, 50, 100]);
    expect(heard.progress).to.have.length(1);
    expect(heard.end).to.have.length(1);
    expect(heard.end[0]).to.deep.include({
      run: game.snapshot().id,
      setup: { mode: 'levels', level: 3 },
      outcome: 'won',
      score: 100,
      stars: 2,
      moves: 3,
      ranked: true,
    });
  });

  it('draws a new level once, and not again in the frame that shows it', async () => {
    const { game } = await toy();
    const gl = find(game, 'canvas').getContext('webgl2');
    await settled();
    let draws = 0;
    gl.drawArrays = () => draws++;
    const frames = takeFrames();
    try {
      game.level = 2;
      await game.ready;
      const atReady = draws;
      expect(atReady).to.be.above(0);
      expect(frames.pending).to.be.above(0);
      frames.step();
      expect(draws).to.equal(atReady);
    } finally {
      frames.restore();
    }
  });

  it('draws a new level before it is ready, but not in a frame that has had its picture', async () => {
    const { game } = await playing();
    const gl = find(game, 'canvas').getContext('webgl2');
    await settled();
    const times = [];
    gl.drawArrays = () => times.push(document.timeline.currentTime);
    game.context.play(1);
    await new Promise(requestAnimationFrame);
    const last = times.splice(0).at(-1);
    expect(last).to.equal(document.timeline.currentTime);
    game.level = 2;
    await game.ready;
    expect(times[0]).to.be.above(last);
  });

  it('takes keys only in play and in focus, and pauses on Escape and on leaving the window', async () => {
    const { game } = await toy();
    game.focus();
    await sendKeys({ press: 'a' });
    expect(game.score).to.equal(0);
    await sendKeys({ press: 'Enter' });
    for (const press of ['x', 'Control+a']) await sendKeys({ press });
    await sendKeys({ press: 'a' });
    expect(game.score).to.equal(1);
    await sendKeys({ press: 'Escape' });
    await dialogTitled(game, 'Paused');
    await sendKeys({ press: 'Escape' });
    expect(game.status).to.equal('paused');
    await sendKeys({ press: 'p' });
    expect(game.status).to.equal('playing');
    game.blur();
    await sendKeys({ press: 'a' });
    expect(game.score).to.equal(1);
    const { cancelled } = game;
    dispatchEvent(new Event('blur'));
    expect([game.status, game.cancelled]).to.eql(['paused', cancelled + 1]);
  });

  it('tells the page while it has a dialog open, and closes one at a time', async () => {
    const { game, heard } = await playing({});
    expect(game.closeDialog()).to.equal(false);
    game.pause();
    await press(game, 'How to play');
    await dialogTitled(game, 'How to play');
    expect(game.closeDialog()).to.equal(true);
    await dialogTitled(game, 'Paused');
    expect(game.closeDialog()).to.equal(true);
    await game.updateComplete;
    expect([game.status, heard.dialog.map(({ open }) => open)]).to.eql(['playing', [true, false]]);
  });

  it('takes the focus with a click on the HUD, so that keys reach the dialog that opens', async () => {
    const { game } = await playing({});
    game.blur();
    const { x, y } = find(game, '[aria-label=Settings]').getBoundingClientRect();
    await sendMouse({ type: 'click', position: [Math.round(x + 20), Math.round(y + 20)] });
    await dialogTitled(game, 'Settings');
    await sendKeys({ press: 'Escape' });
    expect(game.status).to.equal('playing');
  });

  it('applies attributes that change together once, and renews ready', async () => {
    const { game, heard } = await toy({ mode: 'free' });
    const before = game.ready;
    game.level = 4;
    game.mode = 'levels';
    expect(game.ready).not.to.equal(before);
    await game.ready;
    expect(setupOf(game)).to.eql({ mode: 'levels', level: 4 });
    expect(heard.error).to.eql([]);
  });

  it('honours a start that comes before it is ready', async () => {
    const { game } = place('toy-tally', { storage: freshStorage() });
    game.start();
    await game.ready;
    expect(game.status).to.equal('playing');
  });

  it('plays on through a move in the DOM, and pauses when removed', async () => {
    const { game } = await playing();
    game.parentElement.prepend(game);
    await game.updateComplete;
    expect(game.status).to.equal('playing');
    game.remove();
    expect((await oneEvent(game, 'game-status')).detail.status).to.equal('paused');
  });

  it('goes on to the next level from the result', async () => {
    const { game } = await playing({ level: 3 });
    await press(game, 'Pause');
    await press(game, 'Resume');
    game.context.play(100);
    await press(game, 'Next level');
    await game.ready;
    expect([game.level, game.status, game.score]).to.eql([4, 'playing', 0]);
  });

  it('calls it a restart where the seed brings the same game back', async () => {
    const { game } = await playing({ seed: 'friday' }, 7);
    await press(game, 'Pause');
    await press(game, 'Restart');
    await dialogTitled(game, 'Restart?');
  });

  it('asks before a new game, and keeps the best', async () => {
    const { game } = await playing({}, 7);
    await press(game, 'Pause');
    await press(game, 'New game');
    await press(game, 'Cancel');
    await dialogTitled(game, 'Paused');
    expect(game.score).to.equal(7);
    await press(game, 'New game');
    await dialogTitled(game, 'New game?');
    await press(game, 'New game');
    await shown(game, () => game.status === 'playing');
    expect([game.score, find(game, '.stats dd').textContent]).to.eql([0, '7']);
  });

  for (const [answer, granted, listener] of [
    ['nobody objects', true, () => {}],
    ['the page agrees later', true, (event) => event.detail.waitUntil(Promise.resolve(true))],
    ['the page refuses', false, (event) => event.preventDefault()],
    ['the page refuses later', false, (event) => event.detail.waitUntil(Promise.resolve(false))],
    ['the page fails', false, (event) => event.detail.waitUntil(Promise.reject(new Error('no')))],
  ]) {
    it(`${granted ? 'grants' : 'withholds'} an extra power-up when ${answer}`, async () => {
      const { game, heard } = await playing();
      game.addEventListener('game-assist', listener);
      const asked = game.context.requestExtra('bonus', 'Bonus');
      await press(game, 'Take one');
      expect(await asked).to.equal(granted);
      game.context.play(100);
      expect(heard.end[0].ranked).to.equal(!granted);
    });
  }

  it('offers no extra power-up where the page says that there is none', async () => {
    const { game } = await playing();
    game.innerHTML = '<p slot="no-extra">Sold out</p>';
    const asked = game.context.requestExtra('bonus', 'Bonus');
    await press(game, 'Keep playing');
    expect([await asked, game.status]).to.deep.equal([false, 'playing']);
  });
});

describe('bad input', () => {
  for (const [attributes, cause] of [
    [{ mode: 'zen' }, /mode.*"zen"/],
    [{ level: 'twelve' }, /level/],
    [{ mode: 'free', level: 2 }, /no levels/],
  ]) {
    it(`stops at ${JSON.stringify(attributes)} with the cause, and recovers with the save intact`, async () => {
      const storage = freshStorage();
      (await playing({ storage }, 8)).game.remove();
      const { game, heard } = place('toy-tally', { storage, ...attributes });
      expect((await rejection(game.ready)).message).to.match(cause);
      await game.updateComplete;
      expect(find(game, '[role=alert]').textContent).to.match(cause);
      expect([game.status, heard.error[0].code]).to.eql(['error', 'bad-attribute']);
      for (const name in attributes) game.removeAttribute(name);
      await game.ready;
      expect([game.status, game.score]).to.eql(['idle', 8]);
    });
  }

  for (const attributes of [{ settings: '{bonus' }, { settings: '{"bonus":9}' }, { theme: 'pink' }]) {
    it(`passes over ${JSON.stringify(attributes)} with a message`, async () => {
      const { game, heard } = await toy(attributes);
      expect(heard.error).to.have.length(1);
      expect(heard.error[0]).to.include({ code: 'bad-attribute', fatal: false });
      expect(find(game, '.notice').textContent).to.include('attribute was ignored');
    });
  }

  it('restores a snapshot without scoring, and refuses a damaged one without loss', async () => {
    const { game, heard } = await playing({}, 4);
    const snapshot = game.snapshot();
    game.context.play(1);
    const error = await rejection(game.restore({ ...snapshot, state: { sum: 'many' } }));
    expect(error.message).to.match(/damaged \(sum/);
    expect([heard.error[0].code, game.status, game.score]).to.eql(['bad-snapshot', 'playing', 5]);
    await Promise.all([game.watch(game.replay()), game.restore(snapshot)]);
    expect([game.score, heard.score.length]).to.eql([4, 2]);
  });
});
