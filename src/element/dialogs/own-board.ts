import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameEvent } from '../../core/game.ts';
import { completeSetup } from '../../core/setup.ts';
import { copy } from '../copy.ts';
import { card } from './card.ts';
import type { DialogContext, Sheet } from './context.ts';

/** The paste box. It opens with the board on show, as an example of the form and for sharing. */
export function ownBoardSheet<S, I, E extends GameEvent>(context: DialogContext<S, I, E>): Sheet {
  const { game, deck, session, extras, element, changed, close } = context;
  const boards = extras.boards!;
  let text = '';
  let message = '';
  let failed = false;

  /** A text that is refused stays in the box, with the cause under it. */
  const attempt = (job: () => Promise<string | void>) => async (): Promise<void> => {
    try {
      [message, failed] = [(await job()) ?? '', false];
    } catch (error) {
      [message, failed] = [(error as Error).message, true];
    }
    changed();
  };
  const checked = (): Promise<string> => boards.check(completeSetup(game, { puzzle: text }).puzzle!);
  const play = attempt(async () => {
    const puzzle = await checked();
    if (session === deck.session) deck.play({ puzzle });
  });
  const share = attempt(async () => {
    const puzzle = await checked();
    const { shareUrl } = element;
    const copied = await copy(shareUrl ? `${shareUrl}?${new URLSearchParams({ puzzle })}` : puzzle);
    if (!copied) return 'This page may not use the clipboard. Copy the text above.';
    return shareUrl ? 'The link is copied.' : 'The board is copied.';
  });
  void attempt(async () => {
    const shown = await boards.format(session.run.state);
    text ||= shown;
  })();

  return () =>
    card({
      kind: 'own',
      title: 'Your own board',
      close,
      body: html`<label for="board"
          ><small>This is the board on show. Share it, or paste another over it.</small></label
        >
        <textarea
          id="board"
          rows="8"
          spellcheck="false"
          autocapitalize="off"
          aria-invalid=${failed}
          .value=${live(text)}
          @input=${({ target }: Event) => (text = (target as HTMLTextAreaElement).value)}
        ></textarea>
        <p role="status">${message || nothing}</p>
        <div class="row">
          <button class="secondary" @click=${share}>${element.shareUrl ? 'Copy link' : 'Copy'}</button>
          <button class="primary" @click=${play}>Play</button>
        </div>`,
    });
}
