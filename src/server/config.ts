import { isIP } from 'node:net';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import * as v from 'valibot';
import type { Schema } from '../core/schemas.ts';
import type { SignUps } from '../progress/protocol.ts';

export interface Config {
  host: string;
  port: number;
  dataFile: string;
  mongodbUrl?: string;
  signUps: SignUps;
  storageBytes: number;
  /** These two are limits for each day. */
  accountsPerAddress: number;
  bytesPerAddress: number;
  /** The addresses and ranges whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  /** Multiplies every limit on an address or an account's checks. */
  rateLimitScale: number;
  logLevel: string;
  /** An OpenAI-compatible endpoint. `url` is the part before `/chat/completions`, with no slash at its end. */
  coach?: { url: string; key?: string; model: string; milliseconds: number; reasoning?: string };
}

const LOG_LEVELS = ['silent', 'error', 'warn', 'info'];
const SIGN_UPS = ['open', 'invite', 'closed'] as const;
/** `omit` sends no `reasoning_effort`, for a model that refuses the field. */
const EFFORTS = ['omit', 'none', 'minimal', 'low', 'medium', 'high', 'xhigh'];
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];
const PROXIES_EXPECTED = `a list of IP addresses, ranges such as 10.0.0.0/8, or ${NAMED_RANGES.join(', ')}`;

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
const proxies = v.pipe(
  v.string(),
  v.transform((list) => list.split(/[\s,]+/).filter(Boolean)),
  v.everyItem(isProxy),
);
const mongoAddress = matching(/^mongodb(\+srv)?:\/\/\S+$/);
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

  const choice = <Option extends string>(name: string, options: readonly Option[]): Option | undefined =>
    read(name, v.pipe(v.string(), v.toLowerCase(), v.picklist(options)), `one of ${options.join(', ')}`);
  const amount = (name: string): number | undefined =>
    read(name, scale, 'a number above 0, and at most 1000000');

  const reasoning = choice('COACH_REASONING', EFFORTS) ?? 'low';
  const coachUrl = read('COACH_URL', webAddress, 'an address that starts with http:// or https://');
  const coachKey = read('COACH_KEY', matching(/^[!-~]+$/), 'one word of ASCII');
  const coachWait = read('COACH_TIMEOUT', wait, 'milliseconds, from 1 to 60000') ?? 8000;
  const config: Config = {
    host: read('HOST', host, 'an IP address or a host name, such as 0.0.0.0') ?? '127.0.0.1',
    port: read('PORT', port, 'a whole number from 0 to 65535') ?? 4173,
    dataFile: resolve(
      textOf('DATA_FILE') ?? join(envPaths('pocket-arcade', { suffix: '' }).data, 'arcade.db'),
    ),
    mongodbUrl: read('MONGODB_URL', mongoAddress, 'a mongodb:// or mongodb+srv:// address'),
    signUps: choice('SIGN_UPS', SIGN_UPS) ?? 'open',
    storageBytes: (amount('STORAGE_LIMIT_MB') ?? 2000) * 1e6,
    accountsPerAddress: amount('ACCOUNTS_PER_ADDRESS') ?? 50,
    bytesPerAddress: (amount('MB_PER_ADDRESS') ?? 100) * 1e6,
    trustedProxies: read('TRUST_PROXY', proxies, PROXIES_EXPECTED) ?? [],
    rateLimitScale: amount('RATE_LIMIT_SCALE') ?? 1,
    logLevel: choice('LOG_LEVEL', LOG_LEVELS) ?? 'warn',
    ...(coachUrl && {
      coach: {
        url: coachUrl,
        key: coachKey,
        model: textOf('COACH_MODEL') ?? 'gpt-5.4',
        milliseconds: coachWait,
        reasoning: reasoning === 'omit' ? undefined : reasoning,
      },
    }),
  };
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return config;
}
