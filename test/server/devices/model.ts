// What three devices and their account must still have, worked out from what was done and never from the merge.
import assert from 'node:assert/strict';
import type { Setup } from '../../../src/core/game.ts';
import { runOf } from '../../../src/progress/records.ts';
import { currentLevels } from '../../../src/progress/revisions.ts';
import { summaryFrom } from '../../progress/stats/count.ts';
import { figuresOf } from '../../progress/history.ts';
import { gameOf } from '../../support/all-games.ts';
import { type Device, manifests } from './device.ts';

/** Something that a player has earned or made. */
export type Fact =
  | { kind: 'win'; run: string; tag: string; attemptKey: string | number; stars: number; coins: number }
  | { kind: 'best'; run: string; tag: string; setup: Setup; score: number; moves: number }
  | { kind: 'level'; name: string };

/** An "everywhere" that has yet to reach the account, or one of the devices that were signed in to it. */
interface Erase {
  by: Device;
  /** A stale copy can earn a named fact again before the erase reaches it. */
  isNamed: (fact: Fact) => boolean;
  sent: boolean;
  unreached: Set<Device>;
}

export const levelNames = async (device: Device) =>
  currentLevels(await device.customLevels.read('pixel-bazooka')).map(({ content }) => content.name);

export class Model {
  readonly #account = new Set<Fact>();
  readonly #held = new Map<Device, Set<Fact>>();
  #erases: Erase[] = [];

  heldBy(device: Device): Set<Fact> {
    return this.#held.get(device) ?? this.#held.set(device, new Set()).get(device)!;
  }

  gain(device: Device, facts: Iterable<Fact>): void {
    for (const fact of facts) this.heldBy(device).add(fact);
    this.#applyErases();
  }

  /** A sync that ran to its end. */
  synced(device: Device): void {
    for (const fact of this.heldBy(device)) this.#account.add(fact);
    this.gain(device, this.#account);
    for (const erase of this.#erases) {
      erase.sent ||= erase.by === device;
      if (erase.sent) erase.unreached.delete(device);
    }
    this.#erases = this.#erases.filter(({ sent, unreached }) => !sent || unreached.size > 0);
  }

  signedIn(device: Device): void {
    for (const { unreached, sent } of this.#erases) if (!sent) unreached.add(device);
    this.#applyErases();
  }

  signedOut(device: Device): void {
    for (const { unreached } of this.#erases) unreached.delete(device);
  }

  /** The dialog names this device's stars, coins and games, and not its levels. */
  erasedHere(device: Device): void {
    this.signedOut(device);
    for (const fact of this.heldBy(device)) if (fact.kind !== 'level') this.heldBy(device).delete(fact);
  }

  /** Call it first. The dialog names what has reached the device, on every device of the account. */
  async erasingEverywhere(by: Device, devices: Device[]): Promise<void> {
    const { runs, saves } = await by.records();
    const copiesOf = (run) => [
      ...runs.filter((result) => runOf(result) === run),
      ...saves.filter(({ id }) => id === run),
    ];
    const isSeen = (fact: Fact) =>
      fact.kind === 'win'
        ? runs.some((result) => runOf(result) === fact.run && result.report.outcome)
        : fact.kind === 'best' && copiesOf(fact.run).some(({ report }) => report.score >= fact.score);
    this.#remove(by, devices, isSeen);
  }

  /** A level that is deleted with sync on goes from every device, and otherwise from one. */
  deletedLevel(by: Device, devices: Device[], name: string): void {
    const isNamed = (fact: Fact) => fact.kind === 'level' && fact.name === name;
    if (by.session) this.#remove(by, devices, isNamed);
    for (const fact of this.heldBy(by)) if (isNamed(fact)) this.heldBy(by).delete(fact);
  }

  async check(device: Device): Promise<void> {
    const summary = await device.rewards.summary();
    const [stars, coins] = [new Map(), new Map()];
    const levels = await levelNames(device);
    for (const fact of this.heldBy(device)) {
      if (fact.kind === 'level') assert.ok(levels.includes(fact.name), `The level ${fact.name} is gone`);
      else if (fact.kind === 'best')
        assert.ok(
          (await device.saves.best(fact.tag, fact.setup)) >= fact.score,
          `The best of ${fact.score} is gone`,
        );
      else {
        const key = `${fact.tag}/${fact.attemptKey}`;
        stars.set(key, Math.max(stars.get(key) ?? 0, fact.stars));
        coins.set(key, Math.max(coins.get(key) ?? 0, fact.coins));
      }
    }
    const sum = (map) => [...map.values()].reduce((total, value) => total + value, 0);
    assert.ok(summary.stars >= sum(stars), `${summary.stars} stars are left of ${sum(stars)}`);
    assert.ok(summary.earned >= sum(coins), `${summary.earned} coins are left of ${sum(coins)}`);

    // The header and the pages read the running totals, and the level picker the results themselves.
    assert.deepEqual(figuresOf(summary), figuresOf(summaryFrom(manifests, await device.records())));
    const picker = await device.saves.starsByLevel(gameOf('zig-zag').definition, 1, 1000);
    assert.equal(summary.games['zig-zag'].stars, sum(picker));
  }

  #remove(by: Device, devices: Device[], isNamed: Erase['isNamed']): void {
    this.#erases.push({
      by,
      isNamed,
      sent: false,
      unreached: new Set(devices.filter(({ session }) => session)),
    });
    this.#applyErases();
  }

  #applyErases(): void {
    for (const { isNamed, unreached } of this.#erases)
      for (const facts of [this.#account, ...[...unreached].map((device) => this.heldBy(device))])
        for (const fact of facts) if (isNamed(fact)) facts.delete(fact);
  }
}
