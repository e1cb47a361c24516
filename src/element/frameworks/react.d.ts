// `pocket-arcade/react`: the games in JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GameEventMap } from '../events.ts';
import type { GameProps, GameTag } from './props.d.ts';

type Listeners = {
  [Name in keyof GameEventMap as `on${Name}`]?: ((event: GameEventMap[Name]) => void) | undefined;
};

type Elements = {
  [Tag in GameTag]: DetailedHTMLProps<
    HTMLAttributes<HTMLElementTagNameMap[Tag]>,
    HTMLElementTagNameMap[Tag]
  > &
    GameProps &
    Listeners;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
