import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatReplay } from '../../../src/core/formats.ts';
import { TICKS_PER_SECOND } from '../../../src/core/game.ts';
import type { Run } from '../../../src/core/run.ts';
import { addDays, localDay } from '../../../src/progress/days.ts';
import { spawnServer } from '../../server/process.ts';
import { begin, beginDaily, finish, flyAndCrash } from '../../server/runs.ts';
import { ALL_GAMES, gameOf } from '../../support/all-games.ts';
import { median, type Row, sum } from '../report.ts';

const ROUNDS = 5;
const RUNS = 7;

/** A week of dailies, but the campaign's sieges and flights of two minutes. */
function runOf(tag: string, index: number): Run {
  if (tag === 'pixel-bazooka') return finish(begin(tag, { mode: 'levels', level: 6 + index }, 'bot'));
  const daily = beginDaily(tag, addDays(localDay(new Date()), -index));
  return tag === 'asteroid-dodger' ? flyAndCrash(daily, 120) : finish(daily);
}

/** One request at a time, from sending it to the rank. Each round is a new account's, so every run is stored. */
export async function rows(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-arcade-'));
  const server = await spawnServer({ DATA_FILE: join(folder, 'arcade.db'), RATE_LIMIT_SCALE: '1000' });
  const call = async (method: string, path: string, token: string, body: object = {}) => {
    const response = await fetch(`${server.url}api/${path}`, {
      method,
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok(response.ok, text);
    return text;
  };

  async function millisecondsFor(tag: string, replays: string[]): Promise<number> {
    const { token } = JSON.parse(await call('POST', 'account', '', { nickname: 'Bot', deviceName: 'Bench' }));
    const began = performance.now();
    for (const replay of replays) await call('POST', `boards/${tag}`, token, { replay });
    const milliseconds = performance.now() - began;
    await call('DELETE', 'account', token);
    return milliseconds;
  }

  /** Twenty levels of one account, while another's costliest wins are being checked. */
  async function besideAFlood(): Promise<Row> {
    const { token } = JSON.parse(
      await call('POST', 'account', '', { nickname: 'Greedy', deviceName: 'Bench' }),
    );
    const siege = runOf('pixel-bazooka', 0);
    siege.data.log.unshift(...Array.from({ length: 900 }, () => [0, 'resume'] as [number, 'resume']));
    const levels = Array.from({ length: 20 }, (_, n) =>
      finish(begin('arrow-escape', { mode: 'levels', level: n + 1 })),
    );
    const flood = levels.map(() =>
      call('POST', 'boards/pixel-bazooka', token, { replay: formatReplay(siege) }),
    );
    const ours = (await millisecondsFor('arrow-escape', levels.map(formatReplay))) / levels.length;
    await Promise.all(flood);
    return {
      measure: 'Ranking a level while another account sends 20 wins with 900 resumes',
      ours,
      unit: 'ms',
    };
  }

  try {
    const measured: Row[] = [];
    for (const { tag } of ALL_GAMES) {
      const runs = Array.from({ length: RUNS }, (_, index) => runOf(tag, index)).filter(
        (run) => run.report().stars,
      );
      const times: number[] = [];
      // The spaces keep the server from knowing a replay from an earlier round.
      while (times.length < ROUNDS)
        times.push(
          await millisecondsFor(
            tag,
            runs.map((run) => formatReplay(run) + ' '.repeat(times.length)),
          ),
        );
      const played = (1000 * sum(runs.map(({ data }) => data.tick))) / TICKS_PER_SECOND;
      measured.push({
        measure: `Ranking ${tag} replays through HTTP (${Math.round(median(times) / runs.length)} ms each)`,
        ours: played / median(times),
        unit: '× real time',
        atLeast: tag === 'pixel-bazooka' ? 50 : 1000,
      });
      if (!gameOf(tag).definition.rules.tick)
        measured.push({
          measure: `The first ${tag} replay of a day, which deals it`,
          ours: times[0] / runs.length,
          unit: 'ms',
        });
    }
    measured.push(await besideAFlood());
    const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.child.pid)]));
    return [
      ...measured,
      { measure: 'Memory after ranking them', ours: kilobytes / 1000, unit: 'MB', atMost: 200 },
    ];
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
