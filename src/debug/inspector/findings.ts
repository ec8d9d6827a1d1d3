import { signal } from '@preact/signals';
import type { Vec3 } from '../../core/vector.ts';
import type { Game } from '../../sim/game.ts';
import type { Probe } from '../../sim/probe.ts';
import type { Actor } from '../../sim/state.ts';
import { agentById } from './agents.ts';
import { Journal } from './journal.ts';
import { Areas } from './navmesh/areas.ts';
import { type Answer, askRoute } from './route.ts';
import { StuckMap } from './stuck.ts';
import type { Timings } from './timings.ts';

const PRUNING_TICKS = 600;

/** What the inspector has been asked and has found out. It watches the game through a probe, and needs no page. */
export class Findings {
  readonly journal: Journal;
  readonly stuck = new StuckMap();
  areas: Areas;
  /** Only while frames are being timed. */
  timings: Timings | null = null;
  /** 0 is nobody. */
  readonly pickedId = signal(0);
  /** The ends of the route that is asked about: none, one or two. */
  readonly ends = signal<readonly Vec3[]>([]);
  private asked: { ends: readonly Vec3[]; areas: Areas; version: number; answer: Answer | null } | null = null;
  private levelName: string;

  private readonly probe: Probe = {
    note: (...change) => this.journal.note(...change),
    lap: (system) => this.timings?.lap('simulation', system),
    ticked: () => {
      const { state } = this.game;
      this.stuck.sample(state);
      if (state.tick % PRUNING_TICKS === 0) this.journal.prune(this.pickedId.peek());
      this.timings?.lap('views', 'inspector');
    },
  };

  constructor(readonly game: Game) {
    this.journal = new Journal(game);
    this.areas = new Areas(game);
    this.levelName = game.level.name;
    game.site.probe = this.probe;
  }

  get picked(): Actor | undefined {
    return agentById(this.game.state, this.pickedId.value);
  }

  /** It is worked out again when an end moves, or a barrier opens or closes. */
  get answer(): Answer | null {
    const { areas, asked } = this;
    const ends = this.ends.value;
    areas.update();
    if (asked?.ends === ends && asked.areas === areas && asked.version === areas.version) return asked.answer;
    const answer = ends.length === 2 ? askRoute(this.game, areas, [ends[0], ends[1]]) : null;
    this.asked = { ends, areas, version: areas.version, answer };
    return answer;
  }

  /** The same level entered again, as after an edit or in a replay, keeps the questions and the heat. */
  levelEntered(): void {
    const { game } = this;
    game.site.probe = this.probe;
    this.areas = new Areas(game);
    this.journal.clear();
    this.stuck.forgetAgents();
    if (game.level.name === this.levelName) return;
    this.levelName = game.level.name;
    this.pickedId.value = 0;
    this.ends.value = [];
    this.stuck.clear();
  }

  dispose(): void {
    this.game.site.probe = undefined;
  }
}
