import { mix } from '../core/maths.ts';

// Colours are 0xrrggbb, in sRGB.

const channel = (colour: number, shift: number): number => (colour >> shift) & 255;

export function mixColour(from: number, to: number, amount: number): number {
  let mixed = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    mixed |= Math.round(mix(channel(from, shift), channel(to, shift), amount)) << shift;
  }
  return mixed;
}

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(a: number, b: number): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const luminance = (colour: number): number =>
  0.2126 * linear(channel(colour, 16)) +
  0.7152 * linear(channel(colour, 8)) +
  0.0722 * linear(channel(colour, 0));

function linear(byte: number): number {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}
