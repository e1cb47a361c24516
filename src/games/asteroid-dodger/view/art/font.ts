import { paint, type Picture } from '../../../../render/pixels/picture.ts';

const CHARACTERS = '0123456789!× ABCEGLMNORSTVW';

const ROWS = `
.####. .##. #####. #####. ##.##. ###### .####. ###### .####. .####. ## ..... .. .####. #####. .##### ###### .##### ##... ##...## ##..## .####. #####. .##### ###### ##..## ##...##
##..## ###. ....## ....## ##.##. ##.... ##.... ....## ##..## ##..## ## ..... .. ##..## ##..## ##.... ##.... ##.... ##... ###.### ###.## ##..## ##..## ##.... ..##.. ##..## ##...##
##..## .##. ....## ....## ##.##. #####. ##.... ...##. ##..## ##..## ## ##.## .. ##..## ##..## ##.... ##.... ##.... ##... ####### ###### ##..## ##..## ##.... ..##.. ##..## ##.#.##
##..## .##. .####. .####. ##.##. ....## #####. ...##. .####. .##### ## .###. .. ###### #####. ##.... #####. ##.### ##... ##.#.## ##.### ##..## #####. .####. ..##.. ##..## ##.#.##
##..## .##. ##.... ....## ###### ....## ##..## ..##.. ##..## ....## ## .###. .. ##..## ##..## ##.... ##.... ##..## ##... ##...## ##..## ##..## ##.##. ....## ..##.. ##..## #######
##..## .##. ##.... ....## ...##. ....## ##..## ..##.. ##..## ....## .. ##.## .. ##..## ##..## ##.... ##.... ##..## ##... ##...## ##..## ##..## ##..## ....## ..##.. .####. ###.###
.####. #### ###### #####. ...##. #####. .####. ..##.. .####. .####. ## ..... .. ##..## #####. .##### ###### .##### ##### ##...## ##..## .####. ##..## #####. ..##.. ..##.. ##...##`
  .trim()
  .split('\n')
  .map((row) => row.split(' '));

const MISSING = ['#####', '#...#', '#...#', '#...#', '#...#', '#...#', '#####'];
/** In pixels. Longer text is cut off, since it could never be seen and might not fit in the atlas. */
const WIDEST = 256;

/** An accented or small letter is drawn as its plain capital, and any other missing character as a box. */
const glyphIndex = (character: string): number =>
  CHARACTERS.indexOf(character.normalize('NFD').toUpperCase()[0]);

export const pixelFont = {
  /** Each row of `text`, with `#` for ink. */
  rows(text: string): string[] {
    const indices = Array.from(text, glyphIndex);
    return ROWS.map((glyphs, y) => indices.map((index) => glyphs[index] ?? MISSING[y]).join('.'));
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
