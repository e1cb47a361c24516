import {
  mdiCheck,
  mdiCog,
  mdiFullscreen,
  mdiFullscreenExit,
  mdiHelpCircleOutline,
  mdiHistory,
  mdiPlay,
  mdiRestart,
} from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { GameEvent } from '../../core/game.ts';
import { iconButton, muteButton } from '../hud.ts';
import { icon } from '../icon.ts';
import { card } from './card.ts';
import type { DialogContext } from './context.ts';

/** Each mode keeps its own save, so choosing another gives nothing up. */
function modes<S, I, E extends GameEvent>({
  game,
  deck,
  session,
  start,
}: DialogContext<S, I, E>): TemplateResult[] {
  const current = session.run.data.origin.setup.mode;
  const offered = Object.entries(game.modes).filter(([, mode]) => !mode.takesPuzzle);
  if (offered.length < 2 || session.playback) return [];
  return offered.map(
    ([mode, { label, summary }]) =>
      html`<button
        class="option"
        aria-current=${mode === current}
        @click=${mode === current ? start : () => deck.play({ mode })}
      >
        <span>${label}<small>${summary}</small></span
        >${mode === current ? icon(mdiCheck) : nothing}
      </button>`,
  );
}

function rivals<S, I, E extends GameEvent>({ deck, session }: DialogContext<S, I, E>): TemplateResult[] {
  return session.rivals.map((run) => {
    const { score, moves } = run.report();
    return html`<button class="option" @click=${() => deck.switchTo(run)}>
      <span>Your other saved game<small>${score.toLocaleString('en')} points, ${moves} moves</small></span>
      ${icon(mdiHistory)}
    </button>`;
  });
}

function fullScreenButton(element: HTMLElement): TemplateResult | undefined {
  if (!document.fullscreenEnabled) return undefined;
  return element.matches(':fullscreen')
    ? iconButton('Leave full screen', mdiFullscreenExit, () => void document.exitFullscreen())
    : iconButton('Full screen', mdiFullscreen, () => void element.requestFullscreen());
}

export function menu<S, I, E extends GameEvent>(context: DialogContext<S, I, E>): TemplateResult {
  const { game, deck, session, element, open, ask, start } = context;
  const { playback, run, over } = session;
  const { level, puzzle } = run.data.origin.setup;
  const muted = deck.preferences.values.muted === true;
  const again = playback ? 'Watch again' : level || puzzle ? 'Restart' : 'New game';
  const restart = async (): Promise<void> => {
    const atStake = !over && !playback && run.report().moves > 0;
    const text = 'This game ends here. Your best score is kept.';
    if (!atStake || (await ask({ title: `${again}?`, text, yes: again }))) deck.restart();
  };
  return card({
    kind: 'menu',
    title: session.status === 'paused' ? 'Paused' : game.title,
    close: session.status === 'paused' && !over ? undefined : context.close,
    body: html`
      <div class="stack">
        <button class="primary" @click=${start}>
          ${icon(mdiPlay)}${session.status === 'paused' ? 'Resume' : 'Play'}
        </button>
        <button class="secondary" @click=${restart}>${icon(mdiRestart)}${again}</button>
        ${playback ? html`<button class="secondary" @click=${() => deck.next()}>Stop watching</button>` : nothing}
        <div class="row">
          ${iconButton('How to play', mdiHelpCircleOutline, () => open('help'))}
          ${muteButton(muted, () => deck.changeSettings({ muted: !muted }))} ${fullScreenButton(element)}
          ${iconButton('Settings', mdiCog, () => open('settings'))}
        </div>
      </div>
      <div class="stack options">${rivals(context)}${modes(context)}</div>
    `,
  });
}
