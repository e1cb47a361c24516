import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contrast, mixColour } from '../../src/render/colour.ts';

test('contrast follows WCAG, in either order', () => {
  assert.equal(contrast(0x000000, 0xffffff).toFixed(2), '21.00');
  assert.equal(contrast(0xffffff, 0x767676).toFixed(2), '4.54');
  assert.equal(contrast(0x0000ff, 0xffffff).toFixed(2), '8.59');
});

test('colours mix channel by channel', () => {
  assert.equal(mixColour(0xff0010, 0x00ff30, 0.25), 0xbf4018);
});
