// A result that advances a mission leaves a step. Steps never change and each says what it is towards, so the same
// steps give the same missions and coins on every device, in any order.
import { getOrCreate } from '../collections.ts';
import type { GameManifest } from '../game-manifest.ts';
import { MISSION_FORMAT, type MissionStep, type Payment, type Result, runOf, SKIPS } from '../records.ts';
import type { GoalProgress } from '../stats/goals.ts';
import { attemptKeyOf, earnsRewards, raiseBest } from '../stats/scoring.ts';
import { dealMission, type Mission, TRACKS } from './deal.ts';

type Target = Omit<MissionStep, 'attempt' | 'amount'>;

/** By `keyOf`. */
export type MissionTallies = Map<string, Omit<Target, 'task'> & GoalProgress & { coins: number }>;

export interface OpenMission extends Mission {
  /** From 0, and short of `goal`. */
  progress: number;
}

export interface MissionsSummary {
  open: OpenMission[];
  /** How many are complete, and what they paid. */
  done: number;
  coins: number;
}

const keyOf = ({ track, round, task, goal }: Target): string => [track, round, task, goal].join('.');

const targetOf = ({ track, round, game, task, goal }: Mission): Target => ({
  track,
  round,
  task: game ? `${game}.${task.id}` : task.id,
  goal,
});

function stepRecord(run: string, step: MissionStep, coins: number, date: number): Payment {
  const id = `${run}/${keyOf(step)}.${step.amount}`;
  return { format: MISSION_FORMAT, id, kind: 'mission', coins, date, step };
}

/** Adding a step twice changes nothing. */
export function addStep(tallies: MissionTallies, step: MissionStep, coins: number): void {
  const { track, round, goal, attempt, amount } = step;
  const empty = { track, round, goal, coins, value: 0, highs: new Map() };
  const tally = getOrCreate(tallies, keyOf(step), () => empty);
  tally.coins = Math.max(tally.coins, coins);
  tally.value = Math.min(goal, tally.value + raiseBest(tally.highs, attempt, amount));
  if (tally.value === goal) tally.highs.clear();
}

export function summariseMissions(
  manifests: readonly GameManifest[],
  tallies: MissionTallies,
): MissionsSummary {
  const closed = [...tallies.values()].filter(({ value, goal }) => value === goal);
  const open = TRACKS.flatMap((track) => {
    const rounds = new Set(closed.filter((each) => each.track === track).map((each) => each.round));
    let round = 0;
    while (rounds.has(round)) round++;
    const mission = dealMission(manifests, track, round);
    return mission ? { ...mission, progress: tallies.get(keyOf(targetOf(mission)))?.value ?? 0 } : [];
  });
  const paid = closed.filter(({ coins }) => coins > 0);
  return { open, done: paid.length, coins: paid.reduce((total, { coins }) => total + coins, 0) };
}

/** What a result that has just been played adds to the open missions. Only the best try at a level or daily counts. */
export function stepsOf(tallies: MissionTallies, open: readonly Mission[], result: Result): Payment[] {
  if (result.blank || !earnsRewards(result)) return [];
  return open.flatMap((mission) => {
    const { game = result.game, task, goal, coins } = mission;
    if (game !== result.game) return [];
    const target = targetOf(mission);
    const amount = Math.min(goal, Math.floor(Number(task.measure.read(result)) || 0));
    const attempt = task.oncePerGame ? game : task.measure.sums ? `${game}/${attemptKeyOf(result)}` : '';
    const best = tallies.get(keyOf(target))?.highs.get(attempt) ?? 0;
    return amount > best ? stepRecord(runOf(result), { ...target, attempt, amount }, coins, result.date) : [];
  });
}

/** Closes a mission's round unpaid. A device that completed the mission meanwhile is paid all the same. */
export const skipOf = ({ track, round }: Mission, date: number): Payment =>
  stepRecord(SKIPS, { track, round, task: 'skip', goal: 1, attempt: '', amount: 1 }, 0, date);
