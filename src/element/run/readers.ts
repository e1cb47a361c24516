// The parsers behind `restore` and `watch`. They are large, so they load on first use.
import { parseHeader } from '../../core/recording.ts';
import {
  parseReplayData,
  parseReplayJson,
  Playback,
  requireCurrentRules,
  type Playable,
} from '../../core/replay.ts';
import type { Run } from '../../core/run.ts';
import { resumeSnapshot } from '../../core/snapshot.ts';
import type { RunSource } from './run-factory.ts';

export async function readSnapshot(source: RunSource, snapshot: unknown): Promise<Run> {
  await source.loadRules?.(parseHeader(source.game, snapshot, 'snapshot').setup);
  return resumeSnapshot(source.game, snapshot);
}

export async function readReplay(source: RunSource, text: string): Promise<Playable> {
  const data = parseReplayJson(text);
  await source.loadRules?.(parseHeader(source.game, data, 'replay').setup);
  const replay = parseReplayData(source.game, data);
  requireCurrentRules(source.game, replay);
  return { replay, playOn: (run) => new Playback(run, replay) };
}
