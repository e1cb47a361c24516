import { expect } from '@open-wc/testing';
import { total } from '../../src/progress/stats/goals.ts';
import { exportBackup, importBackup } from '../../src/storage/backups.ts';
import { databaseNamed } from '../../src/storage/database.ts';
import { eraseEverywhere, eraseHere } from '../../src/storage/erasing.ts';
import { forgetTotals } from '../../src/storage/merging.ts';
import { RewardStore } from '../../src/storage/reward-store.ts';
import { Saves } from '../../src/storage/saves.ts';
import { beginTally, tally, tallyManifest, words } from './tally.ts';

const ignore = () => {};
const task = { id: 'wins', text: () => words('Win'), goals: [2, 2, 2], measure: total(() => 1) };
const manifest = { ...tallyManifest, missions: { track: 'arcade', tasks: [task] } };

async function openDevice() {
  const name = crypto.randomUUID();
  const [database, saves, rewards] = [
    databaseNamed(name),
    new Saves(name),
    new RewardStore([manifest], name),
  ];
  await rewards.summary();
  return {
    database,
    rewards,
    /** Pays 100, and the first an achievement of 20. */
    async win() {
      const run = beginTally(crypto.randomUUID());
      run.play(100);
      await saves.save(run, [], true);
    },
    restoreFrom: async (other) =>
      importBackup(database, await exportBackup(other.database, ignore), {
        onProgress: ignore,
        onMerged: ignore,
      }),
    async wear(value) {
      expect(await rewards.buyLook(`ship.${value}`, 100)).to.equal(true);
      await saves.writeSettings({ tag: tally.tag, settings: { ship: {} } }, { ship: value });
    },
    async standing() {
      const { coins, looks, missions } = await rewards.summary();
      const [{ round, progress }] = missions.open;
      return { coins, round, progress, looks: [...looks], ship: (await saves.readSettings(tally.tag)).ship };
    },
  };
}

describe('stored missions and looks', () => {
  it('carry a run over to the next mission when several are counted at once, and outlast the totals', async () => {
    const device = await openDevice();
    for (let wins = 0; wins < 3; wins++) await device.win();
    const standing = await device.standing();
    expect(standing).to.include({ coins: 340, round: 1, progress: 1 });
    await forgetTotals(device.database);
    expect(await device.standing()).to.eql(standing);
  });

  it('join up through backups, and a look that both devices bought is paid once', async () => {
    const [here, there] = [await openDevice(), await openDevice()];
    for (const device of [here, there]) {
      await device.win();
      await device.wear('rocket');
    }
    await here.restoreFrom(there);
    await there.restoreFrom(here);
    const both = { coins: 140, round: 1, progress: 0, looks: ['ship.rocket'], ship: 'rocket' };
    expect([await here.standing(), await there.standing()]).to.eql([both, both]);
  });

  it('refuse a look that the player cannot afford', async () => {
    const device = await openDevice();
    expect([await device.rewards.buyLook('ship.rocket', 100), (await device.standing()).looks]).to.eql([
      false,
      [],
    ]);
  });

  for (const [where, erase] of Object.entries({ here: eraseHere, everywhere: eraseEverywhere })) {
    it(`go with an erase ${where}, and can be had again`, async () => {
      const device = await openDevice();
      const earn = async () => {
        await device.win();
        await device.wear('rocket');
        await device.rewards.skipMission((await device.rewards.summary()).missions.open[0]);
        return device.standing();
      };
      const before = await earn();
      await erase(device.database, 'ada');
      const { ship = 'plain', ...erased } = await device.standing();
      expect([ship, erased]).to.eql(['plain', { coins: 0, round: 0, progress: 0, looks: [] }]);
      expect(await earn()).to.eql(before);
    });
  }
});
