import { expect } from '@open-wc/testing';
import { databaseNamed } from '../../src/storage/database.ts';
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
    frames.step(30, 100);
    const database = databaseNamed(storage);
    const [head] = await database.transaction('r', 'heads', () => database.heads.toArray());
    expect(game.snapshot().tick - head.tick).to.be.below(60);
    expect(head.tick).to.be.above(100);
  });

  it('watches a replay to the same state, scoring and storing nothing', async () => {
    const { game: source } = await playing({}, 50);
    frames.step(5);
    source.table.play(50);
    const replay = source.replay();
    const storage = freshStorage();
    const { game, heard } = await afterLeaving(source, { storage });
    await game.watch(replay);
    expect(game.status).to.equal('watching');
    frames.step(10);
    expect([game.status, game.replay()]).to.eql(['won', replay]);
    expect([heard.score, heard.progress, heard.end]).to.eql([[], [], []]);
    expect(await databaseNamed(storage).heads.count()).to.equal(0);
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
    const counts = await Promise.all(databaseNamed(storage).tables.map((table) => table.count()));
    expect(new Set(counts)).to.eql(new Set([0]));
  });

  it('resumes the last ordinary run, which a seeded one leaves alone', async () => {
    const storage = freshStorage();
    const { game } = await playing({ storage, level: 2 }, 5, 6);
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

  it('offers the other copy of a run that diverged', async () => {
    const storage = freshStorage();
    const { game: first } = await playing({ storage }, 1);
    first.style.height = '100px';
    const { game: second } = await playing({ storage }, 10);
    first.start();
    first.table.play(20);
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
