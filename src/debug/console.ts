import { z } from 'zod';
import type { PartyStrategy } from '../content/companions.ts';
import { triple } from '../content/fields.ts';
import type { Reward } from '../content/items/reward.ts';
import { type Triple, toTriple, type Vec3, vec3 } from '../core/vector.ts';
import type { Command } from '../sim/commands.ts';
import type { GameEvent } from '../sim/events.ts';
import type { WeatherKind } from '../sim/world/weather.ts';
import { SCREEN_NAMES, type ScreenName } from '../ui/screen-names.ts';
import type { ConsoleHost } from './host.ts';
import { type Snapshot, takeSnapshot } from './snapshot.ts';

const KEPT_EVENTS = 10_000;
/** An hour. */
const MAX_STEP_TICKS = 216_000;

const stepSchema = z.int().min(0).max(MAX_STEP_TICKS);

type HitOptions = Omit<Extract<Command, { type: 'hit' }>, 'type' | 'id'>;

/** `window.game`. Calls that can be refused return promises, so that a refusal is a rejection. */
export interface GameConsole {
  manual(on: boolean): Promise<void>;
  step(ticks?: number): Promise<void>;
  draw(): Promise<void>;
  state(): Snapshot;
  events(): object[];
  spawn(kind: string, x: number, z: number, options?: { level?: number; elite?: boolean }): Promise<number>;
  hit(id: number, options?: HitOptions): Promise<void>;
  teleport(x: number, z: number): Promise<void>;
  travel(level: string): Promise<void>;
  time(hours: number): Promise<void>;
  weather(kind: WeatherKind): Promise<void>;
  invulnerable(on: boolean): Promise<void>;
  strategy(id: number, strategy: PartyStrategy): Promise<void>;
  recruit(kind: string): Promise<void>;
  swap(id: number): Promise<void>;
  energy(amount: number): Promise<void>;
  give(item: string, count?: number): Promise<void>;
  grant(reward: Reward): Promise<void>;
  /** Puts on the latest piece of that item. */
  equip(item: string): Promise<void>;
  path(from: Triple, to: Triple): Promise<Triple[] | null>;
  ping(x: number, z: number): Promise<void>;
  find(speciesOrItem: string): Promise<void>;
  clearPing(): Promise<void>;
  warp(waystone: string): Promise<void>;
  open(screen: ScreenName | null): Promise<void>;
  ask(command: Command): Promise<void>;
  exportSave(): string;
  importSave(text: string): Promise<void>;
  recording(): string;
  hash(): string;
}

declare global {
  interface Window {
    game: GameConsole;
  }
}

export function installConsole(host: ConsoleHost): void {
  const { game } = host;
  const heard: GameEvent[] = [];
  game.events.onAny((event) => {
    if (heard.push(event) >= 2 * KEPT_EVENTS) heard.splice(0, KEPT_EVENTS);
  });

  window.game = {
    manual: async (on) => host.manual(argument(z.boolean(), on, 'manual takes true or false')),
    step: async (ticks = 1) =>
      host.step(argument(stepSchema, ticks, `step takes a whole number of ticks, from 0 to ${MAX_STEP_TICKS}`)),
    draw: () => host.draw(),
    state: () => takeSnapshot(host),
    events: () => heard.splice(0).slice(-KEPT_EVENTS).map(describeEvent),
    spawn: async (kind, x, z, options) => game.run({ ...options, type: 'spawn', kind, x, z }) as number,
    hit: async (id, options) => void game.run({ ...options, type: 'hit', id }),
    teleport: async (x, z) => void game.run({ type: 'teleport', x, z }),
    travel: async (level) => host.travel(argument(z.string(), level, "travel takes a level's name")),
    time: async (hours) => void game.run({ type: 'time', hours }),
    weather: async (kind) => void game.run({ type: 'weather', kind }),
    invulnerable: async (on) => void game.run({ type: 'invulnerable', on }),
    strategy: async (id, strategy) => void game.run({ type: 'strategy', id, strategy }),
    recruit: async (kind) => void game.run({ type: 'recruit', kind }),
    swap: async (id) => void game.run({ type: 'swap', id }),
    energy: async (amount) => void game.run({ type: 'energy', amount }),
    give: async (item, count = 1) => void game.run({ type: 'give', item, count }),
    grant: async (reward) => void game.run({ type: 'grant', reward }),
    equip: async (id) =>
      void game.run({
        type: 'equip',
        uid: game.state.progress.items.gear.filter(({ item }) => item === id).at(-1)?.uid ?? 0,
      }),
    async path(from, to) {
      const [start, goal] = argument(z.tuple([triple, triple]), [from, to], 'path takes two positions, each [x, y, z]');
      return game.path(vec3(...start), vec3(...goal))?.map(toTriple) ?? null;
    },
    ping: async (x, z) => void game.run({ type: 'ping', x, z }),
    find: async (name) => void game.run({ type: 'find', quarry: { kind: 'species', name } }),
    clearPing: async () => void game.run({ type: 'clearPing' }),
    warp: async (waystone) => void game.run({ type: 'warp', waystone }),
    open: async (screen) =>
      host.open(
        argument(z.enum(SCREEN_NAMES).nullable(), screen, `open takes null or one of ${SCREEN_NAMES.join(', ')}`),
      ),
    ask: async (command) => (command?.type === 'travel' ? host.travel(command.level) : host.ask(command)),
    exportSave: () => host.exportSave(),
    importSave: async (text) => host.importSave(argument(z.string(), text, "importSave takes a save file's text")),
    recording: () => game.recording(),
    hash: () => game.hash(),
  };
}

function argument<Schema extends z.ZodType>(schema: Schema, value: unknown, usage: string): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw new Error(`${usage}, not ${typeof value === 'number' ? value : JSON.stringify(value)}`);
  return result.data;
}

/** Positions become `[x, y, z]`, and a move its clip's name. */
function describeEvent(event: GameEvent): object {
  const describe = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    return 'clip' in value ? value.clip : toTriple(value as Vec3);
  };
  return Object.fromEntries(Object.entries(event).map(([key, value]) => [key, describe(value)]));
}
