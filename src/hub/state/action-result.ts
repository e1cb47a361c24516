import type { Message } from '../../core/catalogue.ts';

/** How something that the player asked for went. */
export interface ActionResult {
  message?: Message;
  failed?: boolean;
}
