import { shapes } from './shapes.ts';

// A galleon that lists on the sea bed, under shafts of light, between stands of kelp.
export const wreck = /* glsl */ `${shapes}
float mast(vec2 p, float height) {
  float yards = max(stroke(p.y + height * .85, .004) * stroke(p.x, .07), stroke(p.y + height * .56, .004) * stroke(p.x, .1));
  float rag = fbm(p * vec2(34, 5) + height * 40.);
  float sail = stroke(p.x, .09) * inside(p.y + height * .56) * inside(rag * .26 - .03 - p.y - height * .56);
  float ropes = stroke(abs(p.x) - (p.y + height) * .3, .0008);
  return max(max(stroke(p.x, .006), max(yards, .6 * ropes)), .6 * sail) * inside(p.y + height) * inside(-p.y);
}
vec3 galleon(vec3 colour, vec2 p) {
  p = mat2(.985, -.17, .17, .985) * p;
  float deck = -.13 - .3 * p.x * p.x - .06 * inside(-p.x - .2);
  float hull = inside(p.y - deck) * inside(.36 - abs(p.x) - (p.y + .17) * (p.x > 0. ? .9 : .25));
  float rig = max(max(mast(p - vec2(-.12, -.1), .48), mast(p - vec2(.14, -.1), .37)), stroke(p.y + .01 + p.x * .45, .004) * stroke(p.x - .41, .09));
  colour = mix(colour, vec3(.01, .055, .1), rig * .9);
  colour = mix(colour, vec3(.015, .06, .095) * (.8 + .5 * smoothstep(-.6, .6, sin((p.y + .3 * p.x * p.x) * 300.))), hull);
  return colour + vec3(.3, .55, .25) * lamp(vec2(mod(p.x, .085) - .0425, p.y + .085 + .3 * p.x * p.x), .007) * stroke(p.x + .04, .29) * hull;
}
float kelp(vec2 p, float count, float seed) {
  float cell = floor(p.x * count), luck = hash(vec2(cell, seed)), height = (.15 + .6 * luck) * smoothstep(.2, .55, abs(cell + .5) / count);
  float stem = (fract(p.x * count) - .5) / count + .014 * sin(p.y * 19. + luck * 9.);
  return inside(min(.013, (p.y + height) * .09) * (.7 + .3 * sin(p.y * 90.)) - abs(stem) - .001);
}
vec3 scenery(vec2 p) {
  float wide = step(bottom, .55), down = (p.y + bottom) / (2. * bottom);
  vec2 bed = p - vec2(0, mix(bottom * .5, .33, wide));
  float slant = (p.x - .5) / (p.y + bottom + .9);
  float shafts = smoothstep(.35, .9, noise(vec2(slant * 16., 1))) + .5 * noise(vec2(slant * 41., 5));
  vec3 colour = mix(vec3(.01, .1, .2), vec3(.02, .24, .31), smoothstep(.2, .75, down)) + vec3(.03, .13, .14) * shafts * (1. - down);
  vec2 shoal = p * vec2(17, 30) + vec2(0, 2. * sin(p.x * 4.)), fish = fract(shoal) - .5;
  float body = max((1. - smoothstep(.2, .26, length(fish * vec2(1, 1.5)))), step(abs(fish.y), fish.x - .18) * step(fish.x, .38));
  colour *= 1. - .25 * body * step(.66, noise(floor(shoal) * .22 + 7.)) * step(.45, hash(floor(shoal)));
  colour = mix(colour, vec3(.015, .14, .21), inside(bed.y + .04 + .22 * fbm(vec2(p.x * 3., 4))));
  colour = mix(colour, vec3(.01, .13, .15), kelp(bed, 15., 2.));
  colour = galleon(colour, bed - vec2(mix(.02, -.62, wide), .01));
  float dune = bed.y + .03 * sin(p.x * 5. + 1.), depth = max(dune, 0.) + .15;
  float ripple = (1. - smoothstep(0., .1, abs(noise(vec2(p.x * 3., 1.4) / depth * 2.) - .5)));
  colour = mix(colour, vec3(.008, .035, .075) + (vec3(.05, .15, .15) + vec3(.02, .08, .08) * ripple) * exp(-dune * 5.), inside(dune));
  return mix(colour, vec3(.004, .04, .06), kelp(bed - vec2(0, .22), 9., 6.) * inside(.3 - bed.y) * (1. - smoothstep(.15, .3, bed.y))) * calm(p);
}`;
