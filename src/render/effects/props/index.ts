import { TICK_SECONDS } from '../../../core/time.ts';
import { isWithin } from '../../../core/unboxed.ts';
import { copyVec, lerpVec, type Vec3, vec3 } from '../../../core/vector.ts';
import type { GameEvent } from '../../../sim/events.ts';
import { PropFinder } from '../../../sim/props/finder.ts';
import { isMoving } from '../../../sim/props/motion.ts';
import { isBurning } from '../../../sim/props/phases.ts';
import type { Prop, Updraft } from '../../../sim/props/state.ts';
import type { ViewContext } from '../../view.ts';
import type { Painter } from '../paint/painter.ts';
import type { Effect } from '../paint/recipe.ts';
import type { Stager } from '../stager.ts';
import { Clues, wantOf } from './clues.ts';
import { GrassFlames } from './grass-flames.ts';
import * as LOOKS from './looks.ts';
import { Rites } from './rites.ts';
import { FUSE, SPOUT } from './shrine-looks.ts';
import { Wires } from './wires.ts';

const SEEN_METRES = 55;
/** The looks of a change are drawn for a prop this wide, and grow with a wider one up to a limit. */
const CHANGE_SIZE = { radiusMetres: 0.65, most: 2.2 };
/** A torch that is running out shrinks to this share. */
const GUTTERING_SCALE = 0.4;
/** The forks of a surge run just above the water. */
const FORK_LIFT_METRES = 0.2;

const FUSE_METRES = 0.15;
const BURNER_SCALE = 1.6;

/** The effects of props and of grass fire. */
export class PropEffects {
  private readonly finder: PropFinder;
  private readonly clues: Clues;
  private readonly grassFlames: GrassFlames;
  private readonly wires: Wires;
  private readonly rites: Rites | null;
  private readonly point = vec3();

  constructor(
    private readonly context: ViewContext,
    private readonly painter: Painter,
    private readonly stager: Stager,
  ) {
    const { game, camera } = context;
    this.finder = new PropFinder(game.state.props.all);
    this.clues = new Clues(painter, camera, game);
    this.wires = new Wires(painter, camera, game);
    this.rites = game.level.shrine ? new Rites(painter, game, game.level.shrine) : null;
    this.grassFlames = new GrassFlames(painter, camera);
  }

  hear(event: GameEvent): void {
    const { stager } = this;
    this.rites?.hear(event);
    switch (event.type) {
      case 'propChanged':
        this.change(event);
        break;
      case 'conducted':
        this.fork(event.from, event.to, event.tick * TICK_SECONDS, 0);
        break;
      case 'waterCharged':
        stager.show(LOOKS.SURGE, event.position, event.tick);
        for (const { from, to } of event.forks) this.fork(from, to, event.tick * TICK_SECONDS, FORK_LIFT_METRES);
        break;
      case 'grassKindled':
        stager.show(LOOKS.GRASS_KINDLED, event.position, event.tick);
        break;
      case 'grassDoused':
        stager.show(LOOKS.GRASS_DOUSED, event.position, event.tick);
        break;
      case 'chestUnsealed':
        stager.show(LOOKS.UNSEALING, event.position, event.tick);
        break;
      case 'puzzleFailed':
        this.blunder(event.id, event.tick);
        break;
    }
  }

  paint(alpha: number): void {
    const { finder, clues } = this;
    const { game, camera } = this.context;
    const { updrafts, markedIndex } = game.state.props;
    clues.paintChests(game.state);
    clues.paintTimers();
    clues.paintDoors();
    this.wires.paint(game.state);
    this.rites?.paint();
    for (let i = finder.search(camera.position, SEEN_METRES) - 1; i >= 0; i--) {
      const prop = finder.found[i];
      lerpVec(this.point, prop.previousPosition, prop.position, alpha);
      if (prop.phase === 'on' || prop.awake) this.paintProp(prop);
      clues.paintProp(prop, prop.index === markedIndex);
    }
    for (let i = 0; i < updrafts.length; i++) if (updrafts[i].cause === 'wind') this.paintUpdraft(updrafts[i]);
    this.grassFlames.paint(game.state);
  }

  private change({ change, index, position, tick }: Extract<GameEvent, { type: 'propChanged' }>): void {
    const { radiusMetres, traits } = this.context.game.state.props.all[index].rules;
    const element = change === 'switchedOn' ? (traits.switched?.on ?? 'water') : null;
    const effect = LOOKS.CHANGES[element ? 'attuned' : change];
    if (change === 'exploded' && traits.explosive) {
      const scale = traits.explosive.radiusMetres / LOOKS.EXPLOSION.radiusMetres;
      this.stager.show(LOOKS.EXPLOSION.effect, position, tick, { scale });
    } else if (effect) {
      const scale = Math.min(Math.max(radiusMetres / CHANGE_SIZE.radiusMetres, 1), CHANGE_SIZE.most);
      const ink = element ?? (change === 'attuned' ? wantOf(traits, false) : traits.flammable ? 'timber' : 'stone');
      this.stager.show(effect, position, tick, { scale, ink });
    }
  }

  /** A chain of bolts is one picture, so it is not rationed. */
  private fork(from: Vec3, to: Vec3, seconds: number, liftMetres: number): void {
    const cue = this.painter.cueAt(from, seconds, Math.abs(Math.round(from.x * 31 + to.z * 17)));
    copyVec(cue.end, to).y += liftMetres;
    cue.position.y += liftMetres;
    this.painter.play(LOOKS.FORK, cue);
  }

  private blunder(id: string, tick: number): void {
    const { signals, all } = this.context.game.state.props;
    const rules = signals.find((signal) => signal.rules.id === id)?.rules;
    for (const prop of all) {
      if (!rules?.all.includes(prop.rules.id) && !rules?.order.includes(prop.rules.id)) continue;
      copyVec(this.point, prop.position).y += prop.rules.heightMetres;
      this.stager.show(LOOKS.BLUNDER, this.point, tick);
    }
  }

  private paintProp(prop: Prop): void {
    const { heightMetres, radiusMetres, traits } = prop.rules;
    const { torch, conductor, windDriven, floating, emitter, porous, buoyant } = traits;
    if (isBurning(prop)) this.hold(LOOKS.BLAZE, prop, 0, Math.max(radiusMetres, heightMetres / 2));
    if (prop.fuseTicksLeft > 0) this.hold(FUSE, prop, heightMetres + FUSE_METRES, 1);
    if (prop.elements.auras.water > 0 || (porous && prop.phase === 'on'))
      this.hold(LOOKS.DRIPS, prop, heightMetres * 0.8, 1);
    if (floating && isMoving(prop)) this.hold(LOOKS.WAKE, prop, 0, 1);
    if (prop.phase !== 'on') return;
    if (conductor) this.hold(LOOKS.CHARGE, prop, heightMetres * 0.95, 1);
    if (windDriven) this.hold(LOOKS.BREEZE, prop, heightMetres * 0.8, 1);
    if (emitter?.element === 'water') this.hold(SPOUT, prop, 0, 1);
    if (emitter?.element === 'fire') this.hold(LOOKS.BLAZE, prop, heightMetres / 2, emitter.radiusMetres / 2);
    if (buoyant) this.hold(LOOKS.TORCH_FLAME, prop, heightMetres / 2, BURNER_SCALE);
    if (!torch) return;
    const left = prop.ticksLeft > 0 && torch.holdTicks > 0 ? prop.ticksLeft / torch.holdTicks : 1;
    const size = Math.sqrt(radiusMetres / CHANGE_SIZE.radiusMetres) * 1.3;
    this.hold(LOOKS.TORCH_FLAME, prop, torch.flameMetres, size * (GUTTERING_SCALE + (1 - GUTTERING_SCALE) * left));
  }

  private hold(effect: Effect, prop: Prop, upMetres: number, scale: number): void {
    const cue = this.painter.cueAt(this.point, -1, prop.index);
    copyVec(cue.velocity, prop.velocity);
    cue.position.y += upMetres;
    cue.yaw = this.context.game.state.weather.windYaw;
    cue.scale = scale;
    this.painter.hold(effect, cue);
  }

  private paintUpdraft({ position, radiusMetres, startTick, endTick }: Updraft): void {
    if (!isWithin(position, this.context.camera.position, 2 * SEEN_METRES)) return;
    const cue = this.painter.cueAt(position, startTick * TICK_SECONDS, startTick);
    cue.endSeconds = endTick * TICK_SECONDS;
    cue.scale = radiusMetres;
    this.painter.hold(LOOKS.UPDRAFT, cue);
  }
}
