import { LONGEST_DEVICE_NAME, LONGEST_NICKNAME } from '../../progress/protocol.ts';
import { BOOLEAN, type JsonSchema, list, NUMBER, object, STRING, text } from '../json-schema.ts';

/** Its length is counted once it has been cleaned. */
const name = (longest: number): JsonSchema => ({ ...STRING, description: `From 1 to ${longest} characters` });

const nickname = name(LONGEST_NICKNAME);
const deviceName = name(LONGEST_DEVICE_NAME);
const code = text(100);

export const BODIES = {
  create: object({ nickname, deviceName }, { invite: code }),
  change: object({}, { nickname, leaderboards: BOOLEAN }),
  code: object({ code, deviceName }),
};

const account = object({ id: STRING, nickname: STRING }, { leaderboards: BOOLEAN, nameFixed: BOOLEAN });
const credentials = { account, device: STRING, token: STRING };

export const REPLIES = {
  account,
  credentials: object(credentials),
  recovery: object({ recoveryCode: STRING }),
  created: object({ ...credentials, recoveryCode: STRING }),
  overview: object({ account, devices: list(object({ id: STRING, name: STRING, created: NUMBER })) }),
  joinCode: object({ code: STRING, seconds: NUMBER }),
};
