import { approach, smoothstep } from '../../../core/maths.ts';
import { isWithin } from '../../../core/unboxed.ts';
import { distance, flatDistance } from '../../../core/vector.ts';
import { type Character, heroOf } from '../../../sim/state.ts';
import type { Villager } from '../../../sim/village/state.ts';
import { FORESIGHT_FROM_TICK, OnDemand } from '../../on-demand.ts';
import { breathe } from '../../slices.ts';
import type { Frame, View, ViewContext } from '../../view.ts';
import { Presence, veilAfter } from '../character/presence.ts';
import { VILLAGER_CLIPS } from '../clip-names.ts';
import { Figure } from '../figure.ts';
import { expressionCell, loadModel, type Model, withStandIns } from '../model.ts';
import { Mime } from './mime.ts';
import { Troupe } from './troupe.ts';
import { type Costume, fitsWardrobe } from './wardrobe.ts';

/** From the hero: a villager dithers in between the first two, is sent for at the third and is let go at the last. */
const METRES = { solid: 62, gone: 74, fetched: 105, dropped: 190 };
const AT_HAND_METRES = 25;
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

/** Draws the villagers. Nothing is fetched or allocated until one is near, and only those at hand are waited for. */
export async function createVillagersView(context: ViewContext): Promise<View> {
  const view = new VillagersView(context);
  await view.fetchThoseAtHand();
  return view;
}

/** What is still needed of a model whose meshes and pictures are in the wardrobe. */
function skeletonOf(model: Model): Model {
  (model.atlas.texture?.image as Partial<ImageBitmap> | undefined)?.close?.();
  return { ...model, geometries: [], atlas: { ...model.atlas, texture: null }, dispose() {} };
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

  /** One that fails is reported, and tried again, as if it had been sent for during play. */
  async fetchThoseAtHand(): Promise<void> {
    const { game, later } = this.context;
    const { position } = heroOf(game.state);
    const atHand = game.state.village.people.filter((each) => flatDistance(each.position, position) < AT_HAND_METRES);
    const loads = atHand.map(({ kind }) => this.players.load(kind));
    for (const [index, { status }] of (await Promise.allSettled(loads)).entries())
      if (status === 'rejected') later(loads[index]);
  }

  update(frame: Frame): void {
    const { state } = this.context.game;
    const { people } = state.village;
    const hero = heroOf(state);
    const centre = this.context.centre ?? hero.position;
    const fetchedMetres = state.tick < FORESIGHT_FROM_TICK ? METRES.solid : METRES.fetched;
    if (people.length > 0) this.presence.begin(frame);
    for (let i = 0; i < people.length; i++) {
      const { kind, position } = people[i];
      const player = isWithin(position, centre, fetchedMetres) ? this.players.get(kind) : this.players.loaded.get(kind);
      if (!player) continue;
      const metres = flatDistance(position, centre);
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
      const askedTick = this.context.game.state.tick;
      const model = await loadModel(this.context.resources, kind, `assets/data/villagers/${kind}.json`);
      await breathe();
      return roll === this.players ? this.dress(withStandIns(model, VILLAGER_CLIPS), askedTick) : null;
    });
    return roll;
  }

  private dress(whole: Model, askedTick: number): Player {
    const { game, lighting, scene } = this.context;
    const { village, tick } = game.state;
    this.troupe ??= new Troupe(this.context);
    const costume = fitsWardrobe(whole) ? this.troupe.wardrobe.hang(whole) : null;
    const model = costume ? skeletonOf(whole) : whole;
    const body = costume ?? new Figure(lighting, model);
    if (body instanceof Figure) scene.add(body);
    const mime = new Mime(model, village.people.find(({ kind }) => kind === model.name) as Villager);
    // If no time has passed, nobody saw it missing.
    return { mime, model, body, arrival: Number(tick === askedTick), veil: 1, posedSeconds: -Infinity };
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
