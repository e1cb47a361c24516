import { html, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { t } from '../language.ts';
import { appMessages as m } from '../messages/app.ts';
import { HOME } from '../route.ts';
import { logo } from './logo.ts';

export const notFound = (page: string): TemplateResult => html`
  <main class="notice">
    ${logo}
    <h1>${t(m.notFound)}</h1>
    <p>${t.parts(m.nothingAt({ address: html`<q translate="no">${page}</q>` }))}</p>
    <a class="button primary" href=${HOME}>${t(m.allGames)}</a>
  </main>
`;

export const loading = (title: Message): TemplateResult => html`
  <div class="notice loading" role="status">${logo} ${t(m.opening({ title }))}</div>
`;

export const loadFailed = (title: Message): TemplateResult => html`
  <div class="notice" role="alert">
    ${logo}
    <h1>${t(m.notLoaded({ title }))}</h1>
    <p>${t(m.notCached)}</p>
    <button class="button primary" @click=${() => location.reload()}>${t(m.tryAgain)}</button>
    <a class="button" href=${HOME}>${t(m.allGames)}</a>
  </div>
`;
