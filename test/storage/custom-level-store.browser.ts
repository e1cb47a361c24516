import { expect } from '@open-wc/testing';
import { currentLevels, revise } from '../../src/progress/revisions.ts';
import { CustomLevelStore } from '../../src/storage/custom-level-store.ts';
import { databaseNamed } from '../../src/storage/database.ts';

const change = (text: string, order: number) => ({ game: 'toy', order, content: { name: text, text } });

it('a customLevels keeps one row for a level, both sides of a divergence, and what it cannot read', async () => {
  const name = crypto.randomUUID();
  const customLevels = new CustomLevelStore(name);
  const { levels: table } = databaseNamed(name);
  const texts = async () => currentLevels(await customLevels.read('toy')).map(({ content }) => content.text);

  const first = revise(undefined, 'here', change('first', 1));
  const second = revise(first, 'here', change('second', 2));
  await Promise.all([customLevels.write(first), customLevels.write(second, first)]);
  expect(await table.toArray()).to.eql([second]);

  await customLevels.write(revise(first, 'there', change('rival', 3)), first);
  expect(await texts()).to.eql(['rival', 'second']);

  const newer = { ...first, id: 'newer', format: 2 };
  await table.put(newer);
  await customLevels.write(revise(second, 'here', { game: 'toy', order: 4 }), second);
  expect(await texts()).to.eql(['rival']);
  expect(await table.get('newer')).to.eql(newer);
  expect(await customLevels.read('another')).to.eql([]);
});
