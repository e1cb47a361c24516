interface ScriptUrlPolicy {
  createScriptURL(url: string): string;
}

/** The part of Trusted Types that is used here. Older browsers have none. */
declare const trustedTypes: { createPolicy(name: string, rules: ScriptUrlPolicy): ScriptUrlPolicy };

let policy: ScriptUrlPolicy | undefined;

/** The policy accepts any URL, so it must never leave this module, where it sees only our own. */
function createPolicy(): ScriptUrlPolicy {
  const rules: ScriptUrlPolicy = { createScriptURL: (url) => url };
  try {
    return trustedTypes.createPolicy('pocket-arcade', rules);
  } catch {
    // The browser has no Trusted Types, or the page's list of policies leaves this one out.
    return rules;
  }
}

/** Returns undefined where the page's Trusted Types rules forbid it. Other faults come as its `error` event. */
export function startWorker(url: URL): Worker | undefined {
  // A worker's script must be of the page's origin, but what it imports need not be.
  const importer = new Blob([`import ${JSON.stringify(url)}`], { type: 'text/javascript' });
  const sameOriginUrl = url.origin === origin ? url.href : URL.createObjectURL(importer);
  policy ??= createPolicy();
  try {
    return new Worker(policy.createScriptURL(sameOriginUrl), { type: 'module' });
  } catch {
    return undefined;
  }
}
