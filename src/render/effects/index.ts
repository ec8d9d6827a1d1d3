import { DescentEffects } from '../descent/effects.ts';
import type { View, ViewContext } from '../view.ts';
import { Bearers } from './bearers.ts';
import { paintBosses } from './bosses.ts';
import { paintBreathers } from './breath.ts';
import { paintCores } from './cores.ts';
import { Energy } from './energy.ts';
import { Flourishes } from './flourishes.ts';
import { Happenings } from './happenings/index.ts';
import { Loot } from './loot/index.ts';
import { paintMissile } from './missiles.ts';
import { Ground } from './paint/ground.ts';
import { Painter } from './paint/painter.ts';
import { PropEffects } from './props/index.ts';
import { Stager } from './stager.ts';
import { Telegraphs } from './telegraphs.ts';
import { Trails } from './trails.ts';
import { Warnings } from './warnings.ts';
import { Zones } from './zones.ts';

/** The effects of a fight, and the marks that warn of a monster's blow. */
export function createEffectsView(context: ViewContext): View {
  const { game, scene, camera, lighting } = context;
  const painter = new Painter(lighting, new Ground(game));
  const stager = new Stager(game, painter);
  const happenings = new Happenings(stager);
  const warnings = new Warnings(painter);
  const telegraphs = new Telegraphs(painter, warnings);
  const zones = new Zones(painter, stager, warnings, camera.position);
  const energy = new Energy(game, painter);
  const flourishes = new Flourishes(game, painter);
  const bearers = new Bearers(painter, stager, camera, game.state.tick);
  const trails = new Trails(game, painter, stager);
  const props = new PropEffects(context, painter, stager);
  const loot = new Loot(context, painter, stager);
  const descent = new DescentEffects(game, painter, stager);
  scene.add(painter.group);
  const stopListening = game.events.onAny((event) => {
    happenings.hear(event);
    flourishes.hear(event);
    zones.hear(event);
    energy.hear(event);
    props.hear(event);
    loot.hear(event);
    descent.hear(event);
  });

  return {
    update({ seconds, alpha }) {
      const { state, content } = game;
      const { projectiles, tick } = state;
      painter.beginFrame(seconds);
      // What comes last is the first to go when room runs out.
      telegraphs.paint(state, alpha);
      flourishes.paint(alpha);
      for (let i = 0; i < projectiles.length; i++)
        paintMissile(
          painter,
          warnings,
          projectiles[i],
          tick,
          alpha,
          projectiles[i].team === 'party' ? stager.shareOf(projectiles[i].ownerId) : 1,
        );
      paintCores(painter, state.elements, content.reactions, alpha);
      zones.paint(state, alpha);
      paintBreathers(painter, state, alpha);
      paintBosses(painter, state, alpha);
      energy.paint(alpha);
      loot.paint(alpha);
      props.paint(alpha);
      descent.paint();
      bearers.paint(state, alpha);
      trails.paint(alpha);
      stager.flush();
      painter.endFrame();
    },
    dispose() {
      stopListening();
      loot.dispose();
      painter.dispose();
    },
  };
}
