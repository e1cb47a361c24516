import {
  mdiAlien,
  mdiCat,
  mdiDog,
  mdiGhost,
  mdiOwl,
  mdiPanda,
  mdiPenguin,
  mdiRabbit,
  mdiRobotHappy,
  mdiRocketLaunch,
  mdiTortoise,
  mdiUnicornVariant,
} from '@mdi/js';
import { html, type TemplateResult } from 'lit';
import { icon } from '../../element/icon.ts';
import type { Appearance } from './records.ts';
import './pictures.css';

/** The keys are stored. Each has a name in `pictureName` of messages/players.ts. */
export const PICTURES: Record<string, string> = {
  rocket: mdiRocketLaunch,
  cat: mdiCat,
  dog: mdiDog,
  panda: mdiPanda,
  owl: mdiOwl,
  rabbit: mdiRabbit,
  penguin: mdiPenguin,
  tortoise: mdiTortoise,
  unicorn: mdiUnicornVariant,
  robot: mdiRobotHappy,
  ghost: mdiGhost,
  alien: mdiAlien,
};

/** Each has a rule in pictures.css. */
export const COLOURS: string[] = ['yellow', 'pink', 'blue', 'green', 'purple', 'orange'];

type Avatar = Pick<Appearance, 'picture' | 'colour'>;

/** The first picture and colour stand in for unknown ones. */
export const knownAvatar = ({ picture, colour }: Avatar): Avatar => ({
  picture: Object.hasOwn(PICTURES, picture) ? picture : Object.keys(PICTURES)[0],
  colour: COLOURS.includes(colour) ? colour : COLOURS[0],
});

/** A picture and a colour that nobody has, while there are any. */
export function unusedAvatar(others: Avatar[]): Avatar {
  const taken = others.map(knownAvatar);
  const unused = (field: keyof Avatar, values: string[]): string =>
    values.find((value) => taken.every((chosen) => chosen[field] !== value)) ??
    values[taken.length % values.length];
  return { picture: unused('picture', Object.keys(PICTURES)), colour: unused('colour', COLOURS) };
}

export function avatar(chosen: Avatar): TemplateResult {
  const { picture, colour } = knownAvatar(chosen);
  return html`<span class="avatar" data-colour=${colour}>${icon(PICTURES[picture])}</span>`;
}
