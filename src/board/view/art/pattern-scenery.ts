import type { Scenery } from './scenery.ts';
import type { Theme } from '../../../core/settings.ts';
import { mixColour } from '../../../render/colour.ts';

// The HUD's text lies straight on these, so no part of one may come within 4.5:1 of it.

export type PackScenery = Record<Theme, Scenery>;

/** One pattern, which each theme paints in its own material. */
export interface Pattern {
  /**
   * The body of `vec3 pattern(vec2 p)`. It returns the tone of the piece at `p`, from 0 to 1, the distance
   * to that piece's edge, and the angle of its grain. `overlay(piece, outside, tone, angle)` lays a shape over such
   * a result, given the signed distance to it.
   */
  glsl: string;
  /** Saturated colours for the top and the bottom of the picture. */
  hues: [number, number];
  /** A picture rather than a pattern: its tones lie further apart, and 0 is the lightest in every theme. */
  isScene?: boolean;
}

/** Each sets `colour`, from the pattern's `tone`, `edge` and `angle`, and the `hue` at `p`. */
const MATERIALS: Record<Theme, string> = {
  light: /* glsl */ `
    colour = mix(vec3(1), hue, .15 + .27 * tone);
    colour = mix(colour, vec3(1), .75 * (1. - smoothstep(.001, .005, edge)) + .25 * light);
    colour = max(colour, vec3(.68, .73, .68));`,
  dark: /* glsl */ `
    colour = vec3(.03, .035, .09) + hue * (.04 + .17 * tone) * (.55 + .7 * light);
    colour += hue * (.05 + .12 * light) * (1. - smoothstep(.001, .005, edge));`,
  neon: /* glsl */ `
    float lit = .15 + .85 * smoothstep(.25, .75, noise(p * 2.6 + 4.));
    colour = vec3(.025, .01, .07) + hue * (.1 * tone * tone + lit * (.3 * exp(-edge * 260.) + .14 * exp(-edge * 45.)));`,
  wooden: /* glsl */ `
    vec2 spot = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * p + angle * 9.;
    float depth = .52 * tone + .42 * fbm(spot * vec2(5, 120)) + .2 * noise(spot * vec2(2, 24)) - .14;
    colour = mix(vec3(.97, .84, .63), vec3(.76, .55, .33), min(1., depth + 1. - smoothstep(.001, .005, edge)));`,
};

/** The dark themes light a piece more as its tone rises, so a scene's tones run backwards there. */
const SCENE_TONES: Record<Theme, string> = {
  light: '1.9 * piece.x - .25',
  dark: '2.1 - 1.9 * min(piece.x, 1.)',
  neon: '1.5 * max(1. - piece.x, 0.)',
  wooden: '1.4 * piece.x - .1',
};

const vec3 = (colour: number): string =>
  `vec3(${colour >> 16}, ${(colour >> 8) & 255}, ${colour & 255}) / 255.`;

export function sceneryOf({ glsl, hues: [top, bottom], isScene }: Pattern): PackScenery {
  const scenery = (theme: Theme, rim: number, shadow: number): Scenery => ({
    rim,
    shadow,
    grain: theme === 'wooden' ? 1 : 0,
    glsl: /* glsl */ `
      void overlay(inout vec3 piece, float outside, float tone, float angle) {
        piece = outside < 0. ? vec3(tone, -outside, angle) : vec3(piece.x, min(piece.y, outside), piece.z);
      }
      vec3 pattern(vec2 p) {${glsl}}
      vec3 scenery(vec2 p) {
        vec3 piece = pattern(p), colour, hue = mix(${vec3(top)}, ${vec3(bottom)}, smoothstep(-.8, .8, p.y + .5 * p.x));
        float tone = ${isScene ? SCENE_TONES[theme] : 'piece.x'}, edge = piece.y, angle = piece.z, light = 1. - smoothstep(0., 1.3, length(p - vec2(.3, -.5)));
        // On a tall screen the HUD's text lies at both ends, so the picture is fainter there.
        float calm = max(smoothstep(.62, .82, p.y), smoothstep(.84, .96, -p.y));
        edge += .003 * calm;
        tone = mix(tone, .6, .45 * calm);
        ${MATERIALS[theme]}
        return colour;
      }`,
  });
  return {
    light: scenery('light', mixColour(bottom, 0xffffff, 0.6), mixColour(bottom, 0x404060, 0.5)),
    dark: scenery('dark', mixColour(bottom, 0x39447a, 0.4), 0x01020a),
    neon: scenery('neon', top, bottom),
    wooden: scenery('wooden', 0x54300f, 0x3a1c04),
  };
}
