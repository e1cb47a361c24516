import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { GameError } from '../../../src/core/errors.ts';
import { formatLevel } from '../../../src/games/pixel-bazooka/level/format.ts';
import { fortress } from '../../../src/games/pixel-bazooka/level/fortress.ts';
import { emptyLevel, groundAt } from '../../../src/games/pixel-bazooka/level/geometry.ts';
import { parseDraft } from '../../../src/games/pixel-bazooka/frontier/level/text.ts';
import { emptyFrontier } from '../../../src/games/pixel-bazooka/frontier/level/types.ts';
import { parseLevel } from '../../../src/games/pixel-bazooka/level/parse.ts';
import {
  GROUND_POINTS,
  HIGHEST_GROUND,
  LOWEST_GROUND,
} from '../../../src/games/pixel-bazooka/level/types.ts';

const TEXT = readFileSync(new URL('../../fixtures/pixel-bazooka.level-1.txt', import.meta.url), 'utf8');
const LEVEL = parseLevel(TEXT);
const SEEDED = { seed: 1, numRuns: 60 };

test('a level in format 1 still reads, and is written back the same', () => {
  const { ground, ...rest } = LEVEL;
  assert.deepEqual(
    [0, 100, 116, 320].map((x) => groundAt(ground, x)),
    [280, 288, 296, 272],
  );
  assert.deepEqual(rest, {
    name: "Anna's Fort, № 2",
    theme: 'snow',
    par: 4,
    wind: -2,
    walls: [{ material: 'stone', x: 200, y: 232, width: 56, height: 40 }],
    blocks: [
      { material: 'stone', form: 'solid', x: 200, y: 256, width: 8, height: 16 },
      { material: 'stone', form: 'solid', x: 248, y: 232, width: 8, height: 40 },
      { material: 'stone', form: 'window', x: 200, y: 232, width: 8, height: 24 },
      { material: 'wood', form: 'solid', x: 200, y: 224, width: 56, height: 8 },
      { material: 'wood', form: 'fixed', x: 272, y: 160, width: 40, height: 8 },
    ],
    barrels: [
      { kind: 'tnt', x: 238, y: 272 },
      { kind: 'plain', x: 160, y: 272 },
    ],
    enemies: [
      { armoured: true, weapon: 'gun', behaviour: 'volley', x: 215, y: 272 },
      { armoured: false, weapon: 'slingshot', behaviour: 'stand', x: 290, y: 160 },
    ],
    powerUps: [{ kind: 'shield', x: 120, y: 160 }],
    hazards: [{ kind: 'water', x: 96, y: 284, width: 40 }],
  });
  assert.equal(formatLevel(LEVEL), TEXT.trim());
});

test('any fortress, name and ground survive being written and read', () => {
  const names = fc.oneof(
    fc.string({ maxLength: 40 }),
    fc.constantFrom('end', '12', '=20', '# 1', 'bazooka-level', 'Замок 🏰'),
  );
  const grounds = fc.array(fc.integer({ min: HIGHEST_GROUND, max: LOWEST_GROUND }), {
    minLength: GROUND_POINTS,
    maxLength: GROUND_POINTS,
  });
  fc.assert(
    fc.property(fc.string(), names, fc.option(grounds), (seed, name, ground) => {
      const built = fortress(seed);
      const level = { ...built, name, ground: ground ?? built.ground };
      assert.deepEqual(parseLevel(formatLevel(level)), level);
      assert.deepEqual(parseLevel(formatLevel(level, ' ')), level);
    }),
    SEEDED,
  );
});

test('a level reads the same however it was saved or pasted', () => {
  const ways = {
    Notepad: `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`,
    'a chat': `Try this one!\n\`\`\`\n${TEXT}\`\`\`\nGood luck`,
    'a quoted mail': TEXT.replace(/^/gm, '> '),
    'a word processor': TEXT.replaceAll(' ', '\u00A0')
      .replace('-2', '−2')
      .replace('theme snow', 'Theme Snow'),
    'a spreadsheet': `sep=;\n${TEXT.replace(/\S+/g, '"$&"').replaceAll(' ', ';')}`,
    'wrapped lines': TEXT.replaceAll(' ', '\n\t'),
    comments: TEXT.replace('par', '# a 5 would be kinder\npar'),
    'American spelling': TEXT.replace('armoured', 'armored'),
    'a whole link': `https://example.org/#/pixel-bazooka?${new URLSearchParams({ puzzle: TEXT }).toString()}`,
  };
  for (const [way, text] of Object.entries(ways)) assert.deepEqual(parseLevel(text), LEVEL, way);
});

test('a level that cannot be read is refused, with the cause and the line', () => {
  const more = (line: string, times: number): string => TEXT.replace('end', `${line.repeat(times)}end`);
  const faults: [string, RegExp][] = [
    [' \n', /it is empty/],
    ['{"blocks": []}', /does not start with “bazooka-level”/],
    [TEXT.replace('level 1', 'level 2'), /format 2, from a newer game/],
    [TEXT.replace('snow', 'moon'), /line 3: expected one of meadow, .* but found “moon”/],
    [TEXT.replace('par 4', 'par 4 par 5'), /line 4: “par” is given twice/],
    [TEXT.replace('wind -2', 'wind 9'), /line 5: the wind must be a whole number from -3 to 3, not 9/],
    [TEXT.replace('104 296', '90 296'), /line 6: the ground’s x must rise .* not 90/],
    [TEXT.replace('104 296', '104 900'), /line 6: the ground must be/],
    [TEXT.replace('200 224 56 8', '201 224 56 8'), /line 10: x must be a multiple of 8 .* not 201/],
    [TEXT.replace('272 160 40', '304 160 40'), /line 11: it reaches past the edge/],
    [TEXT.replace('238 272', '238'), /expected a number for y, but found “barrel”/],
    [more('block wood solid 80 8 8 8\n', 116), /it has 121 blocks, and the most is 120/],
    [more('enemy bare bow peek 99 99\n', 9), /it has 11 enemies, and the most is 10/],
    [more('barrel tnt 99 99\n', 10), /more than 10 barrels of one kind/],
    [more(' ', 20_000), /characters, and the most is 20000/],
    ['?puzzle=bazooka-level+1%0', /the link is cut short/],
  ];
  for (const [text, message] of faults)
    assert.throws(() => parseLevel(text), { code: 'bad-puzzle', message });
});

test('a level that is cut short anywhere says so', () => {
  for (let end = 'bazooka-level'.length; end < TEXT.trim().length; end++)
    assert.throws(() => parseLevel(TEXT.slice(0, end)), /cut short/, TEXT.slice(0, end));
});

test('damage gives a level or a message, never a crash', () => {
  fc.assert(
    fc.property(fc.nat(TEXT.length), fc.nat(9), fc.string({ maxLength: 4 }), (at, cut, noise) => {
      try {
        parseLevel(TEXT.slice(0, at) + noise + TEXT.slice(at + cut));
        return true;
      } catch (error) {
        return error instanceof GameError;
      }
    }),
    { ...SEEDED, numRuns: 300 },
  );
});

test('a draft may have no enemy, but a level to play may not', () => {
  const text = formatLevel(emptyLevel(''));
  assert.deepEqual(parseDraft(text), emptyFrontier(''));
  assert.throws(() => parseLevel(text), /needs at least one enemy/);
});
