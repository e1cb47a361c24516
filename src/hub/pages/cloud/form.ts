import { html, type TemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';
import type { Tasks } from '../../components/panels.ts';
import { t } from '../../language.ts';
import type { ActionResult } from '../../state/action-result.ts';

export interface Field {
  label: Message;
  example?: Message;
  value?: string;
  kind: 'name' | 'code' | 'url';
}

export interface FormProps extends Field {
  /** The button's label. Its code names the task. */
  action: Message;
  filled?: boolean;
  second?: Field;
}

const field = ({ label, example, value = '', kind }: Field): TemplateResult => html`
  <label>
    ${t(label)}
    <input
      class="field"
      value=${value}
      placeholder=${example ? t(example) : ''}
      inputmode=${kind === 'url' ? 'url' : 'text'}
      autocapitalize=${({ name: 'words', code: 'characters', url: 'none' } as const)[kind]}
      autocomplete="off"
      spellcheck="false"
    />
  </label>
`;

/** One or two fields with their button, and how it went. */
export function textForm(
  tasks: Tasks,
  { action, filled, second, ...first }: FormProps,
  submit: (typed: string, second?: string) => Promise<ActionResult>,
): TemplateResult {
  const submitted = (event: SubmitEvent): void => {
    event.preventDefault();
    const inputs = (event.target as Element).querySelectorAll('input');
    tasks.runUnlessBusy(action.code, () => submit(inputs[0].value, inputs[1]?.value));
  };
  return html`
    <form class="text-form" @submit=${submitted}>
      ${field(first)} ${second && field(second)}
      <button class="button ${filled ? 'filled' : ''}">${t(action)}</button>
    </form>
    ${tasks.status(action.code)}
  `;
}
