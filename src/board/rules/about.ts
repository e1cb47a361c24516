import type { About, Mode } from '../../core/game.ts';

interface BoardOptions extends Pick<About, 'tag' | 'title' | 'tagline'> {
  sizes: Mode['sizes'];
  /** More levelled modes, which play the same levels. */
  modes?: Record<string, Mode>;
}

export function aboutBoard({ sizes, modes, ...names }: BoardOptions): About {
  const free = (label: string): Mode => ({ label, summary: 'A new board each time.', sizes });
  return {
    ...names,
    modes: {
      levels: { label: 'Levels', summary: 'The same endless climb for everyone.', levelled: true },
      ...modes,
      easy: free('Easy'),
      medium: free('Medium'),
      hard: free('Hard'),
      expert: free('Expert'),
      custom: { label: 'Your own board', summary: 'Paste a board, or share this one.', takesPuzzle: true },
    },
    metrics: { hints: { label: 'Hints', better: 'lower' }, mistakes: { label: 'Mistakes', better: 'lower' } },
  };
}
