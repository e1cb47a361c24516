import type { Message } from '../../../core/catalogue.ts';
import type { Setup } from '../../../core/game.ts';
import { common } from '../../../core/messages/common.ts';
import type { Level } from '../level/types.ts';
import { CAMPAIGN_NAMES, EPITHETS, fortressMessages, NOUNS } from '../messages/level-names.ts';

const find = (names: Record<string, Message>, text: string): Message | undefined =>
  Object.values(names).find(({ english }) => english === text);

/** The message for a name that the state keeps in English. A custom level's name is its author's, and stays. */
export function levelName({ name }: Level, { puzzle }: Setup): Message {
  const [first, second] = name.split(' ');
  const [epithet, noun] = [find(EPITHETS, first), find(NOUNS, second)];
  const ours = find(CAMPAIGN_NAMES, name) ?? (epithet && noun && fortressMessages.name({ epithet, noun }));
  return ours && !puzzle ? ours : common.verbatim({ text: name });
}
