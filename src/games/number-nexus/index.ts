import { define } from '../../element/define.ts';
import { NumberNexus } from './element.ts';

define('number-nexus', NumberNexus);

declare global {
  interface HTMLElementTagNameMap {
    'number-nexus': NumberNexus;
  }
}

export { NumberNexus };
export type * from '../../element/api.ts';
