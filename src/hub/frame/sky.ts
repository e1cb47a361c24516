type Colours = [zenith: string, middle: string, horizon: string];

const NIGHT: Colours = ['#0e0c2e', '#241668', '#5a2fc4'];
const DAY: Colours = ['#123f96', '#1f68cc', '#6fd0f5'];

/** By the hour. White text reaches 4.5:1 on every zenith and middle. */
const SKIES: [hour: number, colours: Colours][] = [
  [0, NIGHT],
  [4, NIGHT],
  [6.5, ['#27276f', '#7a3f9d', '#ffab7a']],
  [10, DAY],
  [16, DAY],
  [19, ['#2f1663', '#a62a72', '#ff9a3d']],
  [22, NIGHT],
  [24, NIGHT],
];

/** The sky's three CSS colours at an hour from 0 up to 24, which may have a fraction. */
export function skyAt(hour: number): string[] {
  const next = SKIES.findIndex(([start]) => start > hour);
  const [[from, before], [to, after]] = SKIES.slice(next - 1);
  const share = Math.round((100 * (hour - from)) / (to - from));
  return before.map((colour, i) => `color-mix(in oklab, ${colour}, ${after[i]} ${share}%)`);
}

function paint(): void {
  const now = new Date();
  const colours = skyAt(now.getHours() + now.getMinutes() / 60);
  for (const [i, name] of ['--zenith', '--sky', '--horizon'].entries()) {
    document.documentElement.style.setProperty(name, colours[i]);
  }
}

/** Keeps the page's gradient at the local time of day. */
export function startSky(): void {
  paint();
  setInterval(paint, 60_000);
  document.addEventListener('visibilitychange', paint);
}
