import assert from 'node:assert/strict';
import { seeded } from '../../../src/core/random.ts';
import { arrowEscape } from '../../../src/games/arrow-escape/puzzle/kit.ts';
import type { Puzzle } from '../../../src/games/arrow-escape/puzzle/types.ts';
import { cellsAhead, followHints, playAtRandom } from './reference.ts';

/** How often a player who sends any free arrow is stranded. */
export function strandedShare(puzzle: Puzzle, playouts: number): number {
  const random = seeded('playouts');
  const games = Array.from({ length: playouts }, () => playAtRandom(puzzle, random));
  return games.filter(({ length }) => length < puzzle.arrows.length).length / playouts;
}

/** Checks that a board uses its pack's pieces, and that hints finish it by legal moves, from a wrong order too. */
export function checkPackBoard(pack: string, puzzle: Puzzle): void {
  const { arrows, mirrors = [], gates = [] } = puzzle;
  const name = arrowEscape.format(puzzle);
  assert.deepEqual(arrowEscape.parse(name), puzzle);
  const lanes = arrows.map((arrow) => cellsAhead(puzzle, arrow));
  assert.ok(
    lanes.every((lane) => new Set(lane).size === lane.length),
    `A lane crosses itself:\n${name}`,
  );
  const pieces = pack === 'mirrors' ? mirrors : gates;
  assert.ok(
    pieces.length > 0 && pieces.every(({ cell }) => lanes.flat().includes(cell)),
    `A piece is idle:\n${name}`,
  );

  const rules = followHints(puzzle).map(({ rule }) => rule);
  const own = { mirrors: /mirror/, locks: /key.*unlocked/, switches: /switch/ }[pack]!;
  assert.match(rules.join(), own, name);
  assert.ok(!rules.includes('search'), `A guess is needed:\n${name}`);

  const random = seeded(name);
  let wrong: number[] | undefined;
  for (let tries = pack === 'switches' ? 200 : 3; tries > 0 && !wrong; tries--)
    wrong = [playAtRandom(puzzle, random)].find(({ length }) => length < arrows.length);
  assert.equal(wrong !== undefined, pack === 'switches', `Only switches can strand, and they must:\n${name}`);
  if (wrong) assert.equal(followHints(puzzle, wrong)[0].rule, 'mistake');
}
