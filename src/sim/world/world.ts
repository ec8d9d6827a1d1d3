import type { Content, LoadedLevel } from '../../content/content.ts';
import { Emitter } from '../../core/events.ts';
import { Bosses } from '../bosses/bosses.ts';
import { resolveDeaths } from '../combat/body.ts';
import { updateProjectiles } from '../combat/projectiles.ts';
import type { Touch } from '../combat/touch.ts';
import { updateZones } from '../combat/zones.ts';
import { Descent } from '../descent/descent.ts';
import { updateElements } from '../elements/update.ts';
import type { GameEvent } from '../events.ts';
import { updateGuide } from '../guide/guide.ts';
import type { Intent } from '../intent.ts';
import { Items } from '../items/items.ts';
import { Brain } from '../monsters/brain.ts';
import { updateCamps } from '../monsters/camps.ts';
import { Navigator } from '../navigation/navigator.ts';
import { Surface } from '../navigation/surface.ts';
import { Party } from '../party/party.ts';
import { Physics } from '../physics/physics.ts';
import type { Probe } from '../probe.ts';
import type { Progress } from '../progress.ts';
import { Props } from '../props/props.ts';
import { Quests } from '../quests/quests.ts';
import { Shrines } from '../shrines/shrines.ts';
import { heroOf, type WorldState } from '../state.ts';
import { Trades } from '../trades/trades.ts';
import { Village } from '../village/village.ts';
import { CrowdGrid } from './crowd-grid.ts';
import { explore } from './exploring.ts';
import { createState } from './first-state.ts';
import { regrow } from './gathering.ts';
import { Landmarks } from './landmarks.ts';
import { movePlatforms } from './platforms.ts';
import type { Systems } from './systems.ts';
import { recallWaystone } from './waystones.ts';
import { updateWeather } from './weather.ts';
import { noteWhereabouts, resumeWhereabouts } from './whereabouts.ts';

/** One visit to a level: its state, the systems over it, and the order of a tick. */
export class World implements Systems {
  readonly state: WorldState;
  readonly events = new Emitter<GameEvent>();
  readonly touches = new Emitter<Touch>();
  readonly terrain: Physics;
  readonly crowd: CrowdGrid;
  readonly navigator: Navigator;
  readonly landmarks: Landmarks;
  readonly brain: Brain;
  readonly party: Party;
  readonly props: Props;
  readonly bosses: Bosses;
  readonly items: Items;
  readonly trades: Trades;
  readonly village: Village;
  readonly quests: Quests;
  readonly shrines: Shrines;
  readonly descent: Descent;
  probe?: Probe = undefined;

  constructor(
    readonly content: Content,
    readonly level: LoadedLevel,
    readonly seed: number,
    progress: Progress,
  ) {
    this.state = createState(content, level, seed, progress);
    this.terrain = new Physics(level, this.state.platforms);
    this.crowd = new CrowdGrid(this.state);
    this.navigator = new Navigator(new Surface(level.navmesh, level.heightfield, this.terrain));
    this.landmarks = new Landmarks(this.state);
    this.brain = new Brain(this);
    this.props = new Props(this, this.terrain);
    this.bosses = new Bosses(this, this.brain);
    this.party = new Party(this, this.terrain);
    this.navigator.surface.relabel();
    recallWaystone(this);
    this.items = new Items(this);
    resumeWhereabouts(this);
    this.trades = new Trades(this);
    this.village = new Village(this);
    this.quests = new Quests(this);
    this.shrines = new Shrines(this);
    this.descent = new Descent(this);
    updateCamps(this);
  }

  tick(intent: Intent): void {
    const { state, probe } = this;
    probe?.lap('input');
    this.navigator.startTick();
    updateWeather(state, this.level, heroOf(state).position);
    probe?.lap('world');
    updateElements(this);
    probe?.lap('elements');
    movePlatforms(state);
    this.props.move();
    this.terrain.update();
    probe?.lap('physics');
    this.party.update(intent);
    probe?.lap('party');
    this.brain.update();
    this.bosses.update();
    probe?.lap('monsters');
    updateProjectiles(this);
    updateZones(this);
    probe?.lap('missiles');
    this.props.update();
    probe?.lap('props');
    this.resolveDeaths();
    updateCamps(this);
    explore(this);
    regrow(this);
    probe?.lap('world');
    this.items.update(intent);
    this.trades.update();
    probe?.lap('items');
    this.village.update(intent);
    probe?.lap('village');
    this.quests.update(intent);
    this.shrines.update();
    this.descent.update();
    probe?.lap('quests');
    updateGuide(this);
    noteWhereabouts(state);
    probe?.lap('trail');
    state.tick += 1;
    state.progress.playedTicks += 1;
    probe?.ticked();
  }

  resolveDeaths(): void {
    resolveDeaths(this, this.state.characters);
    resolveDeaths(this, this.state.monsters);
  }
}
