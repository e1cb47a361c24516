import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatTime } from '../../../core/format.ts';
import { recall, remember } from '../../components/progress-parts.ts';
import { t } from '../../language.ts';
import { parseRoute } from '../../route.ts';
import './pickers.css';

/** `key` is one of `allMetricsOf`. */
export const formatValue = (key: string, value: number): string =>
  key === 'time' ? formatTime(value) : t.number(value);

/** A link can open the page on a game's leaderboards, as in `#/stats?game=<tag>&scope=world&mode=<mode>`. */
export const picked = (name: string): string | null =>
  recall(name) ?? parseRoute(location.hash).query.get(name);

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
