import assert from 'node:assert/strict';
import type { GameDefinition } from '../../src/core/game.ts';
import { Run } from '../../src/core/run.ts';
import { optionsOf } from '../../src/core/settings.ts';
import { completeSetup } from '../../src/core/setup.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { snapshotOf } from '../../src/core/formats.ts';
import { arrowEscape } from '../../src/games/arrow-escape/puzzle/kit.ts';
import { numberLink } from '../../src/games/number-link/puzzle/kit.ts';
import { formatLevel } from '../../src/games/pixel-bazooka/level/format.ts';
import { parseLevel } from '../../src/games/pixel-bazooka/level/parse.ts';
import { zigZag } from '../../src/games/zig-zag/puzzle/kit.ts';
import { gameHash } from '../../src/hub/route.ts';
import { fixture, fuzz, requireReason } from './fuzz.ts';
import { damagedText } from './mutations.ts';
import { playOn } from './recordings.ts';

function puzzleSamples(tag: string): string[] {
  const text = fixture(`${tag}.puzzle-1.txt`);
  return [text, `My board\r\n${text.replace(/\n/g, '\r\n').replace(/ +/g, ',')}`, text.replace(/ +/g, '\t')];
}

const level = fixture('pixel-bazooka.level-1.txt');

/** Each game that takes a board as text. */
export const TEXTS = {
  'arrow-escape': { ...arrowEscape, samples: puzzleSamples('arrow-escape') },
  'zig-zag': { ...zigZag, samples: puzzleSamples('zig-zag') },
  'number-link': {
    ...numberLink,
    samples: [...puzzleSamples('number-link'), 'A..A\nB..B', fixture('number-link.puzz-link-1.txt')],
  },
  'pixel-bazooka': {
    parse: parseLevel,
    format: formatLevel,
    samples: [level, level, gameHash('pixel-bazooka', { puzzle: formatLevel(parseLevel(level), ' ') })],
  },
};

export function fuzzBoards(game: GameDefinition): void {
  const { parse, format, samples } = TEXTS[game.tag];
  const { log } = JSON.parse(fixture(`${game.tag}.replay-1.json`));

  function begin(puzzle: string): Run | void {
    try {
      const origin = { setup: completeSetup(game, { puzzle }), seed: '', options: optionsOf(game.settings) };
      return Run.begin(game, 'fuzz', origin);
    } catch (error) {
      // A board that reads well may still have no solution.
      requireReason(error);
    }
  }

  fuzz(`boards of ${game.tag}`, {
    inputs: damagedText(...samples),
    runs: 200,
    read: parse,
    use(board, text) {
      assert.equal(JSON.stringify(parse(format(board))), JSON.stringify(board));
      const run = begin(text);
      if (!run) return;
      playOn(run, log);
      resumeSnapshot(game, JSON.parse(JSON.stringify(snapshotOf(run))));
    },
  });
}
