// Usage: npm run translate -- LANGUAGE [list [COUNT] | merge]. docs/languages.md describes it.
import { text } from 'node:stream/consumers';
import { TRANSLATED } from '../src/core/languages.ts';
import { formatBatch, mergeBatch, pending } from './translations/batch.ts';
import { allMessages, allNotes } from './translations/catalogues.ts';
import { readEntries, writeEntries } from './translations/files.ts';

const [language, command = 'list', count = 'Infinity'] = process.argv.slice(2);
if (!TRANSLATED.includes(language) || !['list', 'merge'].includes(command) || !(Number(count) >= 0)) {
  console.error(`Usage: npm run translate -- ${TRANSLATED.join('|')} [list [COUNT] | merge < BATCH]`);
  process.exit(2);
}

const messages = await allMessages();
if (command === 'merge') {
  const batch = await text(process.stdin);
  const { entries, faults } = mergeBatch(language, messages, readEntries(language), batch);
  await writeEntries(language, entries);
  for (const fault of faults) console.error(`Refused ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
const left = pending(language, messages, readEntries(language));
if (command === 'list') console.log(formatBatch(left.slice(0, Number(count)), allNotes()));
console.log(`// ${left.length} of ${messages.length} left`);
