import { html, type TemplateResult } from 'lit';
import type { Notice } from '../../backup/actions.ts';
import type { Tasks } from '../panels.ts';

export interface Entry {
  label: string;
  /** The button, and the name of its task. */
  action: string;
  example?: string;
  value?: string;
  kind: 'name' | 'code' | 'url';
  filled?: boolean;
}

/** A second press while the server answers would make a second account, or spend a code twice. */
export function act(tasks: Tasks, name: string, action: () => Promise<Notice>): void {
  if (!tasks.busy) void tasks.run(name, action);
}

/** One field with its button, and how it went. */
export function entry(
  tasks: Tasks,
  { label, action, example = '', value = '', kind, filled }: Entry,
  submit: (typed: string) => Promise<Notice>,
): TemplateResult {
  const submitted = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = (event.target as Element).querySelector('input')!.value;
    act(tasks, action, () => submit(typed));
  };
  return html`
    <form class="entry" @submit=${submitted}>
      <label>
        ${label}
        <input
          class="field"
          value=${value}
          placeholder=${example}
          inputmode=${kind === 'url' ? 'url' : 'text'}
          autocapitalize=${({ name: 'words', code: 'characters', url: 'none' } as const)[kind]}
          autocomplete="off"
          spellcheck="false"
        />
      </label>
      <button class="button ${filled ? 'filled' : ''}">${action}</button>
    </form>
    ${tasks.status(action)}
  `;
}

export const hostOf = (server: string): string => new URL(server).host;
