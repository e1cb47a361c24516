import { css, type CSSResult, html, type TemplateResult } from 'lit';
import { common } from '../../../core/messages/common.ts';
import type { Hud } from '../../../element/presentation.ts';
import type { DodgerContext } from '../controls/controls.ts';
import { playMessages as m } from '../messages/play.ts';

export const steeringLesson = ({ t, touchOnly }: Pick<DodgerContext, 't' | 'touchOnly'>): TemplateResult =>
  html`<p class="lesson">${t(m.steerByTouch)}<br />${touchOnly ? '' : t(m.steerByKeys)}</p>`;

/** The score is drawn on the canvas: it changes many times a second, and here each change would cost a layout. */
export const hudOf = (context: DodgerContext, best: number, teaching: boolean): Hud => ({
  stats: [{ label: common.best, value: best }],
  overlay: teaching ? steeringLesson(context) : undefined,
});

export const hudStyles: CSSResult = css`
  :host {
    --hud-text: #f7f5ff;
    --scenery: #0a0920;
    --caption-height: 0px;
  }
  .hud .stats dd {
    font-size: 16px;
    line-height: 20px;
  }
  .lesson {
    position: absolute;
    inset: auto 0 40%;
    font-size: clamp(14px, 2.4cqmin, 24px);
    text-align: center;
    text-shadow: 0 1px 3px #0a0920;
  }
`;
