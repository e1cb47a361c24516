import { svg, type SVGTemplateResult } from 'lit';
import { cssColour } from '../../../../render/colour.ts';
import { type Picture, pixelAt } from '../../../../render/pixels/picture.ts';
import { PALETTE } from '../../view/art/palette.ts';

/** One of the game's pictures as SVG, centred on `x`, `y`, with its longer side `size` long. */
export function pixelArt(picture: Picture, size = 70, x = 50, y = 50): SVGTemplateResult {
  const { width, height } = picture;
  const paths = new Map<number, string>();
  for (let row = 0; row < height; row++) {
    for (let start = 0, end = 1; start < width; start = end++) {
      const colour = pixelAt(picture, start, row);
      while (end < width && pixelAt(picture, end, row) === colour) end++;
      if (colour) paths.set(colour, `${paths.get(colour) ?? ''}M${start} ${row}H${end}v1H${start}z`);
    }
  }
  const scale = size / Math.max(width, height);
  return svg`<g transform="translate(${x} ${y}) scale(${scale}) translate(${-width / 2} ${-height / 2})" shape-rendering="crispEdges">
    ${[...paths].map(([colour, path]) => svg`<path d=${path} fill=${cssColour(PALETTE[colour])}/>`)}</g>`;
}
