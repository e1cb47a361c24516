import { define } from '../../element/define.ts';
import { AsteroidDodger } from './element.ts';

define('asteroid-dodger', AsteroidDodger);

declare global {
  interface HTMLElementTagNameMap {
    'asteroid-dodger': AsteroidDodger;
  }
}

export { AsteroidDodger };
export type * from '../../element/api.ts';
