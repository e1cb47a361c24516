import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { completeSetup } from '../../../core/setup.ts';
import { copyField } from '../../copy-field.ts';
import { copy } from '../../copy.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import type { Message } from '../../../core/catalogue.ts';
import type { GameError } from '../../../core/errors.ts';
import { common } from '../../../core/messages/common.ts';
import { ownBoardMessages as m } from '../../messages/dialogs.ts';
import { copyMessages } from '../../messages/export.ts';
import { boardPicker } from './picker.ts';
import { toShare } from './to-share.ts';

/** The paste box. It opens with the current board, as an example of the form and for sharing. */
export function openOwnBoard({
  host,
  runs,
  appearance,
  current,
  deferred,
  close,
}: DialogContext): RenderDialog {
  const boards = deferred.boards!;
  let text = '';
  let message: Message | void;
  let failed = false;
  let uncopied: string | undefined;
  /** The boards of a text that held several. The box then shows the chosen one. */
  let several: string[] = [];
  let chosen = 0;
  /** The text that was last found to have several solutions. */
  let warnedOf: string | undefined;

  /** A text that is refused stays in the box, with the cause under it. */
  const attempt = (job: () => Promise<Message | void>) => async (): Promise<void> => {
    uncopied = undefined;
    try {
      [message, failed] = [await job(), false];
    } catch (error) {
      [message, failed] = [(error as GameError).reason, true];
    }
    host.requestUpdate();
  };
  /** Returns whether the text held several boards. */
  async function offerChoice(): Promise<boolean> {
    const given = text;
    const found = await boards.split(given);
    if (found.length < 2 || text !== given) return false;
    [several, chosen, text] = [found, 0, found[0]];
    return true;
  }
  function choose(index: number): void {
    several[chosen] = text;
    void attempt(async () => {
      [chosen, text] = [index, several[index]];
    })();
  }
  function edit({ target, inputType }: InputEvent): void {
    text = (target as HTMLTextAreaElement).value;
    if (warnedOf) host.requestUpdate();
    // While a second board is still being typed, the box must not change.
    if (inputType === 'insertFromPaste' || inputType === 'insertFromDrop')
      void attempt(() => offerChoice().then(() => {}))();
  }
  const checked = (): Promise<string> => boards.check(completeSetup(runs.game, { puzzle: text }).puzzle!);
  async function warns(given: string, puzzle: string): Promise<boolean> {
    if (await boards.hasSeveral(puzzle).catch(() => false)) warnedOf = given;
    host.requestUpdate();
    return warnedOf === given;
  }
  const play = attempt(async () => {
    if (await offerChoice()) return;
    const given = text;
    const puzzle = await checked();
    if (given !== warnedOf && (await warns(given, puzzle))) return;
    // Offline, that code may not load, and the board can be played all the same.
    await boards.keep(appearance.t, current.saves, puzzle).catch(() => {});
    if (current === runs.current) runs.play({ puzzle });
  });
  const share = attempt(async () => {
    const shared = offerChoice()
      .then(checked)
      .then((puzzle) => {
        void warns(text, puzzle);
        return toShare(puzzle, host.shareUrl);
      });
    if (await copy(shared.then(({ content }) => content))) return (await shared).done;
    uncopied = (await shared).content;
    return copyMessages.byHand;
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
      body: html`<label for="board" aria-live="polite">
          <small>${t(several.length > 0 ? m.several({ count: several.length }) : m.explanation)}</small>
        </label>
        ${several.length > 0 ? boardPicker(t, several.length, chosen, choose) : nothing}
        <textarea
          id="board"
          rows=${uncopied ? 3 : 8}
          translate="no"
          spellcheck="false"
          autocapitalize="off"
          aria-invalid=${failed}
          .value=${live(text)}
          @input=${edit}
        ></textarea>
        <p role="status">
          ${message ? t(message) : nothing} ${text === warnedOf ? t(m.severalSolutions) : nothing}
        </p>
        ${copyField(t(copyMessages.field), uncopied)}
        <div class="row">
          <button class="secondary" @click=${share}>${t(host.shareUrl ? m.copyLink : m.copy)}</button>
          <button class="primary" @click=${play}>${t(text === warnedOf ? m.playAnyway : common.play)}</button>
        </div>`,
    });
}
