import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manifests } from '../../src/games/index.ts';
import { common } from '../../src/core/messages/common.ts';
import { inEnglish } from '../../src/core/translate.ts';
import type { Replay } from '../../src/core/formats.ts';
import { rulesFor } from '../../src/core/game.ts';
import { optionsOf } from '../../src/core/settings.ts';
import { completeSetup } from '../../src/core/setup.ts';
import { snippetOf } from '../../src/hub/pages/embed/snippet.ts';
import { challengeSetup, verdictOn } from '../../src/hub/pages/play/challenge.ts';
import { rewardToasts } from '../../src/hub/pages/play/reward-toasts.ts';
import { sampledModes } from '../support/all-games.ts';

test('a challenge deals the board that its replay was dealt, in every game and mode', async () => {
  for (const manifest of manifests) {
    const { definition: game } = await manifest.loadRules();
    const options = optionsOf(game.settings);
    for (const [mode] of sampledModes(game).filter(([, { takesPuzzle }]) => !takesPuzzle)) {
      const origin = { setup: completeSetup(game, { mode }), seed: 'theirs', options };
      const setup = completeSetup(game, challengeSetup({ origin } as Replay));
      // Where the generator stands is no part of a level's board.
      const deal = (from: typeof origin) => ({
        ...(rulesFor(game, setup).create(from) as object),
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
  const challenged = { score: 1200, tick: 3600 } as Replay;
  assert.equal(inEnglish(verdictOn({ score: 1240, time: 9 }, challenged)), 'You beat 1,200 by 40!');
  assert.equal(inEnglish(verdictOn({ score: 0, time: 9 }, challenged)), '1,200 short of 1,200. Try again?');
  assert.equal(
    inEnglish(verdictOn({ score: 1200, time: 9 }, challenged)),
    'You matched 1,200, in 0:09 to their 1:00.',
  );
});

test('only what the runs played here have newly earned gets a toast', () => {
  const gain = (id: string, coins: number, stars = 0, earned = []) => ({
    id,
    coins,
    stars,
    achievements: earned,
    missions: [],
  });
  const achievements = ['Old', 'New'].map((text) => ({
    id: text.toLowerCase(),
    name: common.verbatim({ text }),
  }));
  const before = { coins: 50, achievements, gains: [gain('own/a', 30, 0, ['old'])] };
  const titlesAfter = (...gains) =>
    rewardToasts(
      before,
      { coins: 6000, achievements, gains: [...before.gains, ...gains] },
      new Set(['own']),
    ).map(({ title }) => inEnglish(title));
  assert.deepEqual(titlesAfter(gain('own/b', 20, 0, ['new']), gain('own/c', 5, 1)), [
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
      '<zig-zag seed="&#34;&#62;&#60;b&#62;&amp;" muted style="width: 100%; height: 400px"></zig-zag>',
  );
});
