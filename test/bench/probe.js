// Runs in the page ahead of its own scripts, and counts from outside what they draw.
const probe = { frames: 0, requests: 0, mostDraws: 0, pacedFrames: 0, pacedTime: 0 };
window.probe = probe;

/** After a rest the GPU's queue is empty, so this many frames come sooner than it can draw them. */
const QUEUED = 2;
const DRAWS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];

let frameTime;
let askedAt;
let askedForNext = false;
let unbroken = 0;
let draws = 0;

function noteDraw() {
  const now = document.timeline.currentTime;
  if (now !== frameTime) {
    unbroken = askedForNext ? unbroken + 1 : 0;
    if (unbroken > QUEUED) {
      probe.pacedFrames++;
      probe.pacedTime += now - frameTime;
    }
    askedForNext = askedAt === now;
    frameTime = now;
    probe.frames++;
    draws = 0;
  }
  probe.mostDraws = Math.max(probe.mostDraws, ++draws);
}

const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => {
  probe.requests++;
  if (watching) {
    askedAt = document.timeline.currentTime;
    askedForNext ||= askedAt === frameTime;
  }
  return request(callback);
};

const calls = [WebGLRenderingContext, WebGL2RenderingContext].flatMap(({ prototype }) =>
  DRAWS.filter((name) => name in prototype).map((name) => ({ prototype, name, draw: prototype[name] })),
);
const ways = {
  drawn: (draw) =>
    function (...args) {
      noteDraw();
      draw.call(this, ...args);
    },
  counted: () => noteDraw,
  dropped: () => () => {},
};
let watching;

/** Draw calls are counted and `drawn`, only `counted`, or `dropped`, which takes none of the page's time. */
probe.setDraws = (way) => {
  watching = way !== 'dropped';
  askedForNext = false;
  for (const { prototype, name, draw } of calls) prototype[name] = ways[way](draw);
};
probe.setDraws('drawn');
