import { LONGEST_SEED } from '../../core/setup.ts';
import { LARGEST_SIDE } from '../../logic/grid.ts';
import { CROSS } from '../../logic/marks.ts';
import { COACHED_TAGS } from '../games.ts';
import { list, MESSAGE, object, oneOf, STRING, text, whole } from '../json-schema.ts';
import { route, type ServerContext } from '../route.ts';
import { Coach } from './coach.ts';

const seed = { ...text(LONGEST_SEED), minLength: 1 };
// It has no `puzzle`: the coach explains only boards that the game deals.
const setup = {
  ...object({ mode: text(32) }, { level: whole(1), size: whole(1), seed }),
  additionalProperties: false,
};

export function coachRoutes(context: ServerContext): void {
  const { app, config, now, workers } = context;
  const coach = new Coach(config.coach, now, (message) => app.log.warn(message));
  route(context, 'POST /api/coach/:game', {
    summary: 'Explain the hint for a position',
    access: 'anybody',
    perMinute: 10,
    params: object({ game: oneOf(COACHED_TAGS) }),
    body: object(
      { setup, seed, marks: list(whole(0, CROSS), 2 * LARGEST_SIDE * LARGEST_SIDE) },
      { language: text(35) },
    ),
    bodyBytes: 16_000,
    reply: object({ text: STRING, source: oneOf(['model', 'solver']) }, { reason: MESSAGE }),
    handle: async ({ params, body, address }) =>
      coach.explain(await workers.run('buildPrompt', params.game, body, { account: address, address })),
  });
}
