/** `key` is one of `allMetricsOf`. */
export const formatValue = (key: string, value: number): string =>
  key === 'time' ? formatTime(value) : t.number(value);

/** One of a group of radio buttons. The choice is remembered under `name`, which two groups may share. */
export function radioOption(
  host: ReactiveControllerHost,
  name: string,
  value: string,
  checked: boolean,
  label: unknown,
  group = name,
): TemplateResult {
  const choose = (): void => {
    remember({ [name]: value });
    host.requestUpdate();
  };
  return html`<label
    ><input type="radio" name=${group} .checked=${live(checked)} @change=${choose} />${label}</label
  >`;
}
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatTime } from '../../../core/format.ts';
import { remember } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import './pickers.css';
