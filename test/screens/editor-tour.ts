// Every state of Pixel Bazooka's level editor.
import type { Locator, Page } from 'playwright-core';
import { TOOL_NAMES } from '../../src/games/pixel-bazooka/messages/editor.ts';
import { buttonIn, press, type Visit } from './tour.ts';

const TOOLS = Object.keys(TOOL_NAMES);

export const EDITOR_SCREENS = [
  ...TOOLS.map((tool) => `tool-${tool}`),
  ...`first-visit import import-refused needs-enemy selection moving details share my-levels
    delete-question`.split(/\s+/),
];

/** The page shows Pixel Bazooka. */
export async function openEditor(page: Page): Promise<Locator> {
  await press(buttonIn(page, 'Pause'));
  await press(buttonIn(page, 'Level editor'));
  await buttonIn(page, 'New level').waitFor();
  return page.locator('.editor');
}

export async function tourEditor({ page, show }: Visit): Promise<void> {
  const editor = await openEditor(page);
  const use = (label: string) => press(editor.getByRole('button', { name: label, exact: true }));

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
  await buttonIn(editor, 'Resize').waitFor();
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
