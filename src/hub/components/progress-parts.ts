// What the pages about a player's progress have in common.
import { mdiStar, mdiStarOutline } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { NOTATION } from '../../core/translate.ts';
import { icon } from '../../element/icon.ts';
import type { Day } from '../../progress/days.ts';
import { cardArtUrl } from '../games.ts';
import { t } from '../language.ts';
import { appMessages as m } from '../messages/app.ts';
import './progress-parts.css';

/** A day belongs to no time zone, so it is read and written in UTC. */
const dayFormat = (options: Intl.DateTimeFormatOptions): ((day: Day) => string) => {
  // Made on first use: the first one is slow to make, and a game's screen imports this file.
  let format: Intl.DateTimeFormat | undefined;
  return (day) => {
    format ??= new Intl.DateTimeFormat(t.language, { ...NOTATION, ...options, timeZone: 'UTC' });
    return format.format(new Date(day));
  };
};

export const shortDay = dayFormat({ day: 'numeric', month: 'short' });
export const longDay = dayFormat({ weekday: 'long', day: 'numeric', month: 'long' });
export const monthName = dayFormat({ month: 'long', year: 'numeric' });
export const weekdayName = dayFormat({ weekday: 'long' });

export const cover = (tag: string): TemplateResult =>
  html`<img class="cover" src=${cardArtUrl(tag)} alt="" width="640" height="400" />`;

export const starRating = (stars: number): TemplateResult =>
  html`<span class="rating" role="img" aria-label=${t(m.starRating({ stars }))}>
    ${[1, 2, 3].map((star) => icon(star <= stars ? mdiStar : mdiStarOutline))}
  </span>`;

/** Keeps a page's choices with its place in the history, so that they are still there after a game. */
export const remember = (choices: object): void => history.replaceState({ ...history.state, ...choices }, '');

export const recall = (name: string): string | undefined => history.state?.[name];
