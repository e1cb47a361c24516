import { fraction, pick, type Random, seeded, shuffle } from '../../../../src/core/random.ts';
import { canExtend, canMerge } from '../../../../src/games/number-nexus/constellations/rules/chain.ts';
import { isWon, outcomeOf } from '../../../../src/games/number-nexus/constellations/rules/goals.ts';
import { CELLS, touches } from '../../../../src/games/number-nexus/constellations/rules/grid.ts';
import { levelOf, type Star } from '../../../../src/games/number-nexus/constellations/rules/level.ts';
import { playChain } from '../../../../src/games/number-nexus/constellations/rules/move.ts';
import { rules } from '../../../../src/games/number-nexus/constellations/rules/rules.ts';
import {
  isLinkable,
  type Piece,
  type State,
} from '../../../../src/games/number-nexus/constellations/rules/state.ts';

export type Strategy = (state: State, dice: Random) => Piece[];

const LONGEST_CHAIN = 5;
const CANDIDATES = 5;
const COSTS = { frozen: 6, deepFrozen: 11, dark: 9, wild: -4 };

export const deal = (level: number) =>
  rules.create({ setup: { mode: 'constellations', level }, seed: '', options: {} });

/** One chain for each length and last two bubbles. */
export function chainsOf(bubbles: Piece[]): Piece[][] {
  const found = new Map<string, Piece[]>();
  const grow = (chain: Piece[]) => {
    if (canMerge(chain)) found.set(`${chain.at(-1).id} ${chain.length} ${chain.at(-2).id}`, chain);
    if (chain.length === LONGEST_CHAIN) return;
    for (const next of bubbles) if (canExtend(chain, next)) grow([...chain, next]);
  };
  for (const first of bubbles.filter(isLinkable)) grow([first]);
  return [...found.values()];
}

/** From 0 to 1. A large bubble on the star helps, and so do its equals and doubles beside it. */
function readiness(star: Star, seen: Piece[]): number {
  const near = seen.filter((piece) => touches(piece, CELLS[star.cell])).map(({ value }) => value);
  const own = seen.find(({ cell }) => cell === star.cell)?.value ?? 4;
  let ladder = own;
  for (let rung = own; rung < star.value; rung *= 2) if (near.includes(rung)) ladder += rung;
  return (
    (0.3 * Math.log2(own)) / Math.log2(star.value) +
    0.35 * Math.min(1, ladder / star.value) +
    (near.includes(own) ? 0.08 : 0)
  );
}

/** How far a position is from a win. Bubbles from `firstUnseen` on have yet to be dealt, so they count for nothing. */
function distanceFromWin(state: State, firstUnseen: number): number {
  if (isWon(state)) return state.moves * 10 - 1000;
  const { stars, depths } = levelOf(state);
  let cost = 0;
  for (const { kind, cell } of state.bubbles)
    cost += kind === 'comet' ? 4 + 4 * depths[cell] : (COSTS[kind] ?? 0);
  const seen = state.bubbles.filter(
    ({ id, kind }) => id < firstUnseen && (kind === 'plain' || kind === 'anchored'),
  );
  for (const star of stars.filter(({ cell }) => !state.lit.includes(cell))) {
    const isAbove = ({ kind, value, cell }: Piece) =>
      kind === 'plain' && value >= star.value && depths[cell] > depths[star.cell];
    cost += (12 + star.value / 5) * (1 - (seen.some(isAbove) ? 0.7 : readiness(star, seen)));
  }
  return cost;
}

/** Each chain with the position that it leaves, best first. The dice deal in place of the level, which a player cannot foresee. */
const ranked = (state: State, chains: Piece[][], firstUnseen: number, dice: Random) =>
  chains
    .map((chain) => {
      const next = { ...state, bubbles: [...state.bubbles], random: dice.random };
      playChain(next, chain, () => {});
      return { chain, next, cost: distanceFromWin(next, firstUnseen) + fraction(dice) };
    })
    .sort((a, b) => a.cost - b.cost);

/** Looks two moves ahead from its best few, among the bubbles that it can see. */
export const plannerBot: Strategy = (state, dice) =>
  ranked(state, chainsOf(state.bubbles), state.nextId, dice)
    .slice(0, CANDIDATES)
    .map(({ chain, next, cost }) => {
      const replies = chainsOf(next.bubbles.filter(({ id }) => id < state.nextId));
      return { chain, cost: cost + (ranked(next, replies, state.nextId, dice)[0]?.cost ?? cost) };
    })
    .sort((a, b) => a.cost - b.cost)[0].chain;

/** Looks one move ahead, and overlooks two chains in three. */
export const casualBot: Strategy = (state, dice) => {
  const chains = shuffle(dice, chainsOf(state.bubbles));
  return ranked(state, chains.slice(0, Math.ceil(chains.length / 3)), state.nextId, dice)[0].chain;
};

export const randomBot: Strategy = (state, dice) => pick(dice, chainsOf(state.bubbles));

/** The chains of one try at a level, as the ids that an input takes, if it wins. */
export function attempt(level: number, bot: Strategy, seed: string): number[][] | undefined {
  const state = deal(level);
  const dice = seeded(seed);
  const line = [];
  while (!outcomeOf(state)) {
    const chain = bot(state, dice);
    line.push(chain.map(({ id }) => id));
    playChain(state, chain, () => {});
  }
  return isWon(state) ? line : undefined;
}

export const winRate = (level: number, bot: Strategy, tries: number) =>
  Array.from({ length: tries }, (_, seed) => attempt(level, bot, `try ${seed}`)).filter(Boolean).length /
  tries;
