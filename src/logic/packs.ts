import type { Message } from '../core/catalogue.ts';

/** Plain boards, without end. */
export const FIRST_PACK = 'levels';
/** Every other pack has this many levels. */
export const PACK_LEVELS = 150;

/** A kind of board. Its id is a mode with levels. */
export interface PackInfo {
  label: Message;
  summary: Message;
  /** The sides that free play offers. */
  sizes: { min: number; max: number; default: number };
}

export const packIds = (packs: Record<string, PackInfo>): string[] => [FIRST_PACK, ...Object.keys(packs)];
