import { GameElement } from '../../src/element/game-element.ts';
import { tally, words } from '../storage/tally.ts';
import { find, mount, shown } from './harness.ts';

const backdrop = { glsl: 'vec3 scenery(vec2 p) { return vec3(0.2); }' };

/** Shows what the base element does by itself. Tests make moves through `context`. */
export class ToyTally extends GameElement {
  game = tally;
  cancelled = 0;

  createPresentation(context) {
    this.context = context;
    return {
      create: tally.rules.create,
      view: {
        world: () => ({ width: 1, height: 1 }),
        backdrop: () => backdrop,
        reset() {},
        react() {},
        draw: () => false,
      },
      controls: {
        keyDown: ({ code }) => code === 'KeyA' && context.play(1),
        cancel: () => this.cancelled++,
      },
      playsUnderSettings: () => this.hasAttribute('unhurried'),
      hud: ({ best }) => ({ stats: [{ label: words('Best'), value: best }] }),
      loadDeferred: async () => ({
        soundtrack: { effect() {}, music() {} },
        help: [{ icon: '', title: words('Add'), text: words('Reach 100.') }],
        describeResult: () => ({ title: words('Full'), starRule: words('Always two') }),
      }),
    };
  }
}
customElements.define('toy-tally', ToyTally);

export const toy = (attributes) => mount('toy-tally', attributes);
export const setupOf = (game) => game.snapshot().origin.setup;
export const dialogTitled = (game, title) => shown(game, () => find(game, 'h2')?.textContent === title);

export async function playing(attributes, ...moves) {
  const mounted = await toy(attributes);
  mounted.game.start();
  for (const move of moves) mounted.game.context.play(move);
  return mounted;
}

export async function afterLeaving(game, attributes) {
  game.remove();
  return toy(attributes);
}
