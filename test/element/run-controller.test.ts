import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatReplay, snapshotOf } from '../../src/core/formats.ts';
import { endScreen } from '../../src/element/dialogs/result/end-screen.ts';
import { RunController } from '../../src/element/run-controller.ts';
import { SaveClient } from '../../src/element/run/save-client.ts';
import { beginTally, tally } from '../storage/tally.ts';

function controller(createState = tally.rules.create) {
  const saves = new SaveClient('off', assert.fail);
  const runs = new RunController({
    game: tally,
    request: () => ({ setup: { mode: 'free' }, challenge: false }),
    saves: () => saves,
    createState,
    drawn: async () => {},
  });
  const heard = { statuses: [], errors: [] };
  runs.events.on('status', (status) => heard.statuses.push(status));
  runs.events.on('error', ({ code }, fatal) => heard.errors.push([code, fatal]));
  return { runs, heard };
}

async function playing(setup?) {
  const made = controller();
  made.runs.play(setup);
  await made.runs.ready;
  return made;
}

const add = (number) => (run) => run.play(number);

test('a run goes from loading to over, and on to the next level', async () => {
  const { runs, heard } = controller();
  const states = [runs.state];
  const steps = [
    () => runs.load({ level: 3 }),
    () => runs.start(),
    () => runs.pause(),
    () => runs.start(),
    () => runs.apply(add(100)),
    () => runs.start(),
  ];
  for (const step of steps) {
    step();
    await runs.ready;
    states.push(runs.state);
  }
  assert.deepEqual(states, ['loading', 'idle', 'playing', 'paused', 'playing', 'over', 'playing']);
  assert.deepEqual(heard.statuses, ['idle', 'playing', 'paused', 'playing', 'won', 'playing']);
  assert.equal(runs.current.run.setup.level, 4);
});

test('while another run loads, the last one stays, paused, and a pause takes back the order to start', async () => {
  const { runs } = await playing({ level: 1 });
  runs.play({ level: 2 });
  assert.deepEqual([runs.state, runs.status, runs.current.run.setup.level], ['loading', 'paused', 1]);
  runs.pause();
  await runs.ready;
  assert.deepEqual([runs.state, runs.current.run.setup.level], ['idle', 2]);
});

test('a bad setup fails until the next one, and a bad snapshot leaves play as it is', async () => {
  const { runs, heard } = await playing();
  await assert.rejects(runs.restore({}), { code: 'bad-snapshot' });
  assert.equal(runs.state, 'playing');
  runs.load({ mode: 'free', level: 2 });
  await assert.rejects(runs.ready, { code: 'bad-attribute' });
  runs.start();
  assert.deepEqual([runs.state, runs.status, runs.current], ['failed', 'error', undefined]);
  runs.load();
  await runs.ready;
  assert.equal(runs.state, 'idle');
  assert.deepEqual(heard.errors, [
    ['bad-snapshot', false],
    ['bad-attribute', true],
  ]);
});

test('a replay takes no input, and gives way to the player’s own game when it ends', async () => {
  const { runs } = await playing();
  const run = beginTally();
  run.advance(10);
  run.play(100);
  await runs.watch(formatReplay(run));
  assert.deepEqual([runs.state, runs.apply(add(1))], ['watching', false]);
  runs.advance(10);
  assert.deepEqual([runs.state, runs.status], ['over', 'won']);
  runs.start();
  await runs.ready;
  assert.deepEqual([runs.state, runs.current.score], ['playing', 0]);
});

test('the last request wins, in whatever order the earlier ones finish or fail', async () => {
  const kinds = fc.array(fc.constantFrom('load', 'fail', 'restore', 'watch'), { maxLength: 5 });
  const property = fc.asyncProperty(
    fc.scheduler(),
    kinds,
    fc.constantFrom('load', 'restore', 'watch'),
    async (scheduler, earlier, last) => {
      const create = async (origin) =>
        origin.setup.seed === 'fail' ? assert.fail() : tally.rules.create(origin);
      const { runs } = controller(scheduler.scheduleFunction(create));
      const asked = [...earlier, last].map((kind, index) => {
        const setup = { mode: 'levels', level: index + 1, ...(kind === 'fail' && { seed: kind }) };
        const run = beginTally('run', setup);
        if (kind === 'restore') return runs.restore(snapshotOf(run));
        if (kind === 'watch') return runs.watch(formatReplay(run));
        runs.load(setup);
        return runs.ready;
      });
      await scheduler.waitFor(Promise.allSettled(asked));
      await scheduler.waitIdle();
      assert.notEqual(runs.state, 'loading');
      assert.deepEqual([runs.failure, runs.current.run.setup.level], [undefined, earlier.length + 1]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

async function bestAfter(...changes) {
  const { runs } = await playing();
  runs.current.previousBest = 10;
  for (const change of changes) runs.apply(change);
  return [runs.current.score, runs.current.best, runs.current.newBest];
}

const withBonus = (run) => run.applyOptions({ bonus: 1 });

test('the best rises with a ranked run, and not with custom settings or a bought power-up', async () => {
  assert.deepEqual(await bestAfter(add(1), add(30)), [31, 31, true]);
  assert.deepEqual(await bestAfter(withBonus, add(30)), [31, 10, false]);
  assert.deepEqual(await bestAfter((run) => run.grant('bonus'), add(30)), [31, 10, false]);
});

test('what a run scored before it stopped being ranked stays its best', async () => {
  assert.deepEqual(await bestAfter(add(40), withBonus, add(30)), [71, 40, false]);
});

test('an end screen calls a score that equals the best a best, unless it is nought', () => {
  const isBestOf = (score, previousBest) => {
    let answer;
    const deferred = { endScreen: { render: ({ isBest }) => (answer = isBest) } };
    endScreen({ host: {}, appearance: {}, current: { run: beginTally(), score, previousBest }, deferred });
    return answer;
  };
  assert.deepEqual(
    [isBestOf(9, 10), isBestOf(10, 10), isBestOf(11, 10), isBestOf(0, 0)],
    [false, true, true, false],
  );
});
