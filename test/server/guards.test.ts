// Walks every route, so a new one is held to the same rules without a test of its own.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { inEnglish } from '../../src/core/translate.ts';
import { VERSION } from '../../src/server/version.ts';
import { startServer, type TestServer } from './harness.ts';

const server = await startServer();
after(() => server.stop());

const { paths } = (await server.call('GET /api/openapi.json')).json();
const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, described]) => ({
    pattern: `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`,
    line: `${method.toUpperCase()} ${path.replace(/\{\w+\}/g, 'x')}`,
    ...described,
  })),
);
const json = { 'content-type': 'application/json' };

function assertRefused(response, status: number, message: RegExp, line: string): void {
  const body = response.json();
  assert.deepEqual([response.statusCode, Object.keys(body)], [status, ['code', 'message', 'reason']], line);
  assert.equal(inEnglish(body.reason), body.message, line);
  assert.match(body.message, message, line);
  assert.equal(response.headers['access-control-allow-origin'], '*', line);
}

test('openapi.json describes every route that the router has', () => {
  const parents: string[] = [];
  const printed = server.app.printRoutes({ commonPrefix: false }).trim().split('\n');
  const served = printed.flatMap((line) => {
    const [, indent, part, methods] = /^(.*?)── (\S+) \((.*)\)$/.exec(line)!;
    parents.splice(indent.length >> 2, Infinity, part);
    const called = methods.split(', ').filter((method) => method !== 'HEAD' && method !== 'OPTIONS');
    return called.map((method) => `${method} ${parents.join('')}`);
  });
  assert.deepEqual(new Set(routes.map(({ pattern }) => pattern)), new Set(served));
  for (const { line, summary, responses } of routes)
    assert.ok(summary && (responses[200] ?? responses[204]) && responses['4XX'], line);
});

test('only these routes answer a stranger, and the others refuse a missing or made-up token', async () => {
  const isOpen = ({ security }) => security.length !== 1;
  const changing = routes
    .filter((route) => isOpen(route) && !route.line.startsWith('GET'))
    .map(({ line }) => line);
  assert.deepEqual(
    changing,
    ['account', 'account/join', 'account/recover', 'coach/x'].map((path) => `POST /api/${path}`),
  );
  for (const { line } of routes.filter((route) => !isOpen(route))) {
    assertRefused(await server.call(line), 401, /needs a token/, line);
    assertRefused(await server.call(line, { token: 'made-up' }), 401, /signed out/, line);
  }
});

test('every route refuses a body over its stated size, and one that breaks its schema', async () => {
  const { token } = await server.signUp();
  for (const { line, requestBody, 'x-body-bytes': bytes } of routes.filter(
    ({ line }) => !line.startsWith('GET'),
  )) {
    const send = (body: string, headers = json) =>
      server.call(line.replace(/(boards|coach)\/x/, '$1/zig-zag'), { token, body, headers });
    assertRefused(await send(' '.repeat(bytes + 1)), 413, new RegExp(bytes.toLocaleString('en')), line);
    assertRefused(await send('{"a":'), 400, /not valid JSON/, line);
    assertRefused(await send('a=1', { 'content-type': 'text/plain' }), 415, /application\/json/, line);
    if (!requestBody) {
      assert.ok(bytes <= 16, line);
      continue;
    }
    const fields = Object.keys(requestBody.content['application/json'].schema.properties);
    const operators = JSON.stringify(Object.fromEntries(fields.map((field) => [field, { $ne: null }])));
    for (const body of ['', 'null', '7'.padEnd(bytes), operators])
      assertRefused(await send(body), 400, /body is not valid \(.+\)/, line);
  }
});

test('every route has a rate limit, for each address', async (t) => {
  const strict = await startServer({ env: { RATE_LIMIT_SCALE: '0.0001' } });
  t.after(() => strict.stop());
  for (const { line } of [...routes, { line: 'GET /api/missing' }]) {
    assert.notEqual((await strict.call(line)).statusCode, 429, line);
    const second = await strict.call(line);
    assertRefused(second, 429, /Try again in \d+ s/, line);
    assert.ok(Number(second.headers['retry-after']) > 0, line);
    assert.notEqual((await strict.call(line, { from: '192.0.2.1' })).statusCode, 429, line);
  }
});

test('X-Forwarded-For counts only when it comes from a proxy that was named', async (t) => {
  const env = { RATE_LIMIT_SCALE: '0.0001' };
  const [wary, told] = [
    await startServer({ env }),
    await startServer({ env: { ...env, TRUST_PROXY: '10.0.0.0/8' } }),
  ];
  t.after(() => Promise.all([wary.stop(), told.stop()]));
  async function secondStatus({ call }: TestServer, from: string, clients = ['192.0.2.1', '192.0.2.2']) {
    const [first, second] = clients.map((client) => ({ from, headers: { 'x-forwarded-for': client } }));
    await call('GET /api/health', first);
    return (await call('GET /api/health', second)).statusCode;
  }
  assert.equal(await secondStatus(wary, '10.0.0.1'), 429);
  assert.equal(await secondStatus(told, '10.0.0.1'), 200);
  assert.equal(await secondStatus(told, '198.51.100.1'), 429);
  assert.equal(await secondStatus(told, '10.0.0.1', ['192.0.2.3, 192.0.2.9', '192.0.2.4, 192.0.2.9']), 429);
});

test('an app on another origin may send a token to any route, but no cookie', async () => {
  for (const { line } of routes) {
    const [method, url] = line.split(' ');
    const asking = { origin: 'https://static.example', 'access-control-request-method': method };
    const { statusCode, headers } = await server.call(`OPTIONS ${url}`, { headers: asking });
    const allowed = (what: string) => headers[`access-control-allow-${what}`];
    assert.deepEqual([statusCode, allowed('origin'), allowed('credentials')], [204, '*', undefined]);
    assert.ok(
      `${allowed('methods')}`.includes(method) && `${allowed('headers')}`.includes('authorization'),
      line,
    );
  }
});

test('health answers anybody', async () => {
  assert.deepEqual((await server.call('GET /api/health')).json(), {
    name: 'pocket-arcade',
    version: VERSION,
    status: 'ok',
    signUps: 'open',
    coach: false,
    coachSeconds: 0,
  });
});
