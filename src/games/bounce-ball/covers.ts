import { svg } from 'lit';

export const covers = {
  haunts: svg`<path d="M0 0h100v100H0z" fill="#3a0d33"/><circle cx="50" cy="104" r="62" fill="#8a2c22"/>
    <rect x="14" y="40" width="66" height="52" rx="26" fill="#c2440a"/><ellipse cx="47" cy="66" rx="21" ry="27" fill="#f07818"/>
    <path d="m27 54 15 8-13 4zm40 0-15 8 13 4zM26 72l11 4 5-3 5 5 5-5 5 3 11-4-10 12-11-1-11 1z" fill="#2a0600"/>
    <path d="m31 44-3-20 11 9 8-13 8 13 11-9-3 20z" fill="#ffd75e"/><path d="M84 6c1 7 9 10 9 20a11 11 0 0 1-22 0c0-9 9-11 13-20z" fill="#c8fff4"/>
    <path d="M78 24v4m8-4v4" stroke="#16031f" stroke-width="3" stroke-linecap="round"/>`,
};
