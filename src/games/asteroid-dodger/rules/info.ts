import type { GameInfo } from '../../../core/game.ts';

export const info: GameInfo = {
  tag: 'asteroid-dodger',
  title: 'Asteroid Dodger',
  tagline: 'Thread a falling asteroid belt. There is always a way through.',
  modes: {
    classic: { label: 'Classic', summary: 'Every rock that you dodge makes the next ones faster.' },
    storm: { label: 'Storm', summary: 'Top speed from the first second.' },
  },
  metrics: {
    grazes: { label: 'Near misses', better: 'higher' },
    streak: { label: 'Best streak', better: 'higher' },
  },
  daily: {
    task: 'Dodge 50 rocks at top speed, then as many more as you can.',
    setup: () => ({ mode: 'storm' }),
  },
  coinsPerStar: () => 3,
  milestones: [25, 50, 100, 200, 300, 500, 1000, 2000, 5000],
};
