// The labelled controls of the embed page's form.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Message } from '../../../core/catalogue.ts';
import { t } from '../../language.ts';

/** A plain string is a name, which is never translated. */
export type Options = Record<string, Message | string>;

const option = (value: string, text: Options[string], isChosen: boolean): TemplateResult =>
  html`<option
    value=${value}
    translate=${typeof text === 'string' ? 'no' : 'yes'}
    .selected=${live(isChosen)}
  >
    ${typeof text === 'string' ? text : t(text)}
  </option>`;

export const selectField = (label: Message, name: string, options: Options, chosen: string): TemplateResult =>
  html`<label
    >${t(label)}
    <select class="field" name=${name}>
      ${Object.entries(options).map(([value, text]) => option(value, text, value === chosen))}
    </select>
  </label>`;

export const numberField = (
  label: Message,
  name: string,
  min: number,
  max: number,
  usual: string | number,
  used = true,
): TemplateResult =>
  html`<label
    >${t(label)}
    <input
      class="field"
      type="number"
      name=${name}
      min=${min}
      max=${max}
      placeholder=${usual}
      ?disabled=${!used}
    />
  </label>`;

export const textField = (label: Message, name: string, usual: string): TemplateResult =>
  html`<label
    >${t(label)} <input class="field" name=${name} maxlength="200" placeholder=${usual} autocomplete="off"
  /></label>`;

export const toggleField = (label: Message, name: string): TemplateResult =>
  html`<label class="toggle"><input type="checkbox" name=${name} /> ${t(label)}</label>`;

export const colourField = (label: Message, name: string, usual: string): TemplateResult =>
  html`<label>${t(label)} <input class="field" type="color" name=${name} value=${usual} /></label>`;
