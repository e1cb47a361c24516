// The map's backdrops, in a box of 400 × 600.
import { svg, type SVGTemplateResult } from 'lit';
import { below } from '../../../../core/random.ts';

function stars(seed: number): SVGTemplateResult[] {
  const random = { random: seed };
  return [1, 2, 3].map((size) => {
    const places = Array.from(
      { length: 90 / size / size },
      () => `M${below(random, 400)} ${below(random, 600)}`,
    );
    return svg`<path d=${places.map((place) => `${place}h${size}v${size}h-${size}z`).join('')} fill="#f7f5ff" opacity=".6"/>`;
  });
}

/** Nested discs, which give the steps of pixel art where a gradient would blur. */
const halo = (x: number, y: number, radius: number, colour: string, opacity = 0.1): SVGTemplateResult[] =>
  [1, 0.84, 0.7, 0.58, 0.48].map(
    (share) => svg`<circle cx=${x} cy=${y} r=${radius * share} fill=${colour} opacity=${opacity}/>`,
  );

/** Each shade is a smaller disc, further towards the light. */
const globe = (x: number, y: number, radius: number, shades: string[]): SVGTemplateResult[] =>
  shades.map((shade, step) => {
    const inset = radius * 0.13 * step;
    return svg`<circle cx=${x - inset * 0.6} cy=${y - inset * 0.75} r=${radius - inset} fill=${shade}/>`;
  });

const homeBelt = svg`${halo(380, 110, 260, '#5a3a9a')}${stars(1)}${halo(30, 590, 290, '#3a6df0')}
  ${globe(30, 590, 170, ['#12286a', '#1c4c9c', '#2a68b4'])}
  <path d="M0 470h50v12h34v14H60v22H24v-14H0zM96 520h44v14h20v30h-30v-16H96z" fill="#2f8a6a"/>
  <path d="M10 446h70v6H10zM70 504h80v6H70zM0 548h84v6H0zM30 560h80v6H30z" fill="#a6d8ea" opacity=".7"/>
  ${globe(340, 120, 24, ['#2c3142', '#4a5578', '#93a3cf'])}`;

const ring = (sweep: number): SVGTemplateResult[] =>
  [150, 180, 222].map(
    (radius, index) =>
      svg`<path d="M${340 - radius} 170a${radius} ${radius / 4} 0 0 ${sweep} ${2 * radius} 0" transform="rotate(-24 340 170)"
        fill="none" stroke="#8cc0d4" stroke-width=${14 - 4 * index} opacity=".35"/>`,
  );

const iceRings = svg`${halo(20, 520, 280, '#1f5a72', 0.16)}${stars(2)}${ring(1)}
  ${globe(340, 170, 92, ['#122c4c', '#23507a', '#437fa4', '#5c9aba'])}${ring(0)}
  <path d="M10 330l96 96-8 8z" fill="#6eeaf7" opacity=".4"/><circle cx="103" cy="431" r="6" fill="#f7f5ff"/>`;

const wreckYard = svg`${halo(380, 500, 300, '#94703a')}${stars(3)}
  <g transform="translate(50 190) rotate(-26) scale(1 .66)" fill="none">
    <path d="M-150 0h300M-75-130 75 130M75-130 20-35M0 0-75 130" stroke="#2c3142" stroke-width="16"/>
    <circle r="150" stroke="#474e62" stroke-width="40" stroke-dasharray="230 14 410 110 180"/>
    <circle r="150" stroke="#ffc23c" stroke-width="5" stroke-dasharray="5 22 5 9 5 110" opacity=".7"/>
    <circle r="36" fill="#474e62" stroke="#77809a" stroke-width="6"/></g>
  <path d="M290 470l70-34 40 6v50l-36 18-22-10 6-14-30 6zM268 500l18-6 6 14-16 8z" fill="#2c3142"/>
  <path d="M340 462h5v4h-5zM356 456h5v4h-5zM372 456h5v4h-5z" fill="#e8405e"/>`;

const corona = svg`${stars(4)}${halo(-70, 300, 440, '#c2561e')}
  <g fill="none" stroke="#ff7a2e" stroke-width="7" opacity=".6"><circle cx="84" cy="210" r="40"/><circle cx="78" cy="400" r="26"/></g>
  <circle cx="-90" cy="300" r="190" fill="#c2561e"/><circle cx="-90" cy="300" r="172" fill="#e8782a"/>
  <circle cx="-90" cy="300" r="146" fill="#f0a53c"/>${globe(350, 100, 16, ['#2a0a18', '#7a2222', '#c2561e'])}`;

const strands =
  'M-20 520C120 470 10 330 90 250S40 60 150-20M420 600C280 520 400 400 320 310S420 150 300 60M90 250C40 220 10 240-20 190M320 310c40-6 60 20 100 0';

const livingNebula = svg`${halo(40, 150, 260, '#2c9478')}${halo(390, 470, 260, '#62449a', 0.14)}${stars(5)}
  ${[46, 22, 6].map((width) => svg`<path d=${strands} fill="none" stroke="#5cc0a4" stroke-width=${width} stroke-linecap="round" opacity=".13"/>`)}`;

const spiral = (x: number, y: number, colour: string): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) rotate(-30) scale(1 .7)" fill=${colour}>
    ${[0, 90, 180, 270].map(
      (turn) =>
        svg`<path d="M30 0C50 90-90 170-300 20C-120 230 120 130 30 0" transform="rotate(${turn})" opacity=${turn % 180 ? 0.16 : 0.3}/>`,
    )}</g>`;

const eventHorizon = svg`${stars(6)}${halo(290, 190, 300, '#5c3094')}${spiral(290, 190, '#b0479f')}
  <circle cx="290" cy="190" r="34" fill="#040309" stroke="#d08ab4" stroke-width="3"/>`;

const grandTour = svg`${halo(200, 300, 340, '#3556b0')}${stars(7)}${stars(8)}${spiral(200, 300, '#ffc23c')}`;

/** By region. */
export const SCENERY = [homeBelt, iceRings, wreckYard, corona, livingNebula, eventHorizon, grandTour];
