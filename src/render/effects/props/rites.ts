import type { ShrineRules } from '../../../content/shrines/shrine.ts';
import { smoothstep } from '../../../core/maths.ts';
import { TICK_SECONDS } from '../../../core/time.ts';
import { isWithin } from '../../../core/unboxed.ts';
import { copyVec, lerpVec, type Vec3, vec3 } from '../../../core/vector.ts';
import type { GameEvent } from '../../../sim/events.ts';
import type { GameView } from '../../../sim/game-view.ts';
import { type Prop, propNamed } from '../../../sim/props/state.ts';
import { heroOf } from '../../../sim/state.ts';
import type { Painter } from '../paint/painter.ts';
import type { Cue, Effect } from '../paint/recipe.ts';
import * as LOOKS from './shrine-looks.ts';

const SEEN_METRES = 45;
const SIGIL = { heightMetres: 2.3, bobMetres: 0.1, chestMetres: 1.1 };
/** The freed sigil rises and swells until the first time, hangs until the second, and has reached her by the third. */
const CEREMONY = { seconds: [1, 1.9, 2.6], riseMetres: 0.8, swell: 0.6, lastScale: 0.3 };

/** What a shrine itself shows: its checkpoints, its trial's summons, and the sigil on its altar. */
export class Rites {
  private readonly altar: Prop;
  private readonly beacons: Prop[];
  private readonly point = vec3();
  private readonly chest = vec3();

  constructor(
    private readonly painter: Painter,
    private readonly game: GameView,
    private readonly rules: ShrineRules,
  ) {
    this.altar = propNamed(game.state, rules.altar);
    this.beacons = rules.checkpoints.map((id) => propNamed(game.state, id));
  }

  hear(event: GameEvent): void {
    const seconds = event.tick * TICK_SECONDS;
    if (event.type === 'checkpointReached') this.painter.play(LOOKS.CHECKPOINT, this.cueAt(event.position, seconds));
    else if (event.type === 'shrineCleared') this.painter.play(LOOKS.SIGIL_FREED, this.cueAt(event.position, seconds));
    else if (event.type === 'trialWave')
      for (const place of event.places) this.painter.play(LOOKS.SUMMONS, this.cueAt(place, seconds));
  }

  paint(): void {
    const { altar, painter } = this;
    const { state } = this.game;
    const hero = heroOf(state).position;
    const beacon = this.beacons[state.shrines.checkpoint];
    if (beacon) this.hold(LOOKS.BEACON_LIGHT, beacon.position, 1);
    if (!isWithin(hero, altar.position, SEEN_METRES)) return;
    const age = altar.phase === 'on' ? Math.max(painter.seconds - altar.phaseTick * TICK_SECONDS, 0) : 0;
    const [risen, hung, received] = CEREMONY.seconds;
    if (age >= received) {
      if (age < 2 * received) painter.follow(LOOKS.SIGIL_RECEIVED, this.cueAt(hero, painter.seconds - age + received));
      return;
    }
    const rise = smoothstep(0, risen, age);
    const flown = smoothstep(hung, received, age);
    copyVec(this.point, altar.position).y +=
      SIGIL.heightMetres + SIGIL.bobMetres * Math.sin(painter.seconds * 2) + CEREMONY.riseMetres * rise;
    copyVec(this.chest, hero).y += SIGIL.chestMetres;
    const scale = (1 + CEREMONY.swell * rise) * (1 - flown) + CEREMONY.lastScale * flown;
    this.hold(LOOKS.SIGIL, lerpVec(this.point, this.point, this.chest, flown), scale);
    this.hold(LOOKS.ALTAR_LIGHT, altar.position, 1);
  }

  private hold(effect: Effect, position: Vec3, scale: number): void {
    const cue = this.cueAt(position, -1);
    cue.scale = scale;
    this.painter.hold(effect, cue);
  }

  private cueAt(position: Vec3, seconds: number): Cue {
    const cue = this.painter.cueAt(position, seconds, 0);
    cue.ink = this.rules.element;
    return cue;
  }
}
