import { Vector2 } from 'three';
import { language, languageEvents } from '../../content/strings.ts';
import { markOf } from '../../sim/quests/marks.ts';
import { heroOf } from '../../sim/state.ts';
import type { View, ViewContext } from '../view.ts';
import { Announcer } from './announcer.ts';
import { type Atlas, createAtlas } from './atlas.ts';
import { FighterPlates } from './fighters.ts';
import { paintGlints } from './glints.ts';
import { Markers } from './markers.ts';
import { Names } from './names.ts';
import { PlateBoard } from './plate-board.ts';
import { Plates } from './plates.ts';
import { Popups } from './popups.ts';
import { Quads } from './quads.ts';
import { Screen } from './screen.ts';
import { Threats } from './threats.ts';
import { floatingLetters } from './words.ts';

function atlasOfLanguage(): Promise<Atlas> {
  return createAtlas(floatingLetters(), language().fonts?.text);
}

/** All that floats over the fight: health bars, auras, numbers, words, the lock and arrows at unseen attackers. */
export async function createOverhead({ game, renderer, scene, camera, later }: ViewContext): Promise<View> {
  const screen = new Screen(camera);
  let lettered = language();
  const quads = new Quads(await atlasOfLanguage(), screen.size);
  const board = new PlateBoard(screen, game.level.heightfield);
  const markers = new Markers(quads, screen, board);
  const threats = new Threats(quads, screen);
  const popups = new Popups(quads, screen, board);
  const announcer = new Announcer(popups, game);
  const plates = new Plates(quads);
  const fighters = new FighterPlates(quads, screen);
  const names = new Names(quads, screen, game, (kind) => markOf(game.state, game.content, kind));
  const cssSize = new Vector2();
  scene.add(quads.mesh);

  const stopListening = game.events.onAny((event) => {
    if (event.type === 'noticed') markers.alert(event.actor, event.tick);
    else announcer.hear(event);
  });
  async function reletter(): Promise<void> {
    const wanted = language();
    if (wanted === lettered) return;
    lettered = wanted;
    const atlas = await atlasOfLanguage();
    if (wanted !== lettered) return;
    quads.useAtlas(atlas);
    names.forget();
  }
  const stopFollowingLanguage = languageEvents.on('changed', () => later(reletter()));
  // It may have changed while the first atlas was being drawn.
  await reletter();

  return {
    update(frame) {
      const { state } = game;
      const { targetId } = heroOf(state);
      screen.begin(renderer.getSize(cssSize), frame.alpha);
      names.paint(frame.seconds);
      board.update(state, frame);
      for (let i = 0; i < board.plates.length; i++) {
        const plate = board.plates[i];
        if (plate.opacity > 0) plates.paint(plate, plate.id === targetId, frame.seconds);
      }
      fighters.paint(state, frame.seconds);
      paintGlints(quads, screen, state, frame.alpha);
      markers.paint(state, frame);
      threats.paint(state);
      popups.keepClearOf(heroOf(state));
      popups.paint(frame.seconds);
      quads.flush();
    },
    dispose() {
      stopListening();
      stopFollowingLanguage();
      quads.dispose();
    },
  };
}
