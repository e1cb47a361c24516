// Tells a leak from other changes in what a page holds.

export const MEASURES = ['objects', 'bytes', 'nodes', 'listeners'] as const;

export type Measure = (typeof MEASURES)[number];
/** An amount for each kind of thing. */
export type Amounts = Map<string, number>;
export type Memory = Record<Measure, Amounts>;
export type Allowance = Record<Measure, number>;

const sum = (amounts: Amounts): number => [...amounts.values()].reduce((total, amount) => total + amount, 0);

/** The kinds that grew between every measurement and the next, each with its smallest gain, the largest first. */
function steadyGains(series: Amounts[]): Amounts {
  const gains = [...series.at(-1)!.keys()].map((kind): [string, number] => {
    const amounts = series.map((measured) => measured.get(kind) ?? 0);
    return [kind, Math.min(...amounts.slice(1).map((amount, index) => amount - amounts[index]))];
  });
  return new Map(gains.filter(([, gain]) => gain > 0).sort((a, b) => b[1] - a[1]));
}

/**
 * A message for each measure whose steady gains add up to more than its allowance. A leak makes more of the same
 * kinds each time. Totals would not show that: things made once, such as a late module or the browser's first
 * oscillator, can raise them twice running, and something freed can hide a leak.
 */
export function findLeaks(series: Memory[], allowance: Allowance): Partial<Record<Measure, string>> {
  const leaks: Partial<Record<Measure, string>> = {};
  for (const measure of MEASURES) {
    const gains = steadyGains(series.map((memory) => memory[measure]));
    if (sum(gains) <= allowance[measure]) continue;
    const largest = [...gains].slice(0, 5).map(([kind, gain]) => `${kind} +${gain}`);
    leaks[measure] =
      `The ${measure} keep growing: ${formatSeries(series, measure)}. Each time: ${largest.join('; ')}.`;
  }
  return leaks;
}

export const formatSeries = (series: Memory[], measure: Measure): string =>
  series.map((memory) => sum(memory[measure])).join(' → ');
