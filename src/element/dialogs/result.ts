import { mdiMenu, mdiPencil, mdiPlay, mdiRestart, mdiStar } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { GameEvent } from '../../core/game.ts';
import { setupAfter } from '../../core/setup.ts';
import { formatCount, formatTime } from '../../core/format.ts';
import { iconButton } from '../hud.ts';
import { icon } from '../icon.ts';
import type { Figure } from '../presentation.ts';
import { isOnlyOffTheBoards } from '../unranked.ts';
import { card } from './card.ts';
import type { DialogContext } from './context.ts';

const NOT_COUNTED = 'This run does not count, so it earns no stars and sets no record.';

const starRow = (stars: number): TemplateResult =>
  html`<div class="stars" role="img" aria-label="${stars} of 3 stars">
    ${[1, 2, 3].map((star) => html`<span class=${star <= stars ? 'earned' : ''}>${icon(mdiStar)}</span>`)}
  </div>`;

const figure = ([label, value]: Figure): TemplateResult =>
  html`<div>
    <dt>${label}</dt>
    <dd>${typeof value === 'number' ? formatCount(value) : value}</dd>
  </div>`;

export function result<S, I, E extends GameEvent>(context: DialogContext<S, I, E>): TemplateResult {
  const { element, game, deck, session, extras, start, open } = context;
  const { run, playback, record, newBest } = session;
  const { outcome, score, stars, moves, time, metrics } = run.report();
  const verdict = outcome ? extras.describeResult(run.state) : { title: 'End of the replay' };
  const { title, starRule } = verdict;
  const { setup } = run.data.origin;
  const { level, size, seed, puzzle } = setup;
  const advances = setupAfter(setup, outcome) !== setup;
  const counts = run.ranked || playback || isOnlyOffTheBoards(run) || deck.isOnPageRules;
  const figures: Figure[] = [
    [game.movesLabel ?? 'Moves', moves],
    ['Time', formatTime(time)],
    ...(verdict.figures ??
      Object.entries(game.metrics).map(([key, { label }]): Figure => [label, metrics[key]])),
  ];
  return card({
    kind: 'result',
    title,
    body: html`
      <div class="stack verdict">
        ${starRule && counts ? starRow(stars) : nothing}
        <p class="score">${formatCount(score)}<span class="unseen"> points</span></p>
        ${newBest && !element.challenge && (record > 0 || !level) ? html`<p class="record">New best</p>` : nothing}
        <p>${counts ? starRule : NOT_COUNTED}</p>
      </div>
      <div class="stack">
        <dl>${figures.map(figure)}</dl>
        ${playback ? nothing : html`<slot name="result"></slot>`}
        <div class="row">
          ${iconButton('Menu', mdiMenu, () => open('menu'))}
          ${puzzle && extras.loadEditor ? iconButton('Level editor', mdiPencil, () => open('editor')) : nothing}
          ${advances || (size && !seed) || playback ? iconButton('Once more', mdiRestart, () => deck.restart()) : nothing}
          <button class="primary" @click=${start}>
            ${icon(mdiPlay)}${playback ? 'My game' : advances ? 'Next level' : size && !seed ? 'New board' : 'Play again'}
          </button>
        </div>
      </div>
    `,
  });
}
