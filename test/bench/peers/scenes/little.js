import * as little from 'littlejsengine';
import { angleOf, COUNT, HEIGHT, picture, SIDE, swayAt, tintOf, WIDTH, xOf, yOf } from './swarm.js';

const place = little.vec2();
const size = little.vec2(SIDE);
const colours = Array.from({ length: COUNT }, (_, i) =>
  little.rgb(...[16, 8, 0].map((shift) => ((tintOf(i) >> shift) & 255) / 255)),
);
let tile;

function init() {
  little.setCanvasFixedSize(little.vec2(WIDTH, HEIGHT));
  little.setCameraPos(little.vec2(WIDTH / 2, HEIGHT / 2));
  little.setCameraScale(1);
  tile = little.tile(0, SIDE, new little.TextureInfo(picture()));
}

function render() {
  const sway = swayAt(performance.now());
  for (let i = 0; i < COUNT; i++)
    little.drawTile(place.set(xOf(i, sway), yOf(i, sway)), size, tile, colours[i], angleOf(i, sway));
}

void little.engineInit(init, undefined, undefined, render);
