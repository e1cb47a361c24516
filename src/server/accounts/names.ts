import { LONGEST_DEVICE_NAME, LONGEST_NICKNAME } from '../../progress/protocol.ts';
import { ApiError } from '../errors.ts';

/** Control characters, halves of surrogate pairs, zero-width spaces, and marks that turn the text around them. */
const UNPRINTABLE = /(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]|\ufeff/gu;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

/** One tidy line. Markup is kept as it was typed, because a name is only ever shown as text. */
function cleanName(typed: string, what: string, longest: number): string {
  const name = typed.replace(UNPRINTABLE, '').replace(/\s+/g, ' ').trim().normalize();
  if (!VISIBLE.test(name))
    throw new ApiError(400, 'bad-request', `A ${what} needs at least one visible character.`);
  if (Array.from(name).length > longest)
    throw new ApiError(400, 'bad-request', `A ${what} may have at most ${longest} characters.`);
  return name;
}

export const cleanNickname = (typed: string): string => cleanName(typed, 'nickname', LONGEST_NICKNAME);
export const cleanDeviceName = (typed: string): string =>
  cleanName(typed, 'device’s name', LONGEST_DEVICE_NAME);
