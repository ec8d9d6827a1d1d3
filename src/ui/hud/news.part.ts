import type { GameView } from '../../sim/game-view.ts';
import { actorById, heroOf } from '../../sim/state.ts';
import { nameOf, text, textOr } from '../text.ts';
import type { Notices } from './notices.ts';
import type { HudPart } from './part.ts';

function hearOfPlay(notices: Notices, game: GameView): void {
  const { events } = game;
  events.on('levelledUp', ({ level }) => notices.add('triumph', text('toast.levelUp', { level }), 'star', 'level'));
  events.on('itemRefused', ({ item, why }) => {
    notices.add('chip', item ? textOr(`hindrance.${why}`, why) : text('toast.emptySlot'), 'bag', 'item');
  });
  events.on('campCleared', ({ camp }) => {
    const { camps, monsters } = game.state;
    // A boss has a card of its own.
    if (monsters.some(({ rules, campIndex }) => rules.boss && camps[campIndex]?.rules.id === camp)) return;
    notices.add('chip', text('toast.campCleared'), 'swords');
  });
  events.on('perfectBlink', () => notices.add('chip', text('toast.perfectBlink'), 'blink', 'blink'));
  events.on('teleported', ({ actor, cause }) => {
    if (cause === 'rescue' && actor === game.state.heroId) notices.add('chip', text('toast.rescued'));
  });
  events.on('turnedBack', ({ actor }) => actor === game.state.heroId && notices.add('chip', text('toast.turnedBack')));
}

function hearOfParty(notices: Notices, game: GameView): void {
  const { events } = game;
  events.on('recruited', ({ kind }) => {
    notices.speak(kind, 'joining');
    notices.add('chip', text('toast.recruited', { name: nameOf('fighter', kind) }), 'party', 'party');
  });
  events.on('noticed', () => notices.dismiss('speech'));
  events.on('gotUp', ({ actor }) => notices.speak(actorById(game.state, actor)?.kind ?? '', 'gettingUp'));
  events.on('autoBattle', ({ on }) =>
    notices.add('chip', text(on ? 'toast.autoOn' : 'toast.autoOff'), 'auto', 'party'),
  );
  events.on('outmatched', () => notices.add('chip', text('toast.outmatched'), 'auto', 'party'));
  events.on('strategyChanged', ({ strategy }) => {
    if (strategy === 'offensive' || strategy === 'defensive')
      notices.add('chip', text(`toast.${strategy}`), strategy, 'party');
  });
}

function hearOfExploring(notices: Notices, { events }: GameView): void {
  events.on('regionEntered', ({ title }) => notices.announce(title));
  events.on('waystoneAwakened', ({ title }) => notices.announce(title, text('toast.awakened')));
  events.on('waystoneRested', () => notices.add('chip', text('toast.rested'), 'waystone', 'waystone'));
  events.on('viewpointVisited', ({ title, marked }) =>
    notices.announce(title, text(marked > 0 ? 'toast.marked' : 'toast.noneMarked', { marked })),
  );
}

function hearOfGuide(notices: Notices, game: GameView): void {
  const { events } = game;
  const say = (words: string): void => notices.add('chip', words, 'ping', 'guide');
  events.on('guided', ({ reach, metres }) =>
    say(reach === 'walk' ? text('map.onFoot', { metres: Math.round(metres) }) : text('toast.nearest')),
  );
  events.on('trailEnded', () => say(text('toast.trailEnded')));
  events.on('arrived', () => {
    // At a camp, its monsters have told her so already.
    const { state } = game;
    const isHunted = state.monsters.some(({ targetId }) => targetId === state.heroId);
    if (!isHunted && heroOf(state).battleTicksLeft === 0) say(text('toast.arrived'));
  });
  events.on('pingCleared', () => notices.dismiss('guide'));
}

/** Turns the events of ordinary play into toasts. */
export default {
  hear(notices, { game }) {
    for (const hear of [hearOfPlay, hearOfParty, hearOfExploring, hearOfGuide]) hear(notices, game);
  },
} satisfies HudPart;
