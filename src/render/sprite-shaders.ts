import { ARC, GLOW, GLYPH, SHAPE, SPRITES_PER_ROW } from './batch.ts';
import { NOISE } from './gl.ts';
import { CELL, EM_PIXELS, SHEET_COLUMNS } from './glyphs.ts';
import type { PixelShaders } from './pixels/shaders.ts';

// There are no attributes: each vertex finds its sprite in a texture, which software renderers run
// far faster than instancing. `frame` is the centre of the box and its half size, in world units.
// Those renderers also run every branch for every pixel, so all that can be is worked out here: an
// arc's end, and in a glyph's `v_place` its point on the sheet, its mipmap level and its magnification.
export const spriteVertex = (pixels?: PixelShaders): string => /* glsl */ `
uniform highp sampler2D sprites;
uniform sampler2D glyphs;
uniform vec4 frame;
uniform float pixel;
out vec4 v_place, v_tint, v_style;
out float v_opacity;
${pixels?.vertex ?? ''}
vec4 read(int sprite, int texel) {
  return texelFetch(sprites, ivec2(sprite % ${SPRITES_PER_ROW} * 3 + texel, sprite / ${SPRITES_PER_ROW}), 0);
}
void main() {
  int sprite = gl_VertexID / 6, vertex = gl_VertexID % 6;
  vec2 corner = vec2(50 >> vertex & 1, 44 >> vertex & 1) * 2. - 1.;
  vec4 place = read(sprite, 0);
  v_style = read(sprite, 2);
  vec2 point = corner * (place.zw + pixel) * step(1e-6, min(place.z, place.w));
  v_place = vec4(point, place.zw);
  if (v_style.x == ${ARC}.) {
    float sweep = clamp(v_style.y, 0., 1.) * 3.14159265;
    v_style.yzw = vec3(sin(sweep), cos(sweep), v_style.z / 2.);
  }
  if (v_style.x == ${GLYPH}.) {
    vec2 ems = corner * vec2(min(place.z + .06, ${CELL.width / EM_PIXELS / 2}), .68) * sign(place.z);
    int glyph = int(v_style.y);
    vec2 cell = vec2(glyph % ${SHEET_COLUMNS}, glyph / ${SHEET_COLUMNS}) + .5;
    vec2 texel = cell * vec2(${CELL.width}, ${CELL.height}) + ems * ${EM_PIXELS}.;
    sprite -= int(v_style.w);
    place = read(sprite, 0);
    point = (ems + vec2(v_style.z, 0)) * place.w;
    float texels = ${EM_PIXELS}. * pixel / max(place.w, 1e-6);
    v_place = vec4(texel / vec2(textureSize(glyphs, 0)), log2(max(texels, 1e-6)) - .5, max(1., 1. / texels));
  }
  vec4 paint = read(sprite, 1);
  v_tint = vec4(vec3(ivec3(paint.x) >> ivec3(16, 8, 0) & 255) / 255., clamp(paint.y, 0., 1.));
  v_opacity = 1. - paint.w;
  point = place.xy + point * cos(paint.z) + vec2(-point.y, point.x) * sin(paint.z);
  gl_Position = vec4((point - frame.xy) / frame.zw * vec2(1, -1), 0, 1);
  ${pixels ? 'unpack();' : ''}
}`;

const NO_MATERIALS =
  'vec4 material(int kind, vec2 point, vec2 size, vec3 tint, vec3 params) { return vec4(0); }';

// Magnified glyphs get their blurred edges steepened back to one pixel. Small ones use the mipmaps.
export const spriteFragment = (materials = NO_MATERIALS, pixels?: PixelShaders): string => /* glsl */ `
uniform sampler2D glyphs;
uniform float pixel, time;
in vec4 v_place, v_tint, v_style;
in float v_opacity;
out vec4 o_colour;
float cover(float outside) {
  return clamp(.5 - outside / pixel, 0., 1.);
}
${NOISE}
${materials}
${pixels?.fragment ?? ''}
float shapeCover(vec2 point, vec2 size, vec3 params) {
  float radius = min(params.x, min(size.x, size.y)), blur = pixel + params.z;
  vec2 beyond = abs(point) - size + radius;
  float depth = radius - length(max(beyond, 0.)) - min(max(beyond.x, beyond.y), 0.) + pixel / 2.;
  float outer = clamp(depth / blur, 0., 1.), inner = clamp((depth - params.y + params.z) / blur, 0., 1.);
  float amount = outer - inner * step(1e-6, params.y);
  return params.z > 0. ? amount * amount : amount;
}
float arcCover(vec2 point, float radius, vec2 end, float halfWidth) {
  point = vec2(abs(dot(point, end.yx)), point.x * end.x - point.y * end.y);
  radius -= halfWidth;
  float away = point.x * end.y > point.y * end.x ? distance(point, end * radius) : abs(length(point) - radius);
  return cover(away - halfWidth);
}
void main() {
  int kind = int(round(v_style.x));
  vec2 point = v_place.xy, size = v_place.zw;
  vec3 params = v_style.yzw;
  vec4 colour = vec4(v_tint.rgb, 1);
  if (kind == ${SHAPE}) {
    colour *= shapeCover(point, size, params);
  } else if (kind == ${GLOW}) {
    float near = max(0., 1. - dot(point, point) / (size.x * size.x));
    colour *= near * near * near;
  } else if (kind == ${ARC}) {
    colour *= arcCover(point, size.x, params.xy, params.z);
  } else if (kind == ${GLYPH}) {
    float ink = textureLod(glyphs, point, size.x).r;
    colour *= clamp((ink - .5) * size.y + .5, 0., 1.);
  } else {
    colour = ${pixels ? 'kind<0?pixelArt(point,size):' : ''}material(kind, point, size, v_tint.rgb, params);
  }
  o_colour = vec4(colour.rgb, colour.a * v_opacity) * v_tint.a;
}`;
