import { GameError } from '../../../core/errors.ts';
import type { Grid } from '../../../logic/grid.ts';
import { localDay } from '../../../progress/days.ts';
import type { LevelContent } from '../../../progress/revisions.ts';
import { boardMessages } from '../../messages/play.ts';
import type { Printer } from '../../print/sheet.ts';
import { readSketch } from '../board-text.ts';
import type { PanelContext } from './context.ts';

const loadSheet = (): Promise<typeof import('../../print/sheet.ts')> =>
  import('../../print/sheet.ts').catch(() => {
    throw new GameError('load-failed', boardMessages.loadFailed);
  });

const printerOf = ({ t, worker, document, workspace: { game } }: PanelContext): Printer<Grid> => ({
  game: game.info,
  printable: game.printable,
  t,
  worker,
  document,
});

/** It leaves out a board that is unfinished or cannot be read. */
export async function printBoards(context: PanelContext, contents: LevelContent[]): Promise<void> {
  const { game } = context.workspace;
  const boards = contents.flatMap(({ name, text }) => {
    const sketch = readSketch(game, text);
    return sketch && !game.whyUnfinished(sketch) ? { name, puzzle: game.puzzleOf(sketch) } : [];
  });
  await (await loadSheet()).printSheet(printerOf(context), boards);
}

export const printDailies = async (context: PanelContext): Promise<void> =>
  (await loadSheet()).printWeek(printerOf(context), localDay(new Date()));
