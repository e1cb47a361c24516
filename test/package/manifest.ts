// custom-elements.json against the elements themselves, their code and their manual.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { CustomElementDeclaration, Package } from 'custom-elements-manifest';
import { ROOT } from '../../scripts/project.ts';
import { reachableScripts } from './reachable-scripts.ts';
import { type Project, read, run } from './install.ts';

/** What Lit and the DOM call, and a page does not. */
const HOOKS =
  /^(constructor|createRenderRoot|render|requestUpdate|scheduleUpdate|willUpdate|firstUpdated|updated|\w+Callback|removeAttribute|createPresentation)$/;

const inspection = (tag: string): string => `
  import { LitElement } from 'lit';
  import * as exported from 'pocket-arcade/${tag}';
  const Game = customElements.get('${tag}');
  const attributes = Game.observedAttributes;
  const members = {};
  for (let owner = Game.prototype; owner !== LitElement.prototype; owner = Object.getPrototypeOf(owner))
    for (const [name, { value, set }] of Object.entries(Object.getOwnPropertyDescriptors(owner)))
      members[name] = value ? 'method' : set ? 'field' : 'readonly';
  console.log(JSON.stringify({ attributes, members, name: Object.keys(exported).find((key) => exported[key] === Game) }));`;

const namesOf = (items: { name: string }[] = []): string[] => items.map(({ name }) => name).toSorted();

const found = (text: string, pattern: RegExp): string[] => [...new Set(text.match(pattern))].toSorted();

export async function checkManifest({ folder, installed }: Project, tag: string): Promise<void> {
  const { customElements } = JSON.parse(read(installed, 'package.json'));
  const { modules } = JSON.parse(read(installed, customElements)) as Package;
  const module = modules.find(({ exports }) => exports?.some(({ name }) => name === tag))!;
  const element = module.declarations![0] as CustomElementDeclaration;
  const { attributes, members = [], events, slots, cssParts, cssProperties } = element;

  const real = JSON.parse(await run(folder, process.execPath, '--input-type=module', '-e', inspection(tag)));
  assert.deepEqual([element.tagName, element.name], [tag, real.name]);
  assert.deepEqual(namesOf(attributes), real.attributes.toSorted());
  assert.deepEqual(
    Object.fromEntries(
      members.map((member) => [member.name, 'readonly' in member ? 'readonly' : member.kind]),
    ),
    Object.fromEntries(Object.entries(real.members).filter(([name]) => !HOOKS.test(name))),
  );

  const code = [...reachableScripts(join(installed, module.path)).values()].join('\n');
  const sent = found(code, /(?<=emit\(")game-[a-z]+/g).filter(
    (name) => name !== 'game-hint' || 'hint' in real.members,
  );
  assert.deepEqual(namesOf(events), sent);
  assert.deepEqual(namesOf(slots), found(code, /(?<=<slot name=")[\w-]+/g));
  assert.deepEqual(namesOf(cssParts), found(code, /(?<= part="|\.part\.add\(")\w+/g));
  assert.deepEqual(namesOf(cssProperties), found(code, /(?<=var\()--arcade-[\w-]+/g));

  const manual = read(ROOT, 'docs/embedding.md');
  for (const { name, description } of [attributes, members, events, slots, cssParts, cssProperties].flatMap(
    (list) => [...list!],
  )) {
    assert.ok(description, `${name} has a description.`);
    assert.match(manual, new RegExp(`[\`("]${name}[\`()"]`));
  }
}
