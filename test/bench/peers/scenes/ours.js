import { Renderer } from '../../../../src/render/renderer.ts';
import { angleOf, COUNT, eachFrame, HEIGHT, SIDE, tintOf, WIDTH, xOf, yOf } from './swarm.js';

const box = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
const backdrop = { glsl: 'vec3 scenery(vec2 p) { return vec3(0); }' };
const view = {
  world: () => box,
  backdrop: () => backdrop,
  draw(batch, _camera, _moment, sway) {
    for (let i = 0; i < COUNT; i++)
      batch.box(xOf(i, sway), yOf(i, sway), SIDE, SIDE).rotate(angleOf(i, sway)).tint(tintOf(i));
    return true;
  },
};
const moment = { time: 0, delta: 1 / 60, live: true };
const stage = new Renderer(view, document.body, { lost() {}, redraw() {} });
stage.resize(box, box);
eachFrame((sway) => stage.draw(sway, moment));
