// Runs in the page ahead of its own scripts, and counts from outside what they draw.
const probe = { frames: 0, requests: 0, mostDraws: 0, stubDraws: false };
window.probe = probe;

let frameTime;
let draws = 0;
const gl = WebGL2RenderingContext.prototype;
for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
  const draw = gl[name];
  // Named arguments, because a rest array would count as the game's allocation.
  gl[name] = function (a, b, c, d, e) {
    if (document.timeline.currentTime !== frameTime) {
      frameTime = document.timeline.currentTime;
      probe.frames++;
      draws = 0;
    }
    probe.mostDraws = Math.max(probe.mostDraws, ++draws);
    if (!probe.stubDraws) draw.call(this, a, b, c, d, e);
  };
}

const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => {
  probe.requests++;
  return request(callback);
};
