import type { Batch } from '../../../render/batch.ts';
import type { Camera, Size } from '../../../render/camera.ts';
import { approach } from '../../../render/easing.ts';
import type { FrameState, View } from '../../../render/view.ts';
import { type Background, BACKGROUNDS } from './art/backdrops.ts';
import { drawEdge, drawFrost } from './art/border.ts';
import { drawBubble } from './art/bubble.ts';
import { Forecast } from './art/forecast.ts';
import { drawLink, drawPull, drawPullRing, drawTrail } from './art/guide.ts';
import { materials } from './art/materials.ts';
import type { Orb } from './art/orb.ts';
import { ICE, swatchOf, WHITE } from './art/palette.ts';
import { Scene } from './art/scene.ts';
import { drawSky } from './art/sky.ts';
import { Tutorial } from './art/tutorial.ts';
import type { Hand } from '../controls/hand.ts';
import type { Layout } from './layout.ts';
import { FREEZE_TICKS } from '../rules/power-ups.ts';
import type { Merge, NexusEvent, State } from '../rules/state.ts';

const DANGER = 0xff8a80;
/** Anything fainter is not worth drawing. */
const FAINT = 0.01;

export class NexusView implements View<State, NexusEvent> {
  readonly materials = materials;
  readonly #scene: Scene;
  readonly #forecast = new Forecast();
  readonly #tutorial = new Tutorial();
  // Each of these eases between 0 and 1.
  #frost = 0;
  #ring = 0;

  constructor(
    private readonly hand: Hand,
    private readonly layout: Layout,
  ) {
    this.#scene = new Scene(layout);
  }

  world(_state: State, aspect: number): Size {
    return this.layout.fit(aspect);
  }

  backdrop({ settings }: FrameState): Background {
    return BACKGROUNDS[String(settings.background)];
  }

  reset(state: State): void {
    this.#scene.reset(state);
    this.#frost = Math.sign(state.frozen);
  }

  react(event: NexusEvent): void {
    this.#scene.react(event);
  }

  draw(batch: Batch, camera: Camera, moment: FrameState, state: State): boolean {
    const { delta, live, reducedMotion, settings } = moment;
    const { size } = this.layout;
    const { last, preview } = this.hand;
    const scene = this.#scene;
    const time = reducedMotion ? 0 : moment.time;
    const teaching = live && !settings.taught && !last;
    scene.scheme = String(settings.scheme);
    const moving = this.#updateOrbs(time, delta);
    this.#frost = approach(this.#frost, Math.sign(state.frozen), 4, delta);
    this.#ring = last ? approach(this.#ring, preview ? 1 : 0, 14, delta) : 0;

    drawSky(batch, camera, this.backdrop(moment).stars, time);
    drawEdge(batch, size);
    if (this.#frost > FAINT) drawFrost(batch, size, this.#frost, state.frozen / FREEZE_TICKS);
    if (teaching) this.#tutorial.drawLine(batch, scene.orbs, scene.scheme, delta);
    if (preview) this.#drawPull(batch, preview, time);
    if (last) this.#drawChain(batch);
    for (let i = 0; i < scene.orbs.length; i++) this.#drawOrb(batch, scene.orbs[i], time);
    if (teaching) this.#tutorial.drawHand(batch);
    const playing = scene.effects.draw(batch, moment);
    if (preview) this.#forecast.draw(batch, scene, preview, size, delta);
    else this.#forecast.hide();
    return moving || playing;
  }

  /** Returns true while any is on the move. */
  #updateOrbs(time: number, delta: number): boolean {
    const { hand } = this;
    const { orbs } = this.#scene;
    const pulse = 0.55 + 0.45 * Math.sin(time * 6);
    let moving = false;
    for (let i = orbs.length - 1; i >= 0; i--) {
      const orb = orbs[i];
      const { bubble } = orb;
      const linked = hand.chain.includes(bubble);
      // A quick player has taken it up before its cascade has played out.
      if (linked) orb.value = bubble.value;
      orb.update(this.layout, linked || bubble === hand.focus ? 1 : hand.suggests(bubble) ? pulse : 0, delta);
      if (orb.gone) orbs.splice(i, 1);
      moving ||= !orb.settled;
    }
    return moving;
  }

  #drawOrb(batch: Batch, orb: Orb, time: number): void {
    const { hand } = this;
    const { x, y, radius, bubble, alpha } = orb;
    const swatch = swatchOf(this.#scene.scheme, orb.value);
    drawBubble(batch, orb, swatch, time);
    if (this.#frost > FAINT)
      batch
        .circle(x, y, radius + 4)
        .outline(9)
        .tint(ICE, 0.55 * this.#frost * alpha);
    if (hand.removing)
      batch
        .circle(x, y, radius + 8)
        .outline(3)
        .tint(DANGER);
    else if (hand.chain.includes(bubble)) batch.circle(x, y, radius + 3).outline(5);
    else if (hand.suggests(bubble))
      batch
        .circle(x, y, radius + 9)
        .outline(2)
        .tint(swatch.light, orb.excited);
    if (bubble === hand.focus)
      batch
        .circle(x, y, radius + 15)
        .outline(3.5)
        .tint(WHITE, 0.9);
  }

  #drawChain(batch: Batch): void {
    const { chain, tip } = this.hand;
    const scene = this.#scene;
    const swatch = swatchOf(scene.scheme, chain[0].value);
    const orbs = chain.map((bubble) => scene.orbOf(bubble));
    for (let i = 1; i < orbs.length; i++) drawLink(batch, orbs[i - 1], orbs[i], swatch, 1);
    if (tip) drawTrail(batch, orbs[orbs.length - 1], this.layout.turn(tip), swatch);
  }

  #drawPull(batch: Batch, { bubble, stages, value }: Merge, time: number): void {
    const scene = this.#scene;
    const end = scene.orbOf(bubble);
    drawPullRing(batch, end, swatchOf(scene.scheme, value).light, this.#ring);
    for (const pulled of stages.slice(1).flatMap((stage) => stage.absorbed)) {
      drawPull(batch, scene.orbOf(pulled), end, swatchOf(scene.scheme, pulled.value).light, time);
    }
  }
}
