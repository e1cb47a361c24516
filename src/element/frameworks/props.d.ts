// This folder is joined to the declarations that ship, in which GameElement has no type parameters.
import type { GameElement } from '../game-element.ts';

/** The games that the program imports, so that a tag without its import is an error. */
export type GameTag = {
  [Tag in keyof HTMLElementTagNameMap]: HTMLElementTagNameMap[Tag] extends GameElement ? Tag : never;
}[keyof HTMLElementTagNameMap];

type Name =
  | 'mode'
  | 'startMode'
  | 'level'
  | 'size'
  | 'seed'
  | 'puzzle'
  | 'daily'
  | 'timeZone'
  | 'storage'
  | 'theme'
  | 'settings'
  | 'shareUrl'
  | 'speed'
  | 'muted'
  | 'autoplay';

/** What a template may set. */
export type GameProps = { [Key in Name]?: GameElement[Key] | null | undefined };
