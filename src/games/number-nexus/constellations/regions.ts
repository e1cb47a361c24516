import type { Message } from '../../../core/catalogue.ts';
import { regionMessages as m } from './messages/regions.ts';

export const LEVELS_PER_REGION = 10;

/** A constellation. Each of its levels lights one of its stars. */
export interface Region {
  name: Message;
  /** The night, two colours of cloud, and the chart's lines. */
  colours: [night: number, cloud: number, glow: number, ink: number];
  /** In a box of 100 × 100. */
  stars: [x: number, y: number][];
  /** The pairs of stars that a line joins. */
  lines: [from: number, to: number][];
}

/** Each stroke lists the stars that it passes, one digit each. */
const linesOf = (strokes: string): Region['lines'] =>
  strokes
    .split(' ')
    .flatMap((stroke) =>
      Array.from(stroke.slice(1), (to, index): [number, number] => [Number(stroke[index]), Number(to)]),
    );

// prettier-ignore
export const REGIONS: Region[] = [
  {
    name: m.lantern, colours: [0x081233, 0x1d4a9c, 0xc9703a, 0xffd98a], lines: linesOf('012345671 27 89'),
    stars: [[50, 3], [50, 18], [70, 32], [76, 60], [66, 90], [34, 90], [24, 60], [30, 32], [50, 76], [50, 52]],
  },
  {
    name: m.heron, colours: [0x041c26, 0x0e6b6b, 0x58b889, 0xa8f5dc], lines: linesOf('01234563 678 69'),
    stars: [[6, 20], [30, 10], [39, 27], [31, 45], [57, 41], [92, 66], [52, 64], [56, 81], [50, 98], [74, 84]],
  },
  {
    name: m.ferry, colours: [0x190d2e, 0x6a2a7c, 0xe0645c, 0xffc4b0], lines: linesOf('401234 45675 78 795'),
    stars: [[4, 68], [26, 90], [74, 90], [96, 66], [50, 72], [50, 58], [86, 52], [50, 6], [68, 8], [16, 56]],
  },
  {
    name: m.whale, colours: [0x030f2b, 0x0b4f9e, 0x27b4d6, 0x9fe2ff], lines: linesOf('0123670 3453 786 19'),
    stars: [[3, 58], [19, 38], [48, 40], [75, 56], [79, 28], [98, 44], [56, 73], [20, 73], [44, 90], [25, 14]],
  },
  {
    name: m.moth, colours: [0x150a1e, 0x4d2a8f, 0xb83f8c, 0xe9c2ff], lines: linesOf('01246704 23456 809'),
    stars: [[50, 36], [6, 22], [16, 57], [29, 86], [50, 66], [71, 86], [84, 57], [94, 22], [37, 10], [63, 10]],
  },
  {
    name: m.crown, colours: [0x1c0c14, 0x86263a, 0xdb9630, 0xffe6a1], lines: linesOf('012345670 284 39'),
    stars: [[18, 84], [5, 34], [32, 56], [50, 22], [68, 56], [95, 34], [82, 84], [50, 92], [50, 72], [50, 4]],
  },
];

export const regionIndexOf = (level: number): number => Math.floor((level - 1) / LEVELS_PER_REGION);

/** Which of its constellation's stars a level lights. */
export const starIndexOf = (level: number): number => (level - 1) % LEVELS_PER_REGION;
