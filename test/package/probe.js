// Runs ahead of the page's own scripts, and notes what a game takes without holding on to any of it.
globalThis.probe = { contexts: [], elements: [], workers: [] };

HTMLCanvasElement.prototype.getContext = new Proxy(Reflect.get(HTMLCanvasElement.prototype, 'getContext'), {
  apply(getContext, canvas, args) {
    const context = Reflect.apply(getContext, canvas, args);
    if (args[0] === 'webgl2') probe.contexts.push(new WeakRef(context));
    return context;
  },
});

globalThis.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    const tally = { asked: 0, answered: 0, errors: 0 };
    probe.workers.push(tally);
    this.addEventListener('message', () => tally.answered++);
    this.addEventListener('error', () => tally.errors++);
    this.postMessage = (question) => {
      tally.asked++;
      super.postMessage(question);
    };
  }
};
