import { ballSet } from './ball-set.ts';

/** A glass globe of a potion that sways and fizzes. */
export const look = ballSet(/* glsl */ `
  float level = p.y + .5 + .06 * sin(p.x * 4. + time * 2. + tint.g * 20.);
  vec2 fizz = p * 3.2 + vec2(0, time * .8), within = fract(fizz) - .5;
  float bubble = cover((abs(length(within) - .12 - .12 * hash(fizz + 7.)) - .05) * radius / 3.2) * step(.45, hash(fizz));
  colour = mix(tint, vec3(1), .45 * bubble + .5 * (1. - smoothstep(0., .14, level)));
  colour = mix(colour, deep * .7, max(cover(level * radius), cover((.84 - d) * radius)));
  colour = mix(colour, tint * .45 + .5, cover((.93 - d) * radius)) + gloss;`);
