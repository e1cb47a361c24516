import type { Backdrop } from '../../../../render/backdrop.ts';
import type { Size } from '../../../../render/camera.ts';

/**
 * Scenery for any box, whose lower edge is the uniform `bottom`. That changes in steps, so that resizing a
 * window seldom bakes the scenery again.
 */
export function backdropsOf(glsl: string): (box: Size) => Backdrop {
  const baked = new Map<number, Backdrop>();
  return ({ width, height }) => {
    const tenths = Math.round(5 * Math.max(1, height / width));
    if (!baked.has(tenths)) baked.set(tenths, { glsl, uniforms: { bottom: tenths / 10 } });
    return baked.get(tenths)!;
  };
}
