import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { SaveClient } from '../../../src/element/run/save-client.ts';
import { Draft } from '../../../src/games/pixel-bazooka/editor/draft.ts';
import { handleKey } from '../../../src/games/pixel-bazooka/editor/keys.ts';
import { overlapsIn } from '../../../src/games/pixel-bazooka/editor/checks.ts';
import { SavedLevels } from '../../../src/games/pixel-bazooka/editor/saved-levels.ts';
import { EditorTools, handleOf } from '../../../src/games/pixel-bazooka/editor/tools.ts';
import { formatLevel, parseDraft } from '../../../src/games/pixel-bazooka/frontier/level/text.ts';
import { asFrontier } from '../../../src/games/pixel-bazooka/frontier/level/types.ts';
import { CAMPAIGN_LENGTH, campaignLevel } from '../../../src/games/pixel-bazooka/level/campaign.ts';
import { emptyLevel, groundAt } from '../../../src/games/pixel-bazooka/level/geometry.ts';
import { TOOL_NAMES } from '../../../src/games/pixel-bazooka/messages/editor.ts';

const noticeOf = ({ notice }) => (notice ? inEnglish(notice) : '');

const cornerOf = ({ x, y }) => [x, y];

function setUp(level = emptyLevel('Test')) {
  const commits = [];
  const tools = new EditorTools(new Draft(level, (state) => commits.push(state)));
  const stroke = (...points) => {
    const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
    tools.press(first);
    for (const point of rest) tools.drag(point);
    tools.release();
  };
  const keys = (...names) => {
    for (const name of names)
      handleKey(tools, { key: name.replace('Shift+', ''), shiftKey: name.includes('+') });
  };
  /** The statements after the header, name, theme, par and ground. */
  const pieces = () => formatLevel(tools.draft.level).split('\n').slice(5, -1);
  return { tools, commits, stroke, keys, pieces };
}

test('a drag draws a block, moves it and resizes it, each as one step of history', () => {
  const { tools, commits, stroke, pieces } = setUp();
  stroke([202, 250], [210, 260], [230, 278]);
  assert.deepEqual(pieces(), ['block stone solid 200 248 32 32']);
  stroke([204, 252], [190, 252], [164, 252]);
  assert.deepEqual(pieces(), ['block stone solid 160 248 32 32']);
  const { x, y } = handleOf(tools.box);
  stroke([x, y], [x + 16, y - 8]);
  assert.deepEqual(pieces(), ['block stone solid 160 248 48 24']);
  stroke([170, 255]);
  assert.equal(commits.length, 3);

  tools.step(-1);
  tools.step(-1);
  tools.step(1);
  assert.deepEqual(pieces(), ['block stone solid 160 248 32 32']);
  stroke([170, 255]);
  tools.remove();
  assert.deepEqual([pieces(), tools.draft.canStep(1)], [[], false]);
});

test('enemies and barrels stand on what is below, and traits change only the selection', () => {
  const { tools, stroke, pieces } = setUp();
  stroke([202, 250], [230, 278]);
  tools.choose('enemies');
  stroke([120, 100]);
  stroke([216, 100]);
  for (const trait of [{ armoured: true }, { weapon: 'gun' }, { behaviour: 'volley' }]) tools.setTrait(trait);
  tools.carry('barrels');
  tools.drag({ x: 280, y: 40 });
  tools.release();
  assert.deepEqual(pieces().slice(1), [
    'barrel tnt 280 280',
    'enemy bare slingshot peek 120 280',
    'enemy armoured gun volley 216 248',
  ]);
  assert.deepEqual(overlapsIn(tools.draft.level), []);
});

test('taps alone move and resize, and so do keys alone', () => {
  const tapped = setUp();
  tapped.stroke([120, 272]);
  tapped.tools.pending = 'move';
  tapped.stroke([176, 264]);
  tapped.tools.pending = 'resize';
  tapped.stroke([188, 276]);
  assert.deepEqual(tapped.pieces(), ['block stone solid 168 256 24 24']);

  const { tools, keys, pieces } = setUp();
  keys('Enter', 'ArrowRight', 'ArrowUp', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Enter');
  assert.deepEqual(pieces(), tapped.pieces());
  tools.choose('enemies');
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
  const { tools, stroke } = setUp();
  stroke([240, 272]);
  tools.choose('enemies');
  stroke([200, 260]);
  tools.choose('ground');
  tools.setTrait({ brush: 'ledge' });
  stroke([180, 242], [250, 230]);
  tools.setTrait({ brush: 'slope' });
  stroke([80, 300], [120, 260]);
  const { level } = tools.draft;
  const heights = [20, 80, 100, 120, 200, 300].map((x) => groundAt(level.ground, x));
  assert.deepEqual(heights, [280, 300, 280, 260, 240, 280]);
  assert.equal(level.enemies[0].y, 240);
  assert.deepEqual(overlapsIn(level).map(cornerOf), level.blocks.map(cornerOf));
});

test('a change past a limit is refused with its cause', () => {
  const { tools, stroke } = setUp();
  tools.choose('enemies');
  for (let x = 100; x <= 300; x += 20) stroke([x, 100]);
  assert.match(noticeOf(tools), /11 enemies, and the most is 10/);
  assert.equal(tools.draft.level.enemies.length, 10);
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
    fc.constantFrom(...Object.keys(TOOL_NAMES)),
    fc.array(point, { minLength: 1, maxLength: 3 }),
    key,
  );
  const property = fc.property(fc.array(action, { minLength: 5 }), (actions) => {
    const { tools, commits, stroke, keys } = setUp(campaignLevel(1));
    for (const [tool, points, name] of actions) {
      tools.choose(tool);
      stroke(...points);
      keys(name);
      assert.match(noticeOf(tools), /^$|the most is|more than/);
    }
    for (const level of commits) assert.deepEqual(parseDraft(formatLevel(level)), level);
    while (tools.draft.canStep(-1)) tools.step(-1);
    assert.deepEqual(tools.draft.level, asFrontier(campaignLevel(1)));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('with storage off, levels are still saved, renamed and deleted', async () => {
  const saved = new SavedLevels(new SaveClient('off', assert.fail));
  const names = () => saved.levels.map(({ content }) => content.name);
  await saved.save(emptyLevel('One'));
  saved.select();
  await saved.save(emptyLevel('Two'));
  saved.select(saved.levels[1]);
  await saved.save(emptyLevel('First'));
  await saved.refresh();
  assert.deepEqual([names(), saved.stored], [['First', 'Two'], false]);
  await saved.remove(saved.levels[1]);
  assert.deepEqual(names(), ['First']);
});

test('neither a typed level nor the brush can wall the player in', () => {
  const walled = parseDraft('bazooka-level 1 ground 0 312 40 312 44 96 68 96 72 280 end');
  const { tools, commits, stroke } = setUp(walled);
  const heights = () => [28, 44, 68, 72].map((x) => groundAt(tools.draft.level.ground, x));
  tools.lowerCliff();
  assert.deepEqual([heights(), commits.length], [[312, 296, 272, 280], 1]);
  assert.match(noticeOf(tools), /walled them in/);
  tools.choose('ground');
  stroke([64, 100]);
  assert.deepEqual(heights().slice(0, 3), [312, 296, 272]);

  for (let number = 1; number <= CAMPAIGN_LENGTH; number++) {
    const campaign = setUp(campaignLevel(number));
    campaign.tools.lowerCliff();
    assert.deepEqual(campaign.commits, []);
  }
});
