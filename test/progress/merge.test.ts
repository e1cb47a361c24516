import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { currentCopies, mergeCopies } from '../../src/progress/merge.ts';
import type { RunHead } from '../../src/progress/records.ts';
import { linkAfter } from '../../src/progress/records.ts';

function store(moves) {
  const links = [];
  for (const move of moves) links.push(linkAfter('run', links.at(-1)?.digest ?? '', [0, 'input', move]));
  return { links, head: { digest: links.at(-1)?.digest ?? '' } };
}

test('exactly the copies that no other extends survive, each with its whole log', () => {
  const logs = fc.uniqueArray(fc.stringMatching(/^[ab]{0,5}$/), { minLength: 1 });
  const property = fc.property(logs, (copies) => {
    const stored = copies.map(store);
    const branches = mergeCopies(
      stored.map(({ head }) => head),
      stored.flatMap(({ links }) => links),
    );
    assert.deepEqual(
      branches.map(({ links }) => links.map(({ entry }) => entry[2]).join('')),
      copies.filter((copy) => !copies.some((other) => other !== copy && other.startsWith(copy))),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a chain with a gap or a loop is kept, and marked unreadable', () => {
  const { head, links } = store('abc');
  assert.deepEqual(mergeCopies([head], links.slice(1)), [{ head, links: undefined }]);
  links[0].parent = head.digest;
  assert.deepEqual(mergeCopies([head], links), [{ head, links: undefined }]);
});

test('many copies of a long run cost no more steps than its log has', () => {
  let steps = 0;
  const links = Array.from({ length: 1000 }, (_, n) => ({
    run: 'run',
    digest: `${n + 1}`,
    get parent() {
      steps++;
      return n === 0 ? '' : `${n}`;
    },
  }));
  const heads = links.slice(-200).map(({ digest }) => ({ digest }) as RunHead);
  assert.deepEqual(currentCopies(heads, links), heads.slice(-1));
  assert.ok(steps <= 2 * links.length, `${steps} steps`);
});
