import type { Emit } from '../events.ts';
import type { GameHost } from '../host.ts';
import type { RunController } from '../run-controller.ts';
import type { AppearanceController } from './appearance.ts';

/** Sends the element's DOM events for what the run does. Returns the function that sends one. */
export function dispatchPageEvents(
  host: GameHost,
  runs: RunController,
  appearance: AppearanceController,
): Emit {
  const emit: Emit = (name, detail) => {
    const run = runs.current?.run;
    const source = { game: runs.game.tag, ...(run && { run: run.data.id, setup: { ...run.setup } }) };
    const options = { bubbles: true, composed: true, cancelable: name === 'game-assist' };
    return host.dispatchEvent(new CustomEvent(name, { ...options, detail: { ...source, ...detail } }));
  };
  runs.events.on('status', (status) => emit('game-status', { status }));
  runs.events.on('settings', () => emit('game-settings', { settings: { ...runs.preferences.values } }));
  runs.events.on('dialog', (open) => emit('game-dialog', { open }));
  runs.events.on('error', ({ code, reason }, fatal) =>
    emit('game-error', { code, message: appearance.t(reason), fatal }),
  );
  runs.events.on('update', ({ run, playback, score }, { scored, milestones }) => {
    if (playback) return;
    const { outcome } = run;
    if (scored) emit('game-score', { score });
    for (const { name, value } of milestones) emit('game-progress', { name, value, score });
    if (outcome) emit('game-end', { ...run.report(), outcome, ranked: run.ranked });
  });
  return emit;
}
