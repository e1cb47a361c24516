import { html } from 'lit';
import { clamp } from '../../../core/maths.ts';
import { card } from '../../../element/dialogs/card/card.ts';
import { control } from '../../../element/dialogs/settings/controls.ts';
import { menuMessages } from '../../../element/messages/dialogs.ts';
import { FIRST_PACK } from '../../../logic/packs.ts';
import { DIFFICULTIES, type Difficulty } from '../../../logic/puzzle.ts';
import { infoMessages } from '../../messages/info.ts';
import { studioMessages as m } from '../../messages/studio.ts';
import { addOnce } from '../library.ts';
import type { Panel } from './context.ts';

/** A text with more boards than this is refused, since the list has no way to delete many at once. */
const MOST_PASTED = 20;

export const newBoardPanel: Panel = ({ t, workspace, worker, close, attempt, status }) => {
  const { game } = workspace;
  const { modes } = game.info;
  const packs = Object.entries(modes).filter(([name, { pack }]) => name === pack);
  const kinds = {
    [FIRST_PACK]: menuMessages.plainKind,
    ...Object.fromEntries(packs.map(([name, { label }]) => [name, label])),
  };
  const difficulties = Object.fromEntries(DIFFICULTIES.map((name) => [name, infoMessages[name]]));
  const chosen = { kind: FIRST_PACK, difficulty: 'medium' as Difficulty, size: workspace.sketch.width };
  const choose = (key: keyof typeof chosen) => (value: unknown) =>
    void Object.assign(chosen, { [key]: value });

  return () => {
    const { kind, difficulty } = chosen;
    const pack = kind === FIRST_PACK ? undefined : kind;
    const sizes = modes[pack ? `${pack}-easy` : 'easy'].sizes!;
    const size = clamp(chosen.size, sizes.min, sizes.max);
    const grid = { width: size, height: size };
    const blank = (): void => {
      workspace.begin(t, game.blank(grid, pack));
      close();
    };
    const generate = attempt(async () => {
      const order = { ...grid, pack, difficulty, seed: String(Math.random()) };
      workspace.begin(t, game.sketchOf(await worker.call('generate', order)));
      workspace.save();
      close();
    });
    return card(t, {
      kind: 'free',
      title: menuMessages.newBoard,
      close,
      body: html`<div>
          ${control(t, 'kind', { label: menuMessages.kind, default: kind, choices: kinds }, kind, choose('kind'))}
          ${control(t, 'mode', { label: menuMessages.difficulty, default: difficulty, choices: difficulties }, difficulty, choose('difficulty'))}
          ${control(t, 'size', { label: menuMessages.size, ...sizes, step: 1, withUnit: menuMessages.squareSize }, size, choose('size'))}
        </div>
        ${status()}
        <div class="row">
          <button class="secondary" @click=${blank}>${t(m.blank)}</button>
          <button class="primary" @click=${generate}>${t(m.generate)}</button>
        </div>`,
    });
  };
};

/** Lists every board of a text, solvable or not, and opens the first. */
export const pastePanel: Panel = ({ t, workspace, close, attempt, status }) => {
  const { game, library } = workspace;
  let text = '';
  const read = attempt(() => {
    const found = game.text.split(text);
    const texts = found.length > 1 && found.length <= MOST_PASTED ? found : [text];
    const boards = texts.map((each) => game.text.format(game.text.parse(each)));
    for (const board of boards) void addOnce(t, library, board);
    workspace.open(library.levels.find(({ content }) => content.text === boards[0])!);
    close();
  });
  return () =>
    card(t, {
      kind: 'own',
      title: m.paste,
      close,
      body: html`<textarea
          rows="8"
          dir="ltr"
          translate="no"
          spellcheck="false"
          autocapitalize="off"
          aria-label=${t(m.pasteLabel)}
          placeholder=${t(m.pasteLabel)}
          @input=${({ target }: Event) => (text = (target as HTMLTextAreaElement).value)}
        ></textarea>
        ${status()}
        <button class="primary" @click=${read}>${t(m.open)}</button>`,
    });
};
