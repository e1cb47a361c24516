import * as v from 'valibot';
import { GameError } from '../../core/errors.ts';
import { recordingErrors } from '../../core/messages/recordings.ts';
import { checkReplaySize, LONGEST_REPLAY } from '../../core/replay.ts';
import { sharingMessages as m } from '../messages/sharing.ts';

let opened: string | undefined;

/** The text of the file that was opened last in this tab. */
export const openedReplay = (): string | undefined => opened;

const labelSchema = v.pipe(v.string(), v.parseJson(), v.object({ game: v.string(), score: v.number() }));

/** Keeps the file's text for the replay screen, and returns its game's tag. */
export async function openReplayFile(file: Blob): Promise<string> {
  if (file.size > LONGEST_REPLAY) throw new GameError('bad-replay', recordingErrors.tooLarge);
  const text = await file.text();
  checkReplaySize(text);
  const label = v.safeParse(labelSchema, text);
  if (!label.success) throw new GameError('bad-replay', m.notAReplay);
  opened = text;
  return label.output.game;
}
