import { backdropsOf } from './backdrops.ts';

// A moon over two ridges of firs and gravestones, and a neon floor that runs off into mist.
// `bottom` is the box's lower edge. The middle stays dark, since the balls hang there, and in a tall
// box the moon is a crescent, so that nobody takes it for one.
const glsl = /* glsl */ `
uniform float bottom;
float under(float depth) {
  return smoothstep(-.002, .002, depth);
}
float hill(float x, float seed) {
  return .02 + .07 * noise(vec2(x * 3., seed)) + .13 * min(x * x, 1.);
}
float firs(vec2 p, float count, float seed) {
  float cell = floor(p.x * count) + .5, x = cell / count, tall = (.8 + 1.6 * hash(vec2(cell, seed))) / count;
  float up = (-p.y - hill(x, seed)) / tall + .2;
  return max(under(p.y + hill(p.x, seed)), under((1. - up) * (.5 - .2 * fract(up * 5.)) / count - abs(p.x - x)));
}
float graves(vec2 p) {
  float cell = floor(p.x * 9.), luck = hash(vec2(cell, 4));
  vec2 q = vec2(p.x - (cell + .5) / 9. + p.y * (luck - .5) * .4, p.y + .03 + .025 * luck);
  float stone = .019 - length(vec2(q.x, min(q.y, 0.)));
  float cross = max(min(.006 - abs(q.x), q.y + .028), min(.006 - abs(q.y + .004), .021 - abs(q.x)));
  return under(luck > .6 ? cross : stone) * step(.12, abs(p.x));
}
vec3 scenery(vec2 p) {
  float wide = step(bottom, .55), side = mix(.45, 1., smoothstep(.2, .5, abs(p.x)));
  vec2 land = p - vec2(0, bottom * .6), moon = p - mix(vec2(.22, bottom * .46 - .3), vec2(.6, -.13), wide);
  float cloud = fbm(p * vec2(2.2, 6.) + fbm(p * 3.)), away = length(moon) - mix(.105, .15, wide);
  vec3 colour = vec3(.035, .015, .1) + side * (vec3(.42, .06, .42) * exp(-abs(land.y) * 3.6) + vec3(.13, .06, .3) * cloud * cloud);
  colour += side * step(.93, hash(p * 45.)) * hash(p * 45. + 9.) * (1. - smoothstep(0., .14, length(fract(p * 45.) - .5)));
  colour += vec3(.1, .26, .3) * exp(-max(away, 0.) * 9.) * (.15 + .85 * wide);
  colour = mix(colour, vec3(.8, 1, .95) - vec3(.3, .26, .14) * smoothstep(.3, .8, fbm(moon * 12.)), under(-away) * mix(.4 * under(length(moon + vec2(.04, .025)) - .098), .92, wide));
  colour = mix(colour, vec3(.12, .05, .24), smoothstep(.5, .75, cloud) * .7);
  colour = mix(colour, vec3(.12, .035, .23) * (.4 + .6 * side), firs(land + vec2(0, .03), 24., 2.));
  colour = mix(colour, vec3(.045, .015, .11), firs(land - vec2(0, .3 - .3 * smoothstep(.15, .6, abs(p.x))), 11., 7.));
  colour += vec3(.1, .3, .42) * exp(-abs(land.y) * 22.) * (.3 + cloud) * side;
  colour = mix(colour, vec3(.03, .01, .08), max(graves(land), under(land.y)));
  float depth = max(land.y, 0.) + .06;
  vec2 grid = abs(fract(vec2(p.x * 1.1, .6) / depth + .5) - .5) * vec2(depth / 1.1, depth * depth / .6);
  return colour + under(land.y) * side * (vec3(.36, .07, .46) * (1. - smoothstep(0., .0045, min(grid.x, grid.y))) * smoothstep(0., .1, land.y) + vec3(.22, .06, .36) * exp(-depth * 14. + .8) * (.4 + cloud));
}`;

export const graveyard = backdropsOf(glsl);
