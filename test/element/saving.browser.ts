import { expect } from '@open-wc/testing';
import { SaveClient } from '../../src/element/run/save-client.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { refuseAsFull, spyOnWrites } from '../storage/spy.ts';
import { find, freshStorage, press, shown, takeFrames } from './harness.ts';
import { afterLeaving, playing, setupOf, toy } from './toy-tally.ts';

describe('time', () => {
  let frames;
  beforeEach(() => (frames = takeFrames()));
  afterEach(() => frames.restore());

  it('does not catch up after a stall, and draws nothing while paused', async () => {
    const { game } = await playing();
    frames.step(2, 600_000);
    expect(game.snapshot().tick).to.be.within(1, 6);
    game.pause();
    frames.step();
    expect(frames.pending).to.equal(0);
  });

  it('has saved all but the last second of play', async () => {
    const storage = freshStorage();
    const { game } = await playing({ storage });
    // A new player's game is playable before storage has opened.
    await new SaveClient(storage).use((saves) => saves.readSettings(game.localName));
    frames.step(30, 100);
    const database = databaseNamed(storage);
    const [head] = await database.transaction('r', 'saves', () => database.saves.toArray());
    expect(game.snapshot().tick - head.tick).to.be.below(60);
    expect(head.tick).to.be.above(100);
  });

  it('watches a replay to the same state, scoring and storing nothing', async () => {
    const { game: source } = await playing({}, 50);
    frames.step(5);
    source.context.play(50);
    const replay = source.replay();
    const storage = freshStorage();
    const { game, heard } = await afterLeaving(source, { storage });
    await game.watch(replay);
    expect(game.status).to.equal('watching');
    frames.step(10);
    expect([game.status, game.replay()]).to.eql(['won', replay]);
    expect([heard.score, heard.progress, heard.end]).to.eql([[], [], []]);
    expect(await databaseNamed(storage).saves.count()).to.equal(0);
  });

  it('returns to the own game from a replay that its moves contradict', async () => {
    const { game, heard } = await playing({ storage: freshStorage() }, 9);
    await game.watch(game.replay().replace('"score":9', '"score":99'));
    frames.step(3);
    await game.ready;
    expect([heard.error[0].code, game.status, game.score]).to.eql(['bad-replay', 'idle', 9]);
  });
});

describe('saving', () => {
  it('writes nothing while idle', async () => {
    const storage = freshStorage();
    await toy({ storage, theme: 'neon', settings: '{"bonus":2}' });
    const counts = await Promise.all(databaseNamed(storage).tables.map((context) => context.count()));
    expect(new Set(counts)).to.eql(new Set([0]));
  });

  it('resumes the last ordinary run, which a seeded one leaves alone', async () => {
    const storage = freshStorage();
    const { game } = await playing({ storage, level: 1 }, 5, 6);
    const left = game.snapshot();
    game.remove();
    const { game: daily } = await playing({ storage, seed: 'daily' }, 9);
    const { game: back } = await afterLeaving(daily, { storage });
    expect(back.snapshot()).to.deep.include({ id: left.id, state: left.state, log: left.log });
    back.seed = 'daily';
    await back.ready;
    expect(back.score).to.equal(9);
  });

  it('opens the level after the last one won', async () => {
    const storage = freshStorage();
    const { game } = await playing({ storage, level: 2 }, 100);
    expect(setupOf((await afterLeaving(game, { storage })).game).level).to.equal(3);
  });

  it('goes on from the furthest level won, whatever was replayed or opened since', async () => {
    const storage = freshStorage();
    for (const [level, points] of [
      [6, 100],
      [1, 100],
      [60, 5],
    ])
      (await playing({ storage, level }, points)).game.remove();
    expect(setupOf((await toy({ storage })).game).level).to.equal(7);
  });

  it('says that it cannot save each time that is so, with the real cause, and saves what it held', async () => {
    const storage = freshStorage();
    const { game, heard } = await playing({ storage }, 1);
    const { writes, runs } = databaseNamed(storage);
    const faults = [refuseAsFull, () => structuredClone(() => {})];
    for (const [index, fault] of faults.entries()) {
      await spyOnWrites(fault, async () => {
        game.context.play(index ? 98 : 1);
        await shown(game, () => find(game, '.label')?.textContent === 'Not being saved');
      });
      while (writes.fault) await writes.retry();
      await shown(game, () => !find(game, '.label') && !find(game, '.notice'));
    }
    expect(heard.error.map(({ message }) => /storage is full|DataCloneError/.exec(message)?.[0])).to.eql([
      'storage is full',
      'DataCloneError',
    ]);
    expect(await runs.count()).to.equal(1);
  });

  it('offers the other copy of a run that diverged', async () => {
    const storage = freshStorage();
    const { game: first } = await playing({ storage }, 1);
    first.style.height = '100px';
    const { game: second } = await playing({ storage }, 10);
    first.start();
    first.context.play(20);
    second.remove();
    const { game } = await afterLeaving(first, { storage });
    expect(game.score).to.equal(21);
    await press(game, 'Your other saved game');
    expect(game.score).to.equal(11);
  });

  it('saves a setting at once, resets a section, and never saves an attribute', async () => {
    const storage = freshStorage();
    const { game } = await playing({ storage, theme: 'neon' });
    await press(game, 'Settings');
    for (const [name, value] of Object.entries({ bonus: 3, musicVolume: 10 })) {
      const slider = await shown(game, () => find(game, `[name=${name}]`));
      slider.value = value;
      slider.dispatchEvent(new Event('input'));
    }
    expect(game.snapshot().state.bonus).to.equal(3);
    find(game, '[aria-label=Sound] button').click();
    const { heard } = await afterLeaving(game, { storage });
    expect(heard.settings.at(-1).settings).to.include({ bonus: 3, musicVolume: 60, theme: 'auto' });
  });
});

describe('what counts', () => {
  const DAILY = { mode: 'levels', level: 7, seed: 'daily-2026-12-21' };
  const labelOf = (game) => find(game, '.label')?.textContent;
  const noteOf = (game) => find(game, '.rule-note').textContent;

  async function setBonus(game, value) {
    const slider = await shown(game, () => find(game, '[name=bonus]'));
    slider.value = value;
    slider.dispatchEvent(new Event('input'));
  }

  it('says first what a rule setting costs, and goes on saying it after Reset once there has been a move', async () => {
    const { game } = await playing({}, 10);
    await press(game, 'Settings');
    await shown(game, () => find(game, '.rule-note'));
    expect([labelOf(game), noteOf(game)]).to.eql([
      undefined,
      'Changing these stops this run from counting. What it has earned so far stays.',
    ]);
    await setBonus(game, 3);
    find(game, '[aria-label=Play] button').click();
    await shown(game, () => labelOf(game) === 'Custom rules · this run does not count');
    expect([game.snapshot().state.bonus, noteOf(game)]).to.eql([
      0,
      'This run does not count. The next one will, on standard rules.',
    ]);
  });

  it('counts a run with no move again once it is reset, on the same deal and with the panel still open', async () => {
    const { game, heard } = await playing({ storage: freshStorage() });
    const { seed } = game.snapshot().origin;
    await press(game, 'Settings');
    await setBonus(game, 3);
    await shown(game, () => labelOf(game));
    find(game, '[aria-label=Play] button').click();
    await shown(game, () => !labelOf(game));
    await press(game, 'Close');
    game.context.play(100);
    expect([heard.end[0].ranked, game.snapshot().origin.seed]).to.eql([true, seed]);
  });

  it('plays a daily, a challenge, a seed and a run that has counted so far on standard rules', async () => {
    const storage = freshStorage();
    (await playing({ storage, level: 1 }, 5)).game.remove();
    const { game: own } = await playing({ storage, mode: 'free' });
    await press(own, 'Settings');
    await setBonus(own, 3);
    own.remove();
    for (const attributes of [
      DAILY,
      { level: 2, challenge: '' },
      { seed: 'shared' },
      { level: 1 },
      { level: 3 },
    ]) {
      const { game, heard } = await playing({ storage, ...attributes }, 100);
      expect(heard.end[0].ranked, JSON.stringify(attributes)).to.equal(attributes.level !== 3);
      game.remove();
    }
  });

  it('offers no rule settings in a daily, and ends it', async () => {
    const { game } = await playing(DAILY);
    await press(game, 'Settings');
    await shown(game, () => find(game, '.rule-note'));
    expect(find(game, '[name=bonus]')).to.equal(null);
    await press(game, 'Close');
    game.context.play(100);
    await press(game, 'Play again');
    await game.ready;
    expect(setupOf(game)).to.eql(DAILY);
  });

  it('hails no best in a challenge', async () => {
    const hailed = [];
    for (const attributes of [{}, { challenge: '' }]) {
      const { game } = await playing(attributes, 100);
      await shown(game, () => find(game, '.score'));
      hailed.push(!!find(game, '.record'));
      game.remove();
    }
    expect(hailed).to.eql([true, false]);
  });
});
