// The app's use of the browser's history. While any dialog is open there is one extra entry, with the page's own
// address, so that Back closes the dialog and stays on the page.

/** Closes a dialog, or the top one of several that are tracked as one. */
type Close = () => unknown;

/** The top one is last. */
let dialogs: Close[] = [];
/** Of the screen that is showing. */
let address = '';
/** Replaces `address` when the dialog's entry has been left. */
let nextAddress: string | undefined;
/** `traversing` lasts from our own `back` or `forward` to its `popstate`, and `closing` from the player's Back. */
let phase: 'still' | 'traversing' | 'closing' | 'page-hidden' = 'still';
let wasOnDialogEntry = false;

const isOnDialogEntry = (): boolean => history.state?.dialog === true;

function traverse(delta: number): void {
  phase = 'traversing';
  history.go(delta);
}

/** Enters or leaves the dialog's entry, to match what is open. */
function settle(): void {
  if (phase !== 'still') return;
  if (isOnDialogEntry()) {
    if (dialogs.length === 0) traverse(-1);
    return;
  }
  if (nextAddress) {
    history.replaceState(history.state, '', nextAddress);
    [address, nextAddress] = [location.hash, undefined];
  }
  if (dialogs.length === 0) return;
  // Tells a return to this entry from the same address being entered anew.
  history.replaceState({ ...history.state, dialog: false }, '');
  history.pushState({ ...history.state, dialog: true }, '');
  wasOnDialogEntry = true;
}

async function closeTopDialog(): Promise<void> {
  phase = 'closing';
  await dialogs.at(-1)?.();
  // A dialog under it may close with it, in the renders that follow.
  await new Promise((resolve) => setTimeout(resolve));
  if (phase !== 'closing') return;
  phase = 'still';
  // Not a new entry: after one that is pushed with no tap since Back, Chrome's Back button skips the whole app.
  if (dialogs.length > 0) traverse(1);
  else settle();
}

/** Until the returned function is called, Back calls `close`. */
export function closeOnBack(close: Close): () => void {
  dialogs.push(close);
  settle();
  return () => {
    dialogs = dialogs.filter((other) => other !== close);
    // One dialog may be giving way to another.
    setTimeout(settle);
  };
}

/** Goes to another screen, which takes the place of a dialog's entry. */
export const goTo = (hash: string): void => location[isOnDialogEntry() ? 'replace' : 'assign'](hash);

/** Gives the screen that is showing another address. */
export function replaceAddress(hash: string): void {
  nextAddress = hash;
  settle();
}

function followLinkFromDialog(click: MouseEvent): void {
  const link = click.composedPath().find((node) => node instanceof HTMLAnchorElement);
  const href = link?.getAttribute('href');
  const opensElsewhere = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey || link?.target;
  if (!href?.startsWith('#') || opensElsewhere || click.defaultPrevented || !isOnDialogEntry()) return;
  click.preventDefault();
  goTo(href);
}

/** Calls `navigate` whenever the address names another screen. */
export function followHistory(navigate: () => void): void {
  addEventListener('popstate', () => {
    const isBackFromDialog = wasOnDialogEntry && phase === 'still' && history.state?.dialog === false;
    wasOnDialogEntry = isOnDialogEntry();
    phase = 'still';
    if (wasOnDialogEntry) {
      // An entry that outlived its dialog leads back to its page.
      if (location.hash !== address) traverse(-1);
      else settle();
    } else if (location.hash !== address) {
      [address, nextAddress, dialogs] = [location.hash, undefined, []];
      navigate();
    } else if (isBackFromDialog) void closeTopDialog();
    else settle();
  });
  addEventListener('click', followLinkFromDialog);
  // A game pauses as its page unloads, when an entry for the menu would only be left behind.
  addEventListener('pagehide', () => (phase = 'page-hidden'), true);
  addEventListener('pageshow', () => {
    if (phase === 'page-hidden') phase = 'still';
    settle();
  });
  address = location.hash;
  wasOnDialogEntry = isOnDialogEntry();
  settle();
}
