/**
 * Whether a level's text, or a link to it, is in format 2. It reads no more than the first header and its digit,
 * past comments, line breaks and a link's escapes.
 */
export const isFormat2 = (text: string): boolean =>
  /bazooka-level(?:[,;"+>`|]|%[\da-f]{2})*(\d)/i.exec(text.replace(/^[ \t"]*#(?!\/).*|\s/gm, ''))?.[1] ===
  '2';
