import { FLIPPED, PAIR, PIXELS, SOLID } from './frames.ts';

/** What pixel art adds to the shaders of the sprite and backdrop passes. */
export interface PixelShaders {
  /** Defines `void unpack()`, which the sprites' vertex shader runs last. */
  vertex: string;
  /** Defines `vec4 pixelArt(vec2 point, vec2 size)`. */
  fragment: string;
  /** Defines `vec2 snap(vec2 uv)`. */
  backdrop: string;
}

// Nearest-neighbour sampling makes art pixels uneven, and they shimmer as they move. This steers a
// linear filter to be flat inside each, and to blend only within the device pixel that an edge crosses.
const CRISP = /* glsl */ `
vec2 crisp(vec2 texel, vec2 blend) {
  vec2 edge = round(texel);
  return edge + clamp((texel - edge) / min(blend, 1.), -.5, .5);
}`;

export const PIXEL_SHADERS: PixelShaders = {
  vertex: /* glsl */ `
out vec4 v_frame, v_cut;
vec2 split(float pair) {
  return vec2(int(pair) % ${PAIR}, int(pair) / ${PAIR});
}
void unpack() {
  int style = ${PIXELS} - int(v_style.x);
  v_frame = vec4(split(v_style.y), max(split(v_style.z), 1.));
  v_cut = vec4(split(v_style.w), (style & ${FLIPPED}) > 0 ? -1 : 1, (style & ${SOLID}) > 0);
}`,

  fragment: /* glsl */ `${CRISP}
uniform sampler2D atlas;
in vec4 v_frame, v_cut;
vec4 pixelArt(vec2 point, vec2 size) {
  vec2 texel = min(max(crisp(point * vec2(v_cut.z, 1) + size, vec2(pixel)), .5), 2. * size - .5);
  vec2 beyond = abs(point) - size, uv = v_frame.xy + mod(texel + v_cut.xy, v_frame.zw);
  vec4 colour = textureLod(atlas, uv / vec2(textureSize(atlas, 0)), 0.);
  return vec4(mix(colour.rgb, colour.aaa, v_cut.w) * v_tint.rgb, colour.a) * cover(max(beyond.x, beyond.y));
}`,

  backdrop: /* glsl */ `${CRISP}
vec2 snap(vec2 uv) {
  vec2 size = vec2(textureSize(picture, 0));
  return crisp(uv * size, fwidth(uv) * size) / size;
}`,
};
