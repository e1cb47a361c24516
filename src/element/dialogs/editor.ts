import { html } from 'lit';
import type { GameEvent } from '../../core/game.ts';
import type { SaveClient } from '../save-client.ts';
import { card } from './card.ts';
import type { DialogContext, Sheet } from './context.ts';

/** What the element offers to a game's level editor. */
export interface EditorHost<State> {
  element: HTMLElement & { shareUrl?: string };
  keeper: SaveClient;
  /** Of the run on show. */
  state: State;
  /** Closes the editor, and plays a level from its start. */
  play: (puzzle: string) => void;
  close: () => void;
}

export interface EditorModule<State> {
  /** Resolves to a dialog that covers the box and renders itself. */
  openEditor: (host: EditorHost<State>) => Promise<HTMLElement>;
}

export function editorSheet<S, I, E extends GameEvent>(context: DialogContext<S, I, E>): Sheet {
  const { element, deck, session, extras, changed, close } = context;
  let editor: HTMLElement | undefined;
  let message = 'Loading…';

  const play = async (puzzle: string): Promise<void> => {
    deck.play({ puzzle });
    // A level that fails says why itself.
    await deck.ready.catch(() => {});
    if (deck.session?.run.report().moves) deck.restart();
  };
  const load = async (): Promise<void> => {
    try {
      const { openEditor } = await extras.loadEditor!();
      const { state } = session.run;
      editor = await openEditor({
        element,
        keeper: deck.keeper,
        state,
        play: (text) => void play(text),
        close,
      });
    } catch {
      message = 'The editor did not load. Check the connection.';
    }
    changed();
  };
  void load();

  const title = 'Level editor';
  return () => html`${editor ?? card({ kind: 'question', title, close, body: html`<p>${message}</p>` })}`;
}
