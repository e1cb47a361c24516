import { pathCoaching } from '../../board/paths/coaching.ts';
import { hint } from './puzzle/hint.ts';
import { format } from './puzzle/text.ts';

export const coaching = pathCoaching(
  'In Zig Zag one path visits every cell. It starts on 1, passes the numbers in order and ends on the last. In the ' +
    'picture a dot is an empty cell.',
  format,
  hint,
);
