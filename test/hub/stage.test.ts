import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Replay } from '../../src/core/formats.ts';
import { optionsOf } from '../../src/core/settings.ts';
import { completeSetup } from '../../src/core/setup.ts';
import { catalogue } from '../../src/hub/catalogue.ts';
import { snippetOf } from '../../src/hub/pages/snippet.ts';
import { challengeSetup, verdictOn } from '../../src/hub/stage/challenge.ts';
import { newsBetween } from '../../src/hub/stage/news.ts';

test('a challenge deals the board that its replay was dealt, in every game and mode', async () => {
  for (const listing of catalogue) {
    const game = await listing.loadDefinition();
    const options = optionsOf(game.settings);
    for (const [mode] of Object.entries(game.modes).filter(([, { takesPuzzle }]) => !takesPuzzle)) {
      const origin = { setup: completeSetup(game, { mode }), seed: 'theirs', options };
      const setup = completeSetup(game, challengeSetup({ origin } as Replay));
      // Where the generator stands is no part of a level's board.
      const deal = (from: typeof origin) => ({
        ...(game.rules.create(from) as object),
        ...(setup.level && { random: 0 }),
      });
      assert.deepEqual(
        deal({ setup, seed: setup.seed ?? 'mine', options }),
        deal(origin),
        `${game.tag} ${mode}`,
      );
    }
  }
});

test('a challenge says who won, and by how much', () => {
  const rival = { score: 1200, tick: 3600 } as Replay;
  assert.equal(verdictOn({ score: 1240, time: 9 }, rival), 'You beat 1,200 by 40!');
  assert.equal(verdictOn({ score: 0, time: 9 }, rival), '1,200 short of 1,200. Try again?');
  assert.equal(verdictOn({ score: 1200, time: 9 }, rival), 'You matched 1,200, in 0:09 to their 1:00.');
});

test('only what the runs played here have newly earned is news', () => {
  const gain = (id: string, coins: number, stars = 0, achievements = []) => ({
    id,
    coins,
    stars,
    achievements,
  });
  const before = { coins: 50, gains: [gain('own/a', 30, 0, ['Old'])] };
  const titlesAfter = (...gains) =>
    newsBetween(before, { coins: 6000, gains: [...before.gains, ...gains] }, new Set(['own'])).map(
      ({ title }) => title,
    );
  assert.deepEqual(titlesAfter(gain('own/b', 20, 0, ['New']), gain('own/c', 5, 1)), [
    '+25 coins, +1 star',
    'New',
  ]);
  assert.deepEqual(titlesAfter(gain('other/a', 15, 3)), []);
  assert.deepEqual(titlesAfter(gain('own/b', 1)), ['+1 coin']);
});

test('a snippet finds its script beside the app, and keeps a seed as text', () => {
  const embedding = {
    tag: 'zig-zag',
    attributes: { seed: '"><b>&', level: '', muted: true, autoplay: false },
    height: 400,
  };
  assert.equal(
    snippetOf(embedding, 'https://example.org/a/b/index.html?x=1#/embed'),
    '<script type="module" src="https://example.org/a/b/embed/zig-zag.js"></script>\n' +
      '<zig-zag seed="&#34;&#62;&#60;b&#62;&#38;" muted style="width: 100%; height: 400px"></zig-zag>',
  );
});
