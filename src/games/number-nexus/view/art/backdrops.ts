import type { Backdrop } from '../../../../render/backdrop.ts';

export interface Background extends Backdrop {
  /** How many stars shine in front of it. */
  stars: number;
}

const background = (stars: number, drift: number, body: string): Background => ({
  stars,
  drift,
  glsl: /* glsl */ `float bell(float x) { return exp(-x * x); }
vec3 scenery(vec2 p) {${body}}`,
});

// Clouds that noise has stirred, in a diagonal bank, crossed by lanes of dust.
const nebula = /* glsl */ `
  vec2 stirred = p * 1.7 + 1.3 * vec2(fbm(p * 1.9 + 3.), fbm(p * 1.9 + 11.));
  float cloud = fbm(stirred), wisps = fbm(stirred * 2.6 + 7.);
  float bank = bell((p.x * .75 + p.y * .6 + cloud - .5) * 1.7);
  vec3 colour = mix(vec3(.039, .055, .153), vec3(.102, .122, .227), cloud * cloud);
  colour = mix(colour, vec3(.176, .106, .306), bank * smoothstep(.2, .6, cloud));
  vec3 gas = mix(vec3(.03, .34, .5), vec3(.42, .11, .42), smoothstep(-.55, .45, p.x * .8 - p.y * .7 + wisps - .5));
  colour += gas * (bank + .16) * smoothstep(.3, .9, cloud) * (.25 + 1.5 * wisps * wisps);
  colour += vec3(.4, .28, .3) * bank * pow(abs(cloud * wisps * 1.7), 4.);
  return colour * (1. - .55 * smoothstep(.48, .75, fbm(stirred * 1.5 + 23.)));`;

// The Milky Way, edge on, with a dark rift along it.
const starfield = /* glsl */ `
  float across = p.x * .8 - p.y * .6, cloud = fbm(p * 5.);
  float band = bell(across * 3.6 + cloud - .5);
  float rift = bell((across + (fbm(p * 3.5 + 9.) - .5) * .42) * 13.) * fbm(p * 11.);
  vec3 light = mix(vec3(.08, .15, .36), vec3(.42, .38, .42), band * band * cloud);
  return vec3(.008, .016, .05) + light * band * (.3 + cloud + .5 * pow(abs(noise(p * 170.)), 5.)) * max(0., 1. - 1.5 * rift);`;

// Two logarithmic arms round a warm core, on a tilted disc.
const galaxy = /* glsl */ `
  vec2 disc = mat2(.74, .95, -.67, 1.05) * p;
  float r = length(disc) + .001, cloud = fbm(disc * 7.);
  float phase = 2. * atan(disc.y, disc.x == 0. ? 1e-9 : disc.x) - 5.2 * log(max(r, .001)) + cloud * 2.2;
  float arms = pow(abs(.5 + .5 * sin(phase)), 2.) * smoothstep(.03, .25, r), fade = exp(-r * r * 1.7);
  vec3 colour = mix(vec3(.55, .26, .5), vec3(.14, .3, .72), smoothstep(.1, .55, r)) * fade * (.16 + arms * (.2 + cloud));
  colour += arms * fade * (vec3(.7, .2, .4) * pow(abs(fbm(disc * 24.) * 1.2), 6.) + .4 * pow(abs(noise(p * 150.)), 8.));
  colour *= 1. - .6 * smoothstep(.6, 1., sin(phase + 1.5)) * fbm(disc * 15.) * smoothstep(.05, .2, r);
  return vec3(.025, .018, .075) + colour + vec3(.75, .52, .5) * exp(-r * 9.) + vec3(.3, .4, .3) * exp(-r * 22.);`;

// Curtains with a bright lower hem, whose rays fade upward from green to violet.
const aurora = /* glsl */ `
  vec3 colour = mix(vec3(.012, .025, .09), vec3(.01, .09, .13), smoothstep(-1., 1., p.y));
  for (float i = 0.; i < 3.; i++) {
    float x = p.x + p.y * .14 + i * 3.7;
    float height = i * .56 - .42 + .13 * sin(x * 3.3 + i) + .16 * noise(vec2(x * 4., i)) - .22 * p.x - p.y;
    float rays = fbm(vec2(x * 17., height * .7 + i * 9.));
    float curtain = smoothstep(-.035, .03, height) * exp(-max(height, 0.) * (8.5 - 8. * rays));
    vec3 hue = mix(vec3(.08, .8, .5), vec3(.5, .2, .9), smoothstep(.02, .36, height));
    colour += hue * (curtain * (.15 + rays * .75) + .08 * bell(height * 5.)) * (.35 + .75 * noise(vec2(x * 2., 5.)));
  }
  return colour;`;

const minimal = /* glsl */ `
  return vec3(.022, .024, .036) + vec3(.06, .066, .1) * bell(length(p + vec2(0, .25)) * 1.3);`;

export const BACKGROUNDS: Record<string, Background> = {
  nebula: background(170, 0.05, nebula),
  starfield: background(520, 0.02, starfield),
  galaxy: background(200, 0.02, galaxy),
  aurora: background(120, 0.05, aurora),
  minimal: background(24, 0, minimal),
};
