import { mdiGamepadVariant } from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { icon } from '../../element/icon.ts';
import { pages } from '../pages.ts';

const GAMES = { name: '', title: 'Games', icon: mdiGamepadVariant };

/** Six tabs share a phone's width. */
const SHORT_TITLES: Record<string, string | undefined> = { achievements: 'Awards', stats: 'Stats' };

export const navigation = (current: string): TemplateResult => html`
  <nav aria-label="Arcade">
    ${[GAMES, ...pages].map(
      (page) => html`
        <a href="#/${page.name}" title=${page.title} aria-current=${page.name === current ? 'page' : 'false'}>
          ${icon(page.icon)} <span>${SHORT_TITLES[page.name] ?? page.title}</span>
        </a>
      `,
    )}
  </nav>
`;
