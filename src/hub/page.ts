import { LitElement } from 'lit';
import { store } from './store.ts';

/**
 * The content of a page. The app puts the header, the navigation, `<main>` and the title as `<h1>` around it.
 * It has no shadow root, so the classes in styles/blocks.css apply, and it renders again whenever `store` changes.
 */
export class HubPage extends LitElement {
  constructor() {
    super();
    store.follow(this);
  }

  /** Listens to the window while the page is on show. */
  protected listen(type: string, listener: () => void): void {
    this.addController({
      hostConnected: () => addEventListener(type, listener),
      hostDisconnected: () => removeEventListener(type, listener),
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
