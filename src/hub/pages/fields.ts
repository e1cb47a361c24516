// The labelled controls of the embed page's form.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export const selectField = (
  label: string,
  name: string,
  options: [string, string][],
  chosen: string,
): TemplateResult =>
  html`<label
    >${label}
    <select class="field" name=${name}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;

export const numberField = (
  label: string,
  name: string,
  min: number,
  max: number,
  usual: string | number,
  used = true,
): TemplateResult =>
  html`<label
    >${label}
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

export const textField = (label: string, name: string, usual: string): TemplateResult =>
  html`<label
    >${label} <input class="field" name=${name} maxlength="200" placeholder=${usual} autocomplete="off"
  /></label>`;

export const toggleField = (label: string, name: string): TemplateResult =>
  html`<label class="toggle"><input type="checkbox" name=${name} /> ${label}</label>`;
