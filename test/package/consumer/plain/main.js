// A host with no framework and no build, which speaks only in attributes.
const root = document.querySelector('#root');
globalThis.heard = [];
for (const type of ['game-status', 'game-hint', 'game-error'])
  root.addEventListener(type, ({ detail }) => heard.push(detail.status ?? type));

globalThis.show = (scene) => {
  if (!scene) return root.replaceChildren();
  const game = root.querySelector(scene.tag) ?? document.createElement(scene.tag);
  const attributes = { ...scene.props, muted: '' };
  for (const name of game.getAttributeNames()) if (!(name in attributes)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes))
    game.setAttribute(name, typeof value === 'object' ? JSON.stringify(value) : value);
  root.replaceChildren(...scene.order.map((key) => (key === 'game' ? game : document.createElement('p'))));
};
