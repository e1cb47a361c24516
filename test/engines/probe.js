// The first script of every page under test. Classic WebDriver reports no errors, so the page keeps its own.
window.probe = { errors: [], workerAnswers: 0 };

{
  const note = (message) => probe.errors.push(String(message));
  const noteError = ({ message, target }) => {
    // Firefox fails the hint for a module that has already run. One that is really missing fails its import.
    if (target.rel !== 'modulepreload') note(message ?? `${target.outerHTML} did not load`);
  };
  addEventListener('error', noteError, true);
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('securitypolicyviolation', (event) => note(`Blocked by ${event.violatedDirective}`));
  addEventListener('game-error', (event) => note(event.detail.message));
  console.error = (...parts) => note(parts.join(' '));

  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener('message', () => probe.workerAnswers++);
      this.addEventListener('error', (event) => note(`A worker failed. ${event.message}`));
    }
  };
}
