import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';

function selectOnceShown(field?: Element): void {
  // Lit calls this before the element is in the document.
  if (field) queueMicrotask(() => (field as HTMLTextAreaElement).focus());
}

const selectAll = ({ target }: Event): void => (target as HTMLTextAreaElement).select();

/** Shows what `copy` could not put on the clipboard, selected for the player to copy. */
export function copyField(label: string, text: string | undefined): unknown {
  if (!text) return nothing;
  const field: TemplateResult = html`<textarea
    class="field uncopied"
    rows="3"
    readonly
    translate="no"
    aria-label=${label}
    .value=${text}
    @focus=${selectAll}
    ${ref(selectOnceShown)}
  ></textarea>`;
  return keyed(text, field);
}
