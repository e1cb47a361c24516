import { bubbleSet } from './bubble-set.ts';

/** A banded giant that turns slowly, with a night side and a thin atmosphere. */
export const look = bubbleSet(/* glsl */ `
  vec2 globe = mat2(.94, -.34, .34, .94) * p / (1. + .55 * sqrt(max(1. - d * d, 0.)));
  float height = globe.y * 19. + 2.6 * noise(globe * vec2(6, 9) + vec2(time * .2, tint.r * 40.)) + tint.g * 9.;
  float cloud = smoothstep(-.25, .25, sin(height)) * .7 + smoothstep(.5, .9, sin(height * 2.3)) * .3;
  colour = mix(tint, safe, cloud * .48);
  colour = mix(colour, deep * .35, smoothstep(.98, 1.2, distance(p, vec2(-.14, -.18))) * .92);
  colour += (tint * .5 + .4) * smoothstep(.9, 1., d) * (.45 + .5 * facing);`);
