import {
  mdiCog,
  mdiFullscreen,
  mdiFullscreenExit,
  mdiHelpCircleOutline,
  mdiHistory,
  mdiPlay,
  mdiRestart,
} from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import type { Game } from '../../../core/game.ts';
import { common } from '../../../core/messages/common.ts';
import { keepsBoard } from '../../../core/setup.ts';
import { isDailyOnly } from '../../host.ts';
import { iconButton, muteButton } from '../../hud.ts';
import { icon } from '../../icon.ts';
import { menuMessages as m } from '../../messages/dialogs.ts';
import { hudMessages } from '../../messages/element.ts';
import type { ActiveRun } from '../../run/active-run.ts';
import { card } from '../card/card.ts';
import type { DialogContext, RenderDialog } from '../context.ts';
import { todayButton } from '../result/daily/buttons.ts';
import { modeList } from './modes.ts';

const otherSaves = ({ t, runs, current }: DialogContext): TemplateResult[] =>
  current.otherSaves.map((run) => {
    const { score, moves } = run.report();
    return html`<button class="option" @click=${() => runs.switchTo(run)}>
      <span>${t(m.otherSave)}<small>${t(m.otherSaveFigures({ score, moves }))}</small></span>
      ${icon(mdiHistory)}
    </button>`;
  });

/** A browser may still refuse, and the game then stays where it is. */
function fullScreenButton({ t, host }: DialogContext): TemplateResult | undefined {
  if (!document.fullscreenEnabled) return undefined;
  return host.matches(':fullscreen')
    ? iconButton(t(m.leaveFullScreen), mdiFullscreenExit, () => void document.exitFullscreen())
    : iconButton(t(m.fullScreen), mdiFullscreen, () => void host.requestFullscreen().catch(() => {}));
}

export function restartLabel(game: Game, { run, playback }: ActiveRun): Message {
  const { level, seed, puzzle } = run.setup;
  if (playback) return m.watchAgain;
  return level || seed || puzzle || keepsBoard(game, run.setup) ? common.restart : m.newGame;
}

export const menu: RenderDialog = (context) => {
  const { t, host, runs, current, open, restart } = context;
  const paused = runs.status === 'paused';
  const { setup } = current.run;
  // Free play has this button in a dialog of its own.
  const offersNewBoard = !current.playback && !setup.size && keepsBoard(runs.game, setup);
  const muted = runs.preferences.values.muted === true;
  return card(t, {
    kind: 'menu',
    title: paused ? m.paused : runs.game.title,
    close: runs.state === 'paused' ? undefined : context.close,
    body: html`
      <div class="stack">
        <button class="primary" @click=${() => host.start()}>
          ${icon(mdiPlay)}${t(paused ? common.resume : common.play)}
        </button>
        <button class="secondary" @click=${() => restart()}>
          ${icon(mdiRestart)}${t(restartLabel(runs.game, current))}
        </button>
        ${offersNewBoard ? html`<button class="secondary" @click=${() => restart(true)}>${t(m.newBoard)}</button>` : nothing}
        ${current.playback ? html`<button class="secondary" @click=${() => runs.play()}>${t(m.stopWatching)}</button>` : nothing}
        ${todayButton(context)}
        <slot name="menu"></slot>
        <div class="row">
          ${iconButton(t(m.howToPlay), mdiHelpCircleOutline, () => open('help'))}
          ${muteButton(t, muted, () => runs.changeSettings({ muted: !muted }))} ${fullScreenButton(context)}
          ${iconButton(t(hudMessages.settings), mdiCog, () => open('settings'))}
        </div>
      </div>
      <div class="stack options">
        ${otherSaves(context)}${isDailyOnly(host) ? nothing : modeList(context)}
      </div>
    `,
  });
};
