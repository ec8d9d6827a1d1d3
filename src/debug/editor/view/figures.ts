import { CatmullRomCurve3, Vector3 } from 'three';
import { outline, stepFrom } from '../../../bake/landscape/areas.ts';
import type { Content, LoadedLevel } from '../../../content/content.ts';
import { extentOf, floorOf, planOf } from '../../../content/floor-plan.ts';
import { heightAt } from '../../../content/heightfield.ts';
import type { Interior, Room } from '../../../content/interior.ts';
import type { Traits } from '../../../content/props.ts';
import type { VillagePlan } from '../../../content/village/places.ts';
import { pointsOf } from '../../../content/village/walks.ts';
import { clamp, lerp, radians, TAU } from '../../../core/maths.ts';
import { remember } from '../../../core/memo.ts';
import { distance, type Vec3, vec3 } from '../../../core/vector.ts';
import { type JsonObject, listAt, valueAt } from '../document/json.ts';
import { fieldOf, isRectangle, nodeOf } from '../model/edits.ts';
import type { Noun } from '../model/lists.ts';
import { bearing, gap, middleOf, placesIn, type Spot } from '../model/places.ts';
import { switchesOf, type Thing, thingsIn } from '../model/things.ts';
import { inputsOf, receiversOf } from '../model/wiring.ts';

/** How a thing is drawn and picked. */
export interface Figure {
  thing: Thing;
  /** Where its marker is. */
  anchor: Vec3;
  lines: Vec3[][];
  /** The ground that it covers, as a closed line, and how high it stands on that. */
  footprint?: Vec3[];
  heightMetres: number;
  /** All of it is this near to its anchor. */
  reachMetres: number;
}
type Shape = Partial<Figure> & Pick<Figure, 'anchor'>;

const DRAPE_METRES = 2.5;
const MOST_STEPS = 96;
/** How far along a line its marker is: clear of the handles that would be halfway. */
const ANCHOR_SHARE = 0.42;
const SIGNAL_LIFT_METRES = 3;
/** The radius and the height of a thing whose fields give none. */
const BODY = { radiusMetres: 0.6, heightMetres: 1.8 };
/** Things that stand on the ground, rather than lie along it. */
const BODIES = new Set(['start', 'object', 'prop', 'structure', 'companion', 'villager', 'challenger', 'tree', 'crag']);

/** Makes the figures of things on the ground of the level in play, and remembers them while their things stay as they are. */
export class Figures {
  private readonly made = new WeakMap<JsonObject, { figure: Figure; basis: unknown }>();
  private readonly lists = new WeakMap<Thing[], Figure[]>();

  constructor(
    readonly ground: Pick<LoadedLevel, 'heightfield' | 'landscape'>,
    private readonly content: Content,
  ) {}

  /** The figures of a whole list. */
  allOf(level: JsonObject, noun: Noun): Figure[] {
    const things = thingsIn(level, noun);
    const make = (): Figure[] => things.map((thing) => this.of(level, thing));
    return basisOf(level, noun) === null ? remember(this.lists, things, make) : make();
  }

  of(level: JsonObject, thing: Thing): Figure {
    const { value } = thing;
    const basis = basisOf(level, thing.noun);
    const known = this.made.get(value);
    if (known && known.basis === basis) return known.figure.thing === thing ? known.figure : { ...known.figure, thing };
    const { anchor, lines = [], footprint, heightMetres = 0 } = this.shapeOf(level, thing);
    const reachMetres = [...lines.flat(), ...(footprint ?? [])].reduce(
      (most, point) => Math.max(most, distance(anchor, point)),
      heightMetres,
    );
    const figure = { thing, anchor, lines, footprint, heightMetres, reachMetres };
    this.made.set(value, { figure, basis });
    return figure;
  }

  /** A spot on the terrain or the water over it, or so far above the terrain. */
  onGround([x, z]: Spot, liftMetres = 0): Vec3 {
    const { heightfield, landscape } = this.ground;
    const { interior } = landscape;
    const cell = interior && planOf(interior).cellAt(x, z);
    // The terrain under rock is far below, where nothing would be built.
    if (interior && !cell) return vec3(x, nearestRoom(interior, x, z).floorMetres + liftMetres, z);
    if (cell && liftMetres === 0) return vec3(x, floorOf(cell, x, z), z);
    return vec3(x, Math.max(heightAt(heightfield, x, z) + liftMetres, landscape.waterLevelMetres), z);
  }

  /** The height of a thing that is level and says so itself. */
  floorOf(level: JsonObject, thing: Thing): number | undefined {
    if (thing.noun === 'pool') return fieldOf(level, thing, 'surfaceMetres');
    if (!isRectangle(level, thing)) return undefined;
    return (
      fieldOf(level, thing, 'floorMetres') ?? this.onGround(middleOf(placesIn(thing.value).map(({ spot }) => spot))).y
    );
  }

  /** A line through some spots that follows the ground. */
  drape(spots: Spot[]): Vec3[] {
    return spots.flatMap((spot, index) => {
      const before = spots[index - 1] ?? spot;
      const steps = clamp(Math.round(gap(before, spot) / DRAPE_METRES), 1, MOST_STEPS / 4);
      return Array.from({ length: steps }, (_, step) =>
        this.onGround([0, 1].map((axis) => lerp(before[axis], spot[axis], (step + 1) / steps)) as Spot),
      );
    });
  }

  private shapeOf(level: JsonObject, thing: Thing): Shape {
    const { noun, value } = thing;
    const places = placesIn(value);
    const spots = places.map(({ spot }) => spot);
    if (noun === 'signal') return this.signal(level, thing);
    if (noun === 'spline') return this.along(this.spline(level, value));
    if (noun === 'shore') return this.along(this.drape(smooth(spots, true)));
    if (noun === 'wire' || noun === 'platform')
      return this.aloft(
        value,
        places.map(({ spot: [x, z], y }) => vec3(x, y, z)),
      );
    if (value.through) return this.course(smooth(spots, false), value.widthMetres as number);
    if (isRectangle(level, thing)) return this.rectangle(spots, this.floorOf(level, thing) ?? 0);
    if (
      noun !== 'structure' &&
      noun !== 'feature' &&
      !BODIES.has(noun) &&
      fieldOf(level, thing, 'radiusMetres') !== undefined
    )
      return this.area(value, fieldOf(level, thing, 'radiusMetres') as number);
    if (Array.isArray(value.to)) return this.course(spots, fieldOf(level, thing, 'widthMetres') ?? 0);
    return this.body(level, thing);
  }

  private along(line: Vec3[]): Shape {
    return { anchor: line[Math.floor(line.length * ANCHOR_SHARE)] ?? vec3(), lines: [line] };
  }

  private course(spine: Spot[], widthMetres: number): Shape {
    const edge = (side: number): Spot[] =>
      spine.map((spot, index) => {
        const heading = bearing(spine[index - 1] ?? spot, spine[index + 1] ?? spot);
        return stepFrom(spot, radians(heading + side * 90), widthMetres / 2);
      });
    const [left, right] = [edge(1), edge(-1).reverse()];
    return {
      ...this.along(this.drape(spine)),
      footprint: widthMetres > 0 ? this.drape([...left, ...right, left[0]]) : undefined,
    };
  }

  private spline(level: JsonObject, { from, to, through = [] }: JsonObject): Vec3[] {
    const plan = { nodes: listAt(level, ['village', 'nodes']) } as unknown as VillagePlan;
    const points = pointsOf(plan, { from, to, through } as VillagePlan['curves'][number]);
    return points.map(({ x, z }) => this.onGround([x, z]));
  }

  private aloft({ sizeMetres }: JsonObject, points: Vec3[]): Shape {
    const [anchor] = points;
    if (!sizeMetres) return { anchor, lines: [points] };
    const [width, , length] = sizeMetres as number[];
    const [footprint, far] = points.map((point) => box(point, 0, width, length));
    return { anchor, footprint, lines: [points, far] };
  }

  private rectangle([from, to]: Spot[], y: number): Shape {
    const [x, z] = middleOf([from, to]);
    const anchor = vec3(x, y, z);
    return { anchor, footprint: box(anchor, 0, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) };
  }

  private area(value: JsonObject, radiusMetres: number): Shape {
    const rim = ({ at, to }: JsonObject, radius: number): Vec3[] => {
      const area = { at: at as Spot, to: to as Spot | undefined, radiusMetres: Math.max(radius, BODY.radiusMetres) };
      const around = TAU * area.radiusMetres + 2 * gap(area.at, area.to ?? area.at);
      const points = outline(area, around / clamp(around, MOST_STEPS / 4, MOST_STEPS)).map(({ spot }) =>
        this.onGround(spot),
      );
      return [...points, points[0]];
    };
    const lines = listAt(value, ['also']).map((part) => rim(part, part.radiusMetres as number));
    if (value.to) lines.push(this.drape([value.at, value.to] as Spot[]));
    return { anchor: this.onGround(value.at as Spot), footprint: rim(value, radiusMetres), lines };
  }

  private body(level: JsonObject, thing: Thing): Shape {
    const { noun, value } = thing;
    const field = (name: string): number | undefined => fieldOf(level, thing, name);
    const at = (value.at ?? nodeOf(level, valueAt(value, ['haunts', 0]))?.value.at ?? [0, 0]) as Spot;
    const anchor = this.onGround(at, field('elevationMetres'));
    anchor.y = this.floorOf(level, thing) ?? anchor.y;
    const kind = noun === 'prop' ? this.content.props.get(value.kind as string) : undefined;
    const traits: Traits = { ...kind?.traits, ...(value.traits as Traits) };
    const size = traits.solid?.sizeMetres ?? (value.sizeMetres as number[] | undefined);
    const slope = field('slopeDegrees');
    const heightMetres = field('heightMetres') ?? kind?.heightMetres ?? (BODIES.has(noun) ? BODY.heightMetres : 0);
    const width = size?.[0] ?? field('widthMetres') ?? field('spanMetres');
    const length = size?.at(-1) ?? field('lengthMetres') ?? (slope ? heightMetres / Math.tan(radians(slope)) : 1);
    const radius = field('radiusMetres') ?? kind?.radiusMetres ?? BODY.radiusMetres;
    const footprint = width ? box(anchor, radians(field('yawDegrees') ?? 0), width, length) : ring(anchor, radius);
    const rail = traits.railed?.stops?.map(([x, z]) => vec3(x, anchor.y, z));
    const isFlat = noun !== 'crag' && field('radiusMetres') !== undefined;
    return { anchor, footprint, heightMetres: isFlat ? 0 : heightMetres, lines: rail ? [rail] : [] };
  }

  /** A signal has no place, so it floats among the things that it joins. */
  private signal(level: JsonObject, thing: Thing): Shape {
    const senders = (signal: Thing, depth: number): Thing[] =>
      inputsOf(signal.value)
        .flatMap((id) => switchesOf(level).get(id) ?? [])
        .flatMap((sender) => (sender.noun !== 'signal' ? sender : depth > 0 ? senders(sender, depth - 1) : []));
    const sides = [
      senders(thing, 2),
      receiversOf(level, thing).filter(({ noun }) => noun !== 'signal' && noun !== 'wire'),
    ]
      .filter((side) => side.length > 0)
      .map((side) => centreOf(side.map((each) => this.of(level, each).anchor)));
    const anchor = sides.length > 0 ? centreOf(sides) : this.onGround([0, 0]);
    anchor.y += SIGNAL_LIFT_METRES;
    return { anchor };
  }
}

/** What a figure is drawn from besides its own thing. */
function basisOf(level: JsonObject, noun: Noun): unknown {
  if (noun === 'signal') return level;
  return noun === 'spline' || noun === 'villager' ? level.village : null;
}

function nearestRoom({ rooms }: Interior, x: number, z: number): Room {
  const metresTo = (room: Room): number => {
    const { west, east, north, south } = extentOf(room);
    return Math.hypot(x - clamp(x, west, east), z - clamp(z, north, south));
  };
  return rooms.reduce((nearest, room) => (metresTo(room) < metresTo(nearest) ? room : nearest));
}

export function centreOf(points: readonly Vec3[]): Vec3 {
  return points.reduce((sum: Vector3, point) => sum.add(point), new Vector3()).divideScalar(points.length);
}

/** The curve that the bake draws through some spots. */
function smooth(spots: Spot[], isLoop: boolean): Spot[] {
  const curve = new CatmullRomCurve3(
    spots.map(([x, z]) => new Vector3(x, 0, z)),
    isLoop,
  );
  return curve.getPoints(spots.length * 8).map(({ x, z }) => [x, z]);
}

function box({ x, y, z }: Vec3, yaw: number, widthMetres: number, lengthMetres: number): Vec3[] {
  return [0, 1, 2, 3, 0].map((corner) => {
    const side = stepFrom([x, z], yaw + Math.PI / 2, (corner < 2 ? 0.5 : -0.5) * widthMetres);
    const [cornerX, cornerZ] = stepFrom(side, yaw, (corner % 3 === 0 ? 0.5 : -0.5) * lengthMetres);
    return vec3(cornerX, y, cornerZ);
  });
}

function ring({ x, y, z }: Vec3, radiusMetres: number): Vec3[] {
  const sides = radiusMetres > 2 ? 32 : 12;
  return Array.from({ length: sides + 1 }, (_, side) => {
    const [rimX, rimZ] = stepFrom([x, z], (side / sides) * TAU, radiusMetres);
    return vec3(rimX, y, rimZ);
  });
}
