import { html, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { t } from '../language.ts';
import { appMessages as m } from '../messages/app.ts';
import { HOME } from '../route.ts';
import { textButton } from './buttons.ts';
import { logo } from './logo.ts';

/** Stands in for a page that cannot be shown. */
export const pageNotice = (title: Message, content: TemplateResult): TemplateResult =>
  html`<main class="notice">
    ${logo}
    <h1>${t(title)}</h1>
    ${content}
  </main>`;

export function notFound(page: string): TemplateResult {
  const text = t.parts(m.nothingAt({ address: html`<q translate="no">${page}</q>` }));
  return pageNotice(
    m.notFound,
    html`<p>${text}</p>
      <a class="button primary" href=${HOME}>${t(m.allGames)}</a>`,
  );
}

export const loading = (title: Message): TemplateResult => html`
  <div class="notice loading" role="status">${logo} ${t(m.opening({ title }))}</div>
`;

export const loadFailed = (title: Message): TemplateResult => html`
  <div class="notice" role="alert">
    ${logo}
    <h1>${t(m.notLoaded({ title }))}</h1>
    <p>${t(m.notCached)}</p>
    ${textButton(m.tryAgain, () => location.reload(), 'primary')}
    <a class="button" href=${HOME}>${t(m.allGames)}</a>
  </div>
`;
