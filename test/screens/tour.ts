import type { Locator, Page } from 'playwright-core';

/** What a tour is given. */
export interface Visit {
  page: Page;
  language: string;
  /** Checks the screen that is on show. */
  show: (name: string) => Promise<void>;
  /** False if the screen would not be checked, so the tour need not open it. */
  wants: (name: string) => boolean;
}

/** A button by the start of its label. */
export const buttonIn = (scope: Page | Locator, label: string): Locator =>
  scope.getByRole('button', { name: new RegExp(`^\\s*${label}`) });

/** Without aiming, so that a tour goes on past a control that is covered. */
export const press = (control: Locator): Promise<void> => control.dispatchEvent('click');

/** With no dialog open. The app leaves a closed dialog's history entry a moment later, which would undo the step. */
export async function goTo(page: Page, hash: string): Promise<void> {
  await page.waitForFunction(() => !history.state?.dialog, null, { polling: 20 });
  await page.evaluate((to) => void (location.hash = to), `#/${hash}`);
}
