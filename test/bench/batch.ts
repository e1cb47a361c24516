import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { optimization } from '../../scripts/bundling.ts';
import { median, type Row } from './report.ts';
import type { Lab } from './subject.ts';

/** Main-thread time to fill a frame, beside the least that any batch could take. */
export async function batchCpu({ browser }: Lab): Promise<Row[]> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      rolldownOptions: { optimization },
      lib: { entry: join(import.meta.dirname, 'sprites.ts'), formats: ['iife'], name: 'sprites' },
    },
  })) as Rolldown.RolldownOutput[];
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  const rounds: { batch: number; floor: number }[] = await page.evaluate('sprites.race()');
  await page.close();
  const [batch, floor] = [
    median(rounds.map((round) => round.batch)),
    median(rounds.map((round) => round.floor)),
  ];
  return [
    { measure: 'Batching 20,000 moving, rotating, tinted sprites', ours: batch, unit: 'µs', atMost: 150 },
    { measure: 'The same numbers written to one typed array', ours: floor, unit: 'µs' },
  ];
}
