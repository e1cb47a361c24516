// Markup for the parameters of messages. Render those with `t.parts`.
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { t } from '../language.ts';

export const bold = (text: Message): TemplateResult => html`<b>${t(text)}</b>`;

/** An address or a file's name. */
export const untranslated = (text: string): TemplateResult => html`<span translate="no">${text}</span>`;

/** A name that a player typed. */
export const typedName = (name: string): TemplateResult => html`<bdi translate="no">${name}</bdi>`;

export const boldName = (name: string): TemplateResult => html`<b>${typedName(name)}</b>`;

export const serverName = (server: string): TemplateResult => untranslated(new URL(server).host);
