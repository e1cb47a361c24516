import { css, type CSSResult, unsafeCSS } from 'lit';

const HUD = unsafeCSS(".hud:has([role='grid']):has(~ .result)");
const RESULT = unsafeCSS(".hud:has([role='grid']) ~ .result");
const SHORT = unsafeCSS('((aspect-ratio <= 1.3) and (height < 47.5em))');
const NARROW = unsafeCSS('((aspect-ratio > 1.3) and ((width < 760px) or (height < 380px)))');

/** A logic game's board moves clear of its result, so that the player sees what they have solved. */
export const solvedStyles: CSSResult = css`
  ${HUD} [part='field'] {
    margin: var(--arcade-solved-margin, 0);
    transition: margin 0.35s ease-out;
  }
  @container (aspect-ratio <= 1.3) and (not ${SHORT}) {
    ${HUD} {
      padding-bottom: calc(19.4em + env(safe-area-inset-bottom));
      transition: padding 0.35s ease-out;
    }
    ${HUD}:has(~ .daily) {
      padding-bottom: calc(23em + env(safe-area-inset-bottom));
    }
  }
  @container (aspect-ratio > 1.3) and (not ${NARROW}) {
    ${HUD} [part='field'] {
      margin-inline-end: clamp(270px, 60cqh, 384px);
    }
    ${RESULT} {
      place-items: center end;
      padding-inline-end: max(12px, var(--safe-end), 50cqw - 33cqh - 300px);
    }
    ${RESULT} [part='dialog'] {
      width: 350px;
    }
    ${RESULT} .body {
      grid-template-columns: none;
    }
  }
  ${HUD} :is(.end, .caption, .tools) {
    visibility: hidden;
  }
  ${RESULT} .verdict p:last-child {
    font-size: 0.8em;
    white-space: pre-line;
  }
  /* In a small box the card packs tight, and the board has all that it leaves. */
  @container ${SHORT} or ${NARROW} {
    ${HUD} {
      grid: 'start stats end' auto 'field field field' minmax(0, 1fr) / 1fr auto 1fr;
      transition: padding 0.35s ease-out;
    }
    ${HUD} :is(.caption, .tools) {
      display: none;
    }
    ${RESULT} {
      padding: 8px 8px max(8px, env(safe-area-inset-bottom));
    }
    ${RESULT} [part='dialog'] {
      flex-flow: wrap;
      place-content: start center;
      align-items: center;
      gap: 4px 8px;
      padding: 8px 10px 0;
      overflow: hidden auto;
      overscroll-behavior: contain;
      scrollbar-width: thin;
      border-radius: 22px;
    }
    ${RESULT} :is(header, .body, .stack) {
      display: contents;
    }
    ${RESULT} :is(h2, .score) {
      flex: none;
      font-size: calc(1em + 3px);
    }
    ${RESULT} .stars svg {
      width: 26px;
      height: 26px;
    }
    ${RESULT} .record {
      font-size: 0.733em;
    }
    ${RESULT} :is(.verdict p:last-child, dl, slot, .row) {
      width: 100%;
    }
    ${RESULT} .verdict p:last-child {
      font-size: 0.733em;
      line-height: 1.3;
    }
    ${RESULT} slot[name='result'] {
      display: grid;
      gap: 4px;
    }
    ${RESULT} dl {
      padding: 0;
      background: none;
    }
    ${RESULT}.daily :is(dl, .rule) {
      display: none;
    }
    ${RESULT} dd {
      font-size: 1em;
      line-height: 1.2;
    }
    ${RESULT} .row {
      position: sticky;
      bottom: 0;
      margin: 0;
      padding-block: 2px 10px;
      background: var(--paper);
    }
  }
  @container ${SHORT} {
    ${HUD} {
      padding-bottom: calc(min(14.75em, 55cqh) + max(8px, env(safe-area-inset-bottom)));
    }
    ${RESULT} [part='dialog'] {
      max-height: min(15.73em, 55cqh);
    }
  }
  @container ${NARROW} {
    ${HUD} {
      padding-inline-end: calc(min(290px, 60cqw) + max(8px, var(--safe-end)) + 4px);
    }
    ${HUD} :is(.stats, .end) {
      display: none;
    }
    ${RESULT} {
      place-items: center end;
      padding-inline-end: max(8px, var(--safe-end));
    }
    ${RESULT} [part='dialog'] {
      width: min(290px, 60cqw);
    }
  }
`;
