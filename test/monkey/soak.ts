// Random play of all the games side by side: `npm run soak -- [--minutes 30] [--seed TEXT] [TAG…]`.
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { TAGS } from '../../scripts/project.ts';
import { launch } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { type Findings, letLoose } from './monkey.ts';

/** In milliseconds. It keeps the monkeys to about the pace of a quick player. */
const REST_BETWEEN_ROUNDS = 1500;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { minutes: { type: 'string', default: '30' }, seed: { type: 'string', default: `${Date.now()}` } },
});
const { seed } = values;
const minutes = Number(values.minutes);
const tags = positionals.length > 0 ? positionals : TAGS;
const unknown = tags.find((tag) => !TAGS.includes(tag));
if (unknown) throw new Error(`There is no game "${unknown}". Choose from ${TAGS.join(', ')}.`);
if (!(minutes >= 0.5)) throw new Error(`--minutes must be 0.5 or more, not "${values.minutes}".`);

const [browser, site] = await Promise.all([launch(), serve()]);
console.log(`Random play for ${minutes} minutes, with --seed ${seed}`);
const began = performance.now();
const progress = () =>
  setTimeout(REST_BETWEEN_ROUNDS).then(() => (performance.now() - began) / (minutes * 60_000));

function rowOf({ actions, moves, reloads, faults, early, late }: Findings) {
  const change = (what: keyof NonNullable<typeof early>) =>
    `${early?.[what] ?? '?'} → ${late?.[what] ?? '?'}`;
  const weights = { 'heap kB': change('heap'), nodes: change('nodes'), listeners: change('listeners') };
  return { actions, 'real moves': moves, reloads, errors: faults.length, ...weights };
}

const rows = await Promise.all(
  tags.map(async (tag) => {
    const findings = await letLoose(browser, { url: site.url, tag, seed, progress });
    for (const fault of findings.faults) console.error(`${tag}: ${fault}`);
    if (findings.faults.length > 0) process.exitCode = 1;
    return [tag, rowOf(findings)] as const;
  }),
);
console.table(Object.fromEntries(rows));
await Promise.all([browser.close(), site.stop()]);
