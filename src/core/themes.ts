/** The label of each theme. It is apart from the settings, so that the hub's first paint needs no schema. */
export const THEMES = { auto: 'System', light: 'Light', dark: 'Dark', neon: 'Neon', wooden: 'Wooden' };
