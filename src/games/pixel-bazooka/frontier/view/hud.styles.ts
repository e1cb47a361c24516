import { css, type CSSResult } from 'lit';

/** The missiles are the tools from the fifth on. `--place` is each one's distance from the middle of their row. */
export const hudStyles: CSSResult = css`
  .frame .hud .tool:nth-child(n + 5) {
    --place: calc((var(--before) - var(--after)) / 2);
    grid-area: stats;
    place-self: end center;
    gap: 4px;
    width: 60px;
    translate: calc(var(--place) * 62px) -4px;
    font-size: 11px;
    text-shadow: 0 1px 2px #000;
  }
  .tool:nth-child(5) {
    --before: 0;
  }
  .tool:nth-child(6) {
    --before: 1;
  }
  .tool:nth-child(7) {
    --before: 2;
  }
  .tool:nth-child(8) {
    --before: 3;
  }
  .tool:nth-last-child(1) {
    --after: 0;
  }
  .tool:nth-last-child(2) {
    --after: 1;
  }
  .tool:nth-last-child(3) {
    --after: 2;
  }
  .tool:nth-last-child(4) {
    --after: 3;
  }
  .frame .hud .tool:nth-child(n + 5)[aria-pressed='true'] .round {
    background: #ffc637;
    color: #16214d;
    box-shadow: 0 0 0 3px #fff;
  }
  .frame .hud .tool:nth-child(n + 5) b {
    background: #fff;
    color: #16214d;
    text-shadow: none;
  }
  .lesson b {
    display: block;
    color: #ffc637;
  }
  /* With less soil to lie on, they give up their names. */
  @container (aspect-ratio > 0.6) {
    .frame .hud .tool:nth-child(n + 5) {
      gap: 0;
      width: 44px;
      translate: calc(var(--place) * 52px) 2px;
      font-size: 0;
    }
  }
  /* With none, they lie in the sky. */
  @container (aspect-ratio > 0.72) {
    .frame .hud .tool:nth-child(n + 5) {
      place-self: start;
      translate: calc(var(--before) * 48px) 36px;
    }
    .lesson {
      top: 146px;
      animation: pass 0.4s 6s forwards;
    }
  }
  /* A wide box has room beside the world, over Fire. */
  @container (aspect-ratio > 1.3) {
    .frame .hud .tool:nth-child(n + 5) {
      place-self: end;
      translate: 0 calc(var(--after) * -52px - 8px);
    }
    .lesson {
      top: 60px;
    }
  }
  @container (aspect-ratio > 1.3) and (height < 340px) {
    .frame .hud .tool:nth-child(n + 5) {
      translate: calc(mod(var(--after), 2) * -48px) calc(round(down, var(--after) / 2) * -48px);
    }
  }
`;
