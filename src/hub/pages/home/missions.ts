import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

const observer = new IntersectionObserver(
  (entries) => {
    // Home is whole without them.
    if (entries.some(({ isIntersecting }) => isIntersecting))
      import('../../components/missions.ts').catch(() => {});
  },
  { rootMargin: '200px' },
);

const observe = (element?: Element): void => (element ? observer.observe(element) : observer.disconnect());

/** The missions lie below the first screen, so their code loads as they come near. */
export const missions: TemplateResult = html`<hub-missions ${ref(observe)}></hub-missions>`;
