export function groupBy<Row>(rows: readonly Row[], groupOf: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groupOf(row);
    if (!groups.get(group)?.push(row)) groups.set(group, [row]);
  }
  return groups;
}

export const unique = <Value>(values: Iterable<Value>): Value[] => [...new Set(values)];

export const chunksOf = <Row>(rows: readonly Row[], size: number): Row[][] =>
  Array.from({ length: Math.ceil(rows.length / size) }, (_, i) => rows.slice(i * size, (i + 1) * size));

/** The value under `key`, which is added first if there is none. */
export const getOrCreate = <Value>(map: Map<string, Value>, key: string, create: () => Value): Value =>
  map.get(key) ?? map.set(key, create()).get(key)!;
