import { LONGEST_DEVICE_NAME, LONGEST_NICKNAME } from '../../progress/protocol.ts';
import { ApiError } from '../errors.ts';
import { accountErrors } from '../messages/accounts.ts';

/** Control characters, halves of surrogate pairs, zero-width spaces, and marks that change the direction of text. */
const UNPRINTABLE = /(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]|\ufeff/gu;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

/** Makes it one line of printable text. Markup is kept as it was typed, because a name is only ever shown as text. */
function cleanName(typed: string, kind: 'nickname' | 'device', longest: number): string {
  const name = typed.replace(UNPRINTABLE, '').replace(/\s+/g, ' ').trim().normalize();
  if (!VISIBLE.test(name)) throw new ApiError(400, 'bad-request', accountErrors.nameBlank({ kind }));
  if (Array.from(name).length > longest)
    throw new ApiError(400, 'bad-request', accountErrors.nameTooLong({ kind, limit: longest }));
  return name;
}

export const cleanNickname = (typed: string): string => cleanName(typed, 'nickname', LONGEST_NICKNAME);
export const cleanDeviceName = (typed: string): string => cleanName(typed, 'device', LONGEST_DEVICE_NAME);
