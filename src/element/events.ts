import type { ErrorCode } from '../core/errors.ts';
import type { Outcome, Setup } from '../core/game.ts';
import type { Report } from '../core/run.ts';
import type { Settings } from '../core/settings.ts';

export type Status = 'idle' | 'playing' | 'paused' | 'watching' | Outcome | 'error';

/** What each event says, beside its `Source`. */
export interface Details {
  'game-status': { status: Status };
  'game-score': { score: number };
  'game-progress': { name: string; value: number; score: number };
  'game-end': Report & { outcome: Outcome; ranked: boolean };
  'game-settings': { settings: Settings };
  'game-dialog': { open: boolean };
  /** Cells are numbered row by row. */
  'game-hint': { rule: string; sentence: string; focus: number; cells: number[] };
  'game-error': { code: ErrorCode; message: string; fatal: boolean };
  /** `preventDefault()` refuses it. `waitUntil` delays it, and refuses it if that gives false or rejects. */
  'game-assist': { kind: 'hint' | 'power-up'; name: string; waitUntil(answer: Promise<unknown>): void };
}

/** `run` and `setup` are absent only where an error came before any run. */
export interface Source {
  game: string;
  run?: string;
  setup?: Setup;
}

/** Returns false if a listener called `preventDefault()`. */
export type Emit = <Name extends keyof Details>(name: Name, detail: Details[Name]) => boolean;

export type GameEventMap = { [Name in keyof Details]: CustomEvent<Source & Details[Name]> };

declare global {
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

/** Sends `game-assist`, and waits for the page's answer. */
export async function askAssist(emit: Emit, kind: 'hint' | 'power-up', name: string): Promise<boolean> {
  const answers: Promise<unknown>[] = [];
  const unopposed = emit('game-assist', { kind, name, waitUntil: (answer) => void answers.push(answer) });
  const settled = await Promise.allSettled(answers);
  return unopposed && settled.every((answer) => answer.status === 'fulfilled' && answer.value !== false);
}
