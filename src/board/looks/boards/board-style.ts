import { woodGrain } from '../../view/art/grain.ts';
import type { BoardLook, Palette } from '../../view/art/palette.ts';

/** `texture` returns what to take from the colour at `spot`, in cells. It must stay faint, as marks lie on it. */
export const boardStyle = (palette: Palette, texture: string): BoardLook => ({
  palette,
  shader: { replaces: woodGrain, glsl: /* glsl */ `vec3 grain(vec2 spot) {${texture}}` },
});
