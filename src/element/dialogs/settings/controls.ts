import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ChoiceSetting, RangeSetting, Setting, SettingValue } from '../../../core/settings.ts';
import type { Translate } from '../../../core/translate.ts';
import { ignoreScrolling } from './slider.ts';

type Change = (value: SettingValue) => void;

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** Chromium never frees a radio button that leaves a shadow root, nor its dialog, unless a form owns it. */
const choice = (
  t: Translate,
  key: string,
  setting: ChoiceSetting,
  value: SettingValue,
  change: Change,
): TemplateResult =>
  html`<div class="setting" role="radiogroup" aria-labelledby="label-${key}">
    <span id="label-${key}">${t(setting.label)}</span>
    <form class="chips" @submit=${(event: Event) => event.preventDefault()}>
      ${Object.entries(setting.choices).map(
        ([option, label]) =>
          html`<label>
            <input
              type="radio"
              name=${key}
              .checked=${live(option === value)}
              @change=${() => change(option)}
            />
            ${t(label)}
          </label>`,
      )}
    </form>
  </div>`;

const range = (
  t: Translate,
  key: string,
  setting: RangeSetting,
  value: number,
  change: Change,
): TemplateResult =>
  html`<label class="setting">
    ${t(setting.label)}<b aria-hidden="true">${setting.withUnit ? t(setting.withUnit({ value })) : value}</b>
    <input
      type="range"
      @pointerdown=${ignoreScrolling}
      name=${key}
      min=${setting.min}
      max=${setting.max}
      step=${setting.step}
      .value=${live(String(value))}
      @input=${(event: Event) => change(inputOf(event).valueAsNumber)}
    />
  </label>`;

const toggle = (
  t: Translate,
  key: string,
  setting: Setting,
  value: SettingValue,
  change: Change,
): TemplateResult =>
  html`<label class="setting">
    ${t(setting.label)}
    <input
      type="checkbox"
      role="switch"
      name=${key}
      .checked=${live(value === true)}
      @change=${(event: Event) => change(inputOf(event).checked)}
    />
  </label>`;

export function control(
  t: Translate,
  key: string,
  setting: Setting,
  value: SettingValue,
  change: Change,
): TemplateResult {
  if ('choices' in setting) return choice(t, key, setting, value, change);
  return 'step' in setting
    ? range(t, key, setting, value as number, change)
    : toggle(t, key, setting, value, change);
}
