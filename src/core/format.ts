import type { Mode } from './game.ts';

/** Seconds as m:ss. */
export const formatTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** The time that a score stands for. Undefined unless the mode is a race and has a score. */
export const formatScoreAsTime = ({ countsDownFrom }: Mode, score: number): string | undefined =>
  countsDownFrom && score > 0 ? formatTime(countsDownFrom - score) : undefined;
