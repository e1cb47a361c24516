import type { TemplateResult } from 'lit';
import type { Message } from '../../../../core/catalogue.ts';
import type { Translate } from '../../../../core/translate.ts';
import type { StoredLevel } from '../../../../progress/revisions.ts';
import type { Level } from '../../level/types.ts';
import type { SavedLevels } from '../saved-levels.ts';
import type { EditorTools } from '../tools.ts';

export type JobResult = Message | void | Promise<Message | void>;

/** What a panel over the editor may read and do. */
export interface PanelContext {
  t: Translate;
  tools: EditorTools;
  saved: SavedLevels;
  shareUrl: string | undefined;
  /** The level of the current run. */
  shown: Level;
  /** Opens a saved level, or a new one, which is saved at once. */
  edit: (level: Level | StoredLevel) => void;
  remove: (level: StoredLevel) => void;
  open: (panel: EditorPanel) => void;
  close: () => void;
  changed: () => void;
  /** Makes a listener of a job. What the job returns or throws shows in `status`. */
  attempt: (job: (event: Event) => JobResult) => (event: Event) => void;
  status: () => TemplateResult;
}

/** Called as a panel opens. It returns the function that renders the panel, which may keep state. */
export type EditorPanel = (context: PanelContext) => () => TemplateResult;
