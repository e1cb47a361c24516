import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { SaveClient } from '../../../src/element/save-client.ts';
import { Draft } from '../../../src/games/pixel-bazooka/editor/draft.ts';
import { fieldKey } from '../../../src/games/pixel-bazooka/editor/keys.ts';
import { clashesIn } from '../../../src/games/pixel-bazooka/editor/pieces.ts';
import { Shelf } from '../../../src/games/pixel-bazooka/editor/shelf.ts';
import { TOOLS } from '../../../src/games/pixel-bazooka/editor/words.ts';
import { handleOf, Workbench } from '../../../src/games/pixel-bazooka/editor/workbench.ts';
import { CAMPAIGN_LENGTH, campaignLevel } from '../../../src/games/pixel-bazooka/level/campaign.ts';
import { formatLevel } from '../../../src/games/pixel-bazooka/level/format.ts';
import { emptyLevel, groundAt } from '../../../src/games/pixel-bazooka/level/geometry.ts';
import { parseDraft } from '../../../src/games/pixel-bazooka/level/parse.ts';

function setUp(level = emptyLevel('Test')) {
  const kept = [];
  const bench = new Workbench(new Draft(level, (state) => kept.push(state)));
  const stroke = (...points) => {
    const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
    bench.press(first);
    for (const point of rest) bench.drag(point);
    bench.release();
  };
  const keys = (...names) => {
    for (const name of names)
      fieldKey(bench, { key: name.replace('Shift+', ''), shiftKey: name.includes('+') });
  };
  /** The statements after the header, name, theme, par and ground. */
  const pieces = () => formatLevel(bench.draft.level).split('\n').slice(5, -1);
  return { bench, kept, stroke, keys, pieces };
}

test('a drag draws a block, moves it and resizes it, each as one step of history', () => {
  const { bench, kept, stroke, pieces } = setUp();
  stroke([202, 250], [210, 260], [230, 278]);
  assert.deepEqual(pieces(), ['block stone solid 200 248 32 32']);
  stroke([204, 252], [190, 252], [164, 252]);
  assert.deepEqual(pieces(), ['block stone solid 160 248 32 32']);
  const { x, y } = handleOf(bench.box);
  stroke([x, y], [x + 16, y - 8]);
  assert.deepEqual(pieces(), ['block stone solid 160 248 48 24']);
  stroke([170, 255]);
  assert.equal(kept.length, 3);

  bench.step(-1);
  bench.step(-1);
  bench.step(1);
  assert.deepEqual(pieces(), ['block stone solid 160 248 32 32']);
  stroke([170, 255]);
  bench.remove();
  assert.deepEqual([pieces(), bench.draft.canStep(1)], [[], false]);
});

test('enemies and barrels stand on what is below, and traits change only the selection', () => {
  const { bench, stroke, pieces } = setUp();
  stroke([202, 250], [230, 278]);
  bench.choose('enemies');
  stroke([120, 100]);
  stroke([216, 100]);
  for (const trait of [{ armoured: true }, { weapon: 'gun' }, { behaviour: 'volley' }]) bench.setTrait(trait);
  bench.carry('barrels');
  bench.drag({ x: 280, y: 40 });
  bench.release();
  assert.deepEqual(pieces().slice(1), [
    'barrel tnt 280 280',
    'enemy bare slingshot peek 120 280',
    'enemy armoured gun volley 216 248',
  ]);
  assert.deepEqual(clashesIn(bench.draft.level), []);
});

test('taps alone move and resize, and so do keys alone', () => {
  const tapped = setUp();
  tapped.stroke([120, 272]);
  tapped.bench.pending = 'move';
  tapped.stroke([176, 264]);
  tapped.bench.pending = 'resize';
  tapped.stroke([188, 276]);
  assert.deepEqual(tapped.pieces(), ['block stone solid 168 256 24 24']);

  const { bench, keys, pieces } = setUp();
  keys('Enter', 'ArrowRight', 'ArrowUp', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Enter');
  assert.deepEqual(pieces(), tapped.pieces());
  bench.choose('enemies');
  keys(
    'ArrowLeft',
    'ArrowLeft',
    'Enter',
    ...Array(6).fill('ArrowUp'),
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
  );
  assert.equal(pieces()[1], 'enemy bare slingshot peek 180 256');
  keys('Delete');
  assert.deepEqual(pieces(), tapped.pieces());
});

test('the ground follows a stroke, lifts who stands on it, and shows what it buries', () => {
  const { bench, stroke } = setUp();
  stroke([240, 272]);
  bench.choose('enemies');
  stroke([200, 260]);
  bench.choose('ground');
  bench.setTrait({ brush: 'ledge' });
  stroke([180, 242], [250, 230]);
  bench.setTrait({ brush: 'slope' });
  stroke([80, 300], [120, 260]);
  const { level } = bench.draft;
  const heights = [20, 80, 100, 120, 200, 300].map((x) => groundAt(level.ground, x));
  assert.deepEqual(heights, [280, 300, 280, 260, 240, 280]);
  assert.equal(level.enemies[0].y, 240);
  assert.deepEqual(clashesIn(level), level.blocks);
});

test('a change past a limit is refused with its cause', () => {
  const { bench, stroke } = setUp();
  bench.choose('enemies');
  for (let x = 100; x <= 300; x += 20) stroke([x, 100]);
  assert.match(bench.refusal, /11 enemies, and the most is 10/);
  assert.equal(bench.draft.level.enemies.length, 10);
});

test('whatever is done, each kept state reads back the same, and undo goes back to the start', () => {
  const at = fc.tuple(fc.double({ min: -40, max: 360, noNaN: true }), fc.integer({ min: -40, max: 360 }));
  const point = fc.oneof(
    at,
    fc.tuple(fc.integer({ min: 140, max: 320 }), fc.integer({ min: 130, max: 280 })),
  );
  const key = fc.constantFrom(
    'Enter',
    'Delete',
    'ArrowUp',
    'ArrowRight',
    'Shift+ArrowLeft',
    'Shift+ArrowDown',
  );
  const action = fc.tuple(
    fc.constantFrom(...Object.keys(TOOLS)),
    fc.array(point, { minLength: 1, maxLength: 3 }),
    key,
  );
  const property = fc.property(fc.array(action, { minLength: 5 }), (actions) => {
    const { bench, kept, stroke, keys } = setUp(campaignLevel(1));
    for (const [tool, points, name] of actions) {
      bench.choose(tool);
      stroke(...points);
      keys(name);
      assert.match(bench.refusal, /^$|the most is|more than/);
    }
    for (const level of kept) assert.deepEqual(parseDraft(formatLevel(level)), level);
    while (bench.draft.canStep(-1)) bench.step(-1);
    assert.deepEqual(bench.draft.level, campaignLevel(1));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('with storage off, a shelf still keeps, renames and deletes', async () => {
  const shelf = new Shelf(new SaveClient('off', assert.fail));
  const names = () => shelf.levels.map(({ content }) => content.name);
  await shelf.keep(emptyLevel('One'));
  shelf.take();
  await shelf.keep(emptyLevel('Two'));
  shelf.take(shelf.levels[1]);
  await shelf.keep(emptyLevel('First'));
  await shelf.refresh();
  assert.deepEqual([names(), shelf.stored], [['First', 'Two'], false]);
  await shelf.remove(shelf.levels[1]);
  assert.deepEqual(names(), ['First']);
});

test('neither a typed level nor the brush can wall the player in', () => {
  const walled = parseDraft('bazooka-level 1 ground 0 312 40 312 44 96 68 96 72 280 end');
  const { bench, kept, stroke } = setUp(walled);
  const heights = () => [28, 44, 68, 72].map((x) => groundAt(bench.draft.level.ground, x));
  bench.freePlayer();
  assert.deepEqual([heights(), kept.length], [[312, 296, 272, 280], 1]);
  assert.match(bench.refusal, /walled them in/);
  bench.choose('ground');
  stroke([64, 100]);
  assert.deepEqual(heights().slice(0, 3), [312, 296, 272]);

  for (let number = 1; number <= CAMPAIGN_LENGTH; number++) {
    const campaign = setUp(campaignLevel(number));
    campaign.bench.freePlayer();
    assert.deepEqual(campaign.kept, []);
  }
});
