import type { TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import type { Translate } from '../../../core/translate.ts';
import type { PuzzleWorkerClient } from '../../worker/client.ts';
import type { Workspace } from '../workspace.ts';

/** What to tell the player, if anything. */
export type JobResult = Message | void | Promise<Message | void>;

export interface PanelContext {
  t: Translate;
  workspace: Workspace;
  worker: PuzzleWorkerClient;
  /** The element's, which is not always the script's own. */
  document: Document;
  shareUrl?: string;
  open: (panel: Panel) => void;
  close: () => void;
  /** Wraps a job as a listener. Its result, or the reason that it throws, shows in `status`. */
  attempt: (job: () => JobResult) => () => void;
  status: () => TemplateResult;
}

/** A dialog over the studio. It is called as that opens, and may keep state in the function that it returns. */
export type Panel = (context: PanelContext) => () => TemplateResult;
