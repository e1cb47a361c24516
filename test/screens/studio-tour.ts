// Every state of the logic games' studio.
import { buttonIn, press, type Visit } from './tour.ts';

/** For each game, a board that is not yet right. The path games share all but their tools. */
const BOARDS: Record<string, { text: string; tool: string }> = {
  'number-link': {
    text: 'wrap\nno-fill\n1 . . 2 3 . . . 3\n. . + . . . # . .\n1 . . 2 . . . . .',
    tool: 'Bridge',
  },
  'arrow-escape': {
    text: '> * * < . . . . .\n. . / . . . . . .\n> w . . . . . . .\n. . . W . . . . .',
    tool: 'Gate',
  },
};

export const STUDIO_TAGS = Object.keys(BOARDS);

export const STUDIO_SCREENS = `blank paste paste-refused faulty zoomed suggestion unique set-up share boards
  new-board delete-question`.split(/\s+/);

/** The page shows the game. */
export async function tourStudio({ page, show }: Visit, tag: string): Promise<void> {
  const { text, tool } = BOARDS[tag];
  const studio = page.locator('.studio');
  const use = (label: string) => press(buttonIn(studio, label).last());
  const paste = async (board: string): Promise<void> => {
    await studio.locator('textarea').fill(board);
    await use('Open');
  };

  await press(buttonIn(page, 'Pause'));
  await press(buttonIn(page, 'Studio'));
  await studio.waitFor();
  await show('blank');
  await use('My boards');
  await use('Paste');
  await show('paste');
  await paste('?');
  await studio.locator('.scrim [role=status]', { hasText: /\S/ }).waitFor();
  await show('paste-refused');
  await paste(text);
  await use(tool);
  await buttonIn(studio, 'Make it').waitFor();
  await show('faulty');
  await use('Make it');
  await buttonIn(studio, 'Apply').waitFor();
  await show('suggestion');
  await use('Apply');
  await studio.locator('.finding.one').waitFor();
  await show('unique');
  await use('Zoom in');
  await show('zoomed');
  for (const [name, label] of [
    ['set-up', 'Set up'],
    ['share', 'Share'],
  ]) {
    await use(label);
    await show(name);
    await use('Close');
  }
  await use('My boards');
  await show('boards');
  await use('Delete');
  await show('delete-question');
  await use('Cancel');
  await use('New board');
  await show('new-board');
}
