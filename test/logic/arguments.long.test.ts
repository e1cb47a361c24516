// Replays the argument of each hint against the rules that judge a player's moves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linksOf } from '../../src/board/paths/layout.ts';
import type { PathGrid } from '../../src/board/paths/path-grid.ts';
import { inEnglish } from '../../src/core/translate.ts';
import { hint as linkHint } from '../../src/games/number-link/puzzle/hint.ts';
import { numberLink } from '../../src/games/number-link/puzzle/kit.ts';
import * as linkTechniques from '../../src/games/number-link/puzzle/techniques.ts';
import * as link from '../../src/games/number-link/rules/game.ts';
import { hint as zigHint } from '../../src/games/zig-zag/puzzle/hint.ts';
import { zigZag } from '../../src/games/zig-zag/puzzle/kit.ts';
import * as zigTechniques from '../../src/games/zig-zag/puzzle/techniques.ts';
import * as zig from '../../src/games/zig-zag/rules/game.ts';
import type { Failure, ForcedStep } from '../../src/logic/argument.ts';
import { banOn } from '../../src/logic/deduction/techniques.ts';
import { CROSS, type Hint, LINE, OPEN } from '../../src/logic/marks.ts';

const GAMES = {
  'Number Link': {
    ...link,
    kit: numberLink,
    hint: linkHint,
    boardOf: linkTechniques.boardOf,
    bans: linkTechniques.techniquesOf(true).bans,
    size: 9,
  },
  'Zig Zag': {
    ...zig,
    kit: zigZag,
    hint: zigHint,
    boardOf: zigTechniques.boardOf,
    bans: zigTechniques.TECHNIQUES.bans,
    size: 7,
  },
};
/** The rules allow a line that breaks one of these, so only the technique can judge it. */
const BEYOND_THE_RULES = ['meet', 'beside-itself', 'corner-chain', 'early-finish'];

class Position {
  readonly grid: PathGrid;

  constructor(
    readonly game,
    readonly puzzle,
    readonly marks: number[],
  ) {
    this.grid = game.pathGridOf(puzzle);
  }

  needOf(cell: number): number {
    return (this.grid.ends.has(cell) ? 1 : 2) - linksOf(this.grid, this.marks)[cell].length;
  }

  isLegal(edge: number): boolean {
    return this.game.puzzleRules.isValid(this.puzzle, this.marks.with(edge, LINE));
  }

  /** The neighbours that still take a line, each with its edge. */
  waysOf(cell: number): { next: number; edge: number }[] {
    const { topology } = this.grid;
    return topology
      .neighboursOf(cell)
      .map((next) => ({ next, edge: topology.edgeBetween(cell, next) }))
      .filter(
        ({ next, edge }) => this.marks[edge] === OPEN && this.needOf(cell) > 0 && this.needOf(next) > 0,
      );
  }

  /** The first number along the line from a tip, or 0. */
  numberFrom(tip: number): number {
    const links = linksOf(this.grid, this.marks);
    const cells = new Set([tip]);
    for (const cell of cells) {
      if (this.grid.numbers[cell]) return this.grid.numbers[cell];
      for (const next of links[cell]) cells.add(next);
    }
    return 0;
  }

  /** Checks that each barred edge breaks a rule, and returns the cell's other edges. */
  edgesLeft(cell: number, barred: number[]): number[] {
    const board = this.game.boardOf(this.puzzle);
    for (const [edge, mark] of this.marks.entries()) {
      if (mark === LINE) board.draw(...board.wayOfEdge(edge));
      if (mark === CROSS) board.cross(...board.wayOfEdge(edge));
    }
    const bans = this.game.bans.filter(({ name }) => BEYOND_THE_RULES.includes(name));
    for (const edge of barred)
      assert.ok(
        !this.isLegal(edge) || banOn(board, bans, ...board.wayOfEdge(edge)) >= 0,
        'a barred line is fine',
      );
    return this.waysOf(cell).flatMap(({ edge }) => (barred.includes(edge) ? [] : [edge]));
  }

  draw(edge: number): void {
    assert.ok(this.marks[edge] === OPEN && this.isLegal(edge), 'a step breaks a rule');
    this.marks[edge] = LINE;
  }

  force({ cell, edge, barred }: ForcedStep): void {
    const left = this.edgesLeft(cell, barred);
    assert.ok(left.length === this.needOf(cell) && left.includes(edge), 'a step is not forced');
    this.draw(edge);
  }
}

/** Returns the kind of failure. */
function checkFailure(
  position: Position,
  { barred, stuck, area, ringed }: Failure,
  sentence: string,
): string {
  const numbers = ringed.map((cell) => position.grid.numbers[cell]);
  if (barred.length > 0) {
    const [{ cell, edge }] = barred;
    const left = position.edgesLeft(
      cell,
      barred.map((step) => step.edge),
    );
    assert.ok(left.length < position.needOf(cell), 'the cell has another way');
    const [, ...joined] = /joins \w+ (\d+) to \w+ (\d+)/.exec(sentence) ?? [];
    if (joined.length === 0) return 'ban';
    const ends = position.grid.topology.cellsOfEdge(edge).map((tip) => position.numberFrom(tip));
    for (const named of [joined.map(Number), numbers]) assert.deepEqual(new Set(named), new Set(ends));
    assert.ok(!position.isLegal(edge));
    return 'join';
  }
  if (stuck !== undefined) {
    assert.ok(position.waysOf(stuck).length < position.needOf(stuck), 'the dead end has a way out');
    return 'dead end';
  }
  const exits = area.flatMap((cell) => position.waysOf(cell)).filter(({ next }) => !area.includes(next));
  const reached = new Set(exits.map(({ next }) => position.numberFrom(next)));
  assert.ok(!reached.has(0), 'the shaded cells are open to an empty one');
  if (/shaded|shading/.test(sentence)) {
    assert.deepEqual(reached, new Set(numbers));
    return 'shut in';
  }
  const outside = ringed.filter((cell) => !area.includes(cell));
  assert.equal(outside.length, 1, 'the barrier parts the two numbers');
  assert.ok(!reached.has(position.grid.numbers[outside[0]]), 'there is a route');
  return 'cut off';
}

function replay(position: Position, { argument, premise = [], move, sentence }: Hint): string {
  const { focus, supposed, omitted, forced, failure, conclusion } = argument!;
  for (const [edge] of premise) position.draw(edge);
  const concluded = conclusion.map(([edge]) => edge);
  assert.ok(conclusion.every((change) => move.some((each) => String(each) === String(change))));

  if (omitted === undefined && supposed.length === 0) {
    const barred = failure?.barred.map(({ edge }) => edge) ?? [];
    assert.deepEqual(new Set(position.edgesLeft(focus, barred)), new Set(concluded));
    assert.equal(concluded.length, position.needOf(focus));
    return 'direct';
  }
  if (omitted === undefined) {
    const [{ edge, barred }] = supposed;
    const others = position.edgesLeft(focus, barred).filter((each) => each !== edge);
    const follows =
      others.length === position.needOf(focus) ? others.map((each) => [each, LINE]) : [[edge, CROSS]];
    assert.deepEqual(new Set(conclusion.map(String)), new Set(follows.map(String)));
    position.draw(edge);
  } else {
    assert.deepEqual(conclusion, [[omitted, LINE]]);
    position.marks[omitted] = CROSS;
    for (const step of supposed) position.force(step);
  }
  for (const step of forced) position.force(step);
  return checkFailure(position, failure!, inEnglish(sentence));
}

for (const [name, game] of Object.entries<(typeof GAMES)['Zig Zag']>(GAMES as never))
  test(`${name}: every forced step of a hint is forced, and its failure is real`, () => {
    const { kit, hint, puzzleRules, size } = game;
    const orders = [
      ...['hard', 'expert', 'expert', 'expert'].map((difficulty, seed) => ({
        width: size,
        height: size,
        seed: `s${seed}`,
        difficulty,
      })),
      ...kit.packs.flatMap((pack) => [68, 92].map((level) => ({ pack, level }))),
      // In Zig Zag, its hints need the further look-ahead.
      { pack: 'warps', level: 130 },
    ];
    const kinds = new Set<string>();
    for (const order of orders) {
      const puzzle = kit.generate(order);
      const marks = Array<number>(puzzleRules.markCount(puzzle)).fill(OPEN);
      while (!puzzleRules.isSolved(puzzle, marks)) {
        const given = hint(puzzle, marks, true);
        const sentence = inEnglish(given.sentence);
        assert.doesNotMatch(sentence, /row|column|undefined/);
        try {
          kinds.add(replay(new Position(game, puzzle, [...marks]), given));
        } catch (cause) {
          throw new Error(`${JSON.stringify(order)}: ${sentence}`, { cause });
        }
        for (const [edge, mark] of given.move) marks[edge] = mark;
      }
    }
    for (const kind of ['direct', 'ban', 'join', 'dead end', name === 'Zig Zag' ? 'shut in' : 'cut off'])
      assert.ok(kinds.has(kind), kind);
  });
