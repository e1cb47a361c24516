import type { Message } from '../core/catalogue.ts';
import { copy } from './copy.ts';
import { copyMessages } from './messages/export.ts';

/** Copies for a panel, and keeps what the clipboard refused for its `copyField`. */
export class Copier {
  uncopied: string | undefined;

  /** Resolves to what the panel should say: `done`, or how to copy without the clipboard. */
  async copy(content: string, done: Message): Promise<Message> {
    this.uncopied = (await copy(content)) ? undefined : content;
    return this.uncopied ? copyMessages.byHand : done;
  }
}
