import type { GameEvent } from '../../core/game.ts';
import type { DialogContext, Page, Sheet } from './context.ts';
import { editorSheet } from './editor.ts';
import { freePlaySheet } from './free-play.ts';
import { help } from './help.ts';
import { levelSheet } from './levels.ts';
import { ownBoardSheet } from './own-board.ts';
import { settingsPanel } from './settings-panel.ts';

/** The menu has none: it shows for any pause, opened or not. */
export function sheetFor<S, I, E extends GameEvent>(
  page: Page,
  context: DialogContext<S, I, E>,
  mode?: string,
): Sheet | undefined {
  switch (page) {
    case 'help':
      return () => help(context.game.title, context.extras.help, context.close);
    case 'settings':
      return () => settingsPanel(context);
    case 'levels':
      return levelSheet(context, mode);
    case 'free':
      return freePlaySheet(context);
    case 'editor':
      return editorSheet(context);
    case 'own':
      return ownBoardSheet(context);
    case 'menu':
      return undefined;
  }
}
