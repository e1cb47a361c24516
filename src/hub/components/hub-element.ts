import { LitElement } from 'lit';
import { store } from '../state/store.ts';

/**
 * The base of pages and their parts. It has no shadow root, so the classes in styles/ apply, and it renders again
 * whenever `store` changes.
 */
export class HubElement extends LitElement {
  constructor() {
    super();
    store.follow(this);
  }

  /** Listens to the window while the page is open. */
  protected listen(type: string, listener: (event: Event) => void): void {
    this.addController({
      hostConnected: () => addEventListener(type, listener),
      hostDisconnected: () => removeEventListener(type, listener),
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
