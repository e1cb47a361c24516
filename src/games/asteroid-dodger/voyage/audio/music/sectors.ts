// Each sector has its own mode of the white keys, so the effects suit them all.
import { chip } from '../../../audio/music/chip.ts';
import { arrange, type SectorMusic } from './arrange.ts';

const { lead, flute } = chip.parts;

/** C major: setting out. */
const homeBelt = arrange({
  tempo: 132,
  voice: lead,
  backing: {
    bass: '1 . 1 1 . 1 1 .',
    kick: 'x . x .',
    hat: '. x . x . x . x',
    arpeggio: '2 3? 4? 5 4? 3? 4? 3?',
  },
  lift: { snare: '. x . x', stab: '. * . . * . . .' },
  verse: {
    chords: 'C G Am F C G F G',
    melody: `G4 - C5 - E5 - - G5 | D5 - - B4 - - G4 . | A4 - C5 - E5 - A5 G5 | F5 - - . |
             G4 - C5 - E5 - - G5 | B5 - - G5 - - D5 . | F5 - E5 - D5 - C5 - | D5 - - .`,
  },
  chorus: {
    chords: 'F G Em Am F G C C',
    melody: `A5 - - A5 - G5 F5 A5 | G5 - - D5 - - G5 . | G5 - - G5 - A5 B5 G5 | C6 - A5 . |
             A5 - C6 - A5 - F5 - | G5 - B5 - D6 - B5 - | C6 | . . G5 E5 D5 E5 C5 .`,
  },
  climax: {
    chords: 'Am Am F G Am Am F Em',
    melody: `A4 - C5 E5 - A5 | G5 - E5 C5 - E5 | F5 - A5 C6 - A5 | B5 - - G5 - . |
             A5 - E5 A5 - B5 | C6 - B5 A5 - E5 | F5 G5 A5 C6 - A5 | B5 - - .`,
  },
});

/** F Lydian, on bells. */
const iceRings = arrange({
  tempo: 120,
  voice: {
    wave: 'sine',
    gain: 0.11,
    decay: 2.2,
    release: 0.6,
    fm: { ratio: 3.5, depth: 1.4, decay: 0.8 },
    reverb: 0.5,
    echo: 0.4,
  },
  backing: {
    bass: '1 - - 1 - - 1 -',
    kick: 'x . . x . . . .',
    arpeggio: '5 4? 3? 5 4? 2? 5 4? 3? 5 4? 2? 5 4? 3? 2?',
  },
  lift: { hat: 'x? . x x? . x x? x', snare: '. . x .' },
  verse: {
    chords: 'F G F G Am G F Em',
    melody: `C6 - A5 - F5 - A5 C6 | B5 - - D6 - - B5 . | C6 - A5 - E6 - C6 A5 | B5 - G5 . |
             E5 - A5 - C6 - E6 - | D6 - B5 - G5 - B5 - | A5 - C6 B5 - A5 F5 - | G5 - E5 .`,
  },
  chorus: {
    chords: 'Dm Em F G Dm Em F F',
    melody: `F5 A5 D6 - - C6 A5 - | G5 B5 E6 - - D6 B5 - | A5 C6 F6 - E6 - C6 - | D6 - B5 . |
             D6 - A5 F5 - A5 D6 - | E6 - B5 G5 - B5 E6 - | C6 - B5 - A5 - G5 A5 | F5 - - .`,
  },
  climax: {
    chords: 'Dm Dm Am Am F G Em Am',
    melody: `D6 A5 F5 D5 - . | F5 A5 D6 E6 - D6 | C6 A5 E5 C5 - . | E5 A5 B5 C6 - . |
             C6 - A5 F5 - A5 | D6 - B5 G5 - B5 | E6 - - B5 - G5 | A5 - - .`,
  },
});

/** E Phrygian, like machinery. */
const wreckYard = arrange({
  tempo: 126,
  voice: {
    wave: 'sawtooth',
    gain: 0.075,
    decay: 3,
    release: 0.08,
    detune: 9,
    filter: { type: 'lowpass', from: 4200, to: 1100, time: 0.3 },
    echo: 0.25,
  },
  backing: {
    bass: '1 1 . 1 1 . 1 .',
    octave: '. . 1 . . 1 . 1',
    kick: 'x . . x . . x .',
    snare: '. . x . | . . x x?',
  },
  lift: { hat: 'x x? x? x x? x? x x?', stab: '* . . * . . . .' },
  verse: {
    chords: 'Em Em F Em Em Em Dm F',
    melody: `E4 . E4 G4 . E4 B4 - | A4 G4 F4 E4 - - . . | F4 . F4 A4 . F4 C5 - | B4 - - . |
             E5 . E5 B4 . G4 B4 - | C5 B4 A4 G4 - - . . | A4 . A4 D5 . A4 F4 - | A4 - F4 -`,
  },
  chorus: {
    chords: 'Am G F Em Am G F F',
    melody: `E5 - - C5 - - A4 C5 | D5 - - B4 - - G4 B4 | C5 - - A4 - F4 A4 C5 | B4 - E5 . |
             A5 - - E5 - - C5 E5 | G5 - - D5 - - B4 D5 | F5 - E5 - C5 - A4 - | F5 - - .`,
  },
  climax: {
    chords: 'Em F Em F Dm Em F Em',
    melody: `E5 E5 E5 B5 - - | C6 - A5 F5 - . | E5 E5 E5 G5 - B5 | A5 - - . |
             D5 D5 D5 A5 - F5 | G5 - E5 B5 - . | C6 - B5 A5 - F5 | E5 - - .`,
  },
});

/** G Mixolydian, in a blaze. */
const corona = arrange({
  tempo: 156,
  voice: { ...lead, detune: 12, gain: 0.085 },
  backing: {
    bass: '1 . 1 . 1 . 1 .',
    octave: '. 1 . 1 . 1 1 1',
    kick: 'x x x x',
    stab: '* . . * . . * . | . . * . * . . .',
  },
  lift: { snare: '. x . x', hat: '. x . x . x x? x' },
  verse: {
    chords: 'G G F C G G F Dm',
    melody: `G5 - - D5 - - G5 A5 | B5 - A5 G5 - D5 - . | F5 - - C5 - - F5 G5 | E5 - C5 . |
             G5 - - D5 - - G5 A5 | B5 - D6 B5 - G5 - . | A5 - C6 A5 - F5 - A5 | F5 - D5 .`,
  },
  chorus: {
    chords: 'C Dm F G C Dm F G',
    melody: `E5 G5 C6 - - - G5 - | F5 A5 D6 - - - A5 - | C6 - A5 - F5 - A5 C6 | B5 - G5 . |
             E6 - - D6 - - C6 - | D6 - - C6 - - A5 - | A5 - C6 - F5 - A5 - | G5 - - .`,
  },
  climax: {
    chords: 'Dm F G G Dm F Am G',
    melody: `D5 F5 A5 D6 - - | C6 - A5 F5 - A5 | B5 - G5 D5 - G5 | B5 C6 B5 G5 - . |
             A5 - D6 A5 - F5 | A5 - C6 A5 - F5 | E5 A5 C6 E6 - C6 | D6 - - .`,
  },
});

/** D Dorian: a waltz under water. */
const livingNebula = arrange({
  tempo: 116,
  beatsPerBar: 3,
  voice: { ...flute, gain: 0.12, glide: { from: -2, time: 0.09 } },
  backing: { bass: '1 - 1?', kick: 'x . .', arpeggio: '2 3? 4? 5 4? 3?', stab: '. *? *?' },
  lift: { hat: 'x? . x x? x .', octave: '. . . 1 . 1' },
  verse: {
    chords: 'Dm G Dm G F C Em Am',
    melody: 'A5 - F5 | G5 - B5 | A5 - - F5 E5 D5 | B4 - . | C5 F5 A5 | G5 - E5 | B5 - - A5 G5 E5 | A5 - .',
  },
  chorus: {
    chords: 'F G Am Am F G Dm Dm',
    melody: 'C6 - A5 | D6 - B5 | E6 - - D6 C6 B5 | A5 - E5 | F5 A5 C6 | B5 - - A5 G5 B5 | A5 F5 E5 | D5 - .',
  },
  climax: {
    chords: 'Dm Em F Em Dm Em F G',
    melody:
      'D5 F5 A5 | B5 - G5 | C6 - B5 A5 - F5 | G5 E5 B4 | D6 A5 F5 | E6 B5 G5 | A5 - C6 E6 - C6 | D6 B5 G5',
  },
});

/** A minor: a slow tune over a fast pulse, which ends with the first sector's call. */
const eventHorizon = arrange({
  tempo: 140,
  voice: {
    wave: 'sawtooth',
    gain: 0.065,
    attack: 0.05,
    release: 0.4,
    detune: 14,
    filter: { type: 'lowpass', from: 900, to: 3200, time: 0.6 },
    reverb: 0.5,
  },
  backing: {
    bass: '1 1? 1? 1 1? 1? 1 1?',
    kick: 'x . . x? . . . .',
    arpeggio: '2 5? 4? 2 5? 3? 2 5? 4? 2 5? 3? 2 5? 4? 3?',
  },
  lift: { snare: '. . x .', hat: 'x x? x x? x x? x x?', octave: '1 . . 1 . . 1 .' },
  verse: {
    chords: 'Am Am F F Dm Dm Em Em',
    melody: 'A4 - - E5 | - - D5 C5 | A4 - - F5 | - - E5 C5 | D5 - - A5 | - - G5 F5 | E5 - B4 - | G4 - B4 .',
  },
  chorus: {
    chords: 'F C Dm Am F C G Em',
    melody: 'A5 - - C6 | G5 - E5 - | F5 - - A5 | E5 - C5 - | F5 - A5 C6 | E6 - C6 - | D6 - B5 G5 | B5 - - .',
  },
  climax: {
    chords: 'Am F Dm Em C G F Em',
    melody: `A5 - E5 A5 B5 C6 | C6 - A5 F5 - . | D6 - A5 F5 A5 D6 | E6 - - B5 - . |
             G4 C5 E5 G5 - - | D5 - B4 D5 - G5 | A5 - C6 F6 - E6 | E6 - B5 .`,
  },
});

export const SECTOR_MUSIC: SectorMusic[] = [
  homeBelt,
  iceRings,
  wreckYard,
  corona,
  livingNebula,
  eventHorizon,
];
