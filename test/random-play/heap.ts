// Counts a page's live JavaScript data from a heap snapshot.
import type { CDPSession } from 'playwright-core';
import type { Amounts, Memory } from './growth.ts';

/** V8's format: nodes and edges are flat lists of numbers, whose fields `meta` names. */
interface HeapSnapshot {
  snapshot: {
    meta: { node_fields: string[]; node_types: [string[]]; edge_fields: string[]; edge_types: [string[]] };
  };
  nodes: number[];
  edges: number[];
  strings: string[];
}

/** Compiled code, bytecode, type feedback and hidden classes grow as V8 optimises, with no leak. */
const ENGINE_TYPES = new Set(['code', 'object shape']);
/** The other roots are V8's own tables and caches. */
const PAGE_ROOTS = /^(\(Global handles\)|C\+\+ .*roots)$/;
const OBJECT_TYPES = new Set(['object', 'closure', 'regexp']);
/** The browser's other objects are mostly style caches, performance entries and notes that are still sounding. */
const NATIVE_DATA = /^system \/ (JSArrayBufferData|ExternalStringData)$/;
/** The browser makes and drops these wrappers as Playwright searches the page. DOM nodes have a count of their own. */
const DOM_WRAPPER = /^((HTML|SVG)\w*Element|Text|Attr|NodeList|NamedNodeMap)$/;

/** Taking a snapshot collects garbage first. */
export async function takeHeapSnapshot(cdp: CDPSession): Promise<HeapSnapshot> {
  const chunks: string[] = [];
  const collect = ({ chunk }: { chunk: string }) => chunks.push(chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', collect);
  return JSON.parse(chunks.join('')) as HeapSnapshot;
}

interface HeapNode {
  type: string;
  name: string;
  size: number;
  /** Indices of the nodes that this one keeps alive. */
  children: number[];
  properties: string[];
}

function readNodes({ snapshot: { meta }, nodes, edges, strings }: HeapSnapshot): HeapNode[] {
  const [type, name, size, edgeCount] = ['type', 'name', 'self_size', 'edge_count'].map((field) =>
    meta.node_fields.indexOf(field),
  );
  const [edgeType, edgeName, target] = ['type', 'name_or_index', 'to_node'].map((field) =>
    meta.edge_fields.indexOf(field),
  );
  const [weak, property] = ['weak', 'property'].map((kind) => meta.edge_types[0].indexOf(kind));
  const result: HeapNode[] = [];
  for (let node = 0, edge = 0; node < nodes.length; node += meta.node_fields.length) {
    const children: number[] = [];
    const properties: string[] = [];
    for (let left = nodes[node + edgeCount]; left > 0; left--, edge += meta.edge_fields.length) {
      if (edges[edge + edgeType] !== weak) children.push(edges[edge + target] / meta.node_fields.length);
      if (edges[edge + edgeType] === property) properties.push(strings[edges[edge + edgeName]]);
    }
    result.push({
      type: meta.node_types[0][nodes[node + type]],
      name: strings[nodes[node + name]],
      size: nodes[node + size],
      children,
      properties,
    });
  }
  return result;
}

/** Its constructor, a plain object's first properties, or V8's type for what has neither. */
function kindOf({ type, name, properties }: HeapNode): string {
  if (type !== 'object' && type !== 'native') return `(${type})`;
  if (name !== 'Object') return name;
  return `{ ${properties
    .filter((key) => key !== '__proto__')
    .slice(0, 3)
    .join(', ')} }`;
}

const add = (amounts: Amounts, kind: string, amount: number) =>
  amounts.set(kind, (amounts.get(kind) ?? 0) + amount);

/** Adds up what the page can reach without passing through V8's own structures. */
export function countLiveData(snapshot: HeapSnapshot): Pick<Memory, 'objects' | 'bytes'> {
  const nodes = readNodes(snapshot);
  const reached = new Set(nodes.filter(({ type, name }) => type === 'synthetic' && PAGE_ROOTS.test(name)));
  const objects: Amounts = new Map();
  const bytes: Amounts = new Map();
  // A set's iterator also visits what is added on the way.
  for (const node of reached) {
    const { type, name, size, children } = node;
    for (const child of children) if (!ENGINE_TYPES.has(nodes[child].type)) reached.add(nodes[child]);
    if (type === 'native' ? !NATIVE_DATA.test(name) : type === 'object' && DOM_WRAPPER.test(name)) continue;
    const kind = kindOf(node);
    if (OBJECT_TYPES.has(type)) add(objects, kind, 1);
    add(bytes, kind, size);
  }
  return { objects, bytes };
}
