import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { PALETTES } from '../../src/board/view/art/palette.ts';
import { captionOf, labelsOf } from '../../src/board/paths/labels.ts';
import { formatReplay } from '../../src/core/formats.ts';
import { seeded } from '../../src/core/random.ts';
import { runReplay } from '../../src/core/replay.ts';
import { inEnglish } from '../../src/core/translate.ts';
import { arrowEscape } from '../../src/games/arrow-escape/puzzle/kit.ts';
import { traceShot } from '../../src/games/bounce-ball/rules/flight.ts';
import { numberLink } from '../../src/games/number-link/puzzle/kit.ts';
import { trajectory } from '../../src/games/pixel-bazooka/rules/flight.ts';
import { ANGLES } from '../../src/games/pixel-bazooka/rules/state.ts';
import type { Batch } from '../../src/render/batch.ts';
import { contrast } from '../../src/render/colour.ts';
import { numberLinkBoard } from '../board/paths/test-board.ts';
import { shareFilled, subject } from '../games/arrow-escape/reference.ts';
import { overlapAt } from '../games/bounce-ball/boards.ts';
import { begin, randomShot, settle } from '../games/bounce-ball/strategies.ts';
import { bruteForce } from '../games/number-link/puzzle-support.ts';
import { BYSTANDER, scenario } from '../games/pixel-bazooka/scenarios.ts';
import { ALL_GAMES, sampleRun } from '../support/all-games.ts';

/** What `draw` writes, and how that stands out from the colour before it. Contrast takes no account of hue. */
function labelBy(draw: (batch: Batch) => void): { text: string; strength: number } {
  const tints: number[] = [];
  let label = { text: '', over: 0 };
  const batch = new Proxy({} as Batch, {
    get: (_, method) => (first: never) => {
      if (method === 'tint') tints.push(first);
      if (method === 'label') label = { text: first, over: tints.length - 1 };
      return batch;
    },
  });
  draw(batch);
  return { text: label.text, strength: contrast(tints[label.over], tints[label.over + 1]) };
}

test('in greyscale, every pair of a Number Link board is still distinct', () => {
  const { state, style, input } = numberLinkBoard(numberLink.generate({ level: 200 }));
  const { pairs } = state.puzzle;
  for (const palette of Object.values(PALETTES)) {
    const names = pairs.map((ends) => {
      const [one, other] = ends.map((cell) =>
        labelBy((batch) => style.drawNumber(batch, palette, input.layout, { cell, x: 0, y: 0, size: 1 })),
      );
      assert.deepEqual(one, other);
      assert.ok(one.strength >= 4.5, `Pair ${one.text} is faint.`);
      return one.text;
    });
    assert.equal(new Set(names).size, pairs.length);
  }
});

describe('every pair joined, with cells left empty', () => {
  test('is impossible on a generated board, by brute force', () => {
    for (let seed = 0; seed < 40; seed++) {
      const puzzle = numberLink.generate({ width: 5, height: 5 + (seed % 2), seed: `${seed}` });
      const joins = bruteForce({ ...puzzle, fill: false });
      assert.deepEqual(
        joins.map((paths) => paths.flat().length),
        [puzzle.width * puzzle.height],
      );
    }
  });

  function joinAll(fill: boolean) {
    const board = numberLinkBoard({ ...numberLink.parse('1 . . 1\n2 . . 2\n. . . .\n3 . . 3'), fill });
    for (const start of [0, 4, 12]) board.drag(start, start + 3);
    return board;
  }

  test('has the empty cells pointed out on an imported one', () => {
    const { state, style, input } = joinAll(true);
    assert.equal(state.solved, false);
    assert.equal(
      inEnglish(captionOf(style, input.layout)),
      'Every cell must be used. Fill the 4 marked ones.',
    );
    assert.deepEqual(labelsOf(style, input.layout, inEnglish).slice(6, 9), [
      'path 2, joined, linked right and left',
      'number 2, path 2, joined, linked left',
      'empty, must be filled',
    ]);
  });

  test('wins one that need not be filled', () => assert.equal(joinAll(false).state.solved, true));
});

test('1,000 Arrow Escape boards of many shapes are full, all clear, and have no arrow that faces its own body', () => {
  for (let seed = 0; seed < 1000; seed++) {
    const order = { width: 3 + (seed % 28), height: 3 + (seed % 23), seed: `${seed}` };
    const puzzle = arrowEscape.generate(order);
    const { count, solution } = arrowEscape.solve(puzzle);
    assert.deepEqual([puzzle.width, puzzle.height, count], [order.width, order.height, 1]);
    assert.ok(shareFilled(puzzle) >= 0.97, `seed ${seed}`);
    subject.check!(puzzle, solution!);
  }
});

test('over 10,000 seeded Bounce Ball shots the flight follows the guide exactly, enters nothing, and arrives', () => {
  const dice = seeded('guide');
  let shots = 0;
  for (let level = 0; shots < 10_000; level++) {
    const run = begin(level);
    let contacts = [];
    run.listen((event) => (event.type === 'bounce' || event.type === 'land') && contacts.push(event));
    // Twenty shots at each position, of which the last is played out to make the next position.
    while (!run.outcome && run.state.shots < 4) {
      const position = JSON.stringify(run.state);
      for (let i = 0; i < 20; i++, shots++) {
        run.data.state = JSON.parse(position);
        const { state } = run;
        const shot = randomShot(dice);
        const { points, lands, ball } = traceShot(state, shot.angle);
        const count = points.length;
        const promised = ball?.value === state.loaded;
        contacts = [];
        run.play(shot);
        for (let ticks = 0; state.phase === 'fly'; ticks++) {
          assert.ok(ticks < 420, 'The shot is still out after seven seconds');
          assert.ok(overlapAt(state, state.shot) < 0.1);
          run.advance(1);
        }
        const seen = contacts.slice(0, count - 1);
        assert.deepEqual(
          seen.map(({ x, y }) => ({ x, y })),
          points.slice(1).map(({ x, y }) => ({ x, y })),
        );
        assert.equal(seen.at(-1).type, lands ? 'land' : 'bounce');
        run.advance(1);
        if (lands) assert.equal(state.chain === 1, promised);
      }
      settle(run);
    }
  }
});

/** The guide holds only while nothing moves, and he ducks. */
const WALLED_IN = `${BYSTANDER}\nblock stone fixed 288 8 8 40\nblock stone fixed 288 0 32 8`;

test('at every angle, in any wind and gravity, a Pixel Bazooka missile lands where its guide ends', () => {
  let landings = 0;
  for (let angle: number = ANGLES.min; angle <= ANGLES.max; angle += 10) {
    for (const [wind, gravity] of [
      [0, 1],
      [3, 0.5],
      [-3, 2],
    ]) {
      const { run, state, heard } = scenario(`wind ${wind}\nblock stone solid 240 160 16 120\n${WALLED_IN}`, {
        gravity,
      });
      const aim = { angle, power: 60 };
      const { x, y, points, surface } = trajectory(state, aim);
      assert.ok(run.play(aim));
      run.advance(points.length);
      const [blast] = heard('blast');
      assert.equal(blast === undefined, surface === 'nothing');
      if (!blast) continue;
      landings++;
      assert.equal(blast.tick, points.length - 1);
      assert.ok(Math.hypot(blast.x - x, blast.y - y) < 0.51);
    }
  }
  assert.ok(landings > 100);
});

for (const { tag, definition: game } of ALL_GAMES) {
  test(`${tag} refuses a score that its replay contradicts`, () => {
    const text = formatReplay(sampleRun(tag));
    const replay = JSON.parse(text);
    assert.equal(runReplay(game, text).report().score, replay.score);
    const forged = JSON.stringify({ ...replay, score: replay.score + 1 });
    assert.throws(() => runReplay(game, forged), { code: 'bad-replay', message: /score/ });
  });
}
