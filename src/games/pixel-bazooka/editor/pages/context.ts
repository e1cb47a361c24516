import type { TemplateResult } from 'lit';
import type { Sheet } from '../../../../element/dialogs/context.ts';
import type { KeptLevel } from '../../../../progress/revisions.ts';
import type { Level } from '../../level/types.ts';
import type { Shelf } from '../shelf.ts';
import type { Workbench } from '../workbench.ts';

/** What a dialog over the editor may read and do. */
export interface PageContext {
  bench: Workbench;
  shelf: Shelf;
  shareUrl: string | undefined;
  /** The level that the game has on show. */
  shown: Level;
  /** Puts a level on the workbench: a kept one, or else a new one, which is kept at once. */
  edit: (level: Level | KeptLevel) => void;
  remove: (level: KeptLevel) => void;
  open: (page: Page) => void;
  close: () => void;
  changed: () => void;
  /** Makes a listener of a job. What the job returns or throws shows in `status`. */
  attempt: (job: (event: Event) => string | void | Promise<string | void>) => (event: Event) => void;
  status: () => TemplateResult;
}

export type Page = (context: PageContext) => Sheet;
