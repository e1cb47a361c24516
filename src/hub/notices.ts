import { html, type TemplateResult } from 'lit';
import { logo } from './brand.ts';
import type { Listing } from './catalogue.ts';
import { HOME } from './route.ts';

export const notFound = (page: string): TemplateResult => html`
  <main class="notice">
    ${logo}
    <h1>No such game</h1>
    <p>The arcade has nothing at <q>${page}</q>. The link may be mistyped or cut short.</p>
    <a class="button primary" href=${HOME}>See all games</a>
  </main>
`;

export const loading = ({ title }: Listing): TemplateResult => html`
  <div class="notice loading" role="status">${logo} Opening ${title}</div>
`;

export const loadFailed = ({ title }: Pick<Listing, 'title'>): TemplateResult => html`
  <div class="notice" role="alert">
    ${logo}
    <h1>${title} did not load</h1>
    <p>It is not on this device yet. Check your connection; your progress is safe.</p>
    <button class="button primary" @click=${() => location.reload()}>Try again</button>
    <a class="button" href=${HOME}>See all games</a>
  </div>
`;
