// A stand-in for the Gamepad API that follows the W3C specification. It is an init script.

function installPads(view) {
  const NAMES = 'A B X Y LB RB LT RT Select Start LS RS Up Down Left Right Home'.split(' ');
  const pads = [];
  let hasGesture = false;

  /** Each call gives new objects, as in Chromium, so a kept one never changes. */
  const snapshot = ({ index, mapping, connected, axes, values }) => ({
    id: 'Stand-in',
    index,
    mapping,
    connected,
    timestamp: view.performance.now(),
    axes: Object.freeze([...axes]),
    buttons: Object.freeze(values.map((value) => ({ value, pressed: value > 0.1, touched: value > 0 }))),
  });
  const announce = (type, pad) =>
    view.dispatchEvent(Object.assign(new view.Event(type), { gamepad: snapshot(pad) }));

  /** Pads stay hidden from a page until one of them is used. */
  function use() {
    if (hasGesture) return;
    hasGesture = true;
    for (const pad of pads) if (pad) announce('gamepadconnected', pad);
  }

  const system = {
    /** How often the page has asked. */
    polls: 0,
    plug(mapping = 'standard') {
      const index = pads.includes(null) ? pads.indexOf(null) : pads.length;
      const pad = { index, mapping, connected: true, axes: [0, 0, 0, 0], values: NAMES.map(() => 0) };
      pads[index] = pad;
      if (hasGesture) announce('gamepadconnected', pad);
      return {
        set(name, value) {
          pad.values[NAMES.indexOf(name)] = value;
          if (value) use();
        },
        tilt(x, y, stick = 0) {
          pad.axes.splice(stick * 2, 2, x, y);
        },
        unplug() {
          pad.connected = false;
          if (hasGesture) announce('gamepaddisconnected', pad);
          pads[index] = null;
          while (pads.at(-1) === null) pads.pop();
        },
      };
    },
  };
  view.navigator.getGamepads = () => {
    system.polls++;
    return hasGesture ? pads.map((pad) => pad && snapshot(pad)) : [];
  };
  return system;
}

window.pads = installPads(window);
window.pad = window.pads.plug();
