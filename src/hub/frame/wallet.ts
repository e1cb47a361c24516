import { mdiFire, mdiStar, mdiStarFourPointsCircle } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { icon } from '../../element/icon.ts';
import { store } from '../store.ts';

/** At most four characters below a million, since each figure has a fixed room. */
const brief = (count: number): string => (count < 10_000 ? String(count) : `${Math.floor(count / 1000)}k`);

const figure = (kind: string, path: string, name: string, count?: number): TemplateResult => html`
  <li class="wallet-${kind}" title="${name} ${count}">
    ${icon(path)} <span class="unseen">${name}</span> <b>${count === undefined ? '' : brief(count)}</b>
  </li>
`;

export const wallet = (streak?: number): TemplateResult => html`
  <ul class="wallet">
    ${figure('coins', mdiStarFourPointsCircle, 'Coins', store.summary?.coins)}
    ${figure('stars', mdiStar, 'Stars', store.summary?.stars)}
    ${figure('streak', mdiFire, 'Day streak', streak)}
  </ul>
`;
