// Markup for the parameters of messages. Render those with `t.parts`.
import { html, type TemplateResult } from 'lit';
import type { Message } from '../../core/catalogue.ts';
import { t } from '../language.ts';

export const bold = (text: Message): TemplateResult => html`<b>${t(text)}</b>`;

/** A name that a player typed. */
export const typedName = (name: string): TemplateResult => html`<bdi translate="no">${name}</bdi>`;

export const serverName = (server: string): TemplateResult =>
  html`<span translate="no">${new URL(server).host}</span>`;

export const fileName = (name: string): TemplateResult => html`<span translate="no">${name}</span>`;
