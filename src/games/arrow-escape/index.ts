import { define } from '../../element/define.ts';
import { ArrowEscape } from './element.ts';

define('arrow-escape', ArrowEscape);

declare global {
  interface HTMLElementTagNameMap {
    'arrow-escape': ArrowEscape;
  }
}

export { ArrowEscape };
export type * from '../../element/api.ts';
