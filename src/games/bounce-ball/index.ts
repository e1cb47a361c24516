import { define } from '../../element/define.ts';
import { BounceBall } from './element.ts';

define('bounce-ball', BounceBall);

declare global {
  interface HTMLElementTagNameMap {
    'bounce-ball': BounceBall;
  }
}

export { BounceBall };
export type * from '../../element/api.ts';
