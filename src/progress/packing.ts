// A log is the same few words around different numbers. With the numbers moved to the end, a character for each,
// the words deflate to almost nothing. The dictionary and these steps are part of the stored format.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';

/** Digits split into such pieces without loss. Doubled, each is still one character of UTF-16. */
const NUMBER = /0|[1-9]\d{0,3}/g;
/** Packed text is JSON and line ends, which hold neither. */
const [GAP, END_OF_WORDS] = ['\x01', '\x02'];

/** The preset dictionary: text that logs and their headings often hold. */
const USUAL_TEXT =
  '"options":{"hearts":3,"power":1,"reload":1.5,"enemies":"level","weapon":"level","fireRate":"medium",' +
  '"accuracy":70,"tnt":"level","plain":"level","explosions":1,"gravity":1,"armour1":"level","weapon1":"level",' +
  '"armour2":"level","weapon2":"level","armour3":"level","weapon3":"level","armour4":"level","weapon4":"level",' +
  '"armour5":"level","weapon5":"level","armour6":"level","weapon6":"level","armour7":"level","weapon7":"level",' +
  '"armour8":"level","weapon8":"level","armour9":"level","weapon9":"level","armour10":"level","weapon10":"level"}' +
  '"options":{"bubbleCount":10,"floatSpeed":"medium","spawnRate":"medium"}' +
  '{"seed":"daily-0-00-00","options":{},"tick":0,"board":{"width":0,"height":0,"arrows":[[0,0],[0,0,0],"stops":[0,0],"walls":[[0,0],"pairs":[[0,0]],"fill":true}}' +
  '0 "undo"\n0 "hint"\n0 "lower"\n0 "raise"\n0 {"type":"swap"}\n0 {"type":"shoot","angle":-0,"power":0}\n0 {"type":"merge","chain":[0,0,0]}\n0 [[0,0],[0,0]]\n';
const dictionary = strToU8(USUAL_TEXT.replace(NUMBER, GAP));

/** With `steps`, each number is stored as its distance from the last. That suits the cells of a board, and not a log. */
export type Numbers = 'whole' | 'steps';

/** Deflated, in base 64. */
export function pack(text: string, numbers: Numbers = 'whole'): string {
  let [codes, last] = ['', 0];
  const words = text.replace(NUMBER, (digits) => {
    const step = Number(digits) - last;
    codes += String.fromCharCode(numbers === 'whole' ? step : step < 0 ? -2 * step - 1 : 2 * step);
    if (numbers === 'steps') last += step;
    return GAP;
  });
  return btoa(strFromU8(deflateSync(strToU8(words + END_OF_WORDS + codes), { dictionary }), true));
}

/** A piece inflates all at once, by a factor of up to 1,032, so the pieces are small. */
const PIECE = 256;

function inflate(packed: string, most: number): string {
  const bytes = strToU8(atob(packed), true);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let text = '';
  const append = (piece: Uint8Array): void => void (text += decoder.decode(piece, { stream: true }));
  const stream = new Inflate({ dictionary }, append);
  for (let at = 0; at < bytes.length; at += PIECE) {
    stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (text.length > most) throw new RangeError('The packed text is too long.');
  }
  return text;
}

/** Throws if the data is damaged, or as soon as it has inflated to more than `most` characters. */
export function unpack(packed: string, most: number, numbers: Numbers = 'whole'): string {
  const text = inflate(packed, most);
  const end = text.indexOf(END_OF_WORDS);
  let [next, last] = [end + 1, 0];
  return text.slice(0, end).replaceAll(GAP, () => {
    const code = text.charCodeAt(next++);
    return String(numbers === 'whole' ? code : (last += code % 2 ? -(code + 1) / 2 : code / 2));
  });
}
