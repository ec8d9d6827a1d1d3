import { flatDistance } from '../../../core/vector.ts';
import { type Character, heroOf } from '../../../sim/state.ts';
import { FORESIGHT_FROM_TICK, OnDemand } from '../../on-demand.ts';
import type { Frame, View, ViewContext } from '../../view.ts';
import { loadModel, type Model } from '../model.ts';
import { DrawnCharacter } from './drawn-character.ts';
import { type FighterModel, loadFighterModel } from './fighter-model.ts';
import { Presence } from './presence.ts';
import { SharedShadow } from './shared-shadow.ts';

/** The model of one who is not in the party is sent for when the played fighter comes this near. */
const LOADING_METRES = { atFirst: 60, later: 150 };

/** Draws every character of the level. Only the played fighter's model is waited for. */
export async function createCharacterView(context: ViewContext): Promise<View> {
  const fighters = new OnDemand(context.later, (name) => loadFighterModel(context, name));
  await fighters.load(heroOf(context.game.state).rules.model);
  return new CharacterView(context, fighters);
}

class CharacterView implements View {
  private readonly drawn: DrawnCharacter[] = [];
  /** Weapons and gliders. */
  private readonly models: OnDemand<Model>;
  private readonly shadows: SharedShadow;
  private readonly presence: Presence;
  private readonly stopListening: () => void;

  constructor(
    private readonly context: ViewContext,
    private readonly fighters: OnDemand<FighterModel>,
  ) {
    this.models = new OnDemand(context.later, (name) => loadModel(context.resources, name, 'A fighter'));
    this.shadows = new SharedShadow(context.lighting);
    context.scene.add(this.shadows);
    this.admit(heroOf(context.game.state));
    this.presence = new Presence(context);
    // After-images cost two draw calls, and tell the player of a blink that is her own.
    this.stopListening = context.game.events.on('blinked', ({ actor, from, tick }) => {
      const hero = heroOf(context.game.state);
      if (actor === hero.id) this.drawnOf(hero)?.blinked(from, tick);
    });
  }

  update(frame: Frame): void {
    const { drawn, presence, models } = this;
    const { characters } = this.context.game.state;
    for (let i = 0; i < characters.length; i++) if (!this.drawnOf(characters[i])) this.admit(characters[i]);
    presence.begin(frame);
    for (let i = drawn.length - 1; i >= 0; i--) {
      const { character } = drawn[i];
      if (!characters.includes(character)) drawn.splice(i, 1)[0].dispose();
      else if (presence.judge(character)) drawn[i].update(frame, presence, models);
      else drawn[i].hide();
    }
    this.shadows.commit();
  }

  dispose(): void {
    this.stopListening();
    for (const part of [...this.drawn, this.shadows]) part.dispose();
    for (const models of [this.fighters, this.models]) models.each((model) => model.dispose());
  }

  private drawnOf(character: Character): DrawnCharacter | undefined {
    for (let i = 0; i < this.drawn.length; i++) if (this.drawn[i].character === character) return this.drawn[i];
    return undefined;
  }

  private admit(character: Character): void {
    const { state } = this.context.game;
    const metres = state.tick < FORESIGHT_FROM_TICK ? LOADING_METRES.atFirst : LOADING_METRES.later;
    if (character.membership !== 'member' && flatDistance(character.position, heroOf(state).position) > metres) return;
    const model = this.fighters.get(character.rules.model);
    if (model) this.drawn.push(new DrawnCharacter(this.context, this.shadows, model, character));
  }
}
