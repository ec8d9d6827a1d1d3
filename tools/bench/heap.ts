import type { CDPSession } from '@playwright/test';
import { megabytesHeldBy } from '../soak/memory.ts';
import type { Row } from './table.ts';

/** What a page holds after a collection, and how much of that is code that the engine has compiled. */
export interface Heap {
  megabytes: number;
  codeMegabytes: number;
}

/** Two readings of a page that has not grown differ by less. */
const NOISE_MEGABYTES = 0.3;

export async function readHeap(devtools: CDPSession): Promise<Heap> {
  const megabytes = await megabytesHeldBy(devtools);
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const fields: string[] = snapshot.meta.node_fields;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const code = snapshot.meta.node_types[type].indexOf('code');
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at + type] === code) bytes += nodes[at + size];
  return { megabytes, codeMegabytes: bytes / 1e6 };
}

/** Compiled code grows until all that is played has been optimised, so it is no sign of a leak and has its own row. */
export function growthRows(over: string, before: Heap, after: Heap): Row[] {
  const code = after.codeMegabytes - before.codeMegabytes;
  const data = after.megabytes - before.megabytes - code;
  return [
    { measure: `Growth of the heap's data over ${over}`, value: data, target: NOISE_MEGABYTES, unit: 'MB' },
    { measure: `Code compiled by the engine over ${over}`, value: code, unit: 'MB' },
  ];
}
