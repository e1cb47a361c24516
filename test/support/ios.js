// Runs in the page, and makes Chromium as strict as the installed app on iOS. What happens is kept in `ios`.
// The rules follow WebKit's Clipboard.cpp, Navigator.cpp and WKTouchActionGestureRecognizer.mm.
{
  const ios = (window.ios = {
    clipboard: '',
    sheets: [],
    answer: 'choose',
    deniesClipboard: false,
    zooms: 0,
  });
  const refuse = (name) => Promise.reject(new DOMException('Refused', name));
  const define = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });
  define('standalone', true);

  // A write is allowed only while a tap is being handled.
  const mayWrite = () =>
    !ios.deniesClipboard && ['click', 'touchend'].includes(tapEvent?.eventPhase && tapEvent.type);
  let tapEvent;
  /** Unlike the clipboard, the sheet may open a little after the tap, but only once. */
  let isActivated = false;
  addEventListener('click', (event) => ([tapEvent, isActivated] = [event, true]), true);
  ios.expireActivation = () => (isActivated = false);

  define('clipboard', {
    writeText: async (text) => (mayWrite() ? void (ios.clipboard = text) : refuse('NotAllowedError')),
    async write([item]) {
      if (!mayWrite()) return refuse('NotAllowedError');
      ios.clipboard = await (await item.getType('text/plain')).text();
    },
  });

  define('share', async ({ files = [], ...data }) => {
    if (!isActivated) return refuse('NotAllowedError');
    isActivated = false;
    ios.sheets.push({ ...data, name: files[0]?.name, content: await files[0]?.text() });
    if (ios.answer === 'close') return refuse('AbortError');
  });

  // The second tap of a double tap zooms, unless it was cancelled or is on `touch-action: none`.
  let [lastEnd, start] = [-Infinity];
  addEventListener('touchstart', (event) => (start = event), true);
  addEventListener('touchend', (event) => {
    const isSecond = event.timeStamp - lastEnd < 350;
    lastEnd = event.timeStamp;
    const forbids = (node) => node instanceof Element && getComputedStyle(node).touchAction === 'none';
    if (isSecond && !start.defaultPrevented && !event.defaultPrevented && !event.composedPath().some(forbids))
      ios.zooms++;
  });
}
