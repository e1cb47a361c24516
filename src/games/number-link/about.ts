import { aboutBoard } from '../../board/rules/about.ts';

export const about = aboutBoard({
  tag: 'number-link',
  title: 'Number Link',
  tagline: 'Join every pair, and leave no cell empty.',
  sizes: { min: 5, max: 14, default: 7 },
});
