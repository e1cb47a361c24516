/** The connected pads that have the standard layout. A browser lists none until one has been used on the page. */
export function standardPads(view: Window): Gamepad[] {
  try {
    return view.navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => pad?.mapping === 'standard' && pad.connected);
  } catch {
    // A permissions policy may forbid the call, and an insecure page may lack it.
    return [];
  }
}

/** Calls `load` once a pad is there. If that fails, the next pad to connect tries again. */
export function loadWithPad(view: Window, load: () => Promise<unknown>, signal?: AbortSignal): void {
  let loading: Promise<unknown> | undefined;
  const check = (): void => {
    if (standardPads(view).length > 0) loading ??= load().catch(() => (loading = undefined));
  };
  view.addEventListener('gamepadconnected', check, { signal });
  check();
}
