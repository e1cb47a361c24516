import { bubbleSet } from './bubble-set.ts';

/** Two rings of petals round a smooth heart. They turn slowly. */
export const look = bubbleSet(/* glsl */ `
  float turn = angle * 1.5915 + time * .15;
  vec2 front = vec2((fract(turn) - .5) * .6283 * d, d - .8), back = vec2((fract(turn + .5) - .5) * .6283 * d, d - .9);
  float petal = length(front * vec2(1.08, 1)) - .27;
  outside = min(d - .8, min(petal, length(back * vec2(1.15, 1)) - .24));
  colour = mix(mix(deep, tint, .55), mix(tint, vec3(1), .15 + 2. * max(front.y + .02, 0.)) - .14 * (1. - smoothstep(0., .035, abs(front.x))), cover(petal * radius));
  colour = mix(colour, deep, cover((d - .8) * radius));
  colour = mix(colour, mix(tint, safe, .34 * (1. - d)), cover((d - .765) * radius));`);
