import type { Track, TrackPart } from '../../../../../audio/track.ts';
import { chip } from '../../../audio/music/chip.ts';

/** Eight bars. */
interface Strain {
  chords: string;
  melody: string;
}

export interface Theme {
  tempo: number;
  beatsPerBar?: number;
  /** The instrument that has the tune. */
  voice: TrackPart;
  /** Patterns for the parts of `chip` that play throughout. */
  backing: Record<string, string>;
  /** Those that join them in the chorus. */
  lift: Record<string, string>;
  verse: Strain;
  chorus: Strain;
  /** The set piece's own tune. */
  climax: Strain;
}

export interface SectorMusic {
  cruise: Track;
  setPiece: Track;
}

const ONSLAUGHT = {
  bass: '1 . 1 1 . 1 1 . 1 . 1 1',
  octave: '. . . 1 . 1',
  kick: 'x . x . x x?',
  snare: '. x . x | . x . x | . x . x | . . x . x? x x? x',
  hat: 'x x? x? x x? x? x x? x? x x? x?',
};

/** A sector's theme, played once for its legs, and faster over heavier drums for its set piece. */
export function arrange({
  tempo,
  beatsPerBar = 4,
  voice,
  backing,
  lift,
  verse,
  chorus,
  climax,
}: Theme): SectorMusic {
  const cruise: Track = {
    ...chip,
    tempo,
    beatsPerBar,
    parts: { ...chip.parts, tune: voice },
    sections: {
      intro: { ...backing, chords: verse.chords.split(' ').slice(0, 4).join(' ') },
      verse: { ...backing, chords: verse.chords, tune: verse.melody },
      chorus: { ...backing, ...lift, chords: chorus.chords, tune: chorus.melody },
      echo: { ...backing, ...lift, chords: verse.chords, flute: verse.melody },
      climax: { ...ONSLAUGHT, chords: climax.chords, lead: climax.melody, stab: '* . . * . .' },
      reprise: {
        ...ONSLAUGHT,
        chords: chorus.chords,
        tune: chorus.melody,
        arpeggio: '2 3? 5 2 4? 5 2 3? 5 2 4? 5',
      },
    },
    form: 'intro verse chorus echo verse chorus',
  };
  return {
    cruise,
    setPiece: { ...cruise, tempo: tempo * 1.15, form: 'climax reprise climax echo climax reprise' },
  };
}
