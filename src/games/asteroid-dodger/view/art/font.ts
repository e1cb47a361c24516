import { paint, type Picture } from '../../../../render/pixels/picture.ts';

const CHARACTERS = '0123456789!× ABCEGLMNORSTVWDFHIJKPQUXYZ¡';

const ROWS = `
.####. .##. #####. #####. ##.##. ###### .####. ###### .####. .####. ## ..... .. .####. #####. .##### ###### .##### ##... ##...## ##..## .####. #####. .##### ###### ##..## ##...## #####. ###### ##..## #### ....## ##..## #####. .####. ##..## ##..## ##..## ###### ##
##..## ###. ....## ....## ##.##. ##.... ##.... ....## ##..## ##..## ## ..... .. ##..## ##..## ##.... ##.... ##.... ##... ###.### ###.## ##..## ##..## ##.... ..##.. ##..## ##...## ##..## ##.... ##..## .##. ....## ##.##. ##..## ##..## ##..## ##..## ##..## ....## ..
##..## .##. ....## ....## ##.##. #####. ##.... ...##. ##..## ##..## ## ##.## .. ##..## ##..## ##.... ##.... ##.... ##... ####### ###### ##..## ##..## ##.... ..##.. ##..## ##.#.## ##..## ##.... ##..## .##. ....## ####.. ##..## ##..## ##..## .####. ##..## ...##. ##
##..## .##. .####. .####. ##.##. ....## #####. ...##. .####. .##### ## .###. .. ###### #####. ##.... #####. ##.### ##... ##.#.## ##.### ##..## #####. .####. ..##.. ##..## ##.#.## ##..## #####. ###### .##. ....## ###... #####. ##..## ##..## ..##.. .####. ..##.. ##
##..## .##. ##.... ....## ###### ....## ##..## ..##.. ##..## ....## ## .###. .. ##..## ##..## ##.... ##.... ##..## ##... ##...## ##..## ##..## ##.##. ....## ..##.. ##..## ####### ##..## ##.... ##..## .##. ....## ####.. ##.... ##..## ##..## .####. ..##.. .##... ##
##..## .##. ##.... ....## ...##. ....## ##..## ..##.. ##..## ....## .. ##.## .. ##..## ##..## ##.... ##.... ##..## ##... ##...## ##..## ##..## ##..## ....## ..##.. .####. ###.### ##..## ##.... ##..## .##. ##..## ##.##. ##.... ##.##. ##..## ##..## ..##.. ##.... ##
.####. #### ###### #####. ...##. #####. .####. ..##.. .####. .####. ## ..... .. ##..## #####. .##### ###### .##### ##### ##...## ##..## .####. ##..## #####. ..##.. ..##.. ##...## #####. ##.... ##..## #### .####. ##..## ##.... .##.## .####. ##..## ..##.. ###### ##`
  .trim()
  .split('\n')
  .map((row) => row.split(' '));

/** In pixels: the least at which Japanese, Arabic and Devanagari can be read. */
const TRACED_SIZE = 12;
/** In pixels. Longer text is cut off, since it could never be seen and might not fit in the atlas. */
const WIDEST = 256;

/** An accented or small letter is drawn as its plain capital. */
const glyphIndex = (character: string): number =>
  CHARACTERS.indexOf(character.normalize('NFKD').toUpperCase()[0]);

/** Text in a script that the font lacks: the browser shapes it, and each pixel is then ink or not. */
function traced(text: string, size: number): string[] {
  const [width, height] = [WIDEST, 2 * size];
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  // The strokes of bold Japanese would run together.
  pen.font = `${/[\u3040-\u9fff]/.test(text) ? 400 : 600} ${size}px sans-serif`;
  pen.direction = /[\u0590-\u08ff]/.test(text) ? 'rtl' : 'ltr';
  pen.textAlign = 'left';
  pen.fillText(text, 1, size + 4, width - 2);
  const { data } = pen.getImageData(0, 0, width, height);
  const length = Math.min(width, Math.ceil(pen.measureText(text).width) + 2);
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length }, (__, x) => (data[4 * (y * width + x) + 3] > 96 ? '#' : '.')).join(''),
  );
  const hasInk = (row: string): boolean => row.includes('#');
  return rows.slice(rows.findIndex(hasInk), rows.findLastIndex(hasInk) + 1 || undefined);
}

export const pixelFont = {
  /** Each row of `text`, with `#` for ink. */
  rows(text: string, tracedSize = TRACED_SIZE): string[] {
    const indices = Array.from(text, glyphIndex);
    if (indices.includes(-1)) return traced(text, tracedSize);
    return ROWS.map((glyphs) => indices.map((index) => glyphs[index]).join('.'));
  },

  /** `colours` run from the top down. */
  picture(text: string, colours: number[], scale = 1): Picture {
    const rows = this.rows(text);
    const height = rows.length * scale;
    return paint(Math.min(WIDEST, rows[0].length * scale), height, (x, y) =>
      rows[Math.floor(y / scale)][Math.floor(x / scale)] === '#'
        ? colours[Math.floor((y / height) * colours.length)]
        : 0,
    );
  },
};
