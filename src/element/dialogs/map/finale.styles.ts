import { css, type CSSResult } from 'lit';

export const finaleStyles: CSSResult = css`
  .finale .scene {
    position: relative;
    height: clamp(96px, 100cqh - 360px, 200px);
    border-radius: 18px;
    overflow: hidden;
    background: var(--ground);
  }
  .finale .scene > svg {
    display: block;
    width: 100%;
    height: 100%;
    animation: arrive 4s ease-out;
  }
  .finale .scene > i {
    position: absolute;
    left: calc(100% * var(--across));
    top: 100%;
    width: 9px;
    height: 9px;
    background: var(--glow);
    clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
    animation: spark 2.6s calc(0.17s * var(--turn)) ease-out;
  }
  .finale .stack {
    text-align: center;
  }
  .finale .body .story {
    color: inherit;
    font-size: 1em;
  }
  .finale .body .star-count {
    justify-self: center;
    font-size: 1.3em;
  }
  @container (aspect-ratio > 1.3) and (height < 520px) and (width >= 30em) {
    .finale [part='dialog'] {
      width: min(100%, 44em);
    }
    .finale .body {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
    .finale .scene {
      height: clamp(96px, 100cqh - 130px, 200px);
    }
  }
  @keyframes arrive {
    from {
      scale: 1.25;
    }
  }
  @keyframes spark {
    to {
      translate: 0 -210px;
      rotate: 180deg;
      scale: 2;
      opacity: 0;
    }
  }
`;
