// What each host app offers to the test that drives it.
import type { GameEventMap, Settings } from 'pocket-arcade/zig-zag';

export interface Scene {
  tag: 'zig-zag';
  props: {
    seed?: string;
    theme?: 'neon' | 'light';
    settings?: Settings;
    speed?: number;
    'share-url'?: string;
  };
  /** The game's place among two notes, which a keyed list changes by moving it. */
  order: ('game' | 'one' | 'two')[];
}

declare global {
  var show: (scene?: Scene) => void | Promise<void>;
  var heard: string[];
  var HostLitElement: unknown;
}

globalThis.heard = [];

export function hear({ type, detail }: GameEventMap['game-status' | 'game-hint' | 'game-error']): void {
  heard.push('status' in detail ? detail.status : type);
}
