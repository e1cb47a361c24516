import type { Message } from '../../../core/catalogue.ts';
import { common } from '../../../core/messages/common.ts';
import type { Translate } from '../../../core/translate.ts';
import type { StoredLevel } from '../../../progress/revisions.ts';
import { LIMITS } from '../level/types.ts';
import { editorMessages as m } from '../messages/editor.ts';

export const displayName = ({ name }: { name: string }): Message =>
  name.trim() ? common.verbatim({ text: name.trim() }) : m.untitled;

function firstUnused(levels: StoredLevel[], nameFor: (number: number) => string): string {
  const taken = new Set(levels.map(({ content }) => content.name));
  let number = 1;
  while (taken.has(nameFor(number))) number++;
  return nameFor(number);
}

export const defaultName = (t: Translate, levels: StoredLevel[]): string =>
  firstUnused(levels, (number) => t(m.defaultName({ number })));

/** `name`, with a number after it if one of `levels` has it already. */
export const unusedName = (t: Translate, levels: StoredLevel[], name: string): string =>
  firstUnused(levels, (number) => {
    if (number === 1) return name;
    const room = LIMITS.name - t(m.numberedName({ name: '', number })).length;
    // Cutting may split an emoji in two.
    const short = (name || t(m.untitled)).slice(0, room).replace(/\p{Surrogate}$/u, '');
    return t(m.numberedName({ name: short, number }));
  });
