import * as v from 'valibot';
import { type Schema, text } from '../../core/schemas.ts';
import { LONGEST_DEVICE_NAME, LONGEST_NICKNAME } from '../../progress/protocol.ts';

/** Control characters, halves of surrogate pairs, zero-width spaces, and marks that turn the text around them. */
const UNPRINTABLE = /(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]|\ufeff/gu;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

/** One tidy line. Markup is kept as it was typed, because a name is only ever shown as text. */
const name = (longest: number): Schema<string> =>
  v.pipe(
    v.string(),
    v.description(`From 1 to ${longest} characters`),
    v.transform((typed) => typed.replace(UNPRINTABLE, '').replace(/\s+/g, ' ').trim().normalize()),
    v.regex(VISIBLE, 'It needs at least one visible character'),
    v.check((tidy) => Array.from(tidy).length <= longest, `It may have at most ${longest} characters`),
  );

const nickname = name(LONGEST_NICKNAME);
const deviceName = name(LONGEST_DEVICE_NAME);
const bytes = 1024;

export const BODIES = {
  create: { bytes, schema: v.object({ nickname, deviceName }) },
  rename: { bytes, schema: v.object({ nickname }) },
  code: { bytes, schema: v.object({ code: text(100), deviceName }) },
};

const account = v.object({ id: v.string(), nickname: v.string() });
const credentials = v.object({ account, device: v.string(), token: v.string() });
const recovery = v.object({ recoveryCode: v.string() });
const device = v.object({ id: v.string(), name: v.string(), created: v.number() });

export const REPLIES = {
  account,
  credentials,
  recovery,
  created: v.object({ ...credentials.entries, ...recovery.entries }),
  overview: v.object({ account, devices: v.array(device) }),
  joinCode: v.object({ code: v.string(), seconds: v.number() }),
};
