// Engines may round Math.sin and the like differently, and one bit is enough to break a replay.

/** Each piece of planck's source to replace, and how often it must occur. */
const EDITS: [find: string, count: number, replacement: string][] = [
  ['= Math.sin;', 3, '= exactMath.sin;'],
  ['= Math.cos;', 3, '= exactMath.cos;'],
  ['= Math.atan2;', 2, '= exactMath.atan2;'],
  // Only planck's public helper `Math.random` calls this.
  ['= Math.random;', 1, '= () => { throw new Error("planck may not draw random numbers."); };'],
  // That helper object would otherwise inherit every approximated function.
  ['= Object.create(Math);', 1, '= {};'],
];

/** `**`, or any use of the global `Math` but for the members that the language defines exactly. */
const INEXACT = /^.*(?:[\w)\]] ?\*\*|(?<! as )\bMath\b(?!:|\.(?:abs|max|min|sqrt|PI)\b)).*$/m;

/**
 * Gives planck's ES module the trigonometry of src/core/maths.ts, which it will import as `mathsSpecifier`.
 * Throws if the source is not as expected, as it may not be after an upgrade. Line numbers stay as they were.
 */
export function patchPlanck(source: string, mathsSpecifier: string): string {
  let code = source;
  for (const [find, count, replacement] of EDITS) {
    const found = code.split(find).length - 1;
    if (found !== count)
      throw new Error(`Cannot patch planck: expected ${count} of "${find}", found ${found}.`);
    code = code.replaceAll(find, replacement);
  }
  const [line] = INEXACT.exec(code) ?? [];
  if (line) throw new Error(`Cannot patch planck: "${line.trim()}" may differ between engines.`);
  return `import * as exactMath from ${JSON.stringify(mathsSpecifier)};${code}`;
}
