import { animate } from 'motion/mini';
import { pieces } from './jigsaw.ts';

const TOGETHER = 'translate(0%, 0%) rotate(0deg) scale(1)';
const LOOP_SECONDS = 9;

type Loop = ReturnType<typeof animate>;

/** The loop starts and ends on the whole picture, which is also what shows without it. */
function loopPiece(element: Element, index: number): Loop {
  const { apart, column, row } = pieces[index];
  const leaves = 0.02 + (column + row) * 0.012;
  const returns = 0.24 + ((index * 5) % pieces.length) * 0.026;
  return animate(
    element,
    { transform: [TOGETHER, TOGETHER, apart, apart, TOGETHER, TOGETHER] },
    {
      duration: LOOP_SECONDS,
      times: [0, leaves, leaves + 0.14, returns, returns + 0.12, 1],
      ease: ['linear', [0.4, 0, 0.1, 1], 'linear', [0.5, 0, 0.3, 1.2], 'linear'],
      repeat: Infinity,
    },
  );
}

function playHero(puzzle: Element, signal: AbortSignal): void {
  const loops = [...puzzle.children].map(loopPiece);
  const observer = new IntersectionObserver((entries) => {
    const seen = entries.at(-1)!.isIntersecting;
    for (const loop of loops) loop[seen ? 'play' : 'pause']();
  });
  observer.observe(puzzle);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    for (const loop of loops) loop.cancel();
  });
}

/** Nothing is hidden beforehand, so a search, a print or a screen reader finds all of it. */
function revealOnScroll(elements: Element[], signal: AbortSignal): void {
  const observer = new IntersectionObserver((entries) => {
    for (const [index, { target }] of entries.filter((entry) => entry.isIntersecting).entries()) {
      observer.unobserve(target);
      const keyframes = { opacity: [0, 1], transform: ['translateY(40px) scale(0.94)', 'none'] };
      animate(target, keyframes, { duration: 0.7, delay: index * 0.07, ease: [0.2, 0.8, 0.2, 1] });
    }
  });
  for (const element of elements)
    if (element.getBoundingClientRect().top > innerHeight) observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}

/** Turns a chosen card over, then follows its link. A click that opens another tab is left alone. */
async function flip(event: MouseEvent): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>('.card a');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const transform = ['rotateY(0deg) scale(1)', 'rotateY(180deg) scale(1.05)'];
  await animate(link.closest('.flipper')!, { transform }, { duration: 0.42, ease: [0.4, 0, 0.2, 1] });
  if (link.isConnected) location.assign(link.href);
}

/** Animates the home screen until `signal` aborts. */
export function animateHome(home: HTMLElement, signal: AbortSignal): void {
  playHero(home.querySelector('.puzzle')!, signal);
  revealOnScroll([...home.querySelectorAll('.today, .card')], signal);
  home.addEventListener('click', (event) => void flip(event), { signal });
}
