import { html } from 'lit';

export const logo = html`<img class="logo" src="logo.svg" alt="" width="96" height="96" />`;
