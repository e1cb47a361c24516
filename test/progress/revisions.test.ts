import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { currentLevels, mergeRevisions, revise } from '../../src/progress/revisions.ts';

const RUNS = { seed: 1, numRuns: 200 };
const change = (text?: string, order = 0) => ({
  game: 'game',
  order,
  ...(text !== undefined && { content: { name: text, text } }),
});
const texts = (revisions) => currentLevels(revisions).map(({ content }) => content.text);

/** A forest of edits and deletes, with some records from a newer version, and each one's parent. */
function grow(steps) {
  const parents = new Map();
  for (const [i, { from, sitsOn, kind, order }] of steps.entries()) {
    const parent = [...parents.keys()][from % (i + 1)];
    const goesOn = parent && sitsOn && ![...parents.values()].includes(parent);
    const sitting = goesOn ? parent.id.split('/')[0] : `s${i}`;
    const revision = revise(parent, sitting, change(kind === 'delete' ? undefined : `text ${i}`, order));
    parents.set(kind === 'newer' ? { ...revision, format: 2, more: i } : revision, parent);
  }
  return parents;
}

const step = fc.record({
  from: fc.nat(30),
  sitsOn: fc.boolean(),
  kind: fc.constantFrom('edit', 'edit', 'edit', 'delete', 'newer'),
  order: fc.nat(5),
});
const threeCopies = fc.array(step, { minLength: 1, maxLength: 14, size: 'max' }).chain((steps) => {
  const parents = grow(steps);
  const copy = fc.shuffledSubarray([...parents.keys()]);
  return fc.record({ parents: fc.constant(parents), a: copy, b: copy, c: copy });
});

test('merging is commutative, associative and idempotent', () => {
  const property = fc.property(threeCopies, ({ a, b, c }) => {
    const merged = mergeRevisions(a, b);
    assert.deepEqual(merged, mergeRevisions(b, a));
    assert.deepEqual(mergeRevisions(merged, c), mergeRevisions(a, mergeRevisions(b, c)));
    assert.deepEqual(mergeRevisions(merged, merged, a), merged);
  });
  fc.assert(property, RUNS);
});

test('a revision goes only when a readable descendant is there, however many steps are missing', () => {
  const property = fc.property(threeCopies, ({ parents, a, b }) => {
    const descends = (later, earlier) =>
      parents.get(later) === earlier || (parents.get(later) && descends(parents.get(later), earlier));
    const both = [...a, ...b];
    const stays = (one) =>
      one.format > 1 || !both.some((other) => other.format === 1 && descends(other, one));
    assert.deepEqual(new Set(mergeRevisions(a, b)), new Set(both.filter(stays)));
  });
  fc.assert(property, RUNS);
});

test('a tombstone removes what it has seen, and spares an edit that it has not', () => {
  const first = revise(undefined, 'phone', change('first'));
  const deleted = revise(first, 'phone', change(undefined, 9));
  const edited = revise(first, 'laptop', change('edited', 1));
  assert.deepEqual(texts([first, deleted]), []);
  assert.deepEqual(texts([first, deleted, edited]), ['edited']);
});

test('diverged edits are both offered, and a damaged record is kept but not offered', () => {
  const first = revise(undefined, 'phone', change('first'));
  const edits = [revise(first, 'phone', change('here', 1)), revise(first, 'laptop', change('there', 2))];
  const damaged = { ...first, id: 'damaged', edits: null };
  assert.deepEqual(texts([first, ...edits, damaged]), ['there', 'here']);
  assert.ok(mergeRevisions(edits, [damaged]).includes(damaged));
});
