import type { Note } from './sound-effect.ts';
import type { TrackPart, Track } from './track.ts';

export type TimedNote = Note & { at: number; hold: number };

/** Every note in order, and the seconds until it loops. */
export interface ParsedTrack {
  notes: TimedNote[];
  duration: number;
}

const MIDDLE_C = 60;
const SOFT = 0.55;
const OCTAVE = 'C.D.EF.G.A.B';

const words = (text: string): string[] => text.trim().split(/\s+/);

function fail(kind: string, name: string): never {
  throw new Error(`The track has no ${kind} "${name}".`);
}

function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? fail('note', name);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 12 * (Number(octave) + 1) + OCTAVE.indexOf(letter) + shift;
}

function pitchesOf(step: string, chord: number[]): number[] {
  if (step === '.') return [];
  if (step === 'x') return [MIDDLE_C];
  if (step === '*') return chord.slice(1);
  if (/^\d$/.test(step)) return [chord[Number(step) - 1] ?? fail('chord note', step)];
  return [pitchOf(step)];
}

function parsePart(
  voice: TrackPart,
  pattern: string,
  chords: number[][],
  start: number,
  barTime: number,
): TimedNote[] {
  const bars = pattern.split('|').map(words);
  const notes: TimedNote[] = [];
  let sounding: TimedNote[] = [];
  for (const [bar, chord] of chords.entries()) {
    const steps = bars[bar % bars.length];
    const hold = barTime / steps.length;
    for (const [index, step] of steps.entries()) {
      if (step === '-') {
        for (const note of sounding) note.hold += hold;
        continue;
      }
      const at = start + bar * barTime + index * hold;
      const level = step.endsWith('?') ? SOFT : 1;
      const pitches = pitchesOf(step.replace(/\?$/, ''), chord);
      sounding = pitches.map((pitch) => ({ voice, pitch: pitch + (voice.transpose ?? 0), at, hold, level }));
      notes.push(...sounding);
    }
  }
  return notes;
}

export function parseTrack(track: Track): ParsedTrack {
  const barTime = (60 / track.tempo) * track.beatsPerBar;
  const notes: TimedNote[] = [];
  let duration = 0;
  for (const name of words(track.form)) {
    const { chords: names, ...patterns } = track.sections[name] ?? fail('section', name);
    const chords = words(names).map((chord) =>
      words(track.chords[chord] ?? fail('chord', chord)).map(pitchOf),
    );
    for (const [part, pattern] of Object.entries(patterns)) {
      notes.push(...parsePart(track.parts[part] ?? fail('part', part), pattern, chords, duration, barTime));
    }
    duration += chords.length * barTime;
  }
  return { notes: notes.toSorted((a, b) => a.at - b.at), duration };
}
