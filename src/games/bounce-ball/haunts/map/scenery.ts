import { svg, type SVGTemplateResult } from 'lit';
import { candles, jellyfish, placed, pumpkin, tent, wisp } from './figures.ts';

const sky = (id: string, top: string, foot: string, height = 600): SVGTemplateResult =>
  svg`<linearGradient id=${id} x2="0" y2="1"><stop stop-color=${top} /><stop offset="1" stop-color=${foot} /></linearGradient>
    <path d="M0 0h400v${height}H0z" fill="url(#${id})"/>`;

const dots = (path: string, colour: string, size: number, gap: number): SVGTemplateResult =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${size} stroke-dasharray="0 ${gap}" stroke-linecap="round"/>`;

const STARS = 'M10 30 390 90 20 150 380 200 60 10 330 20';
const LIGHTS = 'M0 70q100 70 200 0 100 70 200 0M0 140q130 60 260-10 70 40 140 20';

const spokes = Array.from(
  { length: 12 },
  (_, spoke) => svg`<path d="M0 0h118" transform="rotate(${30 * spoke})"/>`,
);

export const fair = svg`${sky('haunts-fair', '#1a0626', '#8a2c22')}${dots(STARS, '#ffe9c9', 1.6, 67)}
  <g transform="translate(300 370)" fill="none" stroke="#22081f" stroke-width="3" opacity=".8">${spokes}<circle r="118" stroke-width="5"/><circle r="72"/>
    <path d="M-60 200 0 0l60 200" stroke-width="8"/><circle r="118" stroke="#ffb347" stroke-width="8" stroke-dasharray="0 61.78" stroke-linecap="round"/></g>
  <path d=${LIGHTS} fill="none" stroke="#0d0214" stroke-width="1.5"/><g opacity=".7">${dots(LIGHTS, '#ffb347', 6, 44)}${dots(LIGHTS, '#ff5470', 5, 66)}</g>
  <path d="M0 520q90-40 200-10t200-6v96H0z" fill="#22081f"/>
  <g opacity=".6">${placed(tent, -24, 390, 160)}${placed(tent, 320, 470, 90)}${placed(pumpkin, 40, 550, 40)}</g>`;

const bay = (x: number): SVGTemplateResult => svg`<g transform="translate(${x} 0)">
  <path d="M-42 400V190q0-56 42-84 42 28 42 84v210z" fill="#2f4483" stroke="#1f1d4a" stroke-width="8"/>
  <path d="M0 400V200q0-30-20-44-22 14-22 44m42 0q0-30 20-44 22 14 22 44M-42 270h84m-84 66h84" fill="none" stroke="#14133a" stroke-width="4"/>
  <path d="M-66 90h44q-6 150-32 220l6 150h-18zm132 0H22q6 150 32 220l-6 150h18z" fill="#3f0f38"/><path d="M-40 480h80l50 120H-90z" fill="#9db4ff" opacity=".1"/></g>`;

const tiles = Array.from(
  { length: 7 },
  (_, tile) => svg`<path d="m${70 * tile - 10} 480 35 22-35 28-35-28zm0 50 35 32-35 38-35-38z"/>`,
);

export const manor = svg`${sky('haunts-manor', '#0b0a24', '#1d1a4d')}<path d="M0 480h400v120H0z" fill="#08071a"/><g fill="#22224e">${tiles}</g>
  <path d="M0 440h400M0 478h400" stroke="#2b2258" stroke-width="5"/>${bay(50)}${bay(350)}
  <g opacity=".4"><path d="M200 0v90" stroke="#b08d4a" stroke-width="2"/>${placed(candles, 155, 40, 90)}</g>`;

export const wreck = svg`${sky('haunts-wreck', '#0a4a5e', '#03182b')}<path d="M250 0h40L130 520H40zm80 0h26l-70 500h-66zM150 0h22L0 380v-90z" fill="#7fe9ff" opacity=".06"/>
  <g transform="rotate(10 220 500)" fill="#021321" stroke="#021321"><path d="M70 420h60v26h150l70-22-50 106H90z"/><path d="M170 450V240m-46 40h92m-100 60h108m30 110V300m-36 36h72m50 92 56-30" fill="none" stroke-width="6"/>
    <path d="M120 340h100l-8 54-18-24-14 34-20-30-22 22zm102-4h64l-8 44-18-18-20 22z" opacity=".6"/>${dots('M110 474h180', '#7fd67a', 9, 34)}</g>
  <path d="M0 530q100-36 210-4t190-10v84H0z" fill="#06303c"/>
  <path d="M20 600q-24-60 0-110t-4-120m34 230q20-50 0-90t6-70m320 160q-22-70 0-120t-2-130m-26 250q-16-40 0-90" fill="none" stroke="#0a5548" stroke-width="10" stroke-linecap="round"/>
  <g opacity=".3">${dots('M50 330q-30-120 10-300M350 280q30-100-10-260', '#7fe9ff', 7, 41)}${placed(jellyfish, 300, 110, 60)}</g>`;

const RISING = [
  [60, 130, 44],
  [120, 70, 34],
  [172, 96, 64],
  [256, 44, 30],
  [300, 112, 46],
];

export const ending = svg`${sky('haunts-ending', '#140a38', '#c9566a', 240)}${dots(STARS, '#fff', 2, 43)}<circle cx="200" cy="214" r="52" fill="#ffd79a"/>
  <path d="M0 204q50-12 100 0t100 0 100 0 100 0v36H0z" fill="#0a3a52"/>${dots('M150 218h110m-86 12h60', '#ffd79a', 4, 14)}
  ${RISING.map(([x, y, size]) => placed(wisp, x, y, size))}`;
