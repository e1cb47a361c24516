import { define } from '../../element/define.ts';
import { ZigZag } from './element.ts';

define('zig-zag', ZigZag);

declare global {
  interface HTMLElementTagNameMap {
    'zig-zag': ZigZag;
  }
}

export { ZigZag };
export type * from '../../element/api.ts';
