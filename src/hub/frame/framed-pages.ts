import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Message } from '../../core/catalogue.ts';
import { notFound } from '../components/notices.ts';
import type { Installation } from '../installation.ts';
import { t } from '../language.ts';
import { HomeAnimator } from '../pages/home/animator.ts';
import { home } from '../pages/home/home.ts';
import { findPage } from '../pages/index.ts';
import { profiles } from '../profiles/profiles.ts';
import { HomeProgress } from '../state/home-progress.ts';
import type { Updates } from '../updates.ts';
import { frame } from './frame.ts';
import { PageOutlet } from './page-outlet.ts';
import { removedNotice } from './players.ts';
import { startSky } from './sky.ts';
import './framed-pages.css';

startSky();
customElements.define('hub-home', HomeAnimator);
customElements.define('hub-outlet', PageOutlet);

/** Every screen that is not a game. It loads apart from the app, so that a link to a game does not wait for it. */
export class FramedPages {
  readonly progress: HomeProgress;

  constructor(
    host: ReactiveControllerHost,
    private readonly installation: Installation,
    private readonly updates: Updates,
    newDay: () => void,
  ) {
    this.progress = new HomeProgress(host, newDay);
  }

  titleOf(page: string): Message | undefined {
    return findPage(page)?.title;
  }

  render(page: string): TemplateResult {
    const { progress, installation, updates } = this;
    const framed = (content: unknown): TemplateResult =>
      frame({ page, progress, installation, updates }, content);
    if (!profiles.current) return removedNotice();
    if (page === '') return framed(home(progress));
    const listing = findPage(page);
    if (!listing) return notFound(page);
    const content = html`<h1 class="title" tabindex="-1">${t(listing.title)}</h1>
      <hub-outlet .listing=${listing}></hub-outlet>`;
    return framed(keyed(listing, content));
  }
}
