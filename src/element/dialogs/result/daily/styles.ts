import { css, type CSSResult } from 'lit';

/** The parts that a daily adds to a result, or to a game's own end screen. */
export const dailyStyles: CSSResult = css`
  .scrim .day {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 8px;
    color: var(--lead);
    font-size: 0.867em;
    font-weight: 600;
  }
  .tries {
    color: var(--muted);
    font-weight: 400;
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    width: 100%;
    font-size: 0.8em;
    text-align: center;
  }
  .scrim .standing slot,
  .scrim .daily-buttons slot {
    display: contents;
  }
  .tile,
  .standing ::slotted(*) {
    flex: 1 1 7rem;
    min-width: 0;
    padding: 8px;
    border-radius: 14px;
    background: var(--raised);
    animation: fade 0.3s ease-out;
  }
  .standing ::slotted(*) {
    flex-basis: 100%;
  }
  .tile {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .tile b {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    font-weight: 600;
  }
  .tile b svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    color: #f0661a;
  }
  .week,
  .bars {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    height: 22px;
  }
  .week i {
    display: grid;
    place-items: center;
    flex: 0 1 17px;
    min-width: 0;
    aspect-ratio: 1;
    border-radius: 50%;
    color: #3a2400;
  }
  .week svg {
    width: 70%;
    height: auto;
  }
  .week .open {
    border: 1.5px solid color-mix(in srgb, var(--ink) 45%, transparent);
  }
  .week .done {
    background: #ffc233;
  }
  .week .forgiven {
    background: #8fd3ff;
  }
  .week .done:last-child {
    animation: star 0.5s 0.8s cubic-bezier(0.2, 1.6, 0.4, 1) backwards;
  }
  .bars {
    align-items: end;
    gap: 4px;
  }
  .bars i {
    width: 11px;
    height: max(2px, var(--share) * 100%);
    border-radius: 3px;
    background: color-mix(in srgb, var(--ink) 32%, transparent);
  }
  .bars :last-child {
    background: var(--lead);
  }
  .daily-buttons {
    flex-wrap: wrap;
  }
  .daily-buttons .primary {
    flex: 1 1 auto;
    white-space: nowrap;
  }
  .daily-buttons .secondary,
  .daily-buttons ::slotted(*) {
    flex: 1 1 100%;
    min-height: 48px;
  }
  .daily .body {
    gap: 8px;
    padding-top: 0;
  }
  .daily header {
    padding-bottom: 0;
  }
  .daily .stars svg {
    width: 40px;
    height: 40px;
  }
  /* The run's figures make one quiet line, to leave room for the standing. */
  .daily .body dl {
    justify-content: center;
    gap: 0 12px;
    padding: 0;
    background: none;
  }
  .daily .body dl > div {
    display: flex;
    flex: none;
    align-items: baseline;
    gap: 4px;
  }
  .daily .body dd {
    font-size: 0.867em;
  }
  .ending .standing,
  .ending .daily-buttons {
    max-width: 21rem;
  }
  .ending .daily-buttons {
    width: 100%;
  }
  @container (height < 47.5em) {
    .daily-buttons ::slotted(*) {
      flex: 1 1 auto;
    }
    .tile,
    .standing ::slotted(*) {
      gap: 0;
      padding: 3px 4px;
    }
    .daily .stars svg {
      width: 26px;
      height: 26px;
    }
  }
`;
