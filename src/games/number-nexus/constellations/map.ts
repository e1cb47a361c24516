import {
  mdiAnchor,
  mdiCloud,
  mdiCubeOutline,
  mdiMeteor,
  mdiTelescope,
  mdiWeatherHurricane,
  mdiCreation,
} from '@mdi/js';
import { svg, type SVGTemplateResult } from 'lit';
import { fraction, seeded } from '../../../core/random.ts';
import type { MapRegion, ModeMap } from '../../../element/dialogs/map/types.ts';
import { cssColour } from '../../../render/colour.ts';
import { chartHelpMessages as m } from './messages/help.ts';
import { LEVELS_PER_REGION, type Region, REGIONS } from './regions.ts';

const SUMMARIES = [
  m.lanternSummary,
  m.heronSummary,
  m.ferrySummary,
  m.whaleSummary,
  m.mothSummary,
  m.crownSummary,
];

/** Dots scattered over a box, as one path for round line caps. */
function dots(seed: string, count: number, width: number, height: number): string {
  const random = seeded(seed);
  return Array.from(
    { length: count },
    () => `M${(fraction(random) * width).toFixed()} ${(fraction(random) * height).toFixed()}h0`,
  ).join('');
}

const starfield = (seed: string, width: number, height: number): SVGTemplateResult => svg`
  <g stroke="#fff" stroke-linecap="round">
    <path d=${dots(seed, (width * height) / 1400, width, height)} opacity=".5" />
    <path d=${dots(`${seed} bright`, (width * height) / 9000, width, height)} stroke-width="2.2" opacity=".8" />
  </g>`;

/** A constellation in a box of 100 × 100. `weight` scales its lines and stars. */
const figure = ({ stars, lines, colours }: Region, weight: number): SVGTemplateResult => svg`
  <g stroke=${cssColour(colours[3])} stroke-linecap="round">
    <path d=${lines.map(([from, to]) => `M${stars[from].join()}L${stars[to].join()}`).join('')} stroke-width=${weight} opacity=".75" />
    <path d=${stars.map((star) => `M${star.join()}h0`).join('')} stroke-width=${8 * weight} opacity=".25" />
    <path d=${stars.map((star) => `M${star.join()}h0`).join('')} stroke-width=${3.5 * weight} stroke="#fff" />
  </g>`;

const cloud = (
  id: string,
  colour: number,
  x: number,
  y: number,
  radius: number,
  opacity: number,
): SVGTemplateResult => svg`
  <radialGradient id=${id}>
    <stop stop-color=${cssColour(colour)} stop-opacity=${opacity} />
    <stop offset="1" stop-color=${cssColour(colour)} stop-opacity="0" />
  </radialGradient>
  <circle cx=${x} cy=${y} r=${radius} fill="url(#${id})" />`;

/** A page of a star atlas: clouds, a grid round the pole with a graduated ring, and the constellation. */
function scenery(region: Region, index: number): SVGTemplateResult {
  const [, mist, glow, ink] = region.colours;
  const side = index % 2 ? 340 : 60;
  return svg`
    ${cloud(`mist-${index}`, mist, side, 170, 330, 0.75)} ${cloud(`glow-${index}`, glow, 400 - side, 560, 280, 0.4)}
    ${starfield(`page ${index}`, 400, 600)}
    <g fill="none" stroke=${cssColour(ink)} transform="translate(200 300) rotate(${index * 7})">
      <g opacity=".14">
        ${[70, 140, 280, 350].map((radius) => svg`<circle r=${radius} />`)}
        ${[0, 30, 60, 90, 120, 150].map((angle) => svg`<path d="M70 0h330M-70 0h-330" transform="rotate(${angle})" />`)}
      </g>
      <g opacity=".3">
        <circle r="204" /><circle r="216" />
        <circle r="210" stroke-width="12" pathLength="120" stroke-dasharray=".08 .92" />
      </g>
    </g>
    <g transform="translate(50 150) scale(3)" opacity=".22">${figure(region, 0.5)}</g>`;
}

const planet = ({ colours }: Region): SVGTemplateResult => svg`
  <g transform="translate(50 50) rotate(-22)">
    <ellipse rx="42" ry="11" fill="none" stroke=${cssColour(colours[3])} stroke-width="3" opacity=".6" />
    <circle r="22" fill=${cssColour(colours[2])} />
    <path d="M8-20.5A22 22 0 1 1-20.5 8A24 24 0 0 0 8-20.5" fill=${cssColour(colours[0])} opacity=".4" />
    <path d="M-42 0A42 11 0 0 0 42 0" fill="none" stroke=${cssColour(colours[3])} stroke-width="3" />
  </g>`;

const compassRose = ({ colours }: Region): SVGTemplateResult => svg`
  <g transform="translate(50 50)" fill=${cssColour(colours[3])} stroke=${cssColour(colours[3])} opacity=".75">
    <circle r="27" fill="none" /><circle r="31" fill="none" stroke-width="3" pathLength="32" stroke-dasharray=".2 .8" />
    ${[0, 90, 180, 270].map((angle) => svg`<g transform="rotate(${angle})"><path d="M0 0V-42L7-7z" /><path d="M0-42L-7-7 0 0" fill="none" /></g>`)}
  </g>`;

const moon = ({ colours }: Region): SVGTemplateResult => svg`
  <circle cx="50" cy="50" r="24" fill=${cssColour(colours[1])} opacity=".6" />
  <path d="M56 26.8A24 24 0 1 0 70 63.3A21 21 0 0 1 56 26.8" fill=${cssColour(colours[3])} />`;

const emblem = (path: string, colour: string): SVGTemplateResult =>
  svg`<path d=${path} fill=${colour} transform="translate(17 17) scale(2.75)" />`;

const mapRegion = (region: Region, index: number): MapRegion => ({
  name: region.name,
  summary: SUMMARIES[index],
  lastLevel: (index + 1) * LEVELS_PER_REGION,
  colours: { ground: cssColour(region.colours[0]), accent: cssColour(region.colours[3]) },
  scenery: scenery(region, index),
  props: [planet(region), figure(region, 1.2), moon(region), compassRose(region)],
});

/** The last level of each region completes its constellation. */
const finales = REGIONS.map((region, index) => [
  (index + 1) * LEVELS_PER_REGION,
  { name: region.name, art: svg`<g transform="translate(16 16) scale(.68)">${figure(region, 2.4)}</g>` },
]);

export const map: ModeMap = {
  regions: REGIONS.map(mapRegion),
  landmarks: {
    ...Object.fromEntries(finales),
    6: { name: m.ice, art: emblem(mdiCubeOutline, '#b3ecff') },
    11: { name: m.wild, art: emblem(mdiCreation, '#ffee58') },
    21: { name: m.anchor, art: emblem(mdiAnchor, '#d5deee') },
    31: { name: m.well, art: emblem(mdiWeatherHurricane, '#6fd6ff') },
    34: { name: m.comet, art: emblem(mdiMeteor, '#ffb066') },
    41: { name: m.dark, art: emblem(mdiCloud, '#e29bff') },
  },
  marker: svg`<circle cx="50" cy="50" r="44" fill="#0a0e27" stroke="#ffe082" stroke-width="5" />${emblem(mdiTelescope, '#ffe082')}`,
  ending: {
    title: m.endingTitle,
    text: m.endingText,
    art: svg`
      <path d="M0 0h400v240H0z" fill="#081233" />
      ${cloud('ending-mist', 0x1d4a9c, 90, 50, 240, 0.8)} ${cloud('ending-glow', 0xe0645c, 330, 250, 220, 0.5)}
      ${starfield('ending', 400, 240)}
      ${REGIONS.map(
        (region, index) =>
          svg`<g transform="translate(${30 + 125 * (index % 3)} ${index < 3 ? 18 : 130}) scale(.9)">${figure(region, 1.3)}</g>`,
      )}`,
  },
};
