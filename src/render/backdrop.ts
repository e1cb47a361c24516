import { bindFramebufferInfo } from 'twgl.js';
import type { Size } from './camera.ts';
import { type GL, NOISE, Program, RenderTarget } from './gl.ts';

/** Soft scenery, rendered once to a texture (baked) at a low resolution. Draw anything sharp, such as stars, as sprites. */
export interface Backdrop {
  /**
   * Defines `vec3 scenery(vec2 p)`, and declares its own uniforms. `p` is 0 at the centre of the box,
   * y points down, and the shorter side is 1 long. It may call `hash`, `noise` and `fbm`, which each
   * take a vec2 and give 0 to 1.
   */
  glsl: string;
  uniforms?: Record<string, number | readonly number[]>;
  /** How far the picture slowly wanders, in the units of `p`. About 0.03 is gentle. */
  drift?: number;
  /** For pixel art: texels to a unit of `p`. `gl_FragCoord` then counts them. */
  density?: number;
}

const MOST_TEXELS = 320_000;
const LONGEST_SIDE = 2000;
/** The baked area grows in steps of this, so that resizing a window seldom bakes again. */
const EXTENT_STEP = 0.25;

// One triangle covers the screen. `area` scales and shifts its coordinates.
export const FULL_SCREEN_VERTEX = /* glsl */ `
uniform vec4 area;
out vec2 v_point, v_screen;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1.;
  v_point = corner * area.xy / 2. + area.zw;
  v_screen = corner / 2. + .5;
  gl_Position = vec4(corner, 0, 1);
}`;

// Against banding, the texture holds square roots, which spends its 8 bits on the dark tones,
// and both passes dither.
const FRAGMENT = /* glsl */ `
in vec2 v_point, v_screen;
out vec4 o_colour;
vec4 dither(vec3 colour) {
  return vec4(colour + (fract(dot(gl_FragCoord.xy, vec2(.754878, .56984))) - .5) / 256., 1);
}`;

const bakeFragment = (glsl: string): string => /* glsl */ `${FRAGMENT}${NOISE}
${glsl}
void main() {
  o_colour = dither(sqrt(max(scenery(v_point), 0.)));
}`;

const showFragment = (light: string, snap = ''): string => /* glsl */ `${FRAGMENT}
uniform sampler2D picture, light;
${snap}
void main() {
  vec3 root = texture(picture, ${snap && 'snap'}(v_point)).rgb;
  o_colour = dither(root * root${light});
}`;

/** The box's sides, in the units of `p`. */
const acrossOf = ({ width, height }: Size): number => Math.max(1, width / height);
const downOf = ({ width, height }: Size): number => Math.max(1, height / width);

const stepUp = (extent: number): number => Math.ceil(extent / EXTENT_STEP) * EXTENT_STEP;

/** Texels to a unit of `p`: enough for the box's CSS pixels, rounded up to a power of two, within the caps. */
const densityFor = (box: Size, width: number, height: number, wanted?: number): number =>
  Math.min(
    wanted ?? 2 ** Math.ceil(Math.log2(Math.min(box.width, box.height))),
    Math.sqrt(MOST_TEXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );

/** Covers the whole canvas with a backdrop. */
export class BackdropPass {
  readonly #gl: GL;
  readonly program: Program;
  readonly #target: RenderTarget;
  readonly #light: WebGLTexture | undefined;
  #baked: Backdrop | undefined;
  #width = 0;
  #height = 0;
  #density = 0;

  /** `light` is a texture to add over the whole canvas. `snap` is GLSL that sharpens the texels. */
  constructor(gl: GL, light?: WebGLTexture, snap?: string) {
    this.#gl = gl;
    this.program = new Program(
      gl,
      FULL_SCREEN_VERTEX,
      showFragment(light ? '+texture(light,v_screen).rgb' : '', snap),
    );
    this.#target = new RenderTarget(gl);
    this.#light = light;
  }

  /** Bakes the backdrop, unless the texture holds it already and suits this box. */
  prepare(backdrop: Backdrop, box: Size): void {
    // The margin leaves room for the drift, and for filtering at the edge.
    const margin = 2 * (backdrop.drift ?? 0) + 0.02;
    const width = stepUp(acrossOf(box) + margin);
    const height = stepUp(downOf(box) + margin);
    const density = densityFor(box, width, height, backdrop.density);
    if (
      backdrop !== this.#baked ||
      width !== this.#width ||
      height !== this.#height ||
      density > this.#density
    ) {
      this.#bake(backdrop, width, height, density);
    }
  }

  /** Shows what `prepare` has baked. */
  draw(box: Size, time: number): void {
    const gl = this.#gl;
    const drift = this.#baked!.drift ?? 0;
    const x = 0.5 + (drift * Math.sin(time / 11)) / this.#width;
    const y = 0.5 + (drift * Math.sin(time / 17)) / this.#height;
    const area = [acrossOf(box) / this.#width, -downOf(box) / this.#height, x, y];
    bindFramebufferInfo(gl, null);
    this.program.use({ picture: this.#target.texture, light: this.#light, area });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  #bake(backdrop: Backdrop, width: number, height: number, density: number): void {
    const gl = this.#gl;
    const program = new Program(gl, FULL_SCREEN_VERTEX, bakeFragment(backdrop.glsl));
    this.#target.resize(Math.ceil(width * density), Math.ceil(height * density));
    bindFramebufferInfo(gl, this.#target);
    program.use({ ...backdrop.uniforms, area: [width, height, 0, 0] });
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    program.delete();
    this.#baked = backdrop;
    this.#width = width;
    this.#height = height;
    this.#density = density;
  }
}
