import { IntlMessageFormat } from 'intl-messageformat';

type Elements = ReturnType<IntlMessageFormat['getAst']>;

/** FormatJS's numbers for the kinds of element that the product's formatter has. */
const KINDS = { 0: 'text', 1: 'plain', 2: 'number', 5: 'select', 6: 'plural', 7: 'pound' } as const;

/** One use of a parameter in a pattern. */
interface Use {
  name: string;
  kind: (typeof KINDS)[keyof typeof KINDS];
  cases: string[];
}

function usesIn(elements: Elements, counted = ''): Use[] {
  return elements.flatMap((element): Use[] => {
    const kind = KINDS[element.type as keyof typeof KINDS];
    if (!kind || ('style' in element && element.style))
      throw new Error('only number, plural and select work');
    if (kind === 'text') return [];
    const name = 'value' in element ? element.value : counted;
    const options = 'options' in element ? element.options : {};
    const nested = Object.values(options).flatMap(({ value }) => usesIn(value, name));
    return [{ name, kind, cases: Object.keys(options) }, ...nested];
  });
}

const parse = (pattern: string): Use[] =>
  usesIn(new IntlMessageFormat(pattern, 'en', undefined, { ignoreTag: true }).getAst());

const isShown = ({ kind }: Use): boolean => kind !== 'select' && kind !== 'plural';
const isNumeric = ({ kind }: Use): boolean => kind !== 'select' && kind !== 'plain';
const isExact = (key: string): boolean => key.startsWith('=');

/** Counts that take every plural form in everyday use. Zero may always read as `other`. */
const COUNTS = [1, 2, 3, 5, 11, 21, 100];

function pluralFaults(language: string, { name, cases }: Use, inEnglish: Use[]): string[] {
  const rules = new Intl.PluralRules(language);
  const known: string[] = rules.resolvedOptions().pluralCategories;
  const varies = [...cases, ...inEnglish.flatMap((use) => use.cases)].some(
    (key) => key !== 'other' && !isExact(key),
  );
  const needed = COUNTS.filter((count) => varies && !cases.includes(`=${count}`)).map((count) =>
    rules.select(count),
  );
  return [
    ...cases.filter((key) => !isExact(key) && !known.includes(key)).map((key) => `${language} has no ${key}`),
    ...needed.filter((key) => !cases.includes(key)).map((key) => `{${name}} lacks ${key}`),
  ];
}

function faultsOfUse(language: string, use: Use, english: Use[]): string[] {
  const { name, kind, cases } = use;
  const inEnglish = english.filter((each) => each.name === name);
  if (inEnglish.length === 0) return [`there is no {${name}}`];
  if (isNumeric(use) && !inEnglish.some(isNumeric)) return [`{${name}} may not be a number: leave it plain`];
  if (kind === 'plural') return pluralFaults(language, use, inEnglish);
  if (kind === 'plain' && !inEnglish.some((each) => each.kind === 'plain'))
    return [`{${name}} needs its type`];
  const known = inEnglish.flatMap((each) => each.cases);
  return cases.filter((key) => !known.includes(key)).map((key) => `{${name}} has no case ${key}`);
}

/** What the English has and a translation may not leave out. A plural that only inflects a word may go. */
function omissions(use: Use, translated: Use[]): string[] {
  const kept = translated.filter(({ name }) => name === use.name);
  if (isShown(use)) return kept.some(isShown) ? [] : [`{${use.name}} is not shown`];
  return use.cases
    .filter((key) => (use.kind === 'select' || isExact(key)) && !kept.some((it) => it.cases.includes(key)))
    .map((key) => `{${use.name}} lacks ${key}`);
}

/** Why `text` cannot stand for `english` in a language. Empty if it can. */
export function faultsOf(language: string, english: string, text: string): string[] {
  if (text.trim() === '') return ['it is empty'];
  if (/'[{}#']/.test(text)) return ['write ’ for an apostrophe'];
  const wanted = parse(english);
  try {
    const found = parse(text);
    const faults = [
      ...found.flatMap((use) => faultsOfUse(language, use, wanted)),
      ...wanted.flatMap((use) => omissions(use, found)),
    ];
    return [...new Set(faults)];
  } catch (error) {
    return [`bad pattern: ${(error as Error).message}`];
  }
}
