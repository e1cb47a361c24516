// The embed page's form. It shows only the fields that the choices so far have a use for.
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { TRANSLATED } from '../../../core/languages.ts';
import { common } from '../../../core/messages/common.ts';
import { settingMessages, THEMES } from '../../../core/messages/settings.ts';
import { lastLevelOf } from '../../../core/setup.ts';
import { manifests } from '../../../games/index.ts';
import { modeMessages } from '../../../progress/messages/modes.ts';
import { nameOfLanguage } from '../../frame/language-switch.ts';
import { t } from '../../language.ts';
import { embedMessages as m } from '../../messages/embed.ts';
import { frameMessages } from '../../messages/frame.ts';
import { COLOURS, coloursOf, HEIGHT, modesOf, SIDES } from './choices.ts';
import { colourField, numberField, type Options, selectField, textField, toggleField } from './fields.ts';
import type { Embedding } from './snippet.ts';

const TITLES = Object.fromEntries(manifests.map(({ tag, title }) => [tag, title]));

/** Names, after an option that leaves the attribute out. */
const automaticOr = (values: string[], nameOf = (value: string): string => value): Options => ({
  '': m.automatic,
  ...Object.fromEntries(values.map((value) => [value, nameOf(value)])),
});

function setupFields({ tag, attributes }: Embedding): TemplateResult {
  if (attributes.daily) {
    const zones = automaticOr(Intl.supportedValuesOf('timeZone'));
    return selectField(m.timeZone, 'time-zone', zones, String(attributes['time-zone']));
  }
  const modes = modesOf(tag);
  const mode = new Map(modes).get(String(attributes.mode));
  const { levelled = false, sizes } = mode ?? {};
  const labels = Object.fromEntries(modes.map(([key, { label }]) => [key, label]));
  return html`${selectField(m.mode, 'mode', labels, String(attributes.mode))}
  ${numberField(common.level, 'level', 1, lastLevelOf(mode), levelled ? t(m.latestLevel) : '', levelled)}
  ${numberField(m.size, 'size', sizes?.min ?? 1, sizes?.max ?? 1, sizes?.default ?? '', Boolean(sizes))}
  ${textField(m.seed, 'seed', t(m.randomSeed))}`;
}

function lookFields({ tag, attributes: { theme } }: Embedding): TemplateResult {
  const colours = repeat(coloursOf(tag), String, (name) => colourField(m[name], name, COLOURS[name]));
  return html`${toggleField(m.ownColours, 'colours')}
  ${
    theme === 'plain'
      ? html`${textField(m.font, 'font', 'Poppins')} ${colours}`
      : selectField(settingMessages.theme, 'theme', THEMES, String(theme || 'auto'))
  }`;
}

export function formFields(embedding: Embedding, format: string): TemplateResult {
  const languages = automaticOr(['en', ...TRANSLATED], nameOfLanguage);
  return html`${selectField(m.game, 'game', TITLES, embedding.tag)}
    ${selectField(m.format, 'format', { script: m.script, frame: m.frame }, format)}
    ${toggleField(modeMessages.daily, 'daily')}
    ${selectField(frameMessages.language, 'lang', languages, String(embedding.attributes.lang))}
    ${setupFields(embedding)}
    <hr />
    ${lookFields(embedding)}
    <hr />
    ${numberField(m.width, 'width', ...SIDES, t(m.fullWidth))}
    ${numberField(m.height, 'height', ...SIDES, HEIGHT)} ${textField(m.storage, 'storage', 'default')}
    ${toggleField(m.saveNothing, 'off')} ${toggleField(m.muted, 'muted')}
    ${toggleField(m.autoplay, 'autoplay')}`;
}
