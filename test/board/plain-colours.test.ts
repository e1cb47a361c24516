import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { plainPalette } from '../../src/board/looks/plain.ts';
import { dialogColours, hudColours } from '../../src/element/plain-theme/interface-colours.ts';
import { contrast } from '../../src/render/colour.ts';

const colour = fc.integer({ min: 0, max: 0xffffff });
const names = ['scenery', 'board', 'path', 'text', 'accent', 'surface'];
const anyPage = fc.record(Object.fromEntries(names.map((name) => [name, colour])));
const forAnyPage = (check) => fc.assert(fc.property(anyPage, check), { seed: 1, numRuns: 300 });

const reaches = (ratio, ink, ground) =>
  assert.ok(contrast(ink, ground) >= ratio, `${ink.toString(16)} on ${ground.toString(16)}`);

test('whatever colours a page chooses, text reaches 4.5:1 and marks 3:1', () =>
  forAnyPage((page) => {
    const { cell, ink, wall, danger, hint, neutral, paths, pairs, panel } = plainPalette(page);
    assert.equal(cell, page.board);
    reaches(4.5, ink, cell);
    for (const mark of [wall, danger, hint, neutral, ...paths, ...pairs]) reaches(3, mark, cell);
    reaches(3, panel.rim, page.scenery);
    reaches(4.5, hudColours(page)['hud-text'], page.scenery);
    const dialog = dialogColours(page);
    for (const ground of [dialog.surface, dialog.raised])
      for (const text of [dialog.text, dialog.muted, dialog.lead]) reaches(4.5, text, ground);
    reaches(4.5, dialog['on-accent'], dialog.lead);
  }));

test('a colour that already reads is left as it is', () =>
  forAnyPage((page) => {
    const { paths, pairs, ink } = plainPalette(page);
    if (contrast(page.path, page.board) >= 3) assert.deepEqual([paths[1], pairs[0]], [page.path, page.path]);
    if (contrast(page.text, page.board) >= 7) assert.equal(ink, page.text);
  }));
