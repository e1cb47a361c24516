// Turns a deduction into an argument and its sentences. The board must be as it was before the deduction.
import type { Message } from '../../core/catalogue.ts';
import { type Argument, type Failure, forcedCells } from '../argument.ts';
import { countWays, type EdgeBoard, splitWays } from '../deduction/edge-board.ts';
import { type Ban, banOn, type Deduction, type TechniqueSet, waysLeft } from '../deduction/techniques.ts';
import { CROSS, LINE, type Move } from '../marks.ts';
import { directions, pathHints as m } from '../messages/path-hints.ts';
import { borderOf, type Evidence, type Explanations } from './evidence.ts';
import { easiestDisproof, playDisproof, type Disproof, waysBarred } from './disproof.ts';

export interface Explained {
  rule: string;
  sentences: Message[];
  argument: Argument;
}

interface Failed {
  rule: string;
  sentence: Message;
  failure: Failure;
}

const failed = (rule: string, { sentence, ...shown }: Evidence, barred: Failure['barred'] = []): Failed => ({
  rule,
  sentence,
  failure: { barred, ringed: [], traced: [], implied: [], touching: [], area: [], barrier: [], ...shown },
});

const nameWays = ({ topology }: EdgeBoard, ways: number): Message[] =>
  topology.tiling.headings
    .filter(({ direction }) => ways & (1 << direction))
    .map(({ name }) => directions[name]);

const linesOf = (board: EdgeBoard, cell: number, ways: number): Move =>
  splitWays(ways).map((way) => [board.edgeAt(cell, way), LINE]);

function evidenceOf(
  words: Explanations,
  board: EdgeBoard,
  { name }: Ban,
  cell: number,
  way: number,
): Evidence {
  if (name !== 'loop') return words.bans[name](board, cell, way);
  return { sentence: m.loop, traced: board.topology.edgesAlong(board.fragment(cell)) };
}

/** Of a cell's barred ways, the one that is hardest to see is the one to explain. */
function hardestBan(
  words: Explanations,
  board: EdgeBoard,
  bans: Ban[],
  cell: number,
): Failed & { way: number } {
  const rankOf = (way: number): number => banOn(board, bans, cell, way);
  const ways = waysBarred(board, bans, cell).sort((a, b) => rankOf(b) - rankOf(a));
  const barred = ways.map((way) => ({ cell, edge: board.edgeAt(cell, way) }));
  const [way] = ways;
  const ban = bans[rankOf(way)];
  return { ...failed(ban.name, evidenceOf(words, board, ban, cell, way), barred), way };
}

/** Why the board fails where a disproof has left it. */
function failureOf(words: Explanations, board: EdgeBoard, bans: Ban[], { end }: Disproof): Failed {
  if (typeof end !== 'number')
    return failed(end.name, words.contradictions[end.name](board, end.find(board)!));
  if (countWays(board.open[end]) >= board.need[end]) return hardestBan(words, board, bans, end);
  const sentence = board.need[end] === 2 ? m.deadEnd : m.noWayOn({ path: words.namePath(board, end) });
  return failed('dead-end', { sentence, stuck: end, barrier: borderOf(board, [end], board.open) });
}

function explainDisproof(
  words: Explanations,
  board: EdgeBoard,
  { bans }: TechniqueSet,
  disproof: Disproof,
): Explained {
  const { cell, way, taken } = disproof;
  const others = waysLeft(board, bans, cell) & ~way;
  const decides = countWays(others) === board.need[cell];
  const path = words.namePath(board, cell);
  const conclusionWays = taken ? others : way;
  const isCross = taken && !decides;
  const conclusion: Move = isCross
    ? [[board.edgeAt(cell, way), CROSS]]
    : linesOf(board, cell, conclusionWays);

  const position = board.state.slice();
  const { supposed, forced } = playDisproof(board, bans, disproof)!;
  const { rule, sentence, failure } = failureOf(words, board, bans, disproof);
  board.state.set(position);

  const steps = forcedCells({ focus: cell, forced, failure }).length;
  const opening =
    taken || decides
      ? m.suppose({ path, ways: nameWays(board, taken ? way : others), steps })
      : m.supposeWithout({ path, ways: nameWays(board, way), steps });
  const closing = isCross ? m.soRuledOut : m.so({ ways: nameWays(board, conclusionWays) });
  return {
    rule: forced.length > 0 ? 'look-ahead' : rule,
    sentences: [opening, sentence, closing],
    argument: {
      focus: cell,
      supposed,
      forced,
      failure,
      conclusion,
      ...(!taken && { omitted: board.edgeAt(cell, way) }),
    },
  };
}

export function explain(
  words: Explanations,
  board: EdgeBoard,
  techniques: TechniqueSet,
  found: Deduction,
): Explained {
  const { name: rule, focus, refutation } = found;
  if (refutation)
    return explainDisproof(words, board, techniques, easiestDisproof(board, techniques, refutation));
  const left = waysLeft(board, techniques.bans, focus);
  const [path, ways] = [words.namePath(board, focus), nameWays(board, left)];
  const argument = { focus, supposed: [], forced: [], conclusion: linesOf(board, focus, left) };
  if (left === board.open[focus]) {
    const sentence = board.need[focus] === 1 ? m.oneWay({ path, ways }) : m.twoWays({ ways });
    return { rule, sentences: [sentence], argument };
  }
  const { sentence, failure, way } = hardestBan(words, board, techniques.bans, focus);
  const opening = m.suppose({ path, ways: nameWays(board, way), steps: 0 });
  return { rule, sentences: [opening, sentence, m.so({ ways })], argument: { ...argument, failure } };
}
