// A profile's name is the player's own text.
import type { Message } from '../../core/catalogue.ts';
import { playersMessages as m } from '../messages/players.ts';

export const LONGEST_NAME = 20;

/** Control characters and those that change the direction of the text around them. */
const HIDDEN = /[\p{Cc}\p{Bidi_Control}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export const tidyName = (typed: string): string =>
  typed.normalize().replace(/\s/g, ' ').replace(HIDDEN, '').replace(/ +/g, ' ').trim();

/** Why a tidied name cannot be used beside `others`. */
export function nameFault(name: string, others: string[]): Message | undefined {
  if (!VISIBLE.test(name)) return m.nameEmpty;
  if (Array.from(name).length > LONGEST_NAME) return m.nameTooLong({ limit: LONGEST_NAME });
  const isTaken = others.some((other) => other.toLowerCase() === name.toLowerCase());
  return isTaken ? m.nameTaken : undefined;
}

/** The letters and digits of a name, which every file system takes. */
export const nameForFile = (name: string): string =>
  (name.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).join('-');
