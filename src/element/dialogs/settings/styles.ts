import { css, type CSSResult } from 'lit';

export const panelStyles: CSSResult = css`
  .panel {
    place-items: stretch end;
    padding: 0;
  }
  .panel [part='dialog'] {
    width: clamp(min(100%, 17.6em), 72%, 340px + var(--safe-end));
    padding-block: env(safe-area-inset-top) env(safe-area-inset-bottom);
    padding-inline: 0 var(--safe-end);
    border-start-start-radius: 24px;
    border-end-start-radius: 24px;
    border-start-end-radius: 0;
    border-end-end-radius: 0;
    background: color-mix(in srgb, var(--paper) 92%, transparent);
    backdrop-filter: blur(12px);
    animation: slide 0.3s cubic-bezier(0.2, 0.9, 0.3, 1);
  }
  /* Where there is room, the game moves aside, so that the effect of a setting can be seen. */
  @container (aspect-ratio > 1.3) and (width >= 800px) {
    .hud:has(~ .panel) {
      width: calc(100% - 340px - var(--safe-end));
      transition: width 0.3s cubic-bezier(0.2, 0.9, 0.3, 1);
    }
  }
  .heading,
  .setting {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    font-size: 0.933em;
  }
  .heading {
    border-top: 1px solid var(--line);
    font-size: 1.133em;
  }
  .heading button {
    min-height: 44px;
    color: var(--lead);
    font-size: 0.706em;
  }
  .panel .rule-note {
    /* Room for the longest, so that a slider stays under the thumb when the words change. */
    min-height: calc(4.5em + 16px);
    align-content: center;
    margin-bottom: 8px;
    padding: 8px 12px;
    border-radius: 13px;
    background: var(--raised);
    font-size: 0.8em;
    font-weight: 400;
    line-height: 1.5;
  }
  .setting:has(+ .setting-note) .chips {
    margin-bottom: 8px;
  }
  .panel .setting-note {
    margin: 0 0 14px;
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 400;
    text-align: start;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    width: 100%;
    margin: 6px 0 14px;
  }
  .chips label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 6px;
    border-radius: 13px;
    background: var(--raised);
    font-size: 0.93em;
    transition: 0.15s;
  }
  .chips:has(:nth-child(5)) label {
    min-width: 28%;
  }
  .chips label:has(:checked) {
    background: var(--lead);
    color: var(--on-lead);
  }
  input {
    appearance: none;
    background: none;
    color: var(--lead);
    cursor: pointer;
  }
  [type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  [type='range'] {
    touch-action: pan-y;
    width: 100%;
    height: 44px;
    background: linear-gradient(to var(--end), var(--line), var(--lead)) center / 100% 4px no-repeat;
  }
  [type='range']::-webkit-slider-thumb {
    appearance: none;
    width: 26px;
    height: 26px;
    border: 4px solid var(--paper);
    border-radius: 50%;
    background: var(--lead);
    box-shadow: 0 0 0 2px var(--lead);
  }
  [type='range']::-moz-range-thumb {
    width: 18px;
    height: 18px;
    border: 4px solid var(--paper);
    border-radius: 50%;
    background: var(--lead);
    box-shadow: 0 0 0 2px var(--lead);
  }
  .setting b {
    color: var(--lead);
    font: inherit;
  }
  [role='switch'] {
    width: 52px;
    height: 30px;
    border-radius: 15px;
    background: radial-gradient(circle, var(--paper) 10px, transparent 11px) var(--start) / 30px no-repeat
      var(--muted);
    transition: 0.2s;
  }
  [role='switch']:checked {
    background-color: var(--lead);
    background-position: var(--end);
  }
  @keyframes slide {
    from {
      translate: calc(100% * var(--onward));
    }
  }
`;
