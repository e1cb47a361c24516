import { define } from '../../element/define.ts';
import { PixelBazooka } from './element.ts';

define('pixel-bazooka', PixelBazooka);

declare global {
  interface HTMLElementTagNameMap {
    'pixel-bazooka': PixelBazooka;
  }
}

export { PixelBazooka };
export type * from '../../element/api.ts';
