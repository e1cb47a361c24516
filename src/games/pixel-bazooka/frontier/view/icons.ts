import type { Choice } from '../rules/state.ts';

/** SVG paths on a 24 × 24 grid. */
export const MISSILE_ICONS: Record<Choice, string> = {
  plain: 'M12 1l4 5v10l3 4v2H5v-2l3-4V6zM10 7v2h4V7z',
  cluster:
    'M10 1h4v6h-4zM8 8l1.6 1.2-3 4L5 12zM16 8l3 4-1.6 1.2-3-4zM11 9h2v6h-2zM4 14a3 3 0 110 6 3 3 0 010-6zm8 3a3 3 0 110 6 3 3 0 010-6zm8-3a3 3 0 110 6 3 3 0 010-6z',
  drill:
    'M12 0l2 4.5-4.5 1.8zM14.7 6l1.2 3-8.3 3 1.2-3.6zM16.5 10.5L18 14 6 16.5l1-2.7zM6 18l12-2.5V19h-3v4H9v-4H6z',
  fire: 'M13 1c1 5 7 8 7 14a8 8 0 01-16 0c0-3 2-5 3-7l2 3c3-2 3-6 4-10zm-1 12c-1 2-3 3-3 5a3 3 0 006 0c0-2-2-3-3-5z',
};
