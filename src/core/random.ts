/** Anything that carries a random stream. It is one plain integer, so it saves with the state. */
export interface Random {
  random: number;
}

/** A 32-bit hash of `text`. Different salts give independent hashes. */
export function hash(text: string, salt = 0): number {
  let sum = scramble(salt + text.length);
  for (let i = 0; i < text.length; i++) sum = scramble(sum + text.charCodeAt(i) + GOLDEN_STEP);
  return sum;
}

export const seeded = (seed: string): Random => ({ random: hash(seed) });

/** A number from 0 up to, but not including, 1. */
export function fraction(source: Random): number {
  source.random = (source.random + GOLDEN_STEP) | 0;
  return (scramble(source.random) >>> 0) / 0x1_0000_0000;
}

export const range = (source: Random, min: number, max: number): number =>
  min + fraction(source) * (max - min);

/** An integer from 0 to `count` - 1. */
export const below = (source: Random, count: number): number => Math.floor(fraction(source) * count);

export const pick = <T>(source: Random, items: readonly T[]): T => items[below(source, items.length)];

/** An index into `weights`, each as likely as its weight. */
export function weighted(source: Random, weights: readonly number[]): number {
  let left = fraction(source) * weights.reduce((sum, weight) => sum + weight, 0);
  let index = 0;
  while (index < weights.length - 1 && (left -= weights[index]) >= 0) index++;
  return index;
}

/** Shuffles in place. */
export function shuffle<T>(source: Random, items: T[]): T[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = below(source, i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

// SplitMix32: a counter that steps by the golden ratio, passed through an avalanching mix.
const GOLDEN_STEP = 0x9e3779b9 | 0;

function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}
