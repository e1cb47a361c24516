import { mdiCheck, mdiChevronRight } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { GameEvent, Mode } from '../../core/game.ts';
import { icon } from '../icon.ts';
import type { DialogContext } from './context.ts';

const option = (
  { label, summary }: Mode,
  current: boolean,
  choose: () => void,
  opensMore: boolean,
): TemplateResult =>
  html`<button class="option" aria-current=${current} @click=${choose}>
    <span>${label}<small>${summary}</small></span>
    ${opensMore ? icon(mdiChevronRight) : current ? icon(mdiCheck) : nothing}
  </button>`;

/** Free play, and the paste box or the editor, in a game that has them. */
export function otherWays<S, I, E extends GameEvent>({
  game,
  session,
  extras,
  open,
}: DialogContext<S, I, E>): unknown[] {
  const { size, puzzle } = session.run.data.origin.setup;
  const modes = Object.values(game.modes);
  const own = modes.find((mode) => mode.takesPuzzle);
  const free = { label: 'Free play', summary: 'Choose a difficulty and a size.' };
  const editor = { label: 'Level editor', summary: 'Build, test and share your own levels.' };
  const ownPage = extras.loadEditor ? 'editor' : 'own';
  return [
    modes.some((mode) => mode.sizes) ? option(free, size !== undefined, () => open('free'), true) : nothing,
    own ? option(extras.loadEditor ? editor : own, puzzle !== undefined, () => open(ownPage), true) : nothing,
  ];
}

/** Each mode keeps its own save, so choosing another gives nothing up. */
export function modeList<S, I, E extends GameEvent>(context: DialogContext<S, I, E>): unknown[] {
  const { game, deck, session, start, open } = context;
  if (Object.keys(game.modes).length < 2 || session.playback) return [];
  const plain = Object.entries(game.modes).filter(([, mode]) => !mode.takesPuzzle && !mode.sizes);
  const options = plain.map(([name, mode]) => {
    const current = name === session.run.data.origin.setup.mode;
    if (mode.levelled) return option(mode, current, () => open('levels', name), true);
    return option(mode, current, current ? start : () => deck.play({ mode: name }), false);
  });
  return [...options, ...otherWays(context)];
}
