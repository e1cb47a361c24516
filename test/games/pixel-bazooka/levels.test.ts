import assert from 'node:assert/strict';
import { test } from 'node:test';
import { is } from 'valibot';
import { inEnglish } from '../../../src/core/translate.ts';
import { CAMPAIGN_LENGTH, campaignLevel } from '../../../src/games/pixel-bazooka/level/campaign.ts';
import { formatLevel } from '../../../src/games/pixel-bazooka/level/format.ts';
import { fortress } from '../../../src/games/pixel-bazooka/level/fortress.ts';
import { boxAt, emptyLevel, overlap } from '../../../src/games/pixel-bazooka/level/geometry.ts';
import { hasClearShot } from '../../../src/games/pixel-bazooka/level/line-of-fire.ts';
import { populate } from '../../../src/games/pixel-bazooka/level/populate.ts';
import { levelSchema } from '../../../src/games/pixel-bazooka/level/schema.ts';
import {
  BARREL_SIZE,
  ENEMY_SIZE,
  GROUND,
  HAZARD_KINDS,
  type Level,
  PLAYER_X,
  POWER_UP_KINDS,
  WEAPONS,
  WORLD,
} from '../../../src/games/pixel-bazooka/level/types.ts';
import { levelName } from '../../../src/games/pixel-bazooka/view/level-name.ts';

const CAMPAIGN = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => campaignLevel(index + 1));
const FORTRESSES = Array.from({ length: 200 }, (_, index) => fortress(`${index}`, (index % 5) / 4));

const countOf = ({ barrels }: Level, kind: string): number =>
  barrels.filter((one) => one.kind === kind).length;

function assertSound(level: Level): void {
  assert.ok(is(levelSchema, level), level.name);
  const boxes = [
    ...level.blocks,
    ...level.barrels.map((barrel) => boxAt(barrel, BARREL_SIZE)),
    ...level.enemies.map((enemy) => boxAt(enemy, ENEMY_SIZE)),
  ];
  const clash = boxes.find((box, index) => boxes.slice(index + 1).some((other) => overlap(box, other)));
  assert.equal(clash, undefined, `${level.name} has ${JSON.stringify(clash)} inside something else`);
}

test('level 1 has five guards at their posts, wooden platforms, two TNT barrels and three plain ones', () => {
  const [level] = CAMPAIGN;
  const posts = level.enemies.map(({ x, y, armoured }) => {
    const front = { x: x - 16, y: y - 32, width: 16, height: 32 };
    const cover = level.blocks.filter((block) => overlap(block, front)).map(({ form }) => form);
    const floor = y === GROUND ? 'ground' : y > 200 ? 'middle' : 'top';
    return `${armoured ? 'armoured' : 'bare'}, ${floor}, ${cover.join(' and ')}`;
  });
  assert.deepEqual(posts.toSorted(), [
    'armoured, ground, solid and window',
    'armoured, ground, solid and window',
    'armoured, middle, solid',
    'bare, ground, solid and window',
    'bare, top, solid and window',
  ]);
  assert.equal(level.blocks.filter(({ material }) => material === 'wood').length, 3);
  assert.deepEqual([countOf(level, 'tnt'), countOf(level, 'plain')], [2, 3]);
  assert.ok(PLAYER_X < WORLD / 4 && level.blocks.every(({ x }) => x > WORLD / 3));
});

test('after level 1, the campaign brings in weapons, power-ups and hazards one at a time', () => {
  const met = new Set<string>();
  for (const [index, { name, enemies, powerUps, hazards, wind }] of CAMPAIGN.entries()) {
    const known = met.size;
    for (const { weapon } of enemies) met.add(weapon);
    for (const { kind } of [...powerUps, ...hazards]) met.add(kind);
    if (wind) met.add('wind');
    assert.ok(index === 0 || met.size - known <= 1, `${name} brings ${[...met].slice(known).join(' and ')}`);
  }
  assert.deepEqual(met, new Set([...WEAPONS, ...POWER_UP_KINDS, ...HAZARD_KINDS, 'wind']));
});

test('in every level nothing overlaps, and every enemy has an opening to shoot through', () => {
  for (const level of [...CAMPAIGN, ...FORTRESSES]) {
    assertSound(level);
    assert.deepEqual(
      level.enemies.filter((enemy) => !hasClearShot(level, enemy)),
      [],
      level.name,
    );
  }
});

test('a seed always gives the same fortress, and other seeds give others', () => {
  assert.deepEqual(fortress('0', 0), FORTRESSES[0]);
  assert.ok(new Set(FORTRESSES.map(({ blocks }) => JSON.stringify(blocks))).size > 180);
});

test('every name of ours has a message with the same English, and a custom name is left alone', () => {
  for (const level of [...CAMPAIGN, ...FORTRESSES]) {
    const message = levelName(level, { mode: 'levels' });
    assert.match(message.code, /^pixel-bazooka\./, level.name);
    assert.equal(inEnglish(message), level.name);
  }
  assert.equal(
    levelName(CAMPAIGN[1], { mode: 'custom', puzzle: formatLevel(CAMPAIGN[1]) }).code,
    'common.verbatim',
  );
});

test('every level fits in a link of 2,000 characters', () => {
  for (const level of [...CAMPAIGN, ...FORTRESSES])
    assert.ok(new URLSearchParams({ puzzle: formatLevel(level, ' ') }).toString().length < 1900, level.name);
});

test('edit mode gets the enemies and barrels that it asks for', () => {
  for (const design of [...CAMPAIGN, ...FORTRESSES.slice(0, 20)]) {
    const before = structuredClone(design);
    for (const [enemies, tnt, plain] of [
      [1, 0, 0],
      [10, 10, 10],
    ]) {
      const level = populate(design, { enemies, tnt, plain });
      assertSound(level);
      assert.deepEqual(
        [level.enemies.length, countOf(level, 'tnt'), countOf(level, 'plain')],
        [enemies, tnt, plain],
        level.name,
      );
    }
    assert.deepEqual(populate(design, {}), before);
  }
});

test('armour and weapons go enemy by enemy, recruits included', () => {
  const { enemies } = populate(CAMPAIGN[0], {
    enemies: 6,
    armour: [true, false, undefined, undefined, undefined, true],
    weapons: [undefined, 'gun', undefined, undefined, undefined, 'bow'],
  });
  assert.deepEqual(
    enemies.map(({ armoured, weapon }) => `${armoured} ${weapon}`),
    ['true slingshot', 'false gun', 'true bow', 'true slingshot', 'false slingshot', 'true bow'],
  );
});

test('a level with no room left gets fewer than were ordered', () => {
  const flooded: Level = {
    ...emptyLevel('Lake'),
    enemies: CAMPAIGN[0].enemies.slice(0, 1),
    hazards: [{ kind: 'water', x: 72, y: 272, width: 248 }],
  };
  assert.deepEqual(populate(flooded, { enemies: 10, tnt: 10 }), flooded);
});
