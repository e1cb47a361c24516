import { svg, type SVGTemplateResult } from 'lit';

/** The menu's picture of each expansion. */
export const covers: Record<string, SVGTemplateResult> = {
  voyage: svg`<path d="M0 0h100v100H0z" fill="#111a48"/>
    <circle cx="8" cy="112" r="44" fill="#1c4c9c" stroke="#6eeaf7" stroke-width="2"/>
    <circle cx="74" cy="28" r="17" fill="#ff7a2e"/><path d="M60 38a17 17 0 0 1 24-24z" fill="#ffc23c"/>
    <path d="M57 30c-22 14-4 17 20 7s30-23 11-19" fill="none" stroke="#fff3a0" stroke-width="3"/>
    <path d="M12 14h2v2h-2zM36 8h2v2h-2zM26 34h2v2h-2zM88 62h2v2h-2zM72 86h2v2h-2z" fill="#f7f5ff"/>
    <g transform="rotate(35 46 60)"><path d="M42 70h8v8h-2v6h-4v-6h-2z" fill="#ffc23c"/>
    <path d="M40 58h12v4h4v-6h3v14H33V56h3v6h4z" fill="#3a6df0"/><path d="M44 44h4v6h2v20h-8V50h2z" fill="#f7f5ff"/>
    <path d="M44 53h4v6h-4z" fill="#6eeaf7"/></g>`,
};
