import type { Batch } from '../../../../render/batch.ts';
import { drawFrame } from '../../../../render/pixels/frames.ts';
import { paint } from '../../../../render/pixels/picture.ts';
import { ink, sprite, WHITE } from './palette.ts';

export const DOT = sprite('WW WW');
/** Its middle is open, so that the target stays in sight. */
export const CROSSHAIR = sprite(
  paint(28, 28, (x, y) => {
    const [near, far] = [Math.abs(x - 13.5), Math.abs(y - 13.5)].sort((a, b) => a - b);
    return near < 1 && (far < 1 || far > 8) ? ink('W') : 0;
  }),
);
export const HIT_MARK = sprite(`
  WW.......WW WWW.....WWW .WWW...WWW. ..WW...WW.. ........... ........... ........... ..WW...WW..
  .WWW...WWW. WWW.....WWW WW.......WW`);
export const POINTER = sprite('...W... ..WWW.. .WWWWW. WWWWWWW');
export const STAR = sprite('..w.. .wWv. wWWvv .vvu. ..u..');

const ALARM = `
  .@@@@@@@@. @@@@##@@@@ @@@@##@@@@ @@@@##@@@@ @@@@##@@@@ @@@@##@@@@ @@@@@@@@@@ @@@@##@@@@ @@@@##@@@@
  .@@@@@@@@. ...@@@@... ....@@....`;
/** Early in a warning, and in its last moments. */
export const ALARMS = ['vK', 'tW'].map(([back, mark]) =>
  sprite(ALARM.replaceAll('@', back).replaceAll('#', mark)),
);

/** Its fingertip is at the top, a third of the way across. */
export const HAND = sprite(`
  ....WW........ ...WWW5....... ...WWW5....... ...WWW5....... ...WWW4WW..... ...WWW4WW4WW.. ...WWW4WW4WW4W
  WW.WWWWWWWWW4W WWWWWWWWWWWWW5 .WWWWWWWWWWWW5 .WWWWWWWWWWW55 ..WWWWWWWWWW5. ...WWWWWWWW55. ....55555555..
  ....qqpppppo.. ....ppppoooo..`);

/** The digits, then ×. */
const FONT = `
  .###. ..##. ####. ####. ##.## ##### .###. ##### .###. .###. .....
  ##.## .###. ...## ...## ##.## ##... ##... ...## ##.## ##.## ##.##
  ##.## ..##. ..### .###. ##.## ####. ####. ..##. .###. ##.## .###.
  ##.## ..##. .###. ...## ##### ...## ##.## ..##. ##.## .#### .###.
  ##.## ..##. ##... ...## ...## ...## ##.## .##.. ##.## ...## ##.##
  .###. .#### ##### ####. ...## ####. .###. .##.. .###. .###. .....`
  .trim()
  .split(/\s+/);
const TIMES = 10;
const GLYPHS = Array.from({ length: TIMES + 1 }, (_, glyph) =>
  sprite(
    FONT.filter((_row, at) => at % (TIMES + 1) === glyph)
      .map((row, y) => row.replaceAll('#', y < 4 ? 'W' : 'C'))
      .join(' '),
  ),
);
const ADVANCE = 6;

/** Centred on `x`, `y`, which are whole. `times` puts × in front. */
export function drawNumber(
  batch: Batch,
  value: number,
  x: number,
  y: number,
  tint = WHITE,
  times = false,
): void {
  let pen = x;
  for (let rest = value; rest > 9; rest = Math.floor(rest / 10)) pen += ADVANCE / 2;
  for (let rest = value; rest > 0; rest = Math.floor(rest / 10), pen -= ADVANCE)
    drawFrame(batch, GLYPHS[rest % 10], pen, y).tint(tint);
  if (times) drawFrame(batch, GLYPHS[TIMES], pen, y).tint(tint);
}
