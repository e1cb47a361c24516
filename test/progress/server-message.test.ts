import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createTranslate, inEnglish } from '../../src/core/translate.ts';
import { serverMessage } from '../../src/progress/server-message.ts';
import { tooMany } from '../../src/server/errors.ts';
import { limitErrors } from '../../src/server/messages/limits.ts';

test("a server's reason can be translated after it has been through JSON", () => {
  const { reason, message } = tooMany(limitErrors.requests, 600_000);
  const read = serverMessage(JSON.parse(JSON.stringify(reason)), message);
  const t = createTranslate('en', { 'server.limit.minutes': '{count} min' });
  assert.deepEqual(
    [message, t(read)],
    ['Too many requests. Try again in 10 minutes.', 'Too many requests. Try again in 10 min.'],
  );
});

test('a reason that is missing or malformed gives way to the English', () => {
  const reasons = [
    undefined,
    'text',
    { code: 'a' },
    { code: 'a', english: '{' },
    { code: 'a', english: '{b}', params: { b: {} } },
  ];
  for (const reason of reasons) assert.equal(inEnglish(serverMessage(reason, 'As {sent}.')), 'As {sent}.');
});
