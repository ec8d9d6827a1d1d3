import { z } from 'zod';
import type { Content, LoadedLevel } from '../content/content.ts';
import { Emitter } from '../core/events.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import type { Vec3 } from '../core/vector.ts';
import type { Terrain } from './battlefield.ts';
import { type Command, commandSchema } from './commands.ts';
import { arrive } from './descent/arrive.ts';
import type { GameEvent } from './events.ts';
import type { GameView } from './game-view.ts';
import { hashState } from './hash.ts';
import { createIntent, type Intent } from './intent.ts';
import type { Surface } from './navigation/surface.ts';
import { initPhysics } from './physics/physics.ts';
import { type Progress, progressSchema } from './progress.ts';
import { Recorder } from './recorder.ts';
import type { WorldState } from './state.ts';
import { obey } from './world/obey.ts';
import { commandsToCarryOn, placeOnNewGround } from './world/renewal.ts';
import type { Site } from './world/site.ts';
import { placeBeforeGate } from './world/whereabouts.ts';
import { World } from './world/world.ts';

export interface GameOptions {
  content: Content;
  level: LoadedLevel;
  seed: number;
  buildId: string;
  progress?: Progress;
}

/** All that a game can be taken up again from. */
export interface SavedGame {
  level: string;
  seed: number;
  progress: Progress;
}

type Build = Pick<GameOptions, 'content' | 'buildId'>;

/** Edited content for a game in progress. */
export interface Renewal extends Build {
  /** The level to play. Without one, this visit goes on as it is, and only later ones are of the new build. */
  level?: LoadedLevel;
}

/** Stands between the page and a game that is playing a recording. */
export interface Usher {
  /** The player's own game, which is still the one to save. */
  readonly own: SavedGame;
  /** Throws to refuse a command. */
  admit(command: Command): void;
  passes(event: GameEvent): boolean;
}

export async function createGame(options: GameOptions): Promise<Game> {
  await initPhysics();
  return new Game(options);
}

/** The game in progress. Intents and commands are the only way in, and it records both. */
export class Game implements GameView {
  readonly events = new Emitter<GameEvent>();
  /** Set while a recording is watched, until the next `restore` or `renew`. */
  usher: Usher | null = null;
  private build: Build;
  private readonly provided = new Map<string, LoadedLevel>();
  private readonly intent = createIntent();
  /** What commands have spawned on this visit, by its id. */
  private spawned = new Map<number, Command>();
  private world!: World;
  private recorder!: Recorder;

  constructor({ content, level, seed, buildId, progress }: GameOptions) {
    this.build = { content, buildId };
    this.provide(level);
    this.enter(level, seed, progress ?? {});
    this.relayEvents();
  }

  get content(): Content {
    return this.build.content;
  }

  get buildId(): string {
    return this.build.buildId;
  }

  get level(): LoadedLevel {
    return this.world.level;
  }

  get state(): WorldState {
    return this.world.state;
  }

  get terrain(): Terrain {
    return this.world.terrain;
  }

  get surface(): Surface {
    return this.world.navigator.surface;
  }

  /** The level as strategies see it, for a program that plays. It must change nothing. */
  get site(): Site {
    return this.world;
  }

  /** Its progress is the game's own, not a copy. */
  get saved(): SavedGame {
    return this.usher?.own ?? { level: this.level.name, seed: this.world.seed, progress: this.state.progress };
  }

  /** One tick, unless the game is paused. */
  step(intent: Intent): void {
    const { world, recorder } = this;
    if (world.state.paused) return;
    world.tick(recorder.addIntent(intent, this.intent));
    if (world.state.tick % TICKS_PER_SECOND === 0) recorder.addHash(this.hash());
  }

  /** Carries out a command at once; `spawn` returns the new id. A refusal throws, and changes nothing. */
  run(unchecked: Command): number | undefined {
    const command = checked(unchecked);
    this.usher?.admit(command);
    if (command.type === 'travel') {
      this.travel(command.level, command.byGate);
      return undefined;
    }
    const result = obey(this.world, command);
    this.recorder.addCommand(this.state.tick, command);
    if (command.type === 'spawn') this.spawned.set(result as number, command);
    return result;
  }

  /** Takes up another game in this one's place. Its level must have been provided. */
  restore(saved: SavedGame): void {
    this.replaceWorld(this.providedLevel(saved.level), saved);
    this.announce();
  }

  /**
   * Carries on with edited content. The same level starts afresh round the hero, with what commands had spawned in it,
   * and another one at its start. If the level cannot be built, it throws and nothing has changed.
   */
  renew({ level, ...build }: Renewal): void {
    const current = this.providedLevel(this.level.name);
    const isSamePlace = level?.name === current.name && !this.usher;
    const { world: left, spawned } = this;
    if (level) this.replaceWorld(level, this.savedOn(level, isSamePlace), build);
    this.build = build;
    this.provided.clear();
    this.provide(level ?? current);
    if (!level) return;
    if (isSamePlace) this.carryOn(commandsToCarryOn(left.state, this.state, spawned));
    this.announce(isSamePlace);
  }

  /** Makes a level ready to be travelled to. */
  provide(level: LoadedLevel): void {
    this.provided.set(level.name, level);
  }

  hasLevel(name: string): boolean {
    return this.provided.has(name);
  }

  /** Lets go of every level but the current one and `kept`. */
  keepOnly(kept: string): void {
    for (const name of this.provided.keys()) if (name !== kept && name !== this.level.name) this.provided.delete(name);
  }

  /** The navmesh route between two points, or `null`. */
  path(from: Vec3, to: Vec3): Vec3[] | null {
    return this.world.navigator.path(from, to);
  }

  hash(): string {
    return hashState(this.state);
  }

  /** The text of a replay file, from the level's start to now. */
  recording(): string {
    return this.recorder.toText(this.state.tick, this.hash());
  }

  /** Frees the physics engine's memory. */
  dispose(): void {
    this.world.terrain.dispose();
  }

  private travel(name: string, byGate = false): void {
    const { level: left, seed, progress } = this.saved;
    const place = byGate ? placeBeforeGate(this.providedLevel(name), left) : null;
    const hp = byGate ? progress.whereabouts.hp : {};
    this.restore({ level: name, seed, progress: { ...progress, whereabouts: { place, hp } } });
  }

  /** The own game, with the hero placed in an edited level. */
  private savedOn(level: LoadedLevel, isSamePlace: boolean): SavedGame {
    const { level: own, seed, progress } = this.saved;
    const noted = level.name === own ? progress.whereabouts.place : null;
    const place = isSamePlace ? placeOnNewGround(this.world, level) : noted;
    return { level: level.name, seed, progress: { ...progress, whereabouts: { ...progress.whereabouts, place } } };
  }

  private carryOn(commands: Command[]): void {
    for (const command of commands) {
      try {
        this.run(command);
      } catch {
        // The species, or the ground, has been edited away.
      }
    }
  }

  /** If the new world cannot be built, it throws and the old one stands. */
  private replaceWorld(level: LoadedLevel, { seed, progress }: SavedGame, build = this.build): void {
    const left = this.world;
    this.enter(level, seed, progress, build);
    this.usher = null;
    left.terrain.dispose();
  }

  /** Observers hear of a new world before anything that happens in it. */
  private announce(isRenewed = false): void {
    this.relayEvents();
    this.events.emit({ type: 'levelEntered', tick: 0, level: this.level.name, ...(isRenewed && { renewed: true }) });
  }

  private relayEvents(): void {
    this.world.events.onAny((event) => {
      if (this.usher?.passes(event) ?? true) this.events.emit(event);
    });
  }

  private providedLevel(name: string): LoadedLevel {
    const level = this.provided.get(name);
    if (!level) throw new Error(`The level "${name}" has not been loaded`);
    return level;
  }

  private enter(level: LoadedLevel, seed: number, unchecked: object, { content, buildId } = this.build): void {
    // A copy, with the order of keys and the zeros that a save or a recording would give back.
    const progress = progressSchema.parse(JSON.parse(JSON.stringify(unchecked)));
    const recorder = new Recorder({ buildId, level: level.name, seed }, progress);
    this.world = new World(content, arrive(content, level, seed, progress), seed, progress);
    this.recorder = recorder;
    this.spawned = new Map();
  }
}

/** The command as a recording will give it back: JSON has no negative zero. */
function checked(command: Command): Command {
  const result = commandSchema.safeParse(command);
  if (result.success) return JSON.parse(JSON.stringify(result.data));
  const causes = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
  );
  throw new Error(`The command "${command?.type}" was refused. ${causes.join('. ')}`);
}
