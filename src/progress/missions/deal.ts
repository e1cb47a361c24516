// Each track deals its missions in one fixed order, so every device knows which comes next without asking another.
import type { GameManifest, MissionTask } from '../game-manifest.ts';
import { PAY } from '../stats/pay.ts';
import { ANY_GAME_TASKS } from './tasks.ts';

/** One mission is open on each: in an arcade game, in a logic game, and across all games. */
export const TRACKS = ['arcade', 'logic', 'any'] as const;
export type Track = (typeof TRACKS)[number];

export interface Mission {
  track: Track;
  /** Its place on the track, from 0. */
  round: number;
  /** A tag. Absent if every game counts. */
  game?: string;
  task: MissionTask;
  goal: number;
  coins: number;
}

type Source = Pick<Mission, 'game'> & { tasks: MissionTask[] };

function sourcesOf(manifests: readonly GameManifest[], track: Track): Source[] {
  if (track === 'any') return manifests.some(({ missions }) => missions) ? [{ tasks: ANY_GAME_TASKS }] : [];
  return manifests.flatMap(({ tag, missions }) =>
    missions?.track === track ? { game: tag, tasks: missions.tasks } : [],
  );
}

/** The games take turns, and each turn brings another task and another size. Undefined if the track has no game. */
export function dealMission(
  manifests: readonly GameManifest[],
  track: Track,
  round: number,
): Mission | undefined {
  const sources = sourcesOf(manifests, track);
  if (sources.length === 0) return undefined;
  const [turn, place] = [Math.floor(round / sources.length), round % sources.length];
  const { game, tasks } = sources[place];
  const task = tasks[(turn + place) % tasks.length];
  const size = turn % task.goals.length;
  return { track, round, game, task, goal: task.goals[size], coins: PAY.missions[size] };
}
