// MODEL_SEEDS=200 tries that many seeds.
import assert from 'node:assert/strict';
import { after, test, type TestContext } from 'node:test';
import { below, pick, type Random, seeded, weighted } from '../../../src/core/random.ts';
import { countRecords } from '../../../src/progress/archive.ts';
import { dailySetup } from '../../../src/progress/days.ts';
import { currentLevels, revise } from '../../../src/progress/revisions.ts';
import { PRICES } from '../../../src/progress/stats/prices.ts';
import { figuresOf } from '../../progress/history.ts';
import { gameOf } from '../../support/all-games.ts';
import { startServer } from '../harness.ts';
import { Device } from './device.ts';
import { type Fact, levelNames, Model } from './model.ts';
import { move, type OpenGame } from './moves.ts';

const SEEDS = Number(process.env.MODEL_SEEDS ?? 4);
const STEPS = 70;
const MOST_ROUNDS = 8;
const NEXUS = 'number-nexus';

const server = await startServer();
after(() => server.stop());

interface World {
  dice: Random;
  devices: Device[];
  model: Model;
  recoveryCode: string;
  backups: { file: Blob; facts: Fact[] }[];
}

/** What the run on show has earned, by the rules that the manual gives. */
function factsOf({ current: { run } }: OpenGame): Fact[] {
  const { id, origin } = run.data;
  const { score, stars, moves, outcome } = run.report();
  const { setup } = origin;
  const common = { run: id, tag: run.game.tag };
  const isDaily = setup.seed !== undefined;
  const facts: Fact[] = run.ranked && score > 0 ? [{ kind: 'best', ...common, setup, score, moves }] : [];
  if (outcome && (run.ranked || isDaily) && (isDaily || setup.level))
    facts.push({
      kind: 'win',
      ...common,
      attemptKey: setup.seed ?? setup.level,
      stars,
      coins: stars * (isDaily ? 10 : 5),
    });
  return facts;
}

/** One spell of play. The balance must rise by what is announced, and fall by what is bought. */
async function playAWhile({ dice, model }: World, device: Device, whileFull: boolean): Promise<void> {
  const daily = dailySetup(gameOf(NEXUS).manifest, `2026-12-0${1 + below(dice, 3)}`);
  const [tag, setup] = pick(dice, [
    ['zig-zag', {}],
    ['zig-zag', { level: 1 + below(dice, 6) }],
    [NEXUS, { mode: 'endless' }],
    [NEXUS, { mode: 'endless' }],
    [NEXUS, daily],
  ] as const);
  const game = await device.open(tag, setup);
  const before = await device.rewards.summary();
  const isMidSync = (await device.database.cursors.toArray()).some(({ more }) => more);
  const facts: Fact[] = [];
  let spent = 0;
  device.setFull(whileFull);
  for (let turns = 1 + below(dice, 3); turns > 0 && !game.current.over; turns--) {
    const turn = weighted(dice, [8, 1, 1, 2, 1]);
    if (turn === 0) move(game, pick(dice, [1, 3, 50]));
    else if (turn === 1 && tag === NEXUS) game.changeSettings({ bubbleCount: 12 });
    else if (turn === 2 && tag === NEXUS) game.changeSettings({ bubbleCount: 10 });
    else if (turn === 3 && !whileFull) {
      const order = { game: tag, run: game.current.run.data.id, item: 'freeze', price: PRICES.powerUp };
      if (await device.rewards.buy(order)) spent += order.price;
      if (spent > 0 && tag === NEXUS) game.apply((run) => run.grant('freeze'));
    } else if (turn === 4) game.restart();
    await game.ready;
    facts.push(...factsOf(game));
  }
  await game.leave();
  if (whileFull) assert.match(game.saves.fault.message, /storage is full/);
  device.setFull(false);
  while (device.database.writes.fault) await device.database.writes.retry();
  assert.deepEqual([game.saves.fault, game.warnings], [undefined, []]);
  model.gain(device, facts);
  const now = await device.rewards.summary();
  if (!isMidSync) assert.equal(now.coins - before.coins, now.earned - before.earned - spent);
}

async function sync({ model }: World, device: Device, line = {}): Promise<void> {
  if (device.session && (await device.sync(line))) model.synced(device);
}

/** A merge can earn an achievement or a write-off, which the next round passes on. */
async function syncUntilSettled(world: World): Promise<void> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    let isSettled = true;
    for (const device of world.devices) {
      await sync(world, device);
      await device.rewards.summary();
      const hasSent = device.requests.some(({ changes }) => countRecords(changes) > 0);
      isSettled &&= !hasSent && (await device.outbox.isEmpty());
    }
    if (isSettled) return;
  }
  assert.fail('The devices keep sending records.');
}

async function signIn({ dice, devices, model, recoveryCode }: World, device: Device): Promise<void> {
  if (device.session) return;
  const inviter = devices.find(({ session }) => session);
  await (inviter && below(dice, 2) ? device.join(inviter) : device.recover(recoveryCode));
  model.signedIn(device);
}

const ACTIONS: Record<string, [weight: number, (world: World, device: Device) => unknown]> = {
  play: [12, (world, device) => playAWhile(world, device, false)],
  'play with storage full': [2, (world, device) => playAWhile(world, device, true)],
  sync: [9, sync],
  'lose the connection': [
    3,
    (world, device) =>
      sync(world, device, { cutAt: below(world.dice, 3), afterArriving: !below(world.dice, 2) }),
  ],
  'sign in': [5, signIn],
  'sign out': [1, ({ model }, device) => [model.signedOut(device), device.signOut()]],
  'erase here': [1, ({ model }, device) => (model.erasedHere(device), device.eraseHere())],
  'erase everywhere': [
    1.5,
    async ({ model, devices }, device) => {
      if (!device.session) return;
      await model.erasingEverywhere(device, devices);
      await device.eraseEverywhere();
      assert.equal((await device.rewards.summary()).stars, 0);
    },
  ],
  export: [
    2,
    async ({ model, backups }, device) =>
      backups.push({ file: await device.export(), facts: [...model.heldBy(device)] }),
  ],
  import: [
    2,
    async ({ dice, model, backups }, device) => {
      const backup = pick(dice, backups);
      if (backup) await device.import(backup.file).then(() => model.gain(device, backup.facts));
    },
  ],
  'make a level': [
    1,
    async ({ dice, model }, device) => {
      const name = `level${below(dice, 1e9)}`;
      await device.customLevels.write(
        revise(undefined, name, { game: 'pixel-bazooka', order: 1, content: { name, text: '' } }),
      );
      model.gain(device, [{ kind: 'level', name }]);
    },
  ],
  'delete a level': [
    1,
    async ({ dice, model, devices }, device) => {
      const level = pick(dice, currentLevels(await device.customLevels.read('pixel-bazooka')));
      if (!level) return;
      model.deletedLevel(device, devices, level.content.name);
      await device.customLevels.write(
        revise(level, `${below(dice, 1e9)}`, { game: level.game, order: 2 }),
        level,
      );
    },
  ],
};

/** The runs' ids and deals then follow from the seed too, so that a failure can be repeated. */
function seedIds(t: TestContext, dice: Random): void {
  const fill = crypto.getRandomValues.bind(crypto);
  t.mock.method(crypto, 'getRandomValues', (array) =>
    array instanceof BigUint64Array ? array.fill(BigInt(below(dice, 2 ** 32))) : fill(array),
  );
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`three devices and a server lose nothing that no dialog named, and agree in the end (seed ${seed})`, async (t) => {
    seedIds(t, seeded(`ids ${seed}`));
    const { recoveryCode, ...session } = await server.signUp();
    const devices = [new Device(server).signIn(session), new Device(server), new Device(server)];
    const world: World = { dice: seeded(`${seed}`), devices, model: new Model(), recoveryCode, backups: [] };
    const actions = Object.entries(ACTIONS);
    const done: string[] = [];
    try {
      for (let step = 0; step < STEPS; step++) {
        const [name, [, act]] =
          actions[
            weighted(
              world.dice,
              actions.map(([, [weight]]) => weight),
            )
          ];
        const index = below(world.dice, devices.length);
        done.push(`${index}: ${name}`);
        await act(world, devices[index]);
        await world.model.check(devices[index]);
      }
    } catch (error) {
      throw new Error(`After ${done.join(', ')}`, { cause: error });
    }

    for (const device of devices) await signIn(world, device);
    await syncUntilSettled(world);
    const shown = [];
    for (const device of devices) {
      await world.model.check(device);
      const best = await device.saves.best(NEXUS, { mode: 'endless' });
      shown.push([figuresOf(await device.rewards.summary()), best, (await levelNames(device)).toSorted()]);
    }
    assert.deepEqual(shown.slice(1), [shown[0], shown[0]]);
  });
}
