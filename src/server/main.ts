#!/usr/bin/env node
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { buildApp } from './app.ts';
import { type Config, readConfig } from './config.ts';
import { openStore } from './store/open.ts';

const USAGE = `Usage: pocket-arcade

Serves Pocket Arcade and its API. Settings come from the environment:

  PORT              4173 by default
  HOST              127.0.0.1 by default; 0.0.0.0 opens it to the network
  DATA_FILE         The SQLite file; by default, in your user's data folder
  MONGODB_URL       Keep the data in MongoDB instead
  TRUST_PROXY       Addresses or ranges of the proxies in front of it
  RATE_LIMIT_SCALE  Multiplies the rate limits
  LOG_LEVEL         silent, error, warn (the default) or info
  COACH_URL, COACH_KEY, COACH_MODEL, COACH_TIMEOUT
                    An OpenAI-compatible endpoint that explains hints`;

/** How long requests under way may take to finish, once the server is told to stop. */
const GRACE_MS = 5000;

function whyNotListening(error: NodeJS.ErrnoException, { host, port }: Config): string {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what uses it, or set PORT to another.`;
  if (error.code === 'EACCES') return `This user may not listen on port ${port}. Set PORT to 1024 or above.`;
  return `Cannot listen on "${host}" (${error.code}). Set HOST to an address of this machine.`;
}

async function start(): Promise<void> {
  const config = readConfig(process.env);
  const site = join(import.meta.dirname, '../app');
  if (!existsSync(join(site, 'index.html')))
    throw new Error(`There is no app in ${site}. Run "npm run build".`);
  // Otherwise V8 lets garbage pile up to several times the live heap, and SQLite's dead statements with it.
  setFlagsFromString('--optimize-for-size');
  const store = await openStore(config);
  const app = await buildApp({ config, store, site });
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => {
    // A connection that was busy would be kept alive after its reply.
    setInterval(() => app.server.closeIdleConnections(), 50).unref();
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
    return (stopping ??= app.close().then(() => store.close()));
  };
  try {
    await app.listen({ host: config.host, port: config.port });
  } catch (error) {
    await stop();
    throw new Error(whyNotListening(error as NodeJS.ErrnoException, config), { cause: error });
  }
  // npm passes on the signal that the terminal has already sent, so a second one must not cut this short.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop().catch(fail));

  const { address, family, port } = app.server.address() as AddressInfo;
  console.log(`Pocket Arcade is at http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`);
  console.log(`Its data is in ${config.mongodbUrl ? 'MongoDB' : config.dataFile}`);
}

function fail(error: Error): void {
  console.error(error.message);
  process.exitCode = 1;
}

const [argument] = process.argv.slice(2);
if (argument === undefined) await start().catch(fail);
else if (['--help', '-h'].includes(argument)) console.log(USAGE);
else fail(new Error(`pocket-arcade takes no arguments.\n\n${USAGE}`));
