import type { Message } from '../../core/catalogue.ts';

/** How something that the player asked for went. */
export interface ActionResult {
  message?: Message;
  failed?: boolean;
  /** A step that needs a tap of its own. */
  next?: { label: Message; run: () => Promise<ActionResult> };
}
