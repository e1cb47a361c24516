import type { Replay } from '../../../core/formats.ts';
import type { Game } from '../../../core/game.ts';
import { parseHeader } from '../../../core/recording.ts';
import { parseReplayData, parseReplayJson } from '../../../core/replay.ts';
import type { GameManifest } from '../../../progress/game-manifest.ts';

/** Parses a replay. The game's base rules load while it is being read, and an expansion's only if it plays one. */
export async function readWithRules(
  manifest: GameManifest,
  reading: Promise<string>,
): Promise<{ text: string; replay: Replay; definition: Game }> {
  const loadAll = async (): Promise<Game> => (await manifest.loadRules()).definition;
  const loadingBase = manifest.loadBaseRules?.().then(({ game }) => game) ?? loadAll();
  const [text, base] = await Promise.all([reading, loadingBase]);
  const data = parseReplayJson(text);
  const { setup } = parseHeader(base, data, 'replay');
  const definition = base.expansionOf?.(setup) ? await loadAll() : base;
  return { text, replay: parseReplayData(definition, data), definition };
}
