import { html } from 'lit';
import type { Mode } from '../../../core/game.ts';
import { menuMessages as m } from '../../messages/dialogs.ts';
import type { DeferredParts } from '../../presentation.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';

export const editorNames = ({ boards }: DeferredParts): Pick<Mode, 'label' | 'summary'> =>
  boards ? { label: m.studio, summary: m.studioSummary } : { label: m.editor, summary: m.editorSummary };

/** Loads a game's level editor, and says so meanwhile. */
export function openEditor({
  host,
  runs,
  appearance,
  current,
  deferred,
  close,
}: DialogContext): RenderDialog {
  let editor: HTMLElement | undefined;
  let message = m.loading;
  let wordedBy = appearance.t;
  // An editor's panels keep the `t` that they open with, so this one follows the element's language.
  const following = new Proxy(wordedBy, {
    apply: (_, __, [given]) => appearance.t(given),
    get: (_, key) => Reflect.get(appearance.t, key),
  });

  const play = async (puzzle: string): Promise<void> => {
    runs.play({ puzzle });
    // A level that fails says why itself.
    await runs.ready.catch(() => {});
    // A saved try may have cost hearts without a shot, so any entry in its log counts.
    if (runs.current?.run.data.log.length) runs.restart();
  };
  const load = async (): Promise<void> => {
    try {
      const module = await deferred.loadEditor!();
      editor = await module.openEditor({
        element: host,
        saves: current.saves,
        t: following,
        state: current.run.state,
        setup: current.run.setup,
        play: (text) => void play(text),
        close,
      });
    } catch {
      message = m.editorNotLoaded;
    }
    host.requestUpdate();
  };
  void load();

  return ({ t }) => {
    if (t !== wordedBy) editor?.dispatchEvent(new Event('languagechange'));
    wordedBy = t;
    return html`${editor ?? card(t, { kind: 'question', title: editorNames(deferred).label, close, body: html`<p>${t(message)}</p>` })}`;
  };
}
