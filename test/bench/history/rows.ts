// One year of play, and ten: what they weigh, and what moving them costs, through the built app and server.
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { countRecords } from '../../../src/progress/archive.ts';
import { addDays, utcDay } from '../../../src/progress/days.ts';
import { type ServerProcess, spawnServer } from '../../server/process.ts';
import type { Row } from '../report.ts';
import { type Cost, costOf } from './cost.ts';
import { playSample, type Sample, writeHistory } from './player.ts';
import { Transfers } from './transfers.ts';
import { compareWaits } from './waits.ts';

/** Whole weeks, so that the dailies keep their days of the week. */
const YEAR = 364;

interface Lab {
  scratch: string;
  server: ServerProcess;
  sample: Sample;
}

async function weighAccount({ url }: ServerProcess, token: string): Promise<{ rows: number; bytes: number }> {
  const size = { rows: 0, bytes: 0 };
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  for (let [cursor, more] = [undefined, true]; more;) {
    const response = await fetch(`${url}api/sync`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ cursor }),
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(`The server refused a sync: ${JSON.stringify(reply)}`);
    if (reply.full) throw new Error('The account is full.');
    size.rows += countRecords(reply.changes);
    size.bytes += JSON.stringify(reply.changes).length;
    ({ cursor, more } = reply);
  }
  return size;
}

async function measure({ scratch, server, sample }: Lab, years: number) {
  const days = years * YEAR;
  const [file, downloads] = [join(scratch, `${years}.json`), join(scratch, `downloads-${years}`)];
  await writeHistory(file, sample, addDays(utcDay(Date.now()), -days), days);
  const [phone, laptop] = ['phone', 'laptop'].map(
    (name) => new Transfers(join(scratch, `${years}-${name}`), server.url),
  );
  const costs: Record<string, Cost> = {
    import: await phone.import(file),
    export: await phone.export(downloads),
  };
  const device = await phone.weigh();
  let first!: Awaited<ReturnType<Transfers['signIn']>>;
  const serving = await costOf(
    [server.child.pid!],
    async () => (first = await phone.signIn('Nickname', 'Ada')),
  );
  costs['first sync'] = first;
  costs['the server’s part of it'] = serving;
  costs['first sync of an empty device'] = await laptop.signIn('Recovery code', first.code!);
  const sizes = { 'on the device': device, 'in the account': await weighAccount(server, first.token) };
  return { days, costs, laptop, sizes, backup: statSync(join(downloads, readdirSync(downloads)[0])).size };
}

export async function rows(): Promise<Row[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
  // Two devices and the weighing each move ten years from one address, which is more than a minute's limit.
  const server = await spawnServer({ DATA_FILE: join(scratch, 'arcade.db'), RATE_LIMIT_SCALE: '10' });
  try {
    const sample = playSample(process.env.BENCH_SEED ?? '', addDays(utcDay(Date.now()), -YEAR));
    const lab = { scratch, server, sample };
    const [one, ten] = [await measure(lab, 1), await measure(lab, 10)];
    const newcomer = new Transfers(join(scratch, 'newcomer'), server.url);
    await newcomer.signIn('Nickname', 'Bo');
    return [
      { measure: 'Inputs in a day', ours: sample.inputs },
      ...Object.entries(ten.sizes).flatMap(([where, { rows: count, bytes }]) => [
        { measure: `A day ${where}`, ours: bytes / ten.days / 1000, unit: 'kB', atMost: 20 },
        { measure: `Rows for a day ${where}`, ours: count / ten.days, atMost: 100 },
      ]),
      { measure: 'A day in a backup', ours: ten.backup / ten.days / 1000, unit: 'kB', atMost: 20 },
      ...Object.keys(one.costs).flatMap((what): Row[] => {
        const [year, decade] = [one.costs[what], ten.costs[what]];
        return [
          { measure: `A year: ${what}, CPU`, ours: year.seconds, unit: 's', atMost: 4 },
          { measure: `A year: ${what}, memory added`, ours: year.megabytes, unit: 'MB', atMost: 100 },
          { measure: `Ten years: ${what}, CPU`, ours: decade.seconds, unit: 's', atMost: 40 },
          { measure: `Ten years: ${what}, memory added`, ours: decade.megabytes, unit: 'MB', atMost: 200 },
        ];
      }),
      ...(await compareWaits(newcomer, ten.laptop)),
    ];
  } finally {
    await server.stop();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
