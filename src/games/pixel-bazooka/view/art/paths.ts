import { svg, type SVGTemplateResult } from 'lit';
import type { Picture } from '../../../../render/pixels/picture.ts';
import { PALETTE } from './palette.ts';

/** A picture as SVG, one path to a colour and one unit to a pixel. */
export function pathsOf({ width, pixels }: Picture): SVGTemplateResult[] {
  const paths = new Map<number, string>();
  for (const [at, index] of pixels.entries())
    if (index) paths.set(index, `${paths.get(index) ?? ''}M${at % width} ${Math.floor(at / width)}h1v1h-1z`);
  return [...paths].map(([index, path]) => svg`<path fill="#${PALETTE[index].toString(16)}" d=${path} />`);
}
