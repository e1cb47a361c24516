import type { Theme } from '../../../../core/settings.ts';

/** A sprite's kind is its finish. */
export const FINISHES: Record<Theme, number> = { light: 0, dark: 1, neon: 2, wooden: 3 };

const BEND_RADIUS = 0.36;

/**
 * A sprite is one cell of an arrow's track, which comes in from the left. Pieces meet edge to edge, so
 * one pass paints body, shadow and glow with no doubling at the joints. `params` holds how far along the
 * track the tail and the head are from this cell, and then 2 × the turn (-1, 0 or 1) + the swell (below 1).
 * `along` and `aside` straighten the track out, so the arrow itself is only a capsule and a triangle.
 */
export const materials = /* glsl */ `
vec4 paint(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) {
  float turn = round(params.z / 2. - .2), swell = params.z - 2. * turn, along = point.x, aside = abs(point.y);
  if (turn != 0.) {
    vec2 spoke = vec2(point.x, -point.y * turn) + ${BEND_RADIUS}, fan = max(spoke, 1e-5);
    aside = abs(length(fan) + min(max(spoke.x, spoke.y), 0.) - ${BEND_RADIUS});
    along = min(spoke.x, 0.) - min(spoke.y, 0.) + ${BEND_RADIUS} * (atan(fan.x, max(spoke.y, 1e-5)) * 1.2732 - 1.);
  }
  vec2 head = vec2(along - params.y, aside), corner = head - vec2(-.1, .21), edge = vec2(.36, -.21);
  float body = length(vec2(along - min(max(along, params.x - .12), params.y), aside)) - .115;
  float tip = min(length(corner - edge * clamp(dot(corner, edge) / .1737, 0., 1.)), length(vec2(corner.x, max(corner.y, 0.))));
  if (corner.x > 0. && dot(corner, vec2(.21, .36)) < 0.) tip = -tip;
  float outside = min(body, tip - .085) - swell * .05;
  float lit = dot(vec2(dFdx(outside), dFdy(outside)), vec2(-.4, .9)) / pixel;
  float rim = smoothstep(-.1, 0., outside), halo = clamp(1. - outside / .25, 0., 1.) * (1. - smoothstep(.38, .5, aside));
  halo *= halo;
  vec3 colour = mix(tint * (1. - rim * .16), vec3(1), .08) + rim * lit * .17;
  vec4 ground = vec4(tint * .1, .3) * (1. - smoothstep(-.03, .07, outside + lit * .04));
  if (kind == ${FINISHES.dark}) ground += vec4(tint * halo * .16, 0);
  if (kind == ${FINISHES.neon}) {
    colour = mix(tint * 1.15, vec3(1), (1. - smoothstep(-.13, -.03, outside)) * .75);
    ground = vec4(tint * halo * (.6 + swell * .4), 0);
  }
  if (kind == ${FINISHES.wooden}) {
    colour = mix(tint, vec3(.5, .28, .12), .14) * (.82 + .3 * noise(vec2(head.x * 1.5, aside * 38.))) * (1. - rim * max(lit, 0.) * .4);
    ground = mix(vec4(1, .96, .85, 1) * (1. - smoothstep(.03, .07, outside)) * max(-lit, 0.) * .8, vec4(.22, .11, .04, 1), cover(outside - .022));
  }
  return mix(ground, vec4(min(colour, 1.), 1), cover(outside)) * step(max(abs(point.x), abs(point.y)), .5 + pixel * .02);
}`;
