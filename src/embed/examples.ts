// Runs each <template> of examples.html and prints it, so that the code shown is the code that runs.

const EVENTS_SHOWN = 6;
const RULES = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);

const create = (tag: string, properties: Partial<HTMLElement>): HTMLElement =>
  Object.assign(document.createElement(tag), properties);

/** An attribute to a line, as `outerHTML` does not give it. */
function markupOf({ localName, attributes }: Element): string {
  const lines = [...attributes].map(({ name, value }) => {
    const text = name === 'src' ? new URL(value, document.baseURI).href : value.replace(/\n */g, '\n  ');
    return value ? `  ${name}="${text}"` : `  ${name}`;
  });
  return [`<${localName}`, ...lines, `></${localName}>`].join('\n');
}

function stylesOf({ className }: Element): string[] {
  const rule = RULES.find((each) => (each as CSSStyleRule).selectorText === `.${className}`);
  return rule
    ? [`<style>\n${rule.cssText.replace(/(?<=[{;]) (?!})/g, '\n  ').replace(' }', '\n}')}\n</style>`]
    : [];
}

for (const template of document.querySelectorAll('template')) {
  const example = template.content.firstElementChild!;
  const parts = [markupOf(example), ...stylesOf(example)];
  const stage = create('div', { className: 'stage' });
  if (example.localName !== 'iframe') {
    const script = new URL(`${example.localName}.js`, document.baseURI).href;
    parts.unshift(`<script type="module" src="${script}"></script>`);
    import(/* @vite-ignore */ script).catch(() => (stage.textContent = 'The game did not load.'));
  }
  stage.append(example);
  template.replaceWith(stage, create('pre', { textContent: parts.join('\n') }));
}

const events: string[] = [];
addEventListener('message', ({ source, data }: MessageEvent<{ type: string; detail: object }>) => {
  if (source !== document.querySelector('iframe')!.contentWindow) return;
  events.unshift(
    `${data.type} ${JSON.stringify(data.detail, ['status', 'score', 'outcome', 'stars', 'code'])}`,
  );
  document.querySelector('#events')!.textContent = events.slice(0, EVENTS_SHOWN).join('\n');
});
