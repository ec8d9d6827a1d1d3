import { SIGNAL_LISTS } from '../../../content/check/wiring.ts';
import { type JsonObject, listAt, succeed, withValue } from '../document/json.ts';
import { add, type Edit, Refusal } from './edits.ts';
import { type Reference, referencesOf, referencesTo, type SignalList } from './references.ts';
import { schemaAt, withField, withMeasure } from './schema.ts';
import { canSend, idMaker, nameOf, stemOf, switchesOf, type Thing, thingsIn } from './things.ts';

/** How far a pool rises when it is first wired. */
const POOL_RISE_METRES = 2;

/** Whether a thing has somewhere to put the id of what it waits for. */
export function canReceive(level: JsonObject, { noun, path }: Thing): boolean {
  return noun === 'signal' || schemaAt(level, [...path, 'when']).type !== undefined;
}

/** A new signal that waits for some things. */
export function addSignal(level: JsonObject, ids: string[], list: SignalList, like = 'signal'): Edit {
  return add(level, 'signal', { id: idMaker(level)(like), [list]: ids });
}

/**
 * Makes `receiver` wait for `sender`. One that waits for one thing names it. With a second, or by any list but `all`,
 * they meet in a signal, which is made if need be.
 */
export function connect(level: JsonObject, sender: Thing, receiver: Thing, list: SignalList): JsonObject {
  if (!canSend(sender)) throw new Refusal(`${nameOf(sender)} never comes on. Props, camps and signals do.`);
  if (!canReceive(level, receiver))
    throw new Refusal(`${nameOf(receiver)} cannot wait for anything. Props, chests, pools and signals can.`);
  const id = sender.value.id as string;
  const waited = switchesOf(level).get(receiver.value.when as string);
  if (sender.value === receiver.value) throw new Refusal('A thing cannot wait for itself.');
  if (waited?.value.id === id) throw new Refusal(`${nameOf(receiver)} waits for ${id} already.`);
  if (list === 'order' && (sender.noun === 'signal' || sender.noun === 'camp'))
    throw new Refusal('Only props can be in an order.');
  if (receiver.noun === 'signal') return feed(level, id, receiver, list);
  if (waited?.noun === 'signal') return feed(level, id, waited, list);
  if (!waited && list === 'all') return power(level, receiver, id);
  const ids = waited ? [waited.value.id as string, id] : [id];
  const joined = addSignal(level, ids, list, `${stemOf(`${receiver.value.id ?? 'wire'}`)}-signal`).level;
  const signal = thingsIn(joined, 'signal').at(-1)?.value.id as string;
  return power(joined, receiver, signal);
}

function power(level: JsonObject, { noun, path, value }: Thing, id: string): JsonObject {
  const powered = withField(level, [...path, 'when'], id);
  if (noun !== 'pool' || value.toMetres !== undefined) return powered;
  return withMeasure(powered, [...path, 'toMetres'], (value.surfaceMetres as number) + POOL_RISE_METRES);
}

function feed(level: JsonObject, id: string, signal: Thing, list: SignalList): JsonObject {
  if (inputsOf(signal.value).includes(id)) throw new Refusal(`${nameOf(signal)} waits for ${id} already.`);
  const { length } = listAt(signal.value, [list]);
  return inSignalOrder(withField(level, [...signal.path, list, length], id));
}

export function inputsOf(signal: JsonObject): string[] {
  return SIGNAL_LISTS.flatMap((list) => listAt<string>(signal, [list]));
}

/** Puts each signal after those that it waits for, moving no more than it must. */
function inSignalOrder(level: JsonObject): JsonObject {
  const signals = listAt(level, ['signals']);
  const byId = new Map(signals.map((signal) => [signal.id, signal]));
  const ordered = new Set<JsonObject>();
  const visit = (signal: JsonObject | undefined, waiting: JsonObject[]): void => {
    if (!signal || ordered.has(signal)) return;
    if (waiting.includes(signal)) throw new Refusal(`That would make ${signal.id} wait for itself.`);
    for (const id of inputsOf(signal)) visit(byId.get(id), [...waiting, signal]);
    ordered.add(signal);
  };
  for (const signal of signals) visit(signal, []);
  return withValue(level, ['signals'], succeed(signals, [...ordered]));
}

/** One thing waiting for another. */
export interface Link {
  sender: Thing;
  receiver: Thing;
  /** The list of a signal that names the sender, or `when`. */
  field: string;
  reference: Reference;
}

export function linksOf(level: JsonObject): Link[] {
  const switches = switchesOf(level);
  return referencesOf(level).flatMap((reference) => {
    const { id, space, holder, path } = reference;
    const sender = space === 'switch' && switches.get(id);
    return sender && holder ? { sender, receiver: holder, field: `${path[holder.path.length]}`, reference } : [];
  });
}

/** What waits for a thing. */
export function receiversOf(level: JsonObject, thing: Thing): Thing[] {
  return referencesTo(level, thing).flatMap(({ holder, space }) => (holder && space === 'switch' ? holder : []));
}
