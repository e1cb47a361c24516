import { shapes } from './shapes.ts';

// A big wheel against an amber dusk, striped tents, and strings of bulbs overhead.
export const fair = /* glsl */ `${shapes}
vec3 bulb(float index) {
  float which = mod(index, 3.);
  return which < 1. ? vec3(1, .7, .25) : which < 2. ? vec3(1, .25, .35) : vec3(.35, .85, .7);
}
vec3 wheel(vec3 colour, vec2 p, float radius) {
  float reach = length(p), step = 6.2832 / 14., angle = atan(p.y, p.x == 0. ? 1e-9 : p.x), spoke = round(angle / step);
  float frame = max(stroke(reach - radius, .004), stroke(reach - radius * .62, .0025));
  frame = max(frame, stroke(sin(angle - spoke * step) * reach, .002) * inside(radius - reach));
  frame = max(frame, max(stroke(abs(p.x) - p.y * .36, .007) * inside(p.y), inside(.022 - reach)));
  vec2 tip = radius * vec2(cos(spoke * step), sin(spoke * step)), car = p - tip - vec2(0, .026);
  frame = max(frame, inside(.024 - length(car)) * (1. - stroke(car.y + .004, .005) * stroke(car.x, .016)));
  return mix(colour, vec3(.06, .015, .08), frame) + .5 * bulb(mod(spoke + 14., 14.)) * (lamp(p - tip, .005) + .6 * lamp(p - tip * .62, .004));
}
vec3 tent(vec3 colour, vec2 p, float size, vec3 cloth) {
  p /= size;
  float rise = -p.y - .5, width = rise > 0. ? pow(max(1. - rise / .85, 0.), 1.7) : .92;
  float stripe = smoothstep(-.2, .2, sin(p.x / max(width, .02) * 12.));
  float eave = inside((rise + .05 + .06 * abs(sin(p.x * 12.))) * size);
  vec3 canvas = mix(cloth, vec3(.4, .24, .22), stripe) * (.4 + .4 * eave) * (1. - .3 * p.x);
  canvas = mix(canvas, vec3(.75, .36, .1) * (.9 + p.y), inside(((.42 + p.y) * .5 - abs(p.x)) * size));
  float flag = inside(min(p.x, .07 - abs(rise - .93) - p.x * .28) * size) + stroke(p.x * size, .002) * inside(1. - rise) * inside(rise);
  return mix(mix(colour, cloth, min(flag, 1.)), canvas, inside((width - abs(p.x)) * size - .001) * inside(-p.y));
}
vec3 scenery(vec2 p) {
  float wide = step(bottom, .55);
  vec2 land = p - vec2(0, mix(bottom * .47, .3, wide));
  float cloud = fbm(p * vec2(1.6, 7.) + fbm(p * 2.5));
  vec3 colour = vec3(.06, .015, .11) + vec3(.34, .05, .17) * exp(land.y * 2.) + vec3(.42, .2, 0) * exp(land.y * 5.);
  colour *= .7 + .55 * cloud;
  colour += step(.95, hash(floor(p * 45.))) * (1. - smoothstep(0., .13, length(fract(p * 45.) - .5))) * (1. - smoothstep(-.8, -.3, land.y)) * .6;
  colour = wheel(colour, land - mix(vec2(.2, -.4), vec2(.62, -.38), wide), .3);
  colour = mix(colour, vec3(.1, .02, .1), inside(land.y + .05 + .05 * fbm(vec2(p.x * 9., 1))));
  colour = tent(colour, land - vec2(mix(-.33, -.6, wide), 0), mix(.19, .27, wide), vec3(.5, .06, .13));
  colour = tent(colour, land - vec2(mix(.45, .98, wide), 0), .12, vec3(.2, .08, .42));
  colour = tent(colour, land - vec2(-.99, 0), .13, vec3(.06, .26, .28));
  float depth = max(land.y, 0.) + .1;
  float boards = smoothstep(0., .06, abs(fract(p.x / depth * 1.3) - .5));
  vec3 ground = (vec3(.04, .012, .05) + vec3(.34, .11, .05) * exp(-land.y * 7.)) * (.65 + .35 * boards) * (.7 + .6 * noise(vec2(p.x / depth * 9., 2. / depth)));
  colour = mix(colour, ground, inside(land.y)) * calm(p);
  for (float row = 0.; row < 2.; row++) {
    float span = .9 + .4 * row, cell = round(p.x * 14.), top = -bottom + .2 + .1 * row;
    vec2 sag = top + .1 * abs(cos((vec2(p.x, cell / 14.) / span + .3 * row) * 3.1416));
    colour = mix(colour, vec3(.02, 0, .04), stroke(p.y - sag.x, .0015));
    colour += .45 * calm(p) * bulb(cell + 99.) * lamp(p - vec2(cell / 14., sag.y + .008), .005);
  }
  return colour;
}`;
