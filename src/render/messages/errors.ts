import { defineMessages } from '../../core/catalogue.ts';

export const renderErrors = defineMessages('render.errors', {
  noWebGL: 'This game needs WebGL2, which this browser lacks or has turned off.',
  /** `diagnosis` is the graphics driver's own text. */
  shaderFailed: 'This device cannot draw the game ({diagnosis}).',
});
