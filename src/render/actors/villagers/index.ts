import { approach, smoothstep } from '../../../core/maths.ts';
import { distance, flatDistance } from '../../../core/vector.ts';
import { type Character, heroOf } from '../../../sim/state.ts';
import type { Villager } from '../../../sim/village/state.ts';
import { FORESIGHT_FROM_TICK, OnDemand } from '../../on-demand.ts';
import { breathe } from '../../slices.ts';
import type { Frame, View, ViewContext } from '../../view.ts';
import { Presence, veilAfter } from '../character/presence.ts';
import { Figure } from '../figure.ts';
import { expressionCell, loadModel, type Model } from '../model.ts';
import { Mime } from './mime.ts';
import { Troupe } from './troupe.ts';
import { type Costume, fitsWardrobe } from './wardrobe.ts';

/** From the hero: a villager dithers in between the first two, is sent for at the third and is let go at the last. */
const METRES = { solid: 62, gone: 74, fetched: 105, dropped: 190 };
/** One whose model comes late dithers in over this long. */
const APPEARING_SECONDS = 0.4;

/** A villager whose model has come. It is drawn with the troupe or, if it does not fit there, as a figure by itself. */
interface Player {
  mime: Mime;
  model: Model;
  body: Costume | Figure;
  /** How far it has appeared, and how much is left of it while it hides the hero. */
  arrival: number;
  veil: number;
  posedSeconds: number;
}

/** Draws the villagers. Nothing is fetched or allocated until one is near. */
export function createVillagersView(context: ViewContext): View {
  return new VillagersView(context);
}

class VillagersView implements View {
  private readonly presence: Presence;
  private readonly listening = new AbortController();
  private readonly look = { detail: 0, casts: false, metres: 0, expression: 0, opacity: 1 };
  private players: OnDemand<Player | null>;
  private troupe: Troupe | null = null;

  constructor(private readonly context: ViewContext) {
    this.presence = new Presence(context);
    this.players = this.createRoll();
    // The wardrobe is only on the GPU, so it goes with the context.
    const { signal } = this.listening;
    for (const type of ['webglcontextlost', 'webglcontextrestored'])
      context.renderer.domElement.addEventListener(type, () => this.dismiss(), { signal });
  }

  update(frame: Frame): void {
    const { state } = this.context.game;
    const { people } = state.village;
    const hero = heroOf(state);
    const fetchedMetres = state.tick < FORESIGHT_FROM_TICK ? METRES.solid : METRES.fetched;
    if (people.length > 0) this.presence.begin(frame);
    for (let i = 0; i < people.length; i++) {
      const { kind, position } = people[i];
      const metres = flatDistance(position, hero.position);
      const player = metres < fetchedMetres ? this.players.get(kind) : this.players.loaded.get(kind);
      if (!player) continue;
      if (metres > METRES.dropped) this.release(kind, player);
      else this.draw(player, people[i], hero, frame, smoothstep(METRES.gone, METRES.solid, metres));
    }
    this.troupe?.commit();
  }

  dispose(): void {
    this.listening.abort();
    this.dismiss();
  }

  private draw(player: Player, villager: Villager, hero: Character, frame: Frame, nearness: number): void {
    const { presence, look, context } = this;
    const { mime, model, body } = player;
    const shows = nearness > 0 && presence.judge(villager, villager.manner.heightMetres);
    player.arrival = approach(player.arrival, 1, frame.deltaSeconds / APPEARING_SECONDS);
    if (body instanceof Figure) body.visible = shows;
    if (!shows) return;
    const seconds = frame.seconds - player.posedSeconds;
    const isPartner = context.game.state.village.partnerId === villager.id;
    player.posedSeconds = frame.seconds;
    player.veil = veilAfter(player.veil, presence.hidesPlayed && !isPartner, seconds);
    mime.update(frame, seconds, hero);
    look.detail = presence.detail;
    look.casts = presence.shadow !== 'none';
    look.metres = distance(villager.position, context.camera.position);
    look.expression = expressionCell(model, mime.expression(frame.seconds));
    look.opacity = presence.opacity * nearness * player.veil * player.arrival;
    if (body instanceof Figure) {
      body.follow(mime.rig);
      body.look.uOpacity.value = look.opacity;
      body.look.uExpression.value = look.expression;
    } else this.troupe?.show(body, mime.rig, look);
  }

  /** What comes for a roll that has been replaced is thrown away. */
  private createRoll(): OnDemand<Player | null> {
    const roll: OnDemand<Player | null> = new OnDemand(this.context.later, async (kind) => {
      const model = await loadModel(this.context.resources, kind, `assets/data/villagers/${kind}.json`);
      await breathe();
      return roll === this.players ? this.dress(model) : null;
    });
    return roll;
  }

  private dress(model: Model): Player {
    const { game, lighting, scene } = this.context;
    const { village, tick, paused } = game.state;
    this.troupe ??= new Troupe(this.context);
    const costume = fitsWardrobe(model) ? this.troupe.wardrobe.hang(model) : null;
    const body = costume ?? new Figure(lighting, model);
    if (body instanceof Figure) scene.add(body);
    else {
      (model.atlas.texture?.image as Partial<ImageBitmap> | undefined)?.close?.();
      model.geometries.length = 0;
    }
    const mime = new Mime(model, village.people.find(({ kind }) => kind === model.name) as Villager);
    return { mime, model, body, arrival: Number(tick === 0 || paused), veil: 1, posedSeconds: -Infinity };
  }

  private release(kind: string, { body, model }: Player): void {
    if (body instanceof Figure) body.dispose();
    else this.troupe?.wardrobe.remove(body);
    model.dispose();
    this.players.forget(kind);
  }

  private dismiss(): void {
    for (const [kind, player] of this.players.loaded) if (player) this.release(kind, player);
    this.troupe?.dispose();
    this.troupe = null;
    this.players = this.createRoll();
  }
}
