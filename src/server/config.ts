import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import * as v from 'valibot';
import type { Schema } from '../core/schemas.ts';

export interface Config {
  host: string;
  port: number;
  dataFile: string;
  mongodbUrl?: string;
  /** The addresses and ranges whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  /** Multiplies every route's requests a minute. */
  rateLimitScale: number;
  logLevel: string;
  /** An OpenAI-compatible endpoint. `url` is the part before `/chat/completions`, with no slash at its end. */
  coach?: { url: string; key?: string; model: string; milliseconds: number };
}

const LOG_LEVELS = ['silent', 'error', 'warn', 'info'];
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

function isProxy(entry: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  const widest = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return NAMED_RANGES.includes(entry) || (Number(bits) >= 1 && Number(bits) <= widest);
}

const matching = (pattern: RegExp): Schema<string> => v.pipe(v.string(), v.regex(pattern));
const port = v.pipe(matching(/^\d+$/), v.transform(Number), v.maxValue(65_535));
const host = v.pipe(
  v.string(),
  v.transform((name) => name.replace(/^\[(.*)\]$/, '$1')),
  v.check((name) => isIP(name) > 0 || /^[\w.-]+$/.test(name)),
);
const scale = v.pipe(matching(/^\d*\.?\d+$/), v.transform(Number), v.gtValue(0), v.maxValue(1_000_000));
const wait = v.pipe(matching(/^[1-9]\d*$/), v.transform(Number), v.maxValue(60_000));
const level = v.pipe(v.string(), v.toLowerCase(), v.picklist(LOG_LEVELS));
const proxies = v.pipe(
  v.string(),
  v.transform((list) => list.split(/[\s,]+/).filter(Boolean)),
  v.everyItem(isProxy),
);
const webAddress = v.pipe(
  matching(/^https?:\/\//i),
  v.url(),
  v.transform((url) => url.replace(/\/+$/, '')),
);

/** Reads the settings, or throws an error that names each bad one. An empty setting is an absent one. */
export function readConfig(env: Record<string, string | undefined>): Config {
  const faults: string[] = [];
  const textOf = (name: string): string | undefined =>
    env[name]?.trim().replace(/^(["'])(.*)\1$/, '$2') || undefined;
  const read = <T>(name: string, schema: Schema<T>, expected: string): T | undefined => {
    const text = textOf(name);
    if (text === undefined) return undefined;
    const result = v.safeParse(schema, text);
    if (result.success) return result.output;
    // An address can hold a password.
    faults.push(`${name} must be ${expected}${/_(URL|KEY)$/.test(name) ? '' : `, but it is "${text}"`}.`);
    return undefined;
  };

  const coachUrl = read('COACH_URL', webAddress, 'an address that starts with http:// or https://');
  const coachKey = read('COACH_KEY', matching(/^[!-~]+$/), 'one word of ASCII');
  const coachWait = read('COACH_TIMEOUT', wait, 'milliseconds, from 1 to 60000') ?? 8000;
  const config: Config = {
    host: read('HOST', host, 'an IP address or a host name, such as 0.0.0.0') ?? '127.0.0.1',
    port: read('PORT', port, 'a whole number from 0 to 65535') ?? 4173,
    dataFile: resolve(
      textOf('DATA_FILE') ?? join(envPaths('pocket-arcade', { suffix: '' }).data, 'arcade.db'),
    ),
    mongodbUrl: read(
      'MONGODB_URL',
      matching(/^mongodb(\+srv)?:\/\/\S+$/),
      'a mongodb:// or mongodb+srv:// address',
    ),
    trustedProxies:
      read(
        'TRUST_PROXY',
        proxies,
        `a list of IP addresses, ranges such as 10.0.0.0/8, or ${NAMED_RANGES.join(', ')}`,
      ) ?? [],
    rateLimitScale: read('RATE_LIMIT_SCALE', scale, 'a number above 0, and at most 1000000') ?? 1,
    logLevel: read('LOG_LEVEL', level, `one of ${LOG_LEVELS.join(', ')}`) ?? 'warn',
    ...(coachUrl && {
      coach: {
        url: coachUrl,
        key: coachKey,
        model: textOf('COACH_MODEL') ?? 'gpt-5.4',
        milliseconds: coachWait,
      },
    }),
  };
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return config;
}
