import type { ReactiveControllerHost } from 'lit';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPrompt;
  }
}

// An iPad calls itself a Mac, but no Mac has a touch screen.
const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

/** On iOS the installed app has storage of its own, and every link opens in the browser. */
export const isIosBrowser = (): boolean => isIos() && !navigator.standalone;

/** Knows whether, and how, this browser can install the app. */
export class Installation {
  readonly #host: ReactiveControllerHost;
  #prompt?: InstallPrompt;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#hold(event);
    });
    addEventListener('appinstalled', () => this.#hold(undefined));
  }

  get method(): 'prompt' | 'share-sheet' | undefined {
    if (isIosBrowser()) return 'share-sheet';
    return this.#prompt && 'prompt';
  }

  /** A prompt can be shown once. The browser sends another if the player declines. */
  prompt(): void {
    void this.#prompt?.prompt();
    this.#hold(undefined);
  }

  #hold(prompt: InstallPrompt | undefined): void {
    this.#prompt = prompt;
    this.#host.requestUpdate();
  }
}
