import { mdiFlagCheckered, mdiMenu, mdiPencil, mdiPlay, mdiRestart, mdiStar, mdiViewGrid } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { formatScoreAsTime, formatTime } from '../../../core/format.ts';
import { common } from '../../../core/messages/common.ts';
import { keepsBoard, setupAfter } from '../../../core/setup.ts';
import { iconButton, stat } from '../../hud.ts';
import { icon } from '../../icon.ts';
import { menuMessages, resultMessages as m } from '../../messages/dialogs.ts';
import type { Figure } from '../../presentation.ts';
import { isOnlyOffLeaderboard, isOnPageRules } from '../../run/unranked.ts';
import { card } from '../card/card.ts';
import type { RenderDialog } from '../context.ts';

const starRow = (stars: number, label: string): TemplateResult =>
  html`<div class="stars" role="img" aria-label=${label}>
    ${[1, 2, 3].map((star) => html`<span class=${star <= stars ? 'earned' : ''}>${icon(mdiStar)}</span>`)}
  </div>`;

export const result: RenderDialog = ({ t, host, runs, current, deferred, open }) => {
  const { game, preferences } = runs;
  const { run, playback, previousBest, newBest } = current;
  const { outcome, score, stars, moves, time, metrics } = run.report();
  const {
    title,
    starRule,
    figures: ownFigures,
  } = outcome ? deferred.describeResult(run.state) : { title: m.replayEnded };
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
  const points = html`${t.number(score)}<span class="unseen"> ${t(m.pointsUnit({ score }))}</span>`;
  const isRecord = newBest && !host.challenge && (previousBest > 0 || !level);
  const record = endsPack ? m.lastLevelWon({ levels: level }) : isRecord && m.newBest;
  const primary = (path: string, label: Message, press: () => void): TemplateResult =>
    html`<button class="primary" @click=${press}>${icon(path)}${t(label)}</button>`;
  const afterPack = deferred.loadMap
    ? primary(mdiFlagCheckered, m.seeEnding, () => open('finale'))
    : primary(mdiViewGrid, m.anotherPack, () => open('packs'));
  const onward = endsPack ? afterPack : primary(mdiPlay, next, () => host.start());
  const figures: Figure[] = [
    [game.movesLabel ?? common.moves, moves],
    [common.time, formatTime(time)],
    ...(ownFigures ?? Object.entries(game.metrics).map(([key, { label }]): Figure => [label, metrics[key]])),
  ];
  return card(t, {
    kind: 'result',
    title: endsPack ? m.packFinished({ pack: mode.label }) : title,
    body: html`
      <div class="stack verdict">
        ${starRule && counts ? starRow(stars, t(m.stars({ stars }))) : nothing}
        <p class="score">${raceTime ?? points}</p>
        ${record ? html`<p class="record">${t(record)}</p>` : nothing}
        <p>${note && t(note)}</p>
      </div>
      <div class="stack">
        <dl>${figures.map(([label, value]) => stat(t, { label, value }))}</dl>
        ${playback ? nothing : html`<slot name="result"></slot>`}
        <div class="row">
          ${iconButton(t(m.menu), mdiMenu, () => open('menu'))}
          ${puzzle && deferred.loadEditor ? iconButton(t(menuMessages.editor), mdiPencil, () => open('editor')) : nothing}
          ${advances || endsPack || canRetry || playback ? iconButton(t(m.onceMore), mdiRestart, () => runs.restart()) : nothing}
          ${onward}
        </div>
      </div>
    `,
  });
};
