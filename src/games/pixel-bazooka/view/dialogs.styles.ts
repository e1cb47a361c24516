import { css, type CSSResult } from 'lit';

/** A dialog would cover the ruins. These styles keep the fortress in sight behind the result and the settings. */
export const dialogStyles: CSSResult = css`
  .hud:has(~ .panel) .caption {
    visibility: hidden;
  }
  /* The picture slides up until its ground is clear of the dialog, and soil fills in beneath it. */
  @container (aspect-ratio < 0.8) and (width < 520px) {
    .surface {
      transition: translate 0.35s ease-out;
    }
    .surface::after {
      content: '';
      position: absolute;
      inset: calc(100% - 1px) 0 auto;
      height: 100%;
      background: #38221a;
    }
    .surface:has(~ .result, ~ .panel) {
      translate: 0 min(0px, 50cqh - 42cqw - var(--covered));
    }
    .surface:has(~ .result) {
      --covered: min(470px, 66cqh);
    }
    .surface:has(~ .panel) {
      --covered: 50cqh;
    }
    .frame .panel {
      place-items: end stretch;
    }
    .frame .panel [part='dialog'] {
      width: auto;
      height: 50%;
      padding-top: 0;
      border-radius: 24px 24px 0 0;
      background: var(--paper);
      animation-name: rise;
    }
  }
  /* In a narrower box the card would cover Home. */
  @container (aspect-ratio > 1.3) and (width >= 760px) {
    .frame .result {
      align-items: start;
      padding-top: max(12px, 25cqh - 140px);
    }
  }
`;
