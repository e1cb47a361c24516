// Plays in a language with no ASCII letters. An English word that reaches a canvas has bypassed the catalogue.
import { expect, nextFrame } from '@open-wc/testing';
import { defaultsOf } from '../../src/core/settings.ts';
import { createTranslate } from '../../src/core/translate.ts';
import { pixelFont } from '../../src/games/asteroid-dodger/view/art/font.ts';
import { manifests } from '../../src/games/index.ts';
import { Batch } from '../../src/render/batch.ts';
import { Camera } from '../../src/render/camera.ts';
import { glyphsOf, textWidth } from '../../src/render/glyphs.ts';
import { pseudo, PSEUDO_LANGUAGE } from '../support/pseudo-language.ts';
import { begin as beginDodger, fly } from './asteroid-dodger/pilot.ts';
import { aimingBot, begin as beginBounce, playOut, randomBot } from './bounce-ball/strategies.ts';
import { begin as beginNexus, plannerBot } from './number-nexus/strategies.ts';

const catalogues = import.meta.glob('../../src/{core,element,board,logic,games/*}/messages/*.ts', {
  eager: true,
});
const messages = Object.values(catalogues)
  .flatMap((module) => Object.values(module).flatMap(Object.values))
  .map((message) => (typeof message === 'function' ? message({}) : message))
  .filter((message) => message?.english);
const translation = Object.fromEntries(messages.map(({ code, english }) => [code, pseudo(english)]));
const translate = createTranslate(PSEUDO_LANGUAGE, translation);
globalThis.pocketArcadeTranslations = { [PSEUDO_LANGUAGE]: translation };

// The two ways to draw a letter. Views are imported after this, so that text painted at import is seen too.
const drawn = new Set();
for (const [owner, name] of [
  [Batch.prototype, 'label'],
  [pixelFont, 'rows'],
]) {
  const original = owner[name];
  owner[name] = function (text, ...rest) {
    drawn.add(text);
    return original.call(this, text, ...rest);
  };
}

/** One letter is a symbol, as in 16K. */
const untranslated = () => [...drawn].filter((text) => /[a-z]{2}/i.test(text));

const worded = new Set();
const t = (message) => (worded.add(message.code), translate(message));

/** Shows `run` in `view` from now on. Returns a function that draws a quarter of a second. */
function show(view, run) {
  const [batch, camera, box] = [new Batch(), new Camera(), { x: 0, y: 0, width: 390, height: 844 }];
  const settings = defaultsOf(run.game.settings);
  const frame = { time: 0, delta: 0.25, interpolation: 1, live: true, theme: 'dark', settings, t };
  const draw = () => {
    batch.clear();
    camera.fit(view.world(run.state, box.width / box.height), box, box);
    view.draw(batch, camera, frame, run.state);
  };
  view.reset(run.state);
  run.listen((event) => {
    view.react(event, run.state);
    draw();
  });
  return draw;
}

/** For each game with words on its canvas, play that shows every one of them. */
const LONG_PLAY = {
  async 'number-nexus'() {
    const { NexusView } = await import('../../src/games/number-nexus/view/view.ts');
    const { Layout } = await import('../../src/games/number-nexus/view/layout.ts');
    const { BubbleSelection } = await import('../../src/games/number-nexus/controls/selection.ts');
    const run = beginNexus('text');
    const selection = new BubbleSelection({ state: run.state });
    const view = new NexusView(selection, new Layout());
    const draw = show(view, run);
    for (let move = 0; move < 100; move++) {
      const input = plannerBot(run.state);
      selection.chain.push(...run.state.bubbles.filter(({ id }) => input.chain.includes(id)));
      draw();
      selection.chain.length = 0;
      run.play(input);
      run.advance(120);
    }
    view.react({ type: 'celebrate', value: 2048 });
    for (let frame = 0; frame < 20; frame++) draw();
  },

  async 'bounce-ball'() {
    const { BounceView } = await import('../../src/games/bounce-ball/view/view.ts');
    const { Aim } = await import('../../src/games/bounce-ball/controls/aim.ts');
    for (const [level, bot] of [
      [4, aimingBot],
      [8, aimingBot],
      [0, randomBot],
    ]) {
      const run = beginBounce(level);
      show(new BounceView(new Aim()), run);
      playOut(run, bot);
    }
  },

  async 'asteroid-dodger'() {
    const { DodgerView } = await import('../../src/games/asteroid-dodger/view/view.ts');
    const { gameOver } = await import('../../src/games/asteroid-dodger/view/game-over.ts');
    const run = beginDodger('text', 'storm');
    show(new DodgerView({ running: false }, () => true), run);
    fly(run, 120).advance(Infinity);
    gameOver.render({ score: 1234, isBest: true, stars: 3, time: 120, metrics: {}, t });
  },
};

describe('text on the canvas', function () {
  this.timeout(60_000);
  afterEach(() => drawn.clear());

  it('is caught if it is a literal', () => {
    new Batch()
      .label('BONUS', 0, 0, 9)
      .label(t({ code: 'common.score' }), 0, 0, 9)
      .label('16K', 0, 0, 9);
    pixelFont.picture('WOW', [1]);
    expect(untranslated()).eql(['BONUS', 'WOW']);
  });

  for (const { tag } of manifests) {
    it(`is translated as ${tag} starts`, async () => {
      await import(`../../src/games/${tag}/index.ts`);
      const game = Object.assign(document.createElement(tag), { lang: PSEUDO_LANGUAGE });
      game.setAttribute('storage', 'off');
      game.style.cssText = 'width: 240px; height: 420px';
      document.body.append(game);
      try {
        await game.ready;
        game.start();
        for (let frame = 0; frame < 10; frame++) await nextFrame();
        expect(game.status).equal('playing');
        expect(untranslated()).eql([]);
      } finally {
        game.remove();
      }
    });

    const codes = messages.map(({ code }) => code).filter((code) => code.startsWith(`${tag}.canvas.`));
    if (codes.length === 0) continue;
    it(`is translated throughout ${tag}`, async () => {
      await LONG_PLAY[tag]();
      expect(untranslated()).eql([]);
      expect(
        codes.filter((code) => !worded.has(code)),
        'messages that were never drawn',
      ).eql([]);
    });
  }
});

describe('a script whose letters join', () => {
  it('is drawn whole, across neighbouring cells, however many texts have come before', () => {
    const word = 'سلسلة';
    expect(textWidth(word)).below([...word].reduce((sum, letter) => sum + textWidth(letter), 0));
    for (let count = 0; count < 200; count++) {
      const cells = glyphsOf(`${word} ${count}`).map(({ index }) => index);
      expect(cells.at(-1) - cells[0]).equal(cells.length - 1);
      expect(Math.floor(cells[0] / 16))
        .equal(Math.floor(cells.at(-1) / 16))
        .and.below(25);
    }
    expect(glyphsOf('\u2066+20\u2069')).eql(glyphsOf('+20'));
  });
});

describe("Asteroid Dodger's pixel font", () => {
  it('draws an accented letter plainly, traces a script that it lacks, and cuts off long text', () => {
    expect(pixelFont.rows('Éa')).eql(pixelFont.rows('EA'));
    expect(pixelFont.rows('жи')).not.eql(pixelFont.rows('иж'));
    expect(pixelFont.rows('жи').join('')).include('#');
    expect(pixelFont.picture('W'.repeat(200), [1]).width).equal(256);
  });
});
