import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inEnglish } from '../../../src/core/translate.ts';
import { SaveClient } from '../../../src/element/run/save-client.ts';
import { unsupportedIn, winsItself } from '../../../src/games/pixel-bazooka/editor/checks.ts';
import { Draft } from '../../../src/games/pixel-bazooka/editor/draft.ts';
import { defaultName, unusedName } from '../../../src/games/pixel-bazooka/editor/names.ts';
import { SavedLevels } from '../../../src/games/pixel-bazooka/editor/saved-levels.ts';
import { statusOf } from '../../../src/games/pixel-bazooka/editor/status-line.ts';
import { EditorTools } from '../../../src/games/pixel-bazooka/editor/tools.ts';
import { formatLevel, parseDraft } from '../../../src/games/pixel-bazooka/frontier/level/text.ts';
import { asFrontier } from '../../../src/games/pixel-bazooka/frontier/level/types.ts';
import { CAMPAIGN_LENGTH, campaignLevel } from '../../../src/games/pixel-bazooka/level/campaign.ts';
import { fortress } from '../../../src/games/pixel-bazooka/level/fortress.ts';
import { emptyLevel } from '../../../src/games/pixel-bazooka/level/geometry.ts';
import { LIMITS } from '../../../src/games/pixel-bazooka/level/types.ts';

const levelOf = (statements: string) => parseDraft(`bazooka-level 1 ${statements} end`);
const hanging = (statements: string) => unsupportedIn(levelOf(statements)).map(({ x, y }) => `${x} ${y}`);

async function savedAs(...names: string[]) {
  const saved = new SavedLevels(new SaveClient('off', assert.fail));
  for (const name of names) {
    saved.select();
    await saved.save(emptyLevel(name));
  }
  return saved;
}

test('what hangs in the air is found, with all that stands on it', () => {
  assert.deepEqual(hanging('block wood solid 200 264 16 16, 200 248 16 16 enemy bare bow peek 208 248'), []);
  assert.deepEqual(hanging('block wood fixed 200 104 32 8 barrel tnt 216 104 power-up shield 120 80'), []);
  assert.deepEqual(hanging('block wood solid 200 248 16 16 enemy bare bow peek 208 248'), [
    '202 216',
    '200 248',
  ]);
  // A neighbour's side holds nothing up, but a hump under a beam does.
  assert.deepEqual(hanging('block stone solid 200 248 16 32, 216 248 16 8'), ['216 248']);
  assert.deepEqual(hanging('ground 172 280 176 264 180 280 block wood solid 160 256 96 8'), []);

  const tools = new EditorTools(new Draft(levelOf('barrel tnt 200 100'), () => {}));
  assert.match(inEnglish(statusOf(tools)), /hang in the air/);
});

test('a level wins itself if every enemy dies with none of them hit', () => {
  const drowned = 'hazard water 160 264 64 enemy bare bow peek 192 280';
  assert.ok(winsItself(levelOf(drowned)));
  assert.ok(winsItself(levelOf('enemy bare bow peek 192 60')));
  assert.ok(winsItself(levelOf('block stone solid 176 120 32 32 enemy bare bow peek 192 280')));
  assert.ok(!winsItself(levelOf(`${drowned} 280 280`)));
  assert.ok(!winsItself(levelOf('block stone solid 96 120 32 32 enemy bare bow peek 192 280')));
});

test('no level of ours is marked or refused', () => {
  const campaign = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => campaignLevel(index + 1));
  for (const level of [...campaign, ...Array.from({ length: 40 }, (_, seed) => fortress(`${seed}`))].map(
    asFrontier,
  ))
    assert.deepEqual([unsupportedIn(level), winsItself(level)], [[], false], level.name);
});

test('a new level never takes the name of another', async () => {
  const { levels } = await savedAs('My level 2', 'My level 1', 'Fort', 'Fort (2)', '', '🏰'.repeat(20));
  assert.equal(defaultName(inEnglish, levels), 'My level 3');
  assert.equal(defaultName(inEnglish, levels.slice(-1)), 'My level 1');
  const names = ['Keep', 'Fort', ''].map((name) => unusedName(inEnglish, levels, name));
  assert.deepEqual(names, ['Keep', 'Fort (3)', 'Untitled (2)']);
  const long = unusedName(inEnglish, levels, '🏰'.repeat(20));
  assert.ok(long.length <= LIMITS.name && long.endsWith('🏰 (2)'), long);
});

test('a group of changes is one step to undo, and each is saved', () => {
  const saves = [];
  const tools = new EditorTools(new Draft(emptyLevel('A'), ({ name }) => saves.push(name)));
  const type = (group, ...names) =>
    names.forEach((name) => tools.change((level) => (level.name = name), group));
  const undo = () => (tools.step(-1), tools.draft.level.name);
  const [first, second, third] = [{}, {}, {}];
  type(first, 'AB', 'ABC');
  type(second, 'X', 'XY');
  type(third, 'XYZ', 'XY');
  assert.deepEqual(saves, ['AB', 'ABC', 'X', 'XY', 'XYZ', 'XY']);
  assert.equal(undo(), 'ABC');
  type(first, 'Q', 'QR');
  assert.deepEqual([undo(), undo(), tools.draft.canStep(-1)], ['ABC', 'A', false]);
});

test('a level that is being played leads to its own saved copy, and never to another', async () => {
  const saved = await savedAs('Old', 'Mine');
  const found = (text?: string) => saved.find(text)?.content.name;
  const [old, friends] = ['Old', 'Theirs'].map((name) => formatLevel(emptyLevel(name)));
  assert.deepEqual([found(), found(old), found(friends)], ['Mine', 'Old', undefined]);

  saved.select();
  saved.link(friends);
  assert.equal(found(friends), undefined);
  await saved.save(emptyLevel('Theirs, changed'));
  saved.select(saved.find(old));
  assert.deepEqual([found(), found(friends)], ['Old', 'Theirs, changed']);
});
