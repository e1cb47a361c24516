import { css, type CSSResult, unsafeCSS } from 'lit';
import { fraction } from '../../../core/random.ts';

export const COUNT_STEPS = 20;
export const SPARKS = 20;

const random = { random: 1 };
const sparks = Array.from(
  { length: SPARKS },
  (_, index) =>
    `.sparks :nth-child(${index + 1}){left:${index * 5 + 2}%;animation-duration:${6 + fraction(random) * 6}s;animation-delay:${-fraction(random) * 12}s}`,
).join('');

/** `--dot` is one pixel of the lettering. Taps fall through all but the buttons, and so play again. */
export const gameOverStyles: CSSResult = css`
  .ending {
    --dot: 4px;
    --ink: #f7f5ff;
    --glass: #4a2a86;
    --surface: #0a0920;
    --raised: #1d1747;
    --text: #f7f5ff;
    background: radial-gradient(#0a0920e6 25%, #0a092073);
    animation: fade 0.35s ease-out;
  }
  .ending [part='dialog'] {
    align-items: center;
    gap: calc(var(--dot) * 4 - 2px);
    background: none;
    box-shadow: none;
    text-align: center;
    pointer-events: none;
    animation: none;
  }
  .pixels {
    display: block;
    max-width: 90cqw;
    margin: auto;
    fill: currentColor;
  }
  .ending h2 {
    flex: none;
    color: #e8405e;
    font-size: var(--dot);
    filter: drop-shadow(0 1em #4a2a86);
    animation: drop 0.6s linear;
  }
  .tally {
    flex: none;
    height: 7em;
    overflow: hidden;
    font-size: calc(var(--dot) * 2);
    filter: drop-shadow(0 0.5em #3a6df0);
    animation: swell 0.3s 1s;
  }
  .tally div {
    translate: 0 ${-7 * COUNT_STEPS}em;
    animation: count 0.8s 0.2s steps(${COUNT_STEPS}) backwards;
  }
  .best {
    color: #ffc23c;
    font-size: 2px;
    animation:
      fade 0.2s 1s backwards,
      swell 1s 1s infinite;
  }
  .to-beat {
    color: #ffc23c;
    font-size: calc(1em + 3px);
    line-height: 1;
  }
  .medals,
  .ending dl,
  .again {
    display: flex;
    gap: 18px;
  }
  .medals {
    color: #93a3cf;
    font-size: 0.733em;
    fill: #4a2a86;
  }
  .medals svg {
    display: block;
    width: 27px;
  }
  .won {
    color: #ffc23c;
    fill: currentColor;
    animation: swell 0.4s 1s;
  }
  .ending dd {
    color: #6eeaf7;
    font-size: calc(1em + 3px);
    line-height: 1.2;
  }
  .again {
    gap: 10px;
    animation: slide 0.45s 0.6s cubic-bezier(0.3, 1.6, 0.6, 1) backwards;
  }
  .frame .again button {
    height: auto;
    min-height: 48px;
    min-width: 48px;
    border-radius: 4px;
    outline-color: #f7f5ff;
    box-shadow: inset 0 -4px #0004;
  }
  .again .primary {
    background: #ffc23c;
    color: #0a0920;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .frame .again button:hover {
    box-shadow:
      inset 0 -4px #0004,
      0 0 28px 6px #9b5cf0;
  }
  .ending :is(.day, .standing, .daily-buttons) {
    --lead: #ffc23c;
    --on-lead: #0a0920;
    --muted: #b9c4e6;
  }
  .frame .ending :is(.tile, .daily-buttons button),
  .ending .standing ::slotted(*) {
    border-radius: 4px;
  }
  .ending .daily-buttons button {
    box-shadow: inset 0 -4px #0004;
  }
  .ending :is(.standing, .daily-buttons) {
    animation: slide 0.45s 0.6s cubic-bezier(0.3, 1.6, 0.6, 1) backwards;
  }
  .hint {
    color: #b9c4e6;
    font-size: 0.8em;
  }
  .hint,
  .ending ::slotted(*) {
    animation: appear 0.4s 1.1s backwards;
  }
  .sparks {
    position: absolute;
    inset: 0;
  }
  .sparks i {
    position: absolute;
    top: 100%;
    width: 3px;
    height: 3px;
    background: #b0479f;
    animation: drift linear infinite;
  }
  .sparks :nth-child(3n) {
    background: #ffc23c;
  }
  ${unsafeCSS(sparks)}
  @container (height < 520px) {
    .ending {
      --dot: 3px;
    }
  }
  /* A daily's standing takes the room of the figures. */
  @container (height < 440px) {
    .ending:has(.standing) dl {
      display: none;
    }
    .ending:has(.standing) [part='dialog'] {
      gap: 5px;
    }
  }
  @container (height < 380px) {
    .ending [part='dialog'] {
      gap: calc(var(--dot) * 2 - 1px);
    }
    .ending .hint {
      display: none;
    }
  }
  @container (height < 300px) {
    .ending {
      --dot: 2px;
    }
  }
  @container (width < 18em) {
    .ending dl,
    .again {
      flex-wrap: wrap;
      justify-content: center;
      gap: 4px 10px;
    }
  }
  @container (height >= 760px) and (width >= 700px) {
    .ending [part='dialog'] {
      scale: 1.4;
    }
  }
  @keyframes drop {
    0% {
      translate: 0 -45cqh;
      animation-timing-function: ease-in;
    }
    40%,
    76%,
    100% {
      translate: 0;
      animation-timing-function: ease-out;
    }
    58% {
      translate: 0 -7em;
      animation-timing-function: ease-in;
    }
    88% {
      translate: 0 -2em;
      animation-timing-function: ease-in;
    }
  }
  @keyframes count {
    from {
      translate: 0;
    }
  }
  @keyframes swell {
    50% {
      scale: 1.18;
    }
  }
  @keyframes slide {
    from {
      opacity: 0;
      translate: 0 40px;
    }
  }
  /* What is not yet shown must not catch a tap that means to play again. */
  @keyframes appear {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }
  @keyframes drift {
    to {
      opacity: 0;
      translate: 0 -100cqh;
    }
  }
`;
