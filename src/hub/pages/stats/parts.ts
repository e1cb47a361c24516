/** `key` is one of `allMetricsOf`. */
export const formatValue = (key: string, value: number): string =>
  key === 'time' ? formatTime(value) : t.number(value);

/** One of a group of radio buttons. The choice is remembered under `name`. */
export function radioOption(
  host: ReactiveControllerHost,
  name: string,
  value: string,
  checked: boolean,
  label: unknown,
): TemplateResult {
  const choose = (): void => {
    remember({ [name]: value });
    host.requestUpdate();
  };
  return html`<label
    ><input type="radio" name=${name} .checked=${checked} @change=${choose} />${label}</label
  >`;
}
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { formatTime } from '../../../core/format.ts';
import { remember } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import './pickers.css';
