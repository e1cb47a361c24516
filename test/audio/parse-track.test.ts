import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseTrack } from '../../src/audio/parse-track.ts';

const track = (section, form = 'a') => ({
  tempo: 60,
  beatsPerBar: 4,
  chords: { C: 'C3 E4 G4', D: 'D3 F#4 Bb4' },
  parts: { lead: { wave: 'sine' }, low: { wave: 'sine', transpose: -12 } },
  sections: { a: { chords: 'C D', ...section } },
  form,
});
const written = (...args) =>
  parseTrack(track(...args)).notes.map(({ at, pitch, hold }) => `${at}:${pitch}:${hold}`);

test('steps share their bar, and a hold crosses the bar line', () => {
  assert.deepEqual(written({ lead: 'A4 . - C5 | - x' }), ['0:69:1', '3:72:3', '6:60:2']);
});

test('a pattern repeats and follows the chords', () => {
  assert.deepEqual(written({ low: '1 *' }), ['0:36:2', '2:52:2', '2:55:2', '4:38:2', '6:54:2', '6:58:2']);
});

test('sections follow the form, with all parts in time order', () => {
  const { notes, duration } = parseTrack(track({ lead: '. | 2?', low: '1 | .' }, 'a a'));
  assert.equal(duration, 16);
  assert.equal(notes.map(({ at, level }) => `${at}${level < 1 ? '?' : ''}`).join(' '), '0 4? 8 12?');
});

test('a slip in the notation is named', () => {
  assert.throws(() => written({ lead: 'H4' }), /no note "H4"/);
  assert.throws(() => written({ lead: '4' }), /no chord note "4"/);
  assert.throws(() => written({ drums: 'x' }), /no part "drums"/);
  assert.throws(() => written({ chords: 'E' }), /no chord "E"/);
  assert.throws(() => written({}, 'b'), /no section "b"/);
});
