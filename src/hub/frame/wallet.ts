import { mdiFire, mdiStar, mdiStarFourPointsCircle } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { icon } from '../../element/icon.ts';
import { t } from '../language.ts';
import { appMessages } from '../messages/app.ts';
import { frameMessages as m } from '../messages/frame.ts';
import { store } from '../state/store.ts';

// Without the region, since British English would write a million as "1m".
const compact = (count: number): string =>
  count.toLocaleString(t.language.split('-')[0], { notation: 'compact', roundingMode: 'floor' });

/** Each figure has a fixed room, which holds about `digits` characters. */
const brief = (count: number, digits: number): string =>
  String(count).length <= digits ? String(count) : compact(count).replace('K', 'k');

const figure = (kind: string, path: string, name: Message, count?: number): TemplateResult => html`
  <li class="wallet-${kind}" title=${t(m.walletFigure({ name, count: count ?? '' }))}>
    ${icon(path)} <span class="visually-hidden">${t(name)}</span>
    <b>${count === undefined ? '' : brief(count, kind === 'streak' ? 3 : 4)}</b>
  </li>
`;

export const wallet = (streak?: number): TemplateResult => html`
  <ul class="wallet">
    ${figure('coins', mdiStarFourPointsCircle, m.coins, store.summary?.coins)}
    ${figure('stars', mdiStar, appMessages.stars, store.summary?.stars)}
    ${figure('streak', mdiFire, m.streak, streak)}
  </ul>
`;
