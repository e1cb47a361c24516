/** Far more than any game's state needs, and far less than would overflow the stack when it is written out. */
export const MAX_DEPTH = 64;

/** Whether data nests within the limit, and has no field that the server's JSON parser refuses. */
export const isPlain = (value: unknown, levels = MAX_DEPTH): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 &&
    !Object.hasOwn(value, '__proto__') &&
    !(Object.hasOwn(value, 'constructor') && Object.hasOwn(Object(value.constructor), 'prototype')) &&
    Object.values(value).every((inner) => isPlain(inner, levels - 1)));

export const TOO_DEEP = `It may nest at most ${MAX_DEPTH} levels deep, and have no prototype`;

export interface JsonSize {
  depth: number;
  /** The most items in any one array or object. */
  longestList: number;
  /** How many arrays and objects have no item. */
  emptyLists: number;
  /** How many arrays and objects there are in all. */
  containers: number;
  /** How many items those hold in all. */
  values: number;
}

/** Measures a JSON text without building its values. It stops at twice the limit of depth. */
export function measureJson(json: string): JsonSize {
  const outline = { depth: 0, longestList: 0, emptyLists: 0, containers: 0, values: 0 };
  /** For each list that is open, the items so far. */
  const items: number[] = [];
  let justOpened = false;
  for (let at = 0; at < json.length && items.length <= 2 * MAX_DEPTH; at++) {
    const character = json[at];
    if (character <= ' ') continue;
    const opens = character === '[' || character === '{';
    if (opens) {
      outline.depth = Math.max(outline.depth, items.push(1));
      outline.containers++;
      outline.values++;
    } else if (character === '"') {
      for (at++; at < json.length && json[at] !== '"'; at++) if (json[at] === '\\') at++;
    } else if (character === ',' && items.length > 0) {
      outline.longestList = Math.max(outline.longestList, ++items[items.length - 1]);
      outline.values++;
    } else if (character === ']' || character === '}') {
      items.pop();
      if (justOpened) {
        outline.emptyLists++;
        outline.values--;
      }
    }
    justOpened = opens;
  }
  return outline;
}
