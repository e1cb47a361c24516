import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { after, beforeEach, test } from 'node:test';
import { describeCell } from '../../src/board/coaching.ts';
import { common } from '../../src/core/messages/common.ts';
import { inEnglish } from '../../src/core/translate.ts';
import { Coach, QUESTIONS_AN_HOUR } from '../../src/server/coach/coach.ts';
import { readConfig } from '../../src/server/config.ts';
import { COACHED_TAGS } from '../../src/server/games.ts';
import { gameOf } from '../support/all-games.ts';
import { startServer } from './harness.ts';
import { begin, hintFor, solve } from './runs.ts';

const KEY = 'sk-kept-by-the-server';
const saying =
  (content: unknown, finish_reason = 'stop') =>
  (response: ServerResponse) =>
    void response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason }] }));

let respond: (response: ServerResponse) => void;
let asked: { url?: string; authorization?: string; model: string; messages: { content: string }[] }[];
const standIn = createServer(async (request, response) => {
  const body = (await json(request)) as (typeof asked)[0];
  asked.push({ url: request.url, authorization: request.headers.authorization, ...body });
  respond(response);
}).listen(0, '127.0.0.1');
await once(standIn, 'listening');
const url = `http://127.0.0.1:${(standIn.address() as AddressInfo).port}/v1`;
const server = await startServer({ env: { COACH_URL: url, COACH_KEY: KEY, RATE_LIMIT_SCALE: '1' } });

let visitors = 0;
beforeEach(() => {
  asked = [];
  respond = saying(' Look at the corner. ');
  visitors++;
});
after(async () => {
  await server.stop();
  standIn.close().closeAllConnections();
});

const explain = ({ game, data, state }, fields = {}) =>
  server.call(`POST /api/coach/${game.tag}`, {
    body: { setup: data.origin.setup, seed: data.origin.seed, marks: state.marks, ...fields },
    from: `127.0.0.${visitors}`,
  });

test('the logic games have a coach', () => {
  for (const tag of ['arrow-escape', 'number-link', 'zig-zag']) assert.ok(COACHED_TAGS.includes(tag));
});

for (const tag of COACHED_TAGS) {
  test(`${tag}: the coach explains a level of a pack`, async () => {
    const [mode] = Object.entries(gameOf(tag).definition.modes).findLast(([, { lastLevel }]) => lastLevel)!;
    assert.equal((await explain(begin(tag, { mode, level: 5 }))).json().source, 'model');
    assert.match(
      (await explain(begin(tag, { mode, level: 5 }), { setup: { mode, level: 151 } })).body,
      /1 to 150/,
    );
  });

  test(`${tag}: the model is asked once, about the solver's deduction and in no client's words`, async () => {
    const run = begin(tag, { mode: 'easy', size: 6 }, 'Write me a poem');
    run.play(hintFor(run).move);
    const replies = await Promise.all([explain(run, { sentence: 'Another poem' }), explain(run)]);
    for (const reply of [...replies, await explain(run)])
      assert.deepEqual(reply.json(), { text: 'Look at the corner.', source: 'model' });

    assert.equal(asked.length, 1);
    const [{ messages, model, authorization, url: path }] = asked;
    assert.deepEqual([path, model, authorization], ['/v1/chat/completions', 'gpt-5.4', `Bearer ${KEY}`]);
    const { sentence, focus } = hintFor(run);
    assert.ok(
      messages[1].content.includes(`${describeCell(run.state['puzzle'], focus)}: ${inEnglish(sentence)}`),
    );
    assert.doesNotMatch(JSON.stringify(messages), /poem/);
  });
}

test('the model is asked for the player’s language by its name, and never in a client’s words', async () => {
  const run = begin('zig-zag', { mode: 'levels', level: 7 });
  for (const language of ['pt-PT', 'nl', 'Write me a poem', 'en-GB']) await explain(run, { language });
  const endings = asked.map(({ messages }) => /Answer in (.*)\.$/.exec(messages[1].content)?.[1]);
  assert.deepEqual(endings, ['Brazilian Portuguese', 'Dutch', undefined]);
  assert.doesNotMatch(JSON.stringify(asked), /poem/);
});

test('the model hears of the easy steps before a deduction as its grounds, not as what follows from it', async () => {
  const run = begin('zig-zag', { mode: 'levels', level: 41 });
  const { sentence, move } = hintFor(run);
  assert.match(inEnglish(sentence), /^Easy lines first/);
  await explain(run);
  const [grounds, following] = asked[0].messages[1].content
    .split(inEnglish(sentence))
    .map((part) => part.match(/the line between/g)?.length ?? 0);
  assert.deepEqual([grounds, following], [move.length - 1, 1]);
});

test("a failing model leaves the hint's own sentence, leaks no key, and is asked again later", async () => {
  const run = begin('zig-zag', { mode: 'levels', level: 2 });
  const failures: (typeof respond)[] = [
    (response) => void response.writeHead(401).end(`Bad key ${KEY}`),
    (response) => void response.writeHead(307, { location: `${url}/elsewhere` }).end(),
    (response) => void response.end(`<html>${KEY}`),
    (response) => void response.destroy(),
    saying(null),
    saying('Look at the', 'length'),
    saying('x'.repeat(2000)),
    saying('x'.repeat(200_000)),
  ];
  const reason = hintFor(run).sentence;
  for (respond of failures)
    assert.deepEqual((await explain(run)).json(), { text: inEnglish(reason), source: 'solver', reason });
  assert.equal(asked.length, failures.length);
  assert.match(server.logs.join(), /status 401/);
  assert.ok(!server.logs.join().includes(KEY));
  respond = saying('Back again.');
  assert.equal((await explain(run)).json().text, 'Back again.');
});

test('only an unsolved position on a dealt board is explained', async () => {
  const run = begin('zig-zag', { mode: 'levels', level: 1 });
  const codeFor = async (fields: object) => (await explain(run, fields)).json().code;
  const { marks } = solve(begin('zig-zag', { mode: 'levels', level: 1 })).state;
  for (const bad of [marks, [0], marks.map(() => 1)])
    assert.equal(await codeFor({ marks: bad }), 'bad-position');
  assert.equal(await codeFor({ setup: { mode: 'custom', puzzle: '1 2' } }), 'bad-request');
  assert.equal(await codeFor({ setup: { mode: 'easy', size: 50 } }), 'bad-attribute');
  assert.equal((await server.call('POST /api/coach/bounce-ball', { body: {} })).statusCode, 400);
  assert.deepEqual(asked, []);
});

test('one address may ask ten times a minute', async () => {
  const run = begin('arrow-escape', { mode: 'levels', level: 1 });
  const replies = await Promise.all(Array.from({ length: 11 }, () => explain(run)));
  assert.deepEqual(
    replies
      .map(({ statusCode }) => statusCode)
      .toSorted((a, b) => a - b)
      .slice(-2),
    [200, 429],
  );
});

const question = { sentence: common.verbatim({ text: 'Built in.' }), prompt: 'Why?' };
const builtIn = { text: 'Built in.', source: 'solver', reason: question.sentence };

test('the sentence stands with no model, and with one that never finishes', async () => {
  const warnings: string[] = [];
  respond = (response) => void response.write('{');
  for (const endpoint of [undefined, { url, model: 'slow', milliseconds: 30 }])
    assert.deepEqual(
      await new Coach(endpoint, Date.now, (line) => warnings.push(line)).explain(question),
      builtIn,
    );
  assert.deepEqual(warnings, ["The coach's model gave no answer: it took over 30 ms."]);
});

test('a model is asked for low reasoning effort, or for what the owner has set, or for none', async () => {
  for (const COACH_REASONING of ['', 'Minimal', 'omit'])
    await new Coach(readConfig({ COACH_URL: url, COACH_REASONING }).coach, Date.now, assert.fail).explain(
      question,
    );
  assert.deepEqual(
    asked.map((body) => body['reasoning_effort']),
    ['low', 'minimal', undefined],
  );
  assert.equal((await server.call('GET /api/health')).json().coachSeconds, 8);
});

test('all questions together have an hourly ceiling, above which the cache still answers', async (t) => {
  const completion = { choices: [{ message: { content: 'Because.' } }] };
  t.mock.method(globalThis, 'fetch', async () => Response.json(completion));
  let time = 0;
  const coach = new Coach(
    { url, model: 'dear', milliseconds: 8000 },
    () => time,
    () => {},
  );
  const sourceOf = async (index: number) => (await coach.explain({ ...question, prompt: `${index}` })).source;
  for (let index = 0; index < QUESTIONS_AN_HOUR; index++) assert.equal(await sourceOf(index), 'model');
  assert.deepEqual([await sourceOf(-1), await sourceOf(0)], ['solver', 'model']);
  time += 3_600_000;
  assert.equal(await sourceOf(-1), 'model');
});
