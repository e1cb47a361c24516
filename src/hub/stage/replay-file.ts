import * as v from 'valibot';
import { GameError } from '../../core/errors.ts';
import { LONGEST_REPLAY, checkReplaySize, TOO_LARGE } from '../../core/replay.ts';

let opened: string | undefined;

/** The text of the file that was opened last in this tab. */
export const openedReplay = (): string | undefined => opened;

const labelSchema = v.pipe(v.string(), v.parseJson(), v.object({ game: v.string(), score: v.number() }));

/** Keeps the file's text for the replay screen, and returns its game's tag. */
export async function openReplayFile(file: Blob): Promise<string> {
  if (file.size > LONGEST_REPLAY) throw new GameError('bad-replay', TOO_LARGE);
  const text = await file.text();
  checkReplaySize(text);
  const label = v.safeParse(labelSchema, text);
  if (!label.success) throw new GameError('bad-replay', 'This file is not a replay, or it is cut short.');
  opened = text;
  return label.output.game;
}
