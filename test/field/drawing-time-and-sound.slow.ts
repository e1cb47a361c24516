import assert from 'node:assert/strict';
import { after, test, type TestContext } from 'node:test';
import type { Locator } from 'playwright-core';
import { formatReplay, type Snapshot } from '../../src/core/formats.ts';
import { ALL_GAMES, rulesOf, sampleRun, type TestedGame } from '../support/all-games.ts';
import { collectErrors, launch, SMALL_PHONE } from '../support/browser.ts';
import { HOLD_TIME, showFrames } from '../support/frames.ts';
import { type Game, snapshotOf, start, statusOf } from '../support/game.ts';
import { mouse, waitOutDoubleTap } from '../support/gestures.ts';
import { type Host, openHost, scriptTag } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { assertTakesMove, embedOf, forEachGameAndExpansion, letSettle, pause, showSeed } from './games.ts';

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), site.stop()]));

/** Keeps pictures readable, paints only while `painting`, and notes each set of sprites that is sent to be drawn. */
const WATCH_DRAWING = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
  const gl = WebGL2RenderingContext.prototype;
  const { drawArrays, texSubImage2D } = gl;
  Object.assign(window, { painting: true, pictures: undefined });
  gl.drawArrays = function (...args) {
    if (painting) drawArrays.apply(this, args);
  };
  gl.texSubImage2D = function (...args) {
    const sprites = args[8] instanceof Float32Array;
    if (sprites) pictures?.add(args[8].reduce((sum, value) => sum + value));
    if (painting || !sprites) texSubImage2D.apply(this, args);
  };
}`;

const WATCH_SOUND = `window.AudioContext = class extends AudioContext {
  meter = new AnalyserNode(this);
  constructor() {
    super();
    this.meter.connect(super.destination);
    window.audio = this;
  }
  get destination() {
    return this.meter;
  }
  get sounding() {
    const samples = new Float32Array(2048);
    this.meter.getFloatTimeDomainData(samples);
    return this.state === 'running' && samples.some((sample) => sample > 0.005);
  }
}`;

/** The canvas's pixels as a PNG, and how many colours they have. */
const pictureOf = (game: Locator) =>
  game.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    await new Promise(requestAnimationFrame);
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
      willReadFrequently: true,
    })!;
    pen.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return {
      colours: new Set(pixels).size,
      digest: pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0),
    };
  });

/** Returns the game's status while the context was lost. */
const loseAndRestoreContext = (game: Locator) =>
  game.evaluate(async (element: Game) => {
    const canvas = element.shadowRoot!.querySelector('canvas')!;
    const control = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    control.loseContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
    // A context can be restored only after the event has been dispatched in full.
    await new Promise(requestAnimationFrame);
    const { status } = element;
    control.restoreContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
    return status;
  });

async function checkDisplays(subject: TestedGame, { page, game }: Host): Promise<void> {
  const replay = formatReplay(sampleRun(subject.tag, subject.mode));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const ends: Pick<Snapshot, 'tick' | 'state'>[] = [];
  for (const hertz of [30, 60, 144]) {
    await game.evaluate((element: Game, text) => element.watch(text), replay);
    await page.evaluate('pictures = new Set()');
    await showFrames(page, 2, hertz);
    const { tick, state } = await snapshotOf(game);
    ends.push({ tick, state });
    const pictures = await page.evaluate<number>('pictures.size');
    if (rulesOf(subject).tick)
      assert.ok(pictures > 0.9 * 2 * hertz, `${pictures} pictures in 2 s at ${hertz} Hz`);
  }
  assert.deepEqual(
    ends,
    ends.map(() => ({ tick: 120, state: ends[0].state })),
  );
}

async function checkHiding({ page, game }: Host): Promise<void> {
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await start(game);
  await hide(true);
  const left = await snapshotOf(game);
  await page.clock.fastForward('10:00');
  await page.evaluate('showFrame(600_000)');
  await hide(false);
  assert.deepEqual([await statusOf(game), await snapshotOf(game)], ['paused', left]);

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await start(game);
  await showFrames(page, 0.5);
  await page.clock.runFor(500);
  assert.ok((await snapshotOf(game)).tick - left.tick <= 31);
  assert.equal(await statusOf(game), 'playing');
}

forEachGameAndExpansion('drawing, time and sound', async (t, subject) => {
  const context = await browser.newContext(SMALL_PHONE);
  t.after(() => context.close());
  await context.clock.install();
  for (const script of [HOLD_TIME, WATCH_DRAWING, WATCH_SOUND]) await context.addInitScript(script);
  const host = await openHost(context, site, embedOf(subject, 'seed="first" storage="off"'));
  const { page, game } = host;

  await t.test('when a lost context is restored, the same picture comes back', async () => {
    const before = await pictureOf(game);
    await loseAndRestoreContext(game);
    assert.ok(before.colours > 20);
    assert.deepEqual(await pictureOf(game), before);
  });
  await page.evaluate('painting = false');

  await t.test('after an app switch suspends the sound, the next tap brings it back', async () => {
    await game.tap();
    await waitOutDoubleTap(page);
    await page.waitForFunction('window.audio?.sounding');
    const stoppedAt = await page.evaluate<number>('audio.suspend().then(() => audio.currentTime)');
    await assertTakesMove(subject, game);
    await page.waitForFunction(`audio.currentTime > ${stoppedAt + 0.5} && audio.sounding`);
    await game.evaluate((element) => element.setAttribute('muted', ''));
  });

  await t.test('a lost context pauses play, which then goes on from there', async () => {
    const run = await snapshotOf(game);
    assert.equal(await loseAndRestoreContext(game), 'paused');
    assert.deepEqual((await snapshotOf(game)).state, run.state);
    await start(game);
    await letSettle(subject, page);
    await assertTakesMove(subject, game);
  });

  await t.test('displays of 30, 60 and 144 Hz give one speed and one result, each frame new', () =>
    checkDisplays(subject, host),
  );

  if (!subject.mode) {
    await showSeed(game, 'third');
    await t.test('ten minutes in a hidden tab are a pause, with no catching up', () => checkHiding(host));
  }
  assert.deepEqual(host.errors, []);
});

/** A page with `count` games at half size, all in sight. */
async function openGallery(t: TestContext, count: number, script: string) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    deviceScaleFactor: 0.5,
    reducedMotion: 'reduce',
  });
  t.after(() => context.close());
  await context.addInitScript(script);
  const subjects = Array.from({ length: count }, (_, index) => ALL_GAMES[index % ALL_GAMES.length]);
  site.files.set(
    `gallery-${count}.html`,
    `<!doctype html><meta charset="utf-8">${ALL_GAMES.map(({ tag }) => scriptTag(`embed/${tag}.js`)).join('')}
    <body style="margin: 0; display: grid; grid: auto-flow 480px / repeat(8, 320px); scale: 0.5; transform-origin: 0 0">
    ${subjects.map(({ tag, calmAttributes }) => `<${tag} ${calmAttributes} storage="off" muted style="height: 480px"></${tag}>`).join('')}`,
  );
  const page = await context.newPage();
  const errors = collectErrors(page);
  await page.goto(`${site.url}gallery-${count}.html`);
  const games = await page.locator('body > *').all();
  for (const game of games) await game.evaluate((element: Game) => element.ready.catch(() => {}));
  return { page, errors, subjects, games };
}

test('each of 24 games on one page shows its picture, and plays when chosen', async (t) => {
  const { page, errors, subjects, games } = await openGallery(t, 24, HOLD_TIME + WATCH_DRAWING);
  for (const game of games) assert.ok((await pictureOf(game)).colours > 20);
  await page.evaluate('painting = false');
  for (const [index, game] of games.entries()) {
    await game.click();
    await waitOutDoubleTap(page);
    await assertTakesMove(subjects[index], game, mouse(page));
    const holdsContext = (canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')?.isContextLost() === false;
    assert.ok(await game.locator('canvas').evaluate(holdsContext));
    await pause(game);
  }
  assert.deepEqual(errors, []);
});

test('without WebGL2, each game says so in its element and by game-error', async (t) => {
  const script = `HTMLCanvasElement.prototype.getContext = () => null;
    window.heard = [];
    addEventListener('game-error', ({ detail }) => heard.push([detail.game, detail.code].join()));`;
  const { page, errors, subjects, games } = await openGallery(t, ALL_GAMES.length, script);
  for (const game of games) await game.getByRole('alert').getByText('This game needs WebGL2').waitFor();
  assert.deepEqual(
    await page.evaluate('heard.sort()'),
    subjects.map(({ tag }) => `${tag},no-webgl`).toSorted(),
  );
  assert.deepEqual(errors, []);
});
