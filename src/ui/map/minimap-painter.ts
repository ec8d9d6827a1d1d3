import { length2, smoothstep, TAU } from '../../core/maths.ts';
import { PlaceGrid } from '../../core/place-grid.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { Guide } from '../../sim/guide/state.ts';
import { markOf } from '../../sim/quests/marks.ts';
import { trailOf } from '../../sim/quests/trail.ts';
import { heroOf } from '../../sim/state.ts';
import type { InterfaceHost } from '../host.ts';
import { BEAT_TICKS, HALF_BEAT_TICKS } from '../hud/part.ts';
import { bearingOf, Easel } from './easel.ts';
import { listMarkers, type Marker } from './markers.ts';
import type { Delivery } from './mount.ts';
import type { MapPicture } from './picture.ts';
import { MapView, type Place } from './view.ts';

const RADIUS_METRES = { outdoors: 64, indoors: 28 };
const MONSTERS = { withinMetres: 45, most: 24 };
const TRAIL_POINTS = 120;
const MOVED_METRES = 0.25;
/** A ping beyond the rim is shown this share of the way out to it. */
const RIM_SHARE = 0.8;
/** The ground is dimmed by so many steps through dusk and dawn. The markers stay bright. */
const NIGHT = { colour: '#0c1840', opacity: 0.56, steps: 16, dusk: [18, 20], dawn: [4.2, 6] };
const TURN_STEPS = 180;
const TURNS = Array.from({ length: TURN_STEPS }, (_, step) => `${(step * 360) / TURN_STEPS}deg`);
const CHANGES_MARKERS = new Set<GameEvent['type']>([
  'levelEntered',
  'found',
  'chestOpened',
  'waystoneAwakened',
  'viewpointVisited',
  'recruited',
  'bossDefeated',
  'guided',
  'pingCleared',
  'stepPassed',
  'tracked',
]);

function nightShare(hours: number): number {
  const { dusk, dawn } = NIGHT;
  return smoothstep(dusk[0], dusk[1], hours) + smoothstep(dawn[1], dawn[0], hours);
}

/** An element that the compositor turns, so that turning paints nothing. */
class Needle {
  private step = -1;

  constructor(private readonly element: HTMLElement) {}

  point(yaw: number): void {
    const turns = bearingOf(yaw) / TAU;
    const step = Math.round((turns - Math.floor(turns)) * TURN_STEPS) % TURN_STEPS;
    if (step !== this.step) this.element.style.rotate = TURNS[step];
    this.step = step;
  }
}

/** Keeps the minimap up to date. It draws on a slow beat, and not at all while nothing on it moves. */
export class MinimapPainter {
  readonly stop: () => void;
  private readonly easel: Easel;
  private readonly cone: Needle;
  private readonly arrow: Needle;
  private markers: Marker[] = [];
  private grid: PlaceGrid | null = null;
  private stale = true;
  private readonly drawn = {
    beat: 0,
    needleBeat: -1,
    monsters: 0,
    night: 0,
    picture: null as Delivery | null,
    guide: null as Guide | null,
  };

  constructor(
    private readonly host: Pick<InterfaceHost, 'game' | 'viewYaw'>,
    private readonly picture: MapPicture,
    parts: { canvas: HTMLCanvasElement; cone: HTMLElement; arrow: HTMLElement },
  ) {
    this.easel = new Easel(parts.canvas, new MapView(1));
    this.cone = new Needle(parts.cone);
    this.arrow = new Needle(parts.arrow);
    this.stop = host.game.events.onAny(({ type }) => {
      if (CHANGES_MARKERS.has(type)) this.grid = null;
    });
  }

  private get radiusMetres(): number {
    return this.host.game.level.landscape.interior ? RADIUS_METRES.indoors : RADIUS_METRES.outdoors;
  }

  resize(): void {
    this.easel.fit();
    this.stale = true;
    this.update();
  }

  update(): void {
    const { state } = this.host.game;
    const { drawn, easel } = this;
    const { position, yaw } = heroOf(state);
    const needleBeat = Math.floor(state.tick / HALF_BEAT_TICKS);
    if (needleBeat !== drawn.needleBeat) {
      this.cone.point(this.host.viewYaw());
      this.arrow.point(yaw);
    }
    drawn.needleBeat = needleBeat;
    const beat = Math.floor(state.tick / BEAT_TICKS);
    const picture = this.picture.latest.peek();
    const night = Math.round(nightShare(state.weather.hours) * NIGHT.steps);
    const changed =
      this.stale || !this.grid || night !== drawn.night || picture !== drawn.picture || trailOf(state) !== drawn.guide;
    const moved = length2(position.x - easel.view.x, position.z - easel.view.z);
    const onBeat = beat !== drawn.beat || moved > this.radiusMetres / 10;
    drawn.beat = beat;
    if (!changed && !(onBeat && (moved > MOVED_METRES || drawn.monsters > 0 || this.drawMonsters(0) > 0))) return;
    this.stale = false;
    drawn.night = night;
    drawn.picture = picture;
    drawn.guide = trailOf(state);
    this.draw();
  }

  private draw(): void {
    const { easel, drawn } = this;
    const { view } = easel;
    const { state, level } = this.host.game;
    const { position } = heroOf(state);
    view.sizeMetres = level.landscape.sizeMetres;
    view.pixelsPerMetre = view.width / 2 / this.radiusMetres;
    view.x = position.x;
    view.z = position.z;
    easel.drawGround(drawn.picture, level.landscape.interior);
    if (drawn.night > 0) easel.wash(NIGHT.colour, (NIGHT.opacity * drawn.night) / NIGHT.steps);
    if (drawn.guide) easel.drawTrail(drawn.guide, TRAIL_POINTS);
    if (!this.grid) {
      this.markers = listMarkers(this.host.game).filter(({ look }) => look !== 'offer' && look !== 'goal');
      this.grid = new PlaceGrid(this.markers, this.radiusMetres);
    }
    const count = this.grid.search(view, this.radiusMetres);
    for (let i = 0; i < count; i++) easel.drawMarker(this.markers[this.grid.found[i]]);
    drawn.monsters = this.drawMonsters(MONSTERS.most);
    this.drawOffers();
    const { goal } = state.quests;
    if (goal && goal.kind !== 'nowhere') this.drawWithinRim('goal', goal.position);
    if (state.guide) this.drawWithinRim('ping', state.guide.goal);
  }

  /** Draws up to `most` of the monsters nearby. Returns above 0 if there are any. */
  private drawMonsters(most: number): number {
    const { monsters } = this.host.game.state;
    const { view } = this.easel;
    let count = 0;
    for (let i = 0; i < monsters.length && count <= most; i++) {
      const { position, state } = monsters[i];
      if (state === 'dead' || length2(position.x - view.x, position.z - view.z) > MONSTERS.withinMetres) continue;
      if (count++ < most) this.easel.stamp('monster', position);
    }
    return count;
  }

  /** Villagers walk about, so they are not among the listed markers. */
  private drawOffers(): void {
    const { state, content } = this.host.game;
    const { people } = state.village;
    const { view } = this.easel;
    for (let i = 0; i < people.length; i++) {
      const { kind, position } = people[i];
      if (length2(position.x - view.x, position.z - view.z) > this.radiusMetres) continue;
      if (markOf(state, content, kind) === 'offer') this.easel.stamp('offer', position);
    }
  }

  private drawWithinRim(look: 'ping' | 'goal', goal: Place): void {
    const { view, stamps, context } = this.easel;
    const share = Math.min((this.radiusMetres * RIM_SHARE) / length2(goal.x - view.x, goal.z - view.z), 1);
    const left = view.left(view.x + (goal.x - view.x) * share);
    const top = view.top(view.z + (goal.z - view.z) * share);
    // On the rim a ping is centred, or the top of it would be cut off to the north.
    stamps.press(context, look, left, top + (look === 'ping' && share < 1 ? stamps.unitPixels * 0.65 : 0));
  }
}
