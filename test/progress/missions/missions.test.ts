import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { inEnglish } from '../../../src/core/translate.ts';
import { manifests } from '../../../src/games/index.ts';
import { canRead, fullArchive } from '../../../src/progress/archive.ts';
import { mergeArchives } from '../../../src/progress/merge.ts';
import { dealMission, TRACKS } from '../../../src/progress/missions/deal.ts';
import { skipOf } from '../../../src/progress/missions/steps.ts';
import { addPlayedResult } from '../../../src/progress/stats/gains.ts';
import { paymentsDue, summarise } from '../../../src/progress/stats/summary.ts';
import { fixture } from '../../support/fixtures.ts';
import { backupText, recordsIn } from '../files.ts';
import { summaryFrom, tallyOf } from '../stats/count.ts';

const METRICS = { highest: 512, combo: 4, chain: 4, banks: 5, grazes: 7, blocks: 20, directHits: 2 };
let runs = 0;

function win(game, setup, { stars = 3, ...rest } = {}) {
  const metrics = { ...METRICS, wounds: 0, hints: 0, mistakes: 0 };
  const report = { outcome: 'won', stars, score: 2000, moves: 9, assists: 0, time: 30, metrics };
  const id = `run-${++runs}/end`;
  return {
    format: 2,
    id,
    game,
    setup,
    rules: 1,
    ranked: true,
    report,
    date: runs,
    coins: 5 * stars,
    ...rest,
  };
}
const level = (game, number, rest) => win(game, { mode: 'levels', level: number }, rest);

/** Stores what the app does: a played result's steps, and then the payments that are due. */
class Device {
  archive = fullArchive({});

  get summary() {
    return summaryFrom(manifests, this.archive);
  }

  open(track) {
    return this.summary.missions.open.find((mission) => mission.track === track);
  }

  take(records) {
    this.archive = mergeArchives(this.archive, records);
    const tally = tallyOf(manifests, this.archive);
    this.archive = mergeArchives(this.archive, {
      payments: paymentsDue(tally, summarise(manifests, tally), 0),
    });
    return this;
  }

  play(...results) {
    for (const result of results) {
      const tally = tallyOf(manifests, this.archive);
      const payments = addPlayedResult(tally, manifests, result);
      assert.ok(payments.every((payment) => canRead('payments', payment)));
      this.take({ runs: [result], payments });
      assert.deepEqual(this.summary.missions, summarise(manifests, tally).missions);
    }
    return this;
  }

  /** A run that suits the open mission of a track. */
  playFor(track, number, stars = 3) {
    const { game = manifests[number % manifests.length].tag, task } = this.open(track);
    const { modes } = manifests.find(({ tag }) => tag === game);
    const mode = task.mode ?? Object.keys(modes)[0];
    const day = task.id === 'dailies' ? `2027-01-1${number % 10}` : undefined;
    const rest = { stars, ...(day && { day }), ...(task.id === 'packs' && { pack: 'hexes' }) };
    return this.play(win(game, { mode, ...(modes[mode].levelled && { level: number }) }, rest));
  }

  skip(track) {
    return this.take({ payments: [skipOf(this.open(track), 0)] });
  }
}

const standing = ({ summary: { missions, coins } }) => ({ missions, coins });

describe('the missions', () => {
  it('are three at a time, bring every task of every game in every size, and name only modes that exist', () => {
    const seen = new Set();
    for (let round = 0; round < 120; round++) {
      const open = TRACKS.map((track) => dealMission(manifests, track, round));
      assert.equal(new Set(open.map(({ game }) => game)).size, 3);
      for (const { game, task, goal, coins } of open) {
        seen.add(`${game}/${task.id}/${coins}`);
        assert.doesNotMatch(inEnglish(task.text({ goal })), /[{}]|undefined/);
        assert.ok(!task.mode || manifests.find(({ tag }) => tag === game).modes[task.mode], task.id);
      }
    }
    for (const { tag, missions } of manifests)
      for (const { id } of missions?.tasks ?? [])
        for (const coins of [20, 30, 40]) assert.ok(seen.has(`${tag}/${id}/${coins}`), `${tag}/${id}`);
  });

  it('pay on the last step, count a level once, and give way to the next', () => {
    const device = new Device().play(...[1, 1, 2].map((number) => level('arrow-escape', number)));
    assert.deepEqual([device.open('logic').progress, device.summary.missions.coins], [2, 0]);
    device.play(level('arrow-escape', 3));
    const { game, progress } = device.open('logic');
    assert.deepEqual([game, progress, device.summary.missions.coins], ['zig-zag', 0, 20]);
  });

  it('take nothing from earlier play, another game, or a run that earns no rewards', () => {
    const history = [1, 2, 3].map((number) => level('arrow-escape', number));
    const device = new Device().take({ runs: history });
    device.play(level('zig-zag', 1), level('arrow-escape', 4, { coins: undefined }));
    assert.equal(device.open('logic').progress, 0);
  });

  it('add up what two devices did apart, and pay once for what both completed', () => {
    const playing = (...levels) =>
      new Device().play(...levels.map((number) => level('arrow-escape', number)));
    for (const [here, there] of [
      [playing(1, 2), playing(3)],
      [playing(1, 2, 3), playing(4, 5, 6)],
      [playing(1, 2, 3), playing().skip('logic')],
    ]) {
      here.take(there.archive);
      assert.deepEqual([here.summary.missions.done, here.summary.missions.coins], [1, 20]);
      assert.equal(here.open('logic').round, 1);
    }
  });

  it('can be swapped for nothing', () => {
    const device = new Device().play(level('arrow-escape', 1));
    const { coins } = device.summary;
    device.skip('logic');
    assert.deepEqual([device.open('logic').round, device.summary.coins], [1, coins]);
  });

  it('come to the same on devices that play apart and merge in any order, and never go back', async () => {
    const place = fc.nat(2);
    const track = fc.constantFrom(...TRACKS);
    const move = fc.oneof(
      {
        weight: 8,
        arbitrary: fc.tuple(fc.constant('play'), place, track, fc.integer({ min: 1, max: 7 }), fc.nat(3)),
      },
      { weight: 1, arbitrary: fc.tuple(fc.constant('skip'), place, track) },
      { weight: 2, arbitrary: fc.tuple(fc.constant('sync'), place, place) },
    );
    const moves = fc.array(move, { minLength: 15, maxLength: 40 });
    const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
    let completed = 0;
    const converges = fc.asyncProperty(moves, order, async (script, places) => {
      const devices = [new Device(), new Device(), new Device()];
      for (const [kind, index, ...rest] of script) {
        const device = devices[index];
        const before = device.summary;
        if (kind === 'play') device.playFor(...rest);
        if (kind === 'skip') device.skip(...rest);
        if (kind === 'sync') device.take(devices[rest[0]].archive);
        assert.ok(device.summary.coins >= before.coins);
      }
      const synced = new Device().take(mergeArchives(...devices.map(({ archive }) => archive)));
      const restored = new Device();
      for (const index of [...places, places[0]])
        restored.take(await recordsIn(await backupText(devices[index].archive)));
      assert.deepEqual(standing(restored), standing(synced));

      const { open, coins, done } = synced.summary.missions;
      completed += done;
      for (const device of devices) {
        assert.ok(coins >= device.summary.missions.coins);
        for (const [index, own] of device.summary.missions.open.entries())
          assert.ok((open[index].round - own.round || open[index].progress - own.progress) >= 0);
      }
      const passed = open.flatMap((mission) =>
        Array.from(
          { length: mission.round },
          (_, round) => dealMission(manifests, mission.track, round).coins,
        ),
      );
      assert.ok(coins <= passed.reduce((total, each) => total + each, 0));
      for (const device of devices) assert.deepEqual(standing(device.take(synced.archive)), standing(synced));
    });
    await fc.assert(converges, { seed: 18, numRuns: 25 });
    assert.ok(completed > 25);
  });

  it('of a released backup still count, as do its looks', async () => {
    const { missions, looks, spent } = summaryFrom(
      manifests,
      await recordsIn(fixture('missions-3.backup.json')),
    );
    assert.deepEqual([missions.done, missions.coins, [...looks], spent], [1, 20, ['ship.rocket'], 100]);
    assert.deepEqual(
      missions.open.map(({ round }) => round),
      [1, 1, 0],
    );
  });
});
