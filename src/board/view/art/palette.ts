import type { Theme } from '../../../core/settings.ts';
import { contrast, mixColour } from '../../../render/colour.ts';
import type { Look } from '../../../render/looks.ts';
import type { FrameState } from '../../../render/view.ts';
import type { PanelTrim, Scenery } from './scenery.ts';

export const WHITE = 0xffffff;

export interface Palette {
  /** The panel, which shows between the cells. */
  board: number;
  cell: number;
  /** Text and strokes that lie straight on a cell. */
  ink: number;
  wall: number;
  accent: number;
  danger: number;
  hint: number;
  /** For crosses, and for lines that reach no number. */
  neutral: number;
  /** From 0 to 1: how much light things give off. At 0 they should cast shadows in its place. */
  glow: number;
  /** The earlier colours are the furthest apart. */
  paths: number[];
  /** Tells paths apart where all of `paths` are one colour. */
  pairs?: number[];
  /** The theme whose material its paths and arrows are made of. */
  finish: Theme;
  /** Without it, the scenery's. */
  panel?: PanelTrim;
}

export interface BoardLook extends Look {
  palette: Palette;
  /** Without it, the theme's. */
  scenery?: Scenery;
}

// prettier-ignore
const PATHS = [
  0xf0384a, 0x2b7bf3, 0x22b45e, 0xffc61a, 0x9b4dee, 0xff8419, 0x1fcbe0, 0xff7ac1,
  0x9fd62b, 0x9a5b2e, 0x0b8585, 0xc21a86, 0x8794a8, 0x4a45c4, 0xc3a6ff, 0x6f7d12,
];

const shaded = (toward: number, amount: number): number[] =>
  PATHS.map((colour) => mixColour(colour, toward, amount));

export const PALETTES: Record<Theme, Palette> = {
  light: {
    board: WHITE,
    cell: 0xe6eefa,
    ink: 0x4a4a4a,
    wall: 0x2c3a55,
    accent: 0x4a90e2,
    danger: 0xd0021b,
    hint: 0xcc7000,
    neutral: 0x7f8899,
    glow: 0,
    paths: PATHS,
    finish: 'light',
  },
  dark: {
    board: 0x10142b,
    cell: 0x212849,
    ink: 0xeef1ff,
    wall: 0xc9d3f5,
    accent: 0x8ab4f8,
    danger: 0xff6b7a,
    hint: 0xffd454,
    neutral: 0x7f89b5,
    glow: 0.35,
    paths: shaded(WHITE, 0.1),
    finish: 'dark',
  },
  neon: {
    board: 0x351875,
    cell: 0x10062a,
    ink: 0xf6efff,
    wall: 0xff4fd8,
    accent: 0x2ff3e0,
    danger: 0xff4d6a,
    hint: 0xf8e71c,
    neutral: 0x8f76c9,
    glow: 1,
    paths: shaded(WHITE, 0.14),
    finish: 'neon',
  },
  wooden: {
    board: 0xcfa268,
    cell: 0xf3dcb0,
    ink: 0x3f2812,
    wall: 0x4a2a10,
    accent: 0xb4531a,
    danger: 0xb3121f,
    hint: 0x0d8a7c,
    neutral: 0x8f7350,
    glow: 0,
    paths: shaded(0x3f2008, 0.13),
    finish: 'wooden',
  },
};

export const boardLookOf = ({ looks }: FrameState): BoardLook | undefined =>
  looks?.boardStyle as BoardLook | undefined;

/** Every colour on a board comes from this. */
export const paletteOf = (frame: FrameState): Palette => boardLookOf(frame)?.palette ?? PALETTES[frame.theme];

/** A board with more paths than there are colours uses them again. */
export const pathColour = ({ paths, pairs = paths }: Palette, index: number): number =>
  pairs[index % pairs.length];

/** For a label on any colour. One of white and black always reaches 4.5:1. */
export const inkOn = (colour: number): number => (contrast(colour, WHITE) >= 4.5 ? WHITE : 0);
