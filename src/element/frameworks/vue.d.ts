// `pocket-arcade/vue`: the games in Vue's templates.
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { GameEventMap } from '../events.ts';
import type { GameProps, GameTag } from './props.d.ts';

type Emits = { [Name in keyof GameEventMap]: (event: GameEventMap[Name]) => void };

/** Vue's checker reads `$props` and `$emit`. The element itself has neither. */
type Components = {
  [Tag in GameTag]: new () => HTMLElementTagNameMap[Tag] & {
    $props: HTMLAttributes & PublicProps & GameProps;
    $emit: EmitFn<Emits>;
  };
};

declare module 'vue' {
  interface GlobalComponents extends Components {}
}
