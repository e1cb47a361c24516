import { define } from '../../element/define.ts';
import { NumberLink } from './element.ts';

define('number-link', NumberLink);

declare global {
  interface HTMLElementTagNameMap {
    'number-link': NumberLink;
  }
}

export { NumberLink };
export type * from '../../element/api.ts';
