import type { Page } from 'playwright-core';

/** The app leaves a closed dialog's history entry a moment later, which would undo a step made faster than a hand can. */
export const goToAddress = (page: Page, hash: string): Promise<unknown> =>
  page.waitForFunction(
    (to) => {
      const inGame = document.querySelector('.game')?.shadowRoot?.querySelector('[role=dialog]');
      if (history.state?.dialog && !inGame && !document.querySelector('dialog[open]')) return false;
      location.hash = to;
      return true;
    },
    hash,
    { polling: 20 },
  );
