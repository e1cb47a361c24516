// Every state of Pixel Bazooka's level editor.
import type { Locator, Page } from 'playwright-core';
import { TOOL_NAMES } from '../../src/games/pixel-bazooka/messages/editor.ts';
import { showGameIn, wordsIn } from './language.ts';
import { buttonIn, press, type Visit } from './tour.ts';

const TOOLS = Object.keys(TOOL_NAMES);

export const EDITOR_SCREENS = [
  ...TOOLS.map((tool) => `tool-${tool}`),
  ...`first-visit import import-refused needs-enemy selection moving details share my-levels
    delete-question`.split(/\s+/),
];

/** The page shows Pixel Bazooka. */
export async function openEditor(page: Page, language = 'en'): Promise<Locator> {
  const button = (label: string) => buttonIn(page, wordsIn(language, label, 'start')).first();
  await press(button('Pause'));
  await press(button('Level editor'));
  await button('New level').waitFor();
  return page.locator('.editor');
}

export async function tourEditor({ page, language, show }: Visit): Promise<void> {
  // The editor keeps the language that it opens in.
  await showGameIn(page, language);
  const editor = await openEditor(page, language);
  const button = (label: string) =>
    editor.getByRole('button', { name: new RegExp(`^${wordsIn(language, label, 'start')}$`) });
  const use = (label: string) => press(button(label).first());

  await show('first-visit');
  await use('Open…');
  await show('import');
  await editor.locator('textarea').fill('?');
  await use('Open');
  await editor.locator('.scrim [role=status]', { hasText: /\S/ }).waitFor();
  await show('import-refused');
  await use('Close');

  await use('My levels');
  await use('New level');
  await use('Test');
  await show('needs-enemy');
  await use('Block');
  await editor.locator('.draft').press('Enter');
  await buttonIn(editor, wordsIn(language, 'Resize', 'start')).waitFor();
  await show('selection');
  await use('Move');
  await show('moving');

  await use('My levels');
  await use('Copy the level on show');
  for (const [index, tool] of TOOLS.entries()) {
    await press(editor.locator('.palette button').nth(index));
    await show(`tool-${tool}`);
  }
  for (const [name, label] of [
    ['details', 'Name and scenery'],
    ['share', 'Share'],
  ]) {
    await use(label);
    await show(name);
    await use('Close');
  }
  await use('My levels');
  await show('my-levels');
  await use('Delete My level 1');
  await show('delete-question');
}
