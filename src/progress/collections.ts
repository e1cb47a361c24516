export function groupBy<Row>(rows: readonly Row[], groupOf: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) getOrCreate(groups, groupOf(row), () => []).push(row);
  return groups;
}

export const sum = (values: Iterable<number>): number =>
  [...values].reduce((total, value) => total + value, 0);

export const unique = <Value>(values: Iterable<Value>): Value[] => [...new Set(values)];

export const chunksOf = <Row>(rows: readonly Row[], size: number): Row[][] =>
  Array.from({ length: Math.ceil(rows.length / size) }, (_, i) => rows.slice(i * size, (i + 1) * size));

/** The value under `key`, which is added first if there is none. */
export const getOrCreate = <Value>(map: Map<string, Value>, key: string, create: () => Value): Value =>
  map.get(key) ?? map.set(key, create()).get(key)!;
