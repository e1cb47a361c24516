import type { TemplateResult } from 'lit';
import type { Translate } from '../../core/translate.ts';
import type { AppearanceController } from '../controllers/appearance.ts';
import type { CanvasController } from '../controllers/canvas.ts';
import type { GameHost } from '../host.ts';
import type { DeferredParts } from '../presentation.ts';
import type { Presentations } from '../presentations.ts';
import type { RunController } from '../run-controller.ts';
import type { ActiveRun } from '../run/active-run.ts';
import type { DailyResult } from './result/daily/daily-result.ts';

export type DialogName =
  'menu' | 'help' | 'settings' | 'levels' | 'finale' | 'packs' | 'free-play' | 'own-board' | 'editor';

/** The parts of the element that dialogs work with. */
export interface DialogParts {
  host: GameHost;
  runs: RunController;
  presentations: Presentations;
  appearance: AppearanceController;
  canvas: CanvasController;
  /** A step of How to play, while a gamepad is connected. */
  padHelp: (deferred: DeferredParts) => TemplateResult | undefined;
}

/** What a dialog may read and do. */
export interface DialogContext extends DialogParts {
  t: Translate;
  current: ActiveRun;
  deferred: DeferredParts;
  /** Once a daily is over. */
  daily?: DailyResult;
  open: (name: DialogName, mode?: string) => void;
  close: () => void;
  /** Asks first if that loses anything. */
  restart: (newBoard?: boolean) => void;
}

export type RenderDialog = (context: DialogContext) => TemplateResult;
