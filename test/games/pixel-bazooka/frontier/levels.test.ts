import assert from 'node:assert/strict';
import { test } from 'node:test';
import { puzzleLink } from '../../../../src/core/link.ts';
import { inEnglish } from '../../../../src/core/translate.ts';
import { overlapsIn, unsupportedIn } from '../../../../src/games/pixel-bazooka/editor/checks.ts';
import { Draft } from '../../../../src/games/pixel-bazooka/editor/draft.ts';
import { EditorTools } from '../../../../src/games/pixel-bazooka/editor/tools.ts';
import {
  AUTHORED_LEVELS,
  frontierLevelOf,
} from '../../../../src/games/pixel-bazooka/frontier/level/choose.ts';
import { formatLevel, parseFrontier } from '../../../../src/games/pixel-bazooka/frontier/level/text.ts';
import { LEVEL_NAMES } from '../../../../src/games/pixel-bazooka/frontier/messages/names.ts';
import { FIRST_LEVELS } from '../../../../src/games/pixel-bazooka/frontier/view/battle.ts';
import { levelOf } from '../../../../src/games/pixel-bazooka/level/choose.ts';
import { hasClearShot } from '../../../../src/games/pixel-bazooka/level/line-of-fire.ts';
import { isWalledIn } from '../../../../src/games/pixel-bazooka/level/walled-in.ts';
import { info } from '../../../../src/games/pixel-bazooka/rules/info.ts';
import { levelName } from '../../../../src/games/pixel-bazooka/view/level-name.ts';
import { fixture } from '../../../support/fixtures.ts';
import { assertGolden, byLevel } from '../../../support/golden.ts';
import { begin } from '../strategies.ts';
import { looksOf, playOf, varietyOf } from './variety.ts';

const LEVELS = Array.from({ length: 100 }, (_, index) =>
  frontierLevelOf({ mode: 'frontier', level: index + 1 }),
);
const AUTHORED = LEVELS.slice(0, AUTHORED_LEVELS);
const ENDLESS = LEVELS.slice(AUTHORED_LEVELS);
const [OLD, NEW] = [1, 2].map((version) => fixture(`pixel-bazooka.level-${version}.txt`));

test('released levels stay as they are', () => {
  assertGolden(
    new URL('levels.golden.json', import.meta.url),
    byLevel(LEVELS.map((level) => formatLevel(level))),
  );
});

test('every level is sound, can shoot back, and reads back from its text', () => {
  for (const level of LEVELS) {
    assert.deepEqual(
      [overlapsIn(level), unsupportedIn(level), isWalledIn(level)],
      [[], [], false],
      level.name,
    );
    assert.ok(
      level.enemies.some((enemy) => hasClearShot(level, enemy)),
      level.name,
    );
    assert.deepEqual(parseFrontier(formatLevel(level, ' ')), level);
  }
});

test('every level with a steel room has a drill', () => {
  for (const { name, blocks, missiles } of LEVELS)
    if (blocks.some(({ material, form }) => material === 'steel' && form === 'fixed'))
      assert.ok(
        missiles.some(({ kind }) => kind === 'drill'),
        name,
      );
});

test('every name has a message', () => {
  assert.deepEqual(
    Object.values(LEVEL_NAMES).map((name) => inEnglish(name)),
    AUTHORED.map(({ name }) => name),
  );
  for (const level of ENDLESS)
    assert.match(levelName(level, { mode: 'frontier' }).code, /fortress\.name/, level.name);
  assert.equal(info.modes.frontier.endingLevel, AUTHORED_LEVELS);
});

test('each piece first appears on the level that teaches it', () => {
  const piecesOf = ({ blocks, machines, bosses, missiles }) =>
    [...blocks, ...machines, ...bosses, ...missiles].map(({ material, kind }) => material ?? kind);
  for (const [piece, level] of Object.entries(FIRST_LEVELS))
    if (piece !== 'restock')
      assert.equal(AUTHORED.findIndex((each) => piecesOf(each).includes(piece)) + 1, level, piece);
});

test('no two of ten fortresses in a row look or play alike, as two of the campaign’s do', () => {
  const campaign = Array.from({ length: 30 }, (_, index) => levelOf({ setup: { level: 20 + index } }));
  for (const traitsOf of [looksOf, playOf]) {
    const [ours, theirs] = [ENDLESS, campaign].map((levels) => varietyOf(levels, traitsOf));
    assert.ok(ours.least > 0.25 && ours.mean > 0.4, JSON.stringify(ours));
    assert.ok(theirs.least < 0.25 && theirs.mean < 0.4, JSON.stringify(theirs));
  }
});

test('a level is written in format 2 only if it needs to be, and each format plays by its own rules', () => {
  for (const text of [OLD, NEW]) assert.equal(formatLevel(parseFrontier(text)), text.trim());
  const ways = [
    (text) => text,
    (text) => text.toUpperCase().replaceAll(' ', ';'),
    (text) => `# Once bazooka-level 2, then bazooka-level 1\n${text}`.replace(/^/gm, ' '),
    (text) => text.replace(/^/gm, '> '),
    (text) => puzzleLink('https://example.org/#/pixel-bazooka', text).replace(/.{20}/g, '$&\n'),
    (text) => `https://example.org/#/pixel-bazooka?puzzle=${encodeURIComponent(text)}`,
  ];
  for (const way of ways) {
    const states = [OLD, NEW].map((text) => begin({ mode: 'custom', puzzle: way(text) }).state);
    assert.deepEqual(
      states.map((state) => 'bosses' in state),
      [false, true],
      way(NEW),
    );
  }
});

test('a level of format 2 that cannot be read is refused, with the cause', () => {
  const faults = [
    [NEW.replace('level 2', 'level 3'), /format 3, from a newer game/],
    [NEW.replace('drill 3', 'drill 10'), /line 19: the count must be a whole number from 1 to 9, not 10/],
    [NEW.replace('missile fire', 'missile drill'), /“missile drill” is given twice/],
    [NEW.replace('188 280', '188 280 200 280'), /2 bosses, and the most is 1/],
    [NEW.replace('machine fan', 'machine pump'), /line 14: expected one of fan, generator, balloon/],
    ['bazooka-level 2 machine fan 104 280 end', /needs at least one enemy/],
  ];
  for (const [text, message] of faults)
    assert.throws(() => parseFrontier(text), { code: 'bad-puzzle', message });
});

test('in the editor, what stands comes to the ground, what flies stays up, and the format follows', () => {
  const tools = new EditorTools(
    new Draft(parseFrontier('bazooka-level 1 enemy bare bow peek 300 280 end'), () => {}),
  );
  const place = (tool, kind, x) => {
    tools.choose(tool);
    tools.setTrait({ kind });
    tools.press({ x, y: 100 });
    tools.release();
  };
  place('machines', 'fan', 100);
  place('machines', 'balloon', 140);
  place('bosses', 'airship', 220);
  const lines = () => formatLevel(tools.draft.level).split('\n');
  assert.deepEqual(lines().slice(-4, -1), [
    'machine fan 100 280',
    'machine balloon 140 112',
    'boss airship 220 114',
  ]);
  tools.setTrait({ kind: 'juggernaut' });
  assert.deepEqual([lines()[0], lines().at(-2)], ['bazooka-level 2', 'boss juggernaut 220 280']);
  while (tools.draft.canStep(-1)) tools.step(-1);
  assert.equal(lines()[0], 'bazooka-level 1');
});
