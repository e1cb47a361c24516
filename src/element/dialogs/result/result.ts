import { mdiFlagCheckered, mdiMenu, mdiPencil, mdiPlay, mdiRestart, mdiViewGrid } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { formatScoreAsTime } from '../../../core/format.ts';
import { keepsBoard, setupAfter } from '../../../core/setup.ts';
import { iconButton } from '../../hud.ts';
import { icon } from '../../icon.ts';
import { menuMessages, resultMessages as m } from '../../messages/dialogs.ts';
import { isOnlyOffLeaderboard, isOnPageRules } from '../../run/unranked.ts';
import { card } from '../card/card.ts';
import type { RenderDialog } from '../context.ts';
import { editorNames } from '../editor/editor.ts';
import { dailyCard } from './daily/card.ts';
import { figureList, figuresOf, points, starRow } from './parts.ts';

export const result: RenderDialog = (context) => {
  const { t, host, runs, current, deferred, daily, open } = context;
  if (daily) return dailyCard(context, daily);
  const { game, preferences } = runs;
  const { run, playback, previousBest, newBest } = current;
  const { outcome, score, stars } = run.report();
  const { title, starRule, figures } = outcome
    ? deferred.describeResult(run.state)
    : { title: m.replayEnded };
  const { level, puzzle } = run.setup;
  const advances = setupAfter(game, run.setup, outcome) !== run.setup;
  const mode = game.modes[run.setup.mode];
  const endsPack =
    outcome === 'won' && !playback && !!level && level === (mode.endingLevel ?? mode.lastLevel);
  const raceTime = formatScoreAsTime(mode, score);
  const canRetry = keepsBoard(game, run.setup);
  const counts = run.ranked || playback || isOnlyOffLeaderboard(run) || isOnPageRules(run, preferences);
  const note = counts ? starRule : m.notCounted;
  const next = playback ? m.myGame : advances ? m.nextLevel : canRetry ? menuMessages.newBoard : m.playAgain;
  const isRecord = newBest && !host.challenge && (previousBest > 0 || !level);
  const record = endsPack ? m.lastLevelWon({ levels: level }) : isRecord && m.newBest;
  const primary = (path: string, label: Message, press: () => void): TemplateResult =>
    html`<button class="primary" @click=${press}>${icon(path)}${t(label)}</button>`;
  const afterPack = deferred.loadMap
    ? primary(mdiFlagCheckered, m.seeEnding, () => open('finale'))
    : primary(mdiViewGrid, m.anotherPack, () => open('packs'));
  const onward = endsPack ? afterPack : primary(mdiPlay, next, () => host.start());
  return card(t, {
    kind: 'result',
    title: endsPack ? m.packFinished({ pack: mode.label }) : title,
    body: html`
      <div class="stack verdict">
        ${starRule && counts ? starRow(t, stars) : nothing}
        <p class="score">${raceTime ?? points(t, score)}</p>
        ${record ? html`<p class="record">${t(record)}</p>` : nothing}
        <p>${note && t(note)}</p>
      </div>
      <div class="stack">
        ${figureList(t, figuresOf(run, figures))} ${playback ? nothing : html`<slot name="result"></slot>`}
        <div class="row">
          ${iconButton(t(m.menu), mdiMenu, () => open('menu'))}
          ${puzzle && deferred.loadEditor ? iconButton(t(editorNames(deferred).label), mdiPencil, () => open('editor')) : nothing}
          ${advances || endsPack || canRetry || playback ? iconButton(t(m.onceMore), mdiRestart, () => runs.restart()) : nothing}
          ${onward}
        </div>
      </div>
    `,
  });
};
