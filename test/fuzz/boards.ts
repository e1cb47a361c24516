import assert from 'node:assert/strict';
import { Run } from '../../src/core/run.ts';
import { optionsOf } from '../../src/core/settings.ts';
import { completeSetup } from '../../src/core/setup.ts';
import { resumeSnapshot } from '../../src/core/snapshot.ts';
import { snapshotOf } from '../../src/core/formats.ts';
import { sampleRun, type TestedGame } from '../support/all-games.ts';
import { fuzz, requireReason } from './fuzz.ts';
import { damagedText } from './mutations.ts';
import { playOn } from './recordings.ts';

export function fuzzBoards({ tag, definition: game, puzzleText }: TestedGame): void {
  assert.ok(puzzleText, `${tag} takes a puzzle, so its bot needs \`puzzleText\`.`);
  const { parse, format, samples } = puzzleText;
  const { log } = sampleRun(tag).data;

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
