// The labelled controls of the embed page's form.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Message } from '../../../core/catalogue.ts';
import { t } from '../../language.ts';

export const selectField = (
  label: Message,
  name: string,
  options: Record<string, Message>,
  chosen: string,
): TemplateResult =>
  html`<label
    >${t(label)}
    <select class="field" name=${name}>
      ${Object.entries(options).map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${t(text)}</option>`)}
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
