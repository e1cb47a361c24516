// Random play of all the games side by side: `npm run soak -- [--minutes 30] [--seed TEXT] [TAG…]`.
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { TAGS } from '../../scripts/project.ts';
import { launch } from '../support/browser.ts';
import { serve } from '../support/server.ts';
import { type Allowance, findLeaks, formatSeries, MEASURES, type Memory } from './growth.ts';
import { returnToPlay } from './legal-move.ts';
import { measureMemory } from './memory.ts';
import { type GamePage, withGamePage } from './page.ts';
import { RandomPlayer } from './play.ts';
import { setProperties } from './steps.ts';

/** In milliseconds. It keeps play to about the pace of a quick player. */
const REST_BETWEEN_ROUNDS = 1500;
/** In milliseconds. Longer than it takes music to fade out. */
const MUSIC_FADE = 4000;
/** As shares of the time. A reload would hide a leak, so they stop well before the first measurement. */
const RELOADS_UNTIL = 0.2;
const MEASURE_AT = [0.4, 0.7, 1];
/** Random play keeps reaching dialogs and modes for the first time, and fills the lists of recent results. */
const ALLOWANCE: Allowance = { objects: 1000, bytes: 100_000, nodes: 150, listeners: 10 };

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
const progress = (): number => (performance.now() - began) / (minutes * 60_000);

async function measureWithoutMusic(gamePage: GamePage): Promise<Memory> {
  await returnToPlay(gamePage);
  // A muted game stops its audio clock, and so would never finish the fade.
  await setProperties(gamePage, { settings: { musicVolume: 0, muted: false } });
  await setTimeout(MUSIC_FADE);
  await returnToPlay(gamePage);
  const memory = await measureMemory(gamePage);
  await setProperties(gamePage, { settings: undefined, seed: undefined, autoplay: true });
  return memory;
}

/** Returns the game's row of the report. */
async function soak(gamePage: GamePage): Promise<object> {
  const player = new RandomPlayer(gamePage);
  const measureAt = async (share: number): Promise<Memory> => {
    do {
      await player.playRound({ mayReload: progress() < RELOADS_UNTIL });
      await setTimeout(REST_BETWEEN_ROUNDS);
    } while (progress() < share);
    return player.perform('measure', () => measureWithoutMusic(gamePage));
  };
  const series: Memory[] = [];
  for (const share of MEASURE_AT) series.push(await measureAt(share));
  for (const leak of Object.values(findLeaks(series, ALLOWANCE))) fail(gamePage.tag, leak);
  const changes = MEASURES.map((measure) => [measure, formatSeries(series, measure)]);
  const { history, moves, reloads } = player;
  return { actions: history.length, 'legal moves': moves, reloads, ...Object.fromEntries(changes) };
}

function fail(tag: string, reason: unknown): void {
  console.error(`${tag}:`, reason);
  process.exitCode = 1;
}

const rows = await Promise.all(
  tags.map(async (tag) => {
    const row = await withGamePage(browser, { url: site.url, tag, seed }, soak).catch((error) =>
      fail(tag, error),
    );
    return [tag, row ?? { actions: 'failed' }] as const;
  }),
);
console.table(Object.fromEntries(rows));
await Promise.all([browser.close(), site.stop()]);
