import { shapes } from './shapes.ts';

// A long hall: pointed windows full of moonlight, patterned paper, candles, and a chequered floor.
export const manor = /* glsl */ `${shapes}
// A pointed arch on a sill at y = 0.
float arch(vec2 p, float width, float height) {
  return min(-p.y, 2. * width - length(vec2(abs(p.x) + width, min(p.y + height, 0.))));
}
vec3 scenery(vec2 p) {
  float wide = step(bottom, .55), bay = mix(.62, .56, wide), tall = mix(.5, .34, wide);
  vec2 room = p - vec2(0, mix(bottom * .47, .3, wide));
  vec2 pane = vec2(mod(p.x + wide * bay / 2., bay) - bay / 2., room.y + .17);
  vec2 tile = p * vec2(44, 30);
  float damask = smoothstep(.1, .3, abs(cos(tile.x) + cos(tile.y) + .5 * cos(2. * tile.x) * sin(tile.y)) - .5);
  vec3 colour = vec3(.055, .05, .16) * (.75 + .35 * damask) * (.6 + .8 * fbm(p * 3.));

  float panel = max(abs(fract(p.x * 6.) - .5) / 6. - .062, abs(room.y + .065) - .036);
  colour = mix(colour, vec3(.075, .04, .12) * (1. + .9 * stroke(panel, .002) + stroke(room.y + .125, .004)), inside(room.y + .13));

  float glass = arch(pane, .115, tall);
  vec3 night = mix(vec3(.1, .16, .4), vec3(.3, .44, .66), fbm(p * vec2(3, 7)));
  night *= 1. - .7 * stroke(fbm(p * 5. + 3.) - .5, .007);
  float lead = max(stroke(abs(fract((pane.x + pane.y * .6) * 17.) - .5) / 17., .0008), stroke(abs(fract((pane.x - pane.y * .6) * 17.) - .5) / 17., .0008));
  float bars = max(stroke(arch(vec2(abs(pane.x) - .0575, pane.y), .0575, tall), .004), stroke(length(pane + vec2(0, tall + .125)) - .036, .004));
  colour += vec3(.05, .08, .18) * exp(min(glass, 0.) * 14.);
  colour = mix(colour, vec3(.13, .12, .27), inside(glass + .018));
  colour = mix(colour, night * (1. - .45 * lead) * (1. - .85 * bars), inside(glass));

  float drape = abs(pane.x) - .1 - .05 * smoothstep(0., 1., (pane.y + tall + .2) / (tall + .1));
  float cloth = inside(drape) * inside(.185 - abs(pane.x)) * inside(pane.y + tall + .24);
  colour = mix(colour, vec3(.2, .035, .15) * (.6 + .4 * sin(drape * 230.)), cloth);

  vec2 sconce = vec2(bay / 2. - abs(pane.x), room.y + .36);
  vec2 candle = vec2(sconce.x - .034 * min(round(sconce.x / .034), 1.), sconce.y + .016 * step(sconce.x, .017));
  colour = mix(colour, vec3(.3, .22, .12), max(stroke(length(sconce - vec2(0, .04)) - .034, .003) * inside(sconce.y - .04), stroke(sconce.x, .003) * stroke(sconce.y - .06, .04)));
  colour = mix(colour, vec3(.45, .45, .5), stroke(candle.x, .004) * stroke(candle.y - .026, .015));
  colour += vec3(.2, .6, .45) * (lamp(candle * vec2(1, .55), .004) + .25 * exp(-length(sconce) * 12.));

  float depth = max(room.y, 0.) + .2;
  float chequer = smoothstep(-.06, .06, sin((p.x * 1.6 + 1.1) / depth * 3.1416) * sin((p.x * 1.6 - 1.1) / depth * 3.1416));
  float beam = (1. - smoothstep(.08, .13, abs(mod(p.x * .2 / depth + wide * bay / 2., bay) - bay / 2.)));
  vec3 floor = mix(vec3(.025, .02, .07), vec3(.1, .1, .22), chequer) * (1. + 1.1 * beam) * (.3 + .8 * exp(-room.y * 4.));
  colour = mix(colour, floor, inside(room.y));
  return (colour + vec3(.08, .12, .22) * exp(-abs(room.y) * 14.) * fbm(p * vec2(4, 12))) * calm(p);
}`;
