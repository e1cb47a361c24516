import { execFileSync } from 'node:child_process';
import { installIfMissing } from '../../scripts/browser.ts';

/** The words of a PDF in reading order, each with its centre in points. */
export function wordsOf(pdf: Buffer): { text: string; x: number; y: number }[] {
  installIfMissing({ pdftotext: 'poppler-utils' });
  const page = execFileSync('pdftotext', ['-bbox', '-', '-'], { input: pdf, encoding: 'utf8' });
  return [...page.matchAll(/<word ([^>]+)>([^<]*)/g)].map(([, box, text]) => {
    const [left, top, right, bottom] = box.match(/-?[\d.]+/g)!.map(Number);
    return { text, x: (left + right) / 2, y: (top + bottom) / 2 };
  });
}
