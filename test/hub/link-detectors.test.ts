// Every kind of link that the app makes, through the link detectors of chat apps and of GitHub.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LinkifyIt } from 'linkify-it';
import { micromark } from 'micromark';
import { gfmAutolinkLiteral, gfmAutolinkLiteralHtml } from 'micromark-extension-gfm-autolink-literal';
import { linkTo, LONGEST_LINK, puzzleLink } from '../../src/core/link.ts';
import { manifests } from '../../src/games/index.ts';
import { CAMPAIGN_LENGTH, campaignLevel } from '../../src/games/pixel-bazooka/level/campaign.ts';
import { formatLevel } from '../../src/games/pixel-bazooka/level/format.ts';
import { parseLevel } from '../../src/games/pixel-bazooka/level/parse.ts';
import { readJoinLink } from '../../src/hub/cloud/address.ts';
import { gameHash, parseRoute } from '../../src/hub/route.ts';
import { packReplay, unpackReplay } from '../../src/hub/sharing/replay-link.ts';
import { dailySetup } from '../../src/progress/days.ts';
import { arrowEscape, numberLink, type PuzzleKit, zigZag } from '../../src/puzzles/index.ts';
import { fixture } from '../support/fixtures.ts';

const APP = 'https://arcade.example.com/play/';
const SENTENCES = [
  '@',
  'Try @.',
  '@...',
  '@…',
  '@!',
  '@?',
  '@, ok',
  '@; ok',
  '@: ok',
  '(@)',
  '(see @).',
  '"@"',
  '*@*',
  '_@_',
  '@\nok',
];

const linkify = new LinkifyIt();
const DETECTORS: Record<string, (text: string) => string | undefined> = {
  'linkify-it': (text) => linkify.match(text)?.[0].url,
  GFM(text) {
    const html = micromark(text, {
      extensions: [gfmAutolinkLiteral()],
      htmlExtensions: [gfmAutolinkLiteralHtml()],
    });
    return /href="(.*?)"/.exec(html)?.[1].replaceAll('&amp;', '&');
  },
};

const routeOf = (link: string) => parseRoute(new URL(link).hash);
const within = (sentence: string, link: string): string => sentence.replace('@', () => link);

function contentOf(link: string) {
  const { page, query, isCut } = routeOf(link);
  return { page, isCut, parameters: [...query].filter(([name]) => name !== 'end') };
}

function assertSurvives(link: string, sentences = SENTENCES): void {
  const expected = { ...contentOf(link), isCut: false };
  for (const sentence of sentences)
    for (const [name, detect] of Object.entries(DETECTORS)) {
      // linkify-it finds no link of any kind straight after an underscore.
      if (name === 'linkify-it' && sentence.startsWith('_')) continue;
      assert.deepEqual(
        contentOf(detect(within(sentence, link))!),
        expected,
        `${name}: ${within(sentence, link)}`,
      );
    }
}

/** From the `?` to the start of the last parameter, which only marks the end. */
function* cutsOf(link: string): Generator<string> {
  for (let length = link.indexOf('?') + 1; length < link.length - '=1'.length; length++)
    yield link.slice(0, length);
}

const earlyLevels = <Puzzle>(tag: string, kit: PuzzleKit<Puzzle, unknown>) => ({
  tag,
  parse: kit.parse,
  texts: Array.from({ length: 30 }, (_, index) => kit.format(kit.generate({ level: index + 1 }))),
});

const PASTED = [
  earlyLevels('zig-zag', zigZag),
  earlyLevels('number-link', numberLink),
  earlyLevels('arrow-escape', arrowEscape),
  {
    tag: 'pixel-bazooka',
    parse: parseLevel,
    texts: Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => formatLevel(campaignLevel(index + 1), ' ')),
  },
];

for (const { tag, parse, texts } of PASTED) {
  const linkOf = (text: string): string => puzzleLink(APP + gameHash(tag), text);

  test(`${tag}: the link of each early level survives, and opens or pastes as that level`, () => {
    for (const [index, text] of texts.entries()) {
      const [link, sentence] = [linkOf(text), SENTENCES[index % SENTENCES.length]];
      assertSurvives(link, ['@', sentence]);
      assertSurvives(APP + gameHash(tag, { puzzle: text }), [sentence]);
      const wrapped = link.replace(/.{72}/g, '$&\r\n');
      for (const given of [routeOf(link).attributes.puzzle, within(sentence, link), wrapped])
        assert.deepEqual(parse(given), parse(text));
    }
  });

  test(`${tag}: a link that is cut anywhere says so, opened or pasted`, () => {
    for (const cut of cutsOf(linkOf(texts[4]))) {
      assert.ok(routeOf(cut).isCut, cut);
      assert.throws(() => parse(cut), /link is cut short/, cut);
    }
  });

  test(`${tag}: a pasted link with nothing to play says so`, () => {
    for (const hash of [gameHash(tag, { level: 3 }), fixture('link-1.txt').trim()])
      assert.throws(() => parse(APP + hash), /link holds no/);
  });
}

test('a link with any setup, run or join code survives, and shows any cut', async () => {
  const marks = fc.string({
    unit: fc.constantFrom(...Array.from('.*_-~!?,:;\'"()[]<>&=#%+ \na1é')),
    maxLength: 30,
  });
  const text = fc.oneof(marks, fc.string({ unit: 'grapheme' }));
  const tags = fc.constantFrom(...manifests.map(({ tag }) => tag));
  const days = fc.integer({ min: 10, max: 28 }).map((day) => `2027-02-${day}`);
  const runs = await Promise.all(fc.sample(fc.json(), { seed: 1, numRuns: 40 }).map(packReplay));
  const hashes = fc.oneof(
    fc
      .tuple(tags, fc.record({ seed: text, puzzle: text, level: fc.nat() }, { requiredKeys: ['level'] }))
      .map((made) => gameHash(...made)),
    fc
      .tuple(fc.constantFrom(...manifests), days)
      .map(([game, day]) => gameHash(game.tag, dailySetup(game, day))),
    fc.constantFrom(...runs).map((run) => linkTo('#/zig-zag', { run: run! })),
    fc.webUrl().map((server) => linkTo('#/cloud', { join: '7K3M-9QXA', server })),
  );
  const property = fc.property(hashes, fc.constantFrom(...SENTENCES), (hash, sentence) => {
    assertSurvives(APP + hash, [sentence]);
    for (const cut of cutsOf(hash)) assert.ok(parseRoute(cut).isCut, cut);
  });
  fc.assert(property, { seed: 1, numRuns: 250 });
  assertSurvives(`${APP}#/replay`);
});

test('a run whose code ends in an underscore, which GitHub would drop, is kept whole', () => {
  const link = DETECTORS.GFM(linkTo(`${APP}#/zig-zag`, { run: '1.4.abc_' }))!;
  assert.equal(routeOf(link).query.get('run'), '1.4.abc_');
});

test('a link of the greatest length survives, and a dealt 50×50 board is shorter', () => {
  const padding = LONGEST_LINK - puzzleLink(APP + gameHash('zig-zag'), '').length;
  assertSurvives(puzzleLink(APP + gameHash('zig-zag'), '1'.repeat(padding)), ['Try @.']);
  const board = arrowEscape.format(arrowEscape.generate({ width: 50, height: 50, seed: 'large' }));
  assert.ok(puzzleLink(APP + gameHash('arrow-escape'), board).length < LONGEST_LINK);
});

test('a host’s share-url keeps its own parameters', () => {
  const { searchParams } = new URL(puzzleLink('https://blog.example/?page=7', '1 .\n2 .'));
  assert.deepEqual([searchParams.get('page'), searchParams.get('puzzle')], ['7', '1 .\n2 .']);
});

test('a comment that names a link leaves the board under it alone', () => {
  const board = '1 . .\n. . .\n. . 2';
  assert.deepEqual(zigZag.parse(`# From ${puzzleLink(APP, '1 2')}\n${board}`), zigZag.parse(board));
});

test('older links open with punctuation after them, paste, and show a lost last cell', () => {
  const [, level, board, custom, join] = fixture('addresses-1.txt').trim().split('\n');
  const daily = '#/zig-zag?mode=easy&seed=daily-2027-03-18';
  for (const ending of ['.', ').', '%22'])
    for (const hash of [level, join, daily, '#/replay'])
      assert.deepEqual(contentOf(APP + hash + ending), contentOf(APP + hash));
  assert.equal(parseLevel(parseRoute(`${custom}.`).attributes.puzzle).name, 'The Lookout');
  assert.equal(parseLevel(`Try ${APP}${custom}.`).name, 'The Lookout');
  assert.deepEqual(zigZag.parse(APP + board).stops, [16, 9, 0, 4]);
  assert.ok(!parseRoute(board).isCut);
  assert.ok(routeOf(DETECTORS.GFM(APP + board)!).isCut);
});

test('each kind of address of version 2 leads where it did', async () => {
  const [level, board, run, join] = fixture('addresses-2.txt').trim().split('\n').map(parseRoute);
  assert.deepEqual([level.page, level.attributes], ['number-link', { mode: 'levels', level: '12' }]);
  assert.equal(board.attributes.puzzle, '> > *\n. . .');
  assert.equal(JSON.parse(await unpackReplay(run.query.get('run')!)).score, 500);
  assert.deepEqual(
    [join.query.get('join'), join.query.get('server')],
    ['7K3M-9QXA', 'https://sync.example/'],
  );
  assert.ok(![level, board, run, join].some(({ isCut }) => isCut));
});

test('a pasted join link gives its code and its server, unless it is cut', () => {
  const [code, server] = ['7K3M-9QXA', 'https://sync.example/'];
  const link = linkTo(`${APP}#/cloud`, { join: code, server });
  assert.deepEqual(readJoinLink(`Join at ${link}.`, 'https:'), { code, server });
  assert.deepEqual(readJoinLink(`(${APP}#/cloud?join=${code})`, 'https:'), { code, server: APP });
  assert.equal(readJoinLink(code, 'https:'), undefined);
  for (const cut of cutsOf(link)) assert.throws(() => readJoinLink(cut, 'https:'), /cut short/);
});
