import { fitSky, SKY_GLSL } from '../../../view/art/backdrop.ts';
import { Sky } from '../../../view/art/sky.ts';
import { FIELD } from '../../../rules/state.ts';

/** Everything in a sky is large and dim, so that it is never taken for a hazard. */
interface SectorSky {
  /** Five shades of its gas, then two that take the place of the last two in patches. */
  gas: number[];
  /** Five shades of its landmark. */
  shades: number[];
  /** The landmark's centre and radius. */
  landmark: [x: number, y: number, radius: number];
  /** GLSL that paints the landmark over `colour`. `q` is the place, in its radii from its centre, and `r` how far. */
  paint: string;
}

const SKIES: SectorSky[] = [
  {
    gas: [0x080a24, 0x111a48, 0x1f2f78, 0x3556b0, 0x6a9ae0, 0x5a3a9a, 0xb070c8],
    shades: [0x080b26, 0x0f2058, 0x163878, 0x265a98, 0x5c98c0],
    landmark: [-34, 128, 84],
    paint: /* glsl */ `
      if (r >= 1.) return max(colour, tone(.8 * exp((1. - r) * 22.)));
      vec2 globe = q / (1. + sqrt(max(0., 1. - r * r)));
      float light = .12 + .5 * ball(q * vec2(-1, 1)) * .9 + pow(max(0., r), 24.) * .3;
      float clouds = smoothstep(.52, .66, fbm(globe * vec2(5, 11) + fbm(globe * 7.) * 1.5));
      colour = tone(light + .3 * clouds);
      if (clouds < .3 && fbm(globe * 5. + 9.) > .52) colour *= vec3(.8, 1.05, .55);`,
  },
  {
    gas: [0x050c1c, 0x0a1c34, 0x12344e, 0x1f5a72, 0x4a94a4, 0x27407a, 0x5a78b8],
    shades: [0x071226, 0x122c4c, 0x23507a, 0x437fa4, 0x8cc0d4],
    landmark: [120, 84, 44],
    paint: /* glsl */ `
      vec2 tilted = mat2(.87, -.5, .5, .87) * q;
      float ring = length(tilted * vec2(1, 3.4)), bands = noise(vec2(tilted.x, tilted.y * 9. + tilted.x * tilted.x));
      if (r < 1.) colour = tone(ball(q) * (.5 + .4 * bands) + .1);
      float grooves = noise(vec2(ring * 7., 0));
      if (ring > 1.35 && ring < 3.9 && grooves > .28 && (tilted.y > 0. || r > 1.))
        colour = max(colour * .6, tone(.16 + .42 * grooves - ring * .03 + .1 * hash(p)));`,
  },
  {
    gas: [0x0e0b12, 0x1f171c, 0x3a2820, 0x5e4226, 0x94703a, 0x34402e, 0x5e6c42],
    shades: [0x0b0b12, 0x1a1c28, 0x2c3142, 0x474e62, 0x77809a],
    landmark: [44, 104, 74],
    paint: /* glsl */ `
      vec2 tilted = mat2(.9, .44, -.44, .9) * q * vec2(1, 1.5);
      float out_ = length(tilted), angle = atan(tilted.y, tilted.x == 0. ? 1e-9 : tilted.x), torn = noise(p / 5.) * .3;
      bool whole = abs(angle + .75) > .36 + torn && abs(angle - 2.3) > .04 + torn / 2.;
      float plate = hash(floor(vec2(angle * 9., out_ * 12.)));
      if (whole && out_ < 1. && abs(sin(angle * 3.)) * out_ < .085) colour = tone(.26 + .16 * plate);
      if (out_ < .24) colour = tone(.2 + .4 * ball(tilted / .24) + .1 * plate);
      if (whole && abs(out_ - 1.) < .14) {
        colour = tone(.3 + .2 * plate - (out_ - 1.) * sin(angle) * 1.6 - .2 * step(.9, fract(angle * 4.5)));
        if (abs(out_ - 1.) < .015 && plate > .5 && fract(angle * 27.) < .5) colour = vec3(.62, .45, .2);
      }`,
  },
  {
    gas: [0x14060f, 0x2a0a18, 0x4c1220, 0x7a2222, 0xb04a26, 0x5c1640, 0x94305a],
    shades: [0x2a0a18, 0x4e121c, 0x78221c, 0xa2421e, 0xc8722c],
    landmark: [-92, 96, 112],
    paint: /* glsl */ `
      float angle = atan(q.y, q.x == 0. ? 1e-9 : q.x), cells = fbm(p / 7. + fbm(p / 16.) * 2.);
      if (r < 1.) return tone(.3 + .55 * cells + .3 * pow(max(0., r), 30.) + .3 * (1. - r));
      float rays = fbm(vec2(angle * 14., r * 1.5));
      float loops = min(abs(length(q - vec2(.97, -.24)) - .21), abs(length(q - vec2(.88, .48)) - .13));
      float glow = exp((1. - r) * 6.) * (.15 + .75 * rays) + .55 * cells * (1. - smoothstep(0., .04, loops));
      colour = mix(colour, max(colour, tone(glow)), step(.06, glow));`,
  },
  {
    gas: [0x040e16, 0x082028, 0x0c3a40, 0x14605c, 0x2c9478, 0x34286a, 0x62449a],
    shades: [0x06141c, 0x0c3038, 0x14545a, 0x22827c, 0x5cc0a4],
    landmark: [68, 120, 90],
    paint: /* glsl */ `
      vec2 flow = q * 1.3 + fbm(q * 1.7 + 4.) * 1.5;
      float vein = abs(noise(flow * 1.4) - .5), fine = abs(noise(flow * 3.4 + 8.) - .5);
      float glow = max(.62 * exp(-vein * 26.), .4 * exp(-fine * 20. - vein * 4.));
      colour = max(colour * (.6 + vein), tone(glow));`,
  },
  {
    gas: [0x040309, 0x0d0820, 0x1c1040, 0x341a66, 0x5c3094, 0x4a1444, 0x7c2a5c],
    shades: [0x07050f, 0x1e1044, 0x44207a, 0x82389a, 0xd08ab4],
    landmark: [68, 112, 100],
    paint: /* glsl */ `
      vec2 tilted = mat2(.8, -.6, .6, .8) * q * vec2(1, 1.35);
      float out_ = length(tilted), turn = log(max(1e-6, out_ + .02)) * 3.2;
      vec2 wound = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * tilted;
      float arms = .5 + .5 * sin(2. * atan(wound.y, wound.x == 0. ? 1e-9 : wound.x));
      float glow = (arms * (.3 + fbm(wound * 7.)) * .62 + .14) * exp(-out_ * .7) * smoothstep(.04, .22, out_);
      colour = max(colour * smoothstep(.3, 1.6, out_), tone(glow));`,
  },
];

const STAR_COLOUR = 0x93a3cf;

const glslOf = ({ paint }: SectorSky): string => /* glsl */ `${SKY_GLSL}
uniform vec3 landmark;
vec3 tone(float light) {
  return ramp(light, 0xcba98);
}
vec3 withLandmark(vec3 colour, vec2 p) {
  vec2 q = (p - landmark.xy) / landmark.z;
  float r = length(q);
  ${paint}
  return colour;
}
vec3 scenery(vec2 p) {
  p = p * box.z + box.xy;
  float beside = smoothstep(60., 110., abs(p.x - ${FIELD.width / 2}.));
  float cloud = fbm(p / 80. + fbm(p / 50. + landmark.z) * 1.4 + landmark.x);
  float gas = max(0., cloud - .32) * mix(1.15, 1.9, beside) + .08;
  return withLandmark(cluster(ramp(gas, noise(p / 90. + 5.) + .2 * hash(p) > .68 ? 0x76321 : 0x54321), p), p);
}`;

/** By sector. */
export const createSkies = (): Sky[] =>
  SKIES.map((sky) => {
    const { gas, shades, landmark } = sky;
    return new Sky((bounds) => {
      const { density, uniforms } = fitSky(bounds, [0, ...gas, ...shades, STAR_COLOUR]);
      const [planetX, planetY] = landmark;
      return { glsl: glslOf(sky), density, planetX, planetY, uniforms: { ...uniforms, landmark } };
    });
  });
