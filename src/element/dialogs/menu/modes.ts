import { mdiCheck, mdiChevronRight, mdiMap } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Mode } from '../../../core/game.ts';
import { isExpansion } from '../../../core/setup.ts';
import { icon } from '../../icon.ts';
import { picture } from '../card/picture.ts';
import type { DialogContext } from '../context.ts';
import { editorNames } from '../editor/editor.ts';
import type { Translate } from '../../../core/translate.ts';
import { menuMessages as m } from '../../messages/dialogs.ts';
import { placesIn } from './places.ts';

const option = (
  t: Translate,
  { label, summary }: Mode,
  isCurrent: boolean,
  choose: () => void,
  opensMore: boolean,
  previews: unknown = nothing,
): TemplateResult =>
  html`<button class="option" aria-current=${isCurrent} @click=${choose}>
    <span>${t(label)}<small>${t(summary)}</small></span>
    ${previews} ${opensMore ? icon(mdiChevronRight) : isCurrent ? icon(mdiCheck) : nothing}
  </button>`;

/** How many packs the button that leads to them shows. */
const PICTURES = 3;

/** In a game that has packs. */
export function packsOption({ t, deferred: { previews }, open }: DialogContext, isCurrent = false): unknown {
  if (!previews) return nothing;
  const pictures = html`<span class="pictures">${Object.values(previews).slice(-PICTURES)}</span>`;
  return option(
    t,
    { label: m.packs, summary: m.packsSummary },
    isCurrent,
    () => open('packs'),
    true,
    pictures,
  );
}

/** Free play, and the paste box and the editor, in a game that has them. */
export function freePlayAndOwnBoard({ t, runs, current, deferred, open }: DialogContext): unknown[] {
  const { size, puzzle } = current.run.setup;
  const modes = Object.values(runs.game.modes);
  const own = modes.find((mode) => mode.takesPuzzle);
  const free = { label: m.freePlay, summary: m.freePlaySummary };
  const isOwn = puzzle !== undefined;
  return [
    modes.some((mode) => mode.sizes)
      ? option(t, free, size !== undefined, () => open('free-play'), true)
      : nothing,
    own && deferred.boards ? option(t, own, isOwn, () => open('own-board'), true) : nothing,
    deferred.loadEditor
      ? option(t, editorNames(deferred), isOwn && !deferred.boards, () => open('editor'), true)
      : nothing,
  ];
}

/** The modes with rules of their own. Each opens at the player's place, and the one in play opens its map. */
function expansionOptions(context: DialogContext): TemplateResult[] {
  const { t, runs, current, deferred, open } = context;
  const { game } = runs;
  const { setup } = current.run;
  const names = Object.keys(game.modes).filter((name) => isExpansion(game, name));
  const places = placesIn(context, names);
  return names.map((name) => {
    const { label, summary } = game.modes[name];
    const isCurrent = name === setup.mode;
    const place = isCurrent ? setup.level : places.get(name);
    const cover = deferred.covers?.[name];
    const badge =
      place === 'new'
        ? html`<b class="new">${t(m.new)}</b>`
        : place && html`<b>${t(m.atLevel({ level: place }))}</b>`;
    const choose = (): void => (isCurrent ? open('levels', name) : runs.play({ mode: name }));
    return html`<button class="option featured" aria-current=${isCurrent} @click=${choose}>
      ${cover ? picture('cover', cover) : nothing}
      <span><span class="mode-name">${t(label)} ${badge}</span><small>${t(summary)}</small></span>
      ${isCurrent ? icon(mdiMap) : nothing}
    </button>`;
  });
}

/** Each mode keeps its own save, so choosing another gives nothing up. */
export function modeList(context: DialogContext): unknown[] {
  const { t, host, runs, current, open } = context;
  const { game } = runs;
  if (Object.keys(game.modes).length < 2 || current.playback) return [];
  const plain = Object.entries(game.modes).filter(
    ([name, mode]) => !mode.takesPuzzle && !mode.sizes && !mode.pack && !isExpansion(game, name),
  );
  const options = plain.map(([name, mode]) => {
    const isCurrent = name === current.run.setup.mode;
    if (mode.levelled) return option(t, mode, isCurrent, () => open('levels', name), true);
    return option(
      t,
      mode,
      isCurrent,
      isCurrent ? () => host.start() : () => runs.play({ mode: name }),
      false,
    );
  });
  const { setup } = current.run;
  const packs = packsOption(context, Boolean(setup.level && game.modes[setup.mode].pack));
  return [
    ...expansionOptions(context),
    options[0],
    packs,
    ...options.slice(1),
    ...freePlayAndOwnBoard(context),
  ];
}
