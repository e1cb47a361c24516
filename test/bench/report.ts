/** Another program's figure for the same work, in the row's unit. */
export interface Peer {
  name: string;
  value: number;
  /** It cannot run here, so the figure is from another run on a like machine. */
  recorded?: boolean;
}

export interface Row {
  measure: string;
  ours: number;
  unit?: string;
  /** A row with neither bound is there for comparison. */
  atMost?: number;
  atLeast?: number;
  peer?: Peer;
}

const line = (cells: (string | undefined)[]): string => `| ${cells.join(' | ')} |`;
const COLUMNS = ['Of', 'Measure', 'Target', 'Peer', 'Ours', 'Ratio', 'Result'];
export const HEADER = `${line(COLUMNS)}\n${line(COLUMNS.map(() => '---'))}`;

const figure = (value: number): string =>
  value.toLocaleString('en', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

export function formatRow(subject: string, { measure, ours, unit = '', atMost, atLeast, peer }: Row): string {
  const amount = (value: number): string => `${figure(value)} ${unit}`.trim();
  const [target, met] =
    atMost !== undefined
      ? [`≤ ${amount(atMost)}`, ours <= atMost]
      : atLeast !== undefined
        ? [`≥ ${amount(atLeast)}`, ours >= atLeast]
        : [];
  const theirs = peer && `${peer.name}: ${amount(peer.value)}${peer.recorded ? ' (recorded)' : ''}`;
  const ratio = peer?.value ? figure(ours / peer.value) : '';
  return line([subject, measure, target, theirs, amount(ours), ratio, target && (met ? 'ok' : 'miss')]);
}

export const formatFailure = (subject: string, { message }: Error): string =>
  line([subject, message.split('\n')[0], '', '', '', '', 'failed']);

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function percentile(values: number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

export const median = (values: number[]): number => percentile(values, 0.5);
