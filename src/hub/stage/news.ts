import { mdiStarFourPointsCircle, mdiStar, mdiTrophy } from '@mdi/js';
import { counted } from '../../element/counted.ts';
import { formatCount } from '../../element/format.ts';
import { newlyEarned } from '../../progress/career/achievements.ts';
import type { Summary } from '../../progress/career/types.ts';

export interface News {
  icon: string;
  title: string;
  text: string;
}

type Standing = Pick<Summary, 'stars' | 'earned' | 'coins' | 'achievements'>;

/** What was earned between two summaries. */
export function newsBetween(before: Standing, now: Standing): News[] {
  const news = newlyEarned(before, now).map(({ name }) => ({
    icon: mdiTrophy,
    title: name,
    text: 'Achievement earned',
  }));
  const stars = now.stars - before.stars;
  const coins = now.earned - before.earned;
  const gains = [coins > 0 && `+${counted(coins, 'coin')}`, stars > 0 && `+${counted(stars, 'star')}`];
  const title = gains.filter(Boolean).join(', ');
  const text = `${formatCount(now.coins)} to spend`;
  return title ? [{ icon: stars > 0 ? mdiStar : mdiStarFourPointsCircle, title, text }, ...news] : news;
}
