import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import type { Locator } from 'playwright-core';
import { installIfMissing } from '../../scripts/browser.ts';
import { centreOf, type Shape } from '../../src/logic/shape.ts';

/** Its centre is in points from the top left of its page. */
export interface Word {
  text: string;
  x: number;
  y: number;
}

function run(command: string, pdf: Buffer, ...args: string[]): Buffer {
  installIfMissing({ [command]: 'poppler-utils' });
  return execFileSync(command, args, { input: pdf, stdio: 'pipe', maxBuffer: Infinity });
}

/** The words of each page, in reading order. */
export function pagesOf(pdf: Buffer): Word[][] {
  const [, ...pages] = String(run('pdftotext', pdf, '-bbox', '-', '-')).split('<page ');
  return pages.map((page) =>
    [...page.matchAll(/<word ([^>]+)>([^<]*)/g)].map(([, box, text]) => {
      const [left, top, right, bottom] = box.match(/-?[\d.]+/g)!.map(Number);
      return { text, x: (left + right) / 2, y: (top + bottom) / 2 };
    }),
  );
}

export const wordsOf = (pdf: Buffer): Word[] => pagesOf(pdf).flat();

/** The size in points of what is printed on a page, from 1, and how many shades of grey it has. */
export function inkOf(pdf: Buffer, page: number): { width: number; height: number; shades: number } {
  const image = run('pdftoppm', pdf, '-gray', '-r', '72', '-f', `${page}`, '-l', `${page}`, '-');
  const [, columns, rows] = image.toString('latin1', 0, 20).split(/\s/).map(Number);
  const pixels = image.subarray(-columns * rows);
  const [xs, ys] = [new Set<number>(), new Set<number>()];
  pixels.forEach((shade, at) => {
    if (shade > 250) return;
    xs.add(at % columns);
    ys.add(Math.floor(at / columns));
  });
  const span = (places: Set<number>): number => Math.max(...places) - Math.min(...places) + 1;
  return { width: span(xs), height: span(ys), shades: new Set(pixels).size };
}

/** A board's picture loads after `ready`. */
export const whenPrintable = (game: Locator): Promise<void> =>
  game.evaluate(async (element) => {
    for (;;) {
      dispatchEvent(new Event('beforeprint'));
      if (element.shadowRoot!.querySelector('.printed')) return;
      await new Promise(requestAnimationFrame);
    }
  });

export const textOf = (words: Word[]) => words.map(({ text }) => text).join(' ');

/**
 * The words are the board's numbers and no others, and they stand on a grid of square cells.
 * `numbered` has the cells of each number, from 1.
 */
export function assertShows(words: Word[], puzzle: Shape, numbered: number[][]) {
  const byPlace = (a, b) => Math.round(a.y / 4) - Math.round(b.y / 4) || a.x - b.x;
  const expected = numbered
    .flatMap((ends, index) => ends.map((cell) => ({ cell, text: `${index + 1}`, ...centreOf(puzzle, cell) })))
    .sort((a, b) => a.cell - b.cell);
  const found = words.toSorted(byPlace);
  assert.equal(textOf(found), textOf(expected));
  const scale = (found.at(-1)!.y - found[0].y) / (expected.at(-1)!.y - expected[0].y);
  for (const [index, word] of found.entries())
    for (const axis of ['x', 'y']) {
      const cells = (word[axis] - found[0][axis]) / scale;
      assert.ok(Math.abs(cells - expected[index][axis] + expected[0][axis]) < 0.05, `${word.text} is astray`);
    }
}
