import { pathCoaching } from '../../board/paths/coaching.ts';
import { hint } from './puzzle/hint.ts';
import { format } from './puzzle/text.ts';

export const coaching = pathCoaching(
  'In Number Link each pair of equal numbers is joined by a path. Paths never cross, and together they fill the ' +
    'board. The picture starts with the size, and a dot is an empty cell. + is a bridge, which two paths cross straight.',
  format,
  hint,
);
