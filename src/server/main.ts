#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { type Command, COMMANDS } from './commands.ts';
import { readConfig } from './config.ts';
import { serve } from './serve.ts';
import { openStore } from './store/open.ts';
import { VERSION } from './version.ts';

const USAGE = `Usage: pocket-arcade [COMMAND] [--help] [--version]

With no command, it serves Pocket Arcade and its API. The commands are safe
beside a running server. ACCOUNT is an id, or a nickname that only one has.

${COMMANDS.map(({ usage, help }) => `  ${usage}\n      ${help}`).join('\n')}

Settings come from the environment:

  PORT                  4173 by default
  HOST                  127.0.0.1 by default; 0.0.0.0 opens it to the network
  DATA_FILE             The SQLite file; by default, in your user's data folder
  MONGODB_URL           Keep the data in MongoDB instead
  SIGN_UPS              open (the default), invite or closed
  STORAGE_LIMIT_MB      For all the data; 2000 by default
  ACCOUNTS_PER_ADDRESS  New accounts in a day; 50 by default
  MB_PER_ADDRESS        Stored in a day; 100 by default
  TRUST_PROXY           Addresses or ranges of the proxies in front of it
  RATE_LIMIT_SCALE      Multiplies the limits for each address and account
  LOG_LEVEL             silent, error, warn (the default) or info
  COACH_URL, COACH_KEY, COACH_MODEL, COACH_TIMEOUT, COACH_REASONING
                        An OpenAI-compatible endpoint that explains hints`;

/** Only these are options, because an account's id or a nickname can begin with a dash. */
const OPTIONS = ['--help', '-h', '--version', '-v', '--json', '--'];

function commandIn(words: string[]): [Command, operands: string[]] {
  for (const command of COMMANDS) {
    const parts = command.usage.split(' ');
    const name = parts.filter((part) => /^[a-z]/.test(part));
    if (!name.every((word, index) => words[index] === word)) continue;
    const fewest = parts.filter((part) => !part.startsWith('[')).length;
    if (words.length < fewest || words.length > parts.length)
      throw new Error(`Usage: pocket-arcade ${command.usage}`);
    return [command, words.slice(name.length)];
  }
  throw new Error(`There is no command "${words.join(' ')}".\n\n${USAGE}`);
}

async function runCommand(words: string[], json: boolean): Promise<string> {
  const [command, operands] = commandIn(words);
  const config = readConfig(process.env);
  if (!config.mongodbUrl && !existsSync(config.dataFile)) {
    const warning = `There is no data in ${config.dataFile}. If the server keeps it elsewhere, give this command its DATA_FILE or MONGODB_URL.`;
    if (!command.needsNoData) throw new Error(warning);
    console.error(warning);
  }
  const store = await openStore(config);
  return command.run({ store, config, json }, ...operands).finally(() => store.close());
}

async function main(given: string[]): Promise<void> {
  const has = (...options: string[]): boolean => options.some((option) => given.includes(option));
  const words = given.filter((word) => !OPTIONS.includes(word));
  if (has('--help', '-h')) console.log(USAGE);
  else if (has('--version', '-v')) console.log(VERSION);
  else if (given.length > 0) console.log(await runCommand(words, has('--json')));
  else await serve(readConfig(process.env), fail);
}

function fail(error: Error): void {
  console.error(error.message);
  process.exitCode = 1;
}

await main(process.argv.slice(2)).catch(fail);
