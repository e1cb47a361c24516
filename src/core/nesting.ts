/** Far more than any game's state needs, and far less than would overflow the stack when it is written out. */
const DEEPEST = 64;

/** Whether data nests within the limit, and has no field that the server's JSON parser refuses. */
export const isPlain = (value: unknown, levels = DEEPEST): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 &&
    !Object.hasOwn(value, '__proto__') &&
    !(Object.hasOwn(value, 'constructor') && Object.hasOwn(Object(value.constructor), 'prototype')) &&
    Object.values(value).every((inner) => isPlain(inner, levels - 1)));

export const TOO_DEEP = `It may nest at most ${DEEPEST} levels deep, and have no prototype`;
