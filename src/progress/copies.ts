// Tabs and devices can each hold a copy of one run. A copy that extends another replaces it; those that diverged all stay.
import { groupBy } from './collections.ts';
import { unpack } from './packing.ts';
import { type Block, generationOf, type Result, type SavedGame } from './records.ts';
import { blocksOf } from './replays.ts';

/** The readable records of one run. */
export interface RunRecords {
  saves: readonly SavedGame[];
  blocks: readonly Block[];
  runs: readonly Result[];
}

/** By digest. A closed run's blocks are deleted, so they are taken from its replay. */
export const blocksIn = ({ blocks, runs }: Omit<RunRecords, 'saves'>): Map<string, Block> =>
  new Map([...runs.flatMap(blocksOf), ...blocks].map((block) => [block.digest, block]));

/** From the first block to `base`. Undefined if one is missing. */
export function chainTo<Link extends { parent: string }>(
  base: string,
  byDigest: ReadonlyMap<string, Link>,
): Link[] | undefined {
  const chain: Link[] = [];
  for (let next = base; next !== '';) {
    const block = byDigest.get(next);
    // Only damage can make a chain longer than the blocks that there are: it has a loop.
    if (!block || chain.push(block) > byDigest.size) return undefined;
    next = block.parent;
  }
  return chain.toReversed();
}

/** The log text that one copy has after a given block. */
interface Continuation {
  text: string;
  generation: number;
  /** Set if this is where a saved game ends. */
  save?: SavedGame;
}

/** Each block that some copy holds, once, with the latest generation among those copies. */
function heldBlocks(copies: RunRecords): Map<Block, number> {
  const unwalked = blocksIn(copies);
  const lastDigestOf = (run: Result): string => blocksOf(run).at(-1)?.digest ?? '';
  const ends = [
    ...copies.saves.map((save) => ({ digest: save.base, generation: generationOf(save) })),
    ...copies.runs.map((run) => ({ digest: lastDigestOf(run), generation: generationOf(run) })),
  ];
  const held = new Map<Block, number>();
  for (const { digest: last, generation } of ends.toSorted((a, b) => b.generation - a.generation)) {
    for (let block = unwalked.get(last); block; block = unwalked.get(block.parent)) {
      unwalked.delete(block.digest);
      held.set(block, generation);
    }
  }
  return held;
}

/** In characters. It bounds the work that a forged block can cause; a real one has a few thousand. */
const LONGEST_BLOCK = 200_000;

function continuationIn({ data }: Block, generation: number, longestTail: number): Continuation[] {
  try {
    return [{ text: unpack(data, LONGEST_BLOCK + 2 * longestTail), generation }];
  } catch {
    return [];
  }
}

/** In sorted order a text comes just before those that extend it, so one pass from the end finds them all. */
function extendedAmong(continuations: Continuation[]): SavedGame[] {
  const extended: SavedGame[] = [];
  const later: Continuation[] = [];
  const lastFirst = (a: Continuation, b: Continuation): number =>
    a.text === b.text ? Number(!!a.save) - Number(!!b.save) : a.text < b.text ? 1 : -1;
  for (const { text, generation, save } of continuations.toSorted(lastFirst)) {
    let latest = -1;
    while (later.at(-1)?.text.startsWith(text)) latest = Math.max(latest, later.pop()!.generation);
    if (save && latest >= generation) extended.push(save);
    later.push({ text, generation: Math.max(generation, latest) });
  }
  return extended;
}

/**
 * The saved games that no other copy extends. A copy of an earlier generation replaces none, since a deletion may
 * yet erase it. Only the blocks that follow a saved game's last are unpacked.
 */
export function currentSaves(copies: RunRecords): SavedGame[] {
  const { saves, runs } = copies;
  if (saves.length === 0 || saves.length + runs.length === 1) return [...saves];
  const blocksAfter = groupBy([...heldBlocks(copies)], ([block]) => block.parent);
  const extended = [...groupBy(saves, ({ base }) => base)].flatMap(([base, ending]) => {
    const longest = ending.reduce((most, { tail }) => Math.max(most, tail.length), 0);
    const following = blocksAfter.get(base) ?? [];
    return extendedAmong([
      ...ending.map((save) => ({ text: save.tail, generation: generationOf(save), save })),
      ...following.flatMap(([block, generation]) => continuationIn(block, generation, longest)),
    ]);
  });
  const gone = new Set(extended);
  return saves.filter((save) => !gone.has(save));
}

/** The blocks that no closed run's replay holds, and so must be kept. */
export function looseBlocks({ blocks, runs }: Omit<RunRecords, 'saves'>): Block[] {
  if (blocks.length === 0) return [];
  const oldestFirst = runs.toSorted((a, b) => generationOf(a) - generationOf(b));
  const held = new Map(
    oldestFirst.flatMap((run) => blocksOf(run).map(({ digest }) => [digest, generationOf(run)])),
  );
  return blocks.filter((block) => (held.get(block.digest) ?? -1) < generationOf(block));
}
