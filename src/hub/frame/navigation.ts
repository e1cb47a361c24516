import { mdiGamepadVariant } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../element/icon.ts';
import { connection } from '../cloud/connection.ts';
import { syncSign } from '../cloud/sign.ts';
import { cloudPage, pages } from '../pages.ts';

const GAMES = { name: '', title: 'Games', icon: mdiGamepadVariant };

/** Up to seven tabs share a phone's width. */
const SHORT_TITLES: Record<string, string | undefined> = { achievements: 'Awards', stats: 'Stats' };

function cloudTab(current: string): TemplateResult {
  const sign = syncSign();
  const state = sign ? `: ${sign.title}` : '';
  return html`
    <a
      class="cloud-tab"
      href="#/cloud"
      title="Cloud${state}"
      aria-current=${current === 'cloud' ? 'page' : 'false'}
    >
      ${icon(sign?.icon ?? cloudPage.icon)} <span>Cloud<i class="unseen">${state}</i></span>
    </a>
  `;
}

export const navigation = (current: string): TemplateResult => html`
  <nav aria-label="Arcade">
    ${[GAMES, ...pages].map(
      (page) => html`
        <a href="#/${page.name}" title=${page.title} aria-current=${page.name === current ? 'page' : 'false'}>
          ${icon(page.icon)} <span>${SHORT_TITLES[page.name] ?? page.title}</span>
        </a>
      `,
    )}
    ${connection.server ? cloudTab(current) : nothing}
  </nav>
`;
