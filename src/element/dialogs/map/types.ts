import type { SVGTemplateResult } from 'lit';
import type { Message } from '../../../core/catalogue.ts';

/** A stretch of a mode's levels with its own look. */
export interface MapRegion {
  name: Message;
  /** One short line under the name, such as what is new here. */
  summary?: Message;
  /** It starts after the region before it. The last region leaves this out if its levels never end. */
  lastLevel?: number;
  /** CSS colours. `ground` lies under the scenery and white text, so it is dark. `accent` is light: it fills the trail and the won levels. */
  colours: { ground: string; accent: string };
  /** In a 400 × 600 box. It covers the map while the region scrolls by, and is cropped about its centre to fit. */
  scenery: SVGTemplateResult;
  /** Each in a 100 × 100 box. They take turns to stand in the trail's bends, and scroll with it. */
  props?: SVGTemplateResult[];
}

/** A level that stands out on the trail. */
export interface MapLandmark {
  name: Message;
  /** A boss is drawn larger, and named as one. */
  boss?: boolean;
  /** In a 100 × 100 box, shown on a disc of the region's `ground`. */
  art: SVGTemplateResult;
}

/** What a mode's map shows. The trail climbs from level 1 at the bottom. Ids in the art must be unique in the whole map. */
export interface ModeMap {
  regions: MapRegion[];
  /** By level: bosses, and levels that bring in something new. */
  landmarks?: Record<number, MapLandmark>;
  /** Stands at the player's place, in a 100 × 100 box. */
  marker?: SVGTemplateResult;
  /** Shown once the mode's `endingLevel` is won, or else its last. The art is in a 400 × 240 box. */
  ending: { title: Message; text: Message; art?: SVGTemplateResult };
}
