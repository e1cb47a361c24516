import type { ReactiveControllerHost } from 'lit';
import type { Workbox } from 'workbox-window';
import { keepLanguageOffline } from './language-cache.ts';
import { retireCurrentFiles } from './retired-cache.ts';

/** Registers the service worker and follows its versions. The app decides when to reload. */
export class Updates {
  /** Every game is cached. */
  offlineReady = false;
  /** A new version is downloaded, and waits for the player's consent. */
  waiting = false;
  /** A newer version has taken over, from this tab or another. */
  outdated = false;
  readonly #host: ReactiveControllerHost;
  #workbox?: Workbox;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Rejects where the browser has no service workers or blocks them. */
  async register(): Promise<void> {
    const { Workbox } = await import('workbox-window');
    const workbox = (this.#workbox = new Workbox('./sw.js'));
    this.offlineReady = navigator.serviceWorker.controller !== null;
    this.#host.requestUpdate();
    workbox.addEventListener('waiting', () => {
      this.waiting = true;
      this.#host.requestUpdate();
    });
    workbox.addEventListener('controlling', () => {
      // The first worker to claim this page brings the version that it already runs.
      this.outdated = this.offlineReady || this.waiting;
      this.offlineReady = true;
      this.#host.requestUpdate();
    });
    // A full disk must not stop the app from installing.
    await keepLanguageOffline().catch(() => {});
    await workbox.register();
    // An installed app can stay open for weeks without loading a page. Offline, the check fails.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) workbox.update().catch(() => {});
    });
  }

  async apply(): Promise<void> {
    try {
      await retireCurrentFiles(new URL('./', location.href).href);
    } finally {
      this.#workbox?.messageSkipWaiting();
    }
  }
}
