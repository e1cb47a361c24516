import * as v from 'valibot';
import { list, text, whole } from '../../core/schemas.ts';
import { seedSchema } from '../../core/setup.ts';
import { LARGEST_SIDE } from '../../logic/grid.ts';
import { CROSS } from '../../logic/marks.ts';
import type { CoachReply } from '../../progress/board-protocol.ts';
import { type Context, route } from '../route.ts';
import { Coach } from './coach.ts';
import { SUBJECTS } from './subjects.ts';

const request = v.object({
  setup: v.object({
    mode: text(32),
    level: v.optional(whole(1)),
    size: v.optional(whole(1)),
    seed: v.optional(seedSchema),
    puzzle: v.optional(v.never('The coach explains only boards that the game deals')),
  }),
  seed: seedSchema,
  marks: list(whole(0, CROSS), 2 * LARGEST_SIDE * LARGEST_SIDE),
});

export function coachRoutes(context: Context): void {
  const { app, config, now, workers } = context;
  const coach = new Coach(config.coach, now, (message) => app.log.warn(message));
  route(
    context,
    {
      method: 'POST',
      url: '/api/coach/:game',
      summary: 'Explain the hint for a position',
      access: 'anybody',
      perMinute: 10,
      params: v.object({ game: v.picklist(Object.keys(SUBJECTS)) }),
      body: { schema: request, bytes: 16_000 },
      reply: v.object({ text: v.string(), source: v.picklist(['model', 'solver']) }),
    },
    async ({ params, body }): Promise<CoachReply> =>
      coach.explain(await workers.run('brief', { ...params, ...body })),
  );
}
