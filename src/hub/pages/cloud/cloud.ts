import { mdiAlertCircle } from '@mdi/js';
import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import { account } from '../../cloud/account.ts';
import { connection } from '../../cloud/connection.ts';
import { HubElement } from '../../components/hub-element.ts';
import { noticeLine, Tasks } from '../../components/panels.ts';
import { cloudMessages as m } from '../../messages/cloud.ts';
import { parseRoute } from '../../route.ts';
import { cutLinkPanel, joinLinkPanel } from './join-link.ts';
import { accountPanels } from './signed-in.ts';
import { dormantPanel, serverPanel, startPanels } from './signed-out.ts';
import './cloud.css';

/** In milliseconds: how soon a device that joins shows up, while a code is displayed. */
const WATCH_FOR_JOINS = 4000;

const dismissal = html`<p class="panel-status lead" role="status">
  ${noticeLine(mdiAlertCircle, m.dismissed)}
</p>`;

export default class CloudPage extends HubElement {
  readonly #tasks = new Tasks(this);
  #timer?: ReturnType<typeof setInterval>;
  /** The sign-in and the state of sync for which the devices were last listed. */
  #listed = '';
  #devicesError?: Message;
  #view?: string;

  constructor() {
    super();
    connection.follow(this);
    this.listen('hashchange', () => this.requestUpdate());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = setInterval(() => {
      if (account.invitation && performance.now() < account.invitation.until + 2 * WATCH_FOR_JOINS)
        void this.#list();
    }, WATCH_FOR_JOINS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected override updated(): void {
    const { session, dormant, sync, server } = connection;
    const listing = `${session?.device} ${sync.phase}`;
    if (listing !== this.#listed && (sync.phase !== 'syncing' || !this.#listed)) void this.#list();
    this.#listed = listing;

    // The control that had the focus has gone, and what replaces it starts at the top.
    const view = [
      server,
      session?.device,
      dormant?.device,
      account.recoveryCode,
      account.signUps === 'closed',
      location.hash,
    ].join();
    if (this.#view !== undefined && view !== this.#view) {
      document.querySelector<HTMLElement>('.title')?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    this.#view = view;
  }

  protected override render(): TemplateResult {
    return html`<div class="panels cloud">${this.#panels()}</div>`;
  }

  #panels(): TemplateResult {
    const { session, dormant, server, dismissed } = connection;
    const { query, isCut } = parseRoute(location.hash);
    const tasks = this.#tasks;
    if (isCut) return cutLinkPanel();
    if (query.has('join')) return joinLinkPanel(tasks, query);
    if (session) return accountPanels(tasks, session, this.#devicesError);
    if (dormant) return html`${tasks.status('leave')} ${dormantPanel(tasks, dormant)}`;
    if (!server) return serverPanel(tasks);
    return html`${dismissed ? dismissal : nothing} ${tasks.status('leave')} ${startPanels(tasks, server)}`;
  }

  async #list(): Promise<void> {
    if (!connection.session) return;
    this.#devicesError = (await account.refresh()).message;
    this.requestUpdate();
  }
}
