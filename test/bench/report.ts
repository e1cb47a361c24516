export interface Row {
  measure: string;
  ours: number;
  unit?: string;
  /** A row with neither bound is there for comparison. */
  atMost?: number;
  atLeast?: number;
}

export const HEADER = '| Of | Measure | Target | Ours | Result |\n| --- | --- | --- | --- | --- |';

export function formatRow(subject: string, { measure, ours, unit = '', atMost, atLeast }: Row): string {
  const amount = (value: number): string =>
    `${value.toLocaleString('en', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 })} ${unit}`.trim();
  const [target, met] =
    atMost !== undefined
      ? [`≤ ${amount(atMost)}`, ours <= atMost]
      : atLeast !== undefined
        ? [`≥ ${amount(atLeast)}`, ours >= atLeast]
        : [];
  return `| ${[subject, measure, target, amount(ours), target && (met ? 'ok' : 'miss')].join(' | ')} |`;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function percentile(values: number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

export const median = (values: number[]): number => percentile(values, 0.5);
