import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { completeSetup } from '../../../core/setup.ts';
import { copy } from '../../copy.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import type { Message } from '../../../core/catalogue.ts';
import type { GameError } from '../../../core/errors.ts';
import { common } from '../../../core/messages/common.ts';
import { ownBoardMessages as m } from '../../messages/dialogs.ts';

/** The paste box. It opens with the current board, as an example of the form and for sharing. */
export function openOwnBoard({ host, runs, current, deferred, close }: DialogContext): RenderDialog {
  const boards = deferred.boards!;
  let text = '';
  let message: Message | void;
  let failed = false;

  /** A text that is refused stays in the box, with the cause under it. */
  const attempt = (job: () => Promise<Message | void>) => async (): Promise<void> => {
    try {
      [message, failed] = [await job(), false];
    } catch (error) {
      [message, failed] = [(error as GameError).reason, true];
    }
    host.requestUpdate();
  };
  const checked = (): Promise<string> => boards.check(completeSetup(runs.game, { puzzle: text }).puzzle!);
  const play = attempt(async () => {
    const puzzle = await checked();
    if (current === runs.current) runs.play({ puzzle });
  });
  const share = attempt(async () => {
    const puzzle = await checked();
    const { shareUrl } = host;
    const copied = await copy(shareUrl ? `${shareUrl}?${new URLSearchParams({ puzzle })}` : puzzle);
    if (!copied) return m.noClipboard;
    return shareUrl ? m.linkCopied : m.boardCopied;
  });
  void attempt(async () => {
    const shown = await boards.format(current.run.state);
    text ||= shown;
  })();

  return ({ t }) =>
    card(t, {
      kind: 'own',
      title: m.title,
      close,
      body: html`<label for="board"><small>${t(m.explanation)}</small></label>
        <textarea
          id="board"
          rows="8"
          translate="no"
          spellcheck="false"
          autocapitalize="off"
          aria-invalid=${failed}
          .value=${live(text)}
          @input=${({ target }: Event) => (text = (target as HTMLTextAreaElement).value)}
        ></textarea>
        <p role="status">${message ? t(message) : nothing}</p>
        <div class="row">
          <button class="secondary" @click=${share}>${t(host.shareUrl ? m.copyLink : m.copy)}</button>
          <button class="primary" @click=${play}>${t(common.play)}</button>
        </div>`,
    });
}
