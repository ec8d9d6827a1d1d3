import { BANK } from '../../assets/sounds/index.ts';
import { catalogueOf } from '../../src/audio/catalogue.ts';
import { Order, readOrders } from '../../src/audio/orders.ts';
import { Soundscape } from '../../src/audio/soundscape.ts';
import { headlessHost } from '../../tools/listen/scenes.ts';
import { run } from '../support/game.ts';

const [EFFECTS, BEDS, THEMES, STINGERS] = [BANK.effects, BANK.beds, BANK.themes, BANK.stingers].map(Object.keys);

/** A soundscape on a game, and the orders that it has given, by name. */
export function eavesdrop(game, changes = {}) {
  const host = { ...headlessHost(game), ...changes };
  const soundscape = new Soundscape(host, catalogueOf(BANK));
  const heard = { effects: [], beds: {}, themes: [], stingers: [], volumes: [], echoes: false };
  let seconds = 0;
  const note = (order, index, placing) => {
    const theme = THEMES[index] ?? null;
    if (order === Order.effect || order === Order.call) heard.effects.push({ name: EFFECTS[index], ...placing });
    else if (order === Order.bed) heard.beds[BEDS[index]] = placing.gain;
    else if (order === Order.stinger) heard.stingers.push(STINGERS[index]);
    else if (order === Order.volume) heard.volumes[index] = placing.gain;
    else if (order === Order.echo) heard.echoes = index === 1;
    else if (order !== Order.hush && heard.themes.at(-1) !== theme) heard.themes.push(theme);
  };
  const frame = () => {
    seconds += 1 / 60;
    readOrders(soundscape.update(seconds).numbers, note);
  };
  /** Ticks with a frame after each, and returns the names of the effects heard meanwhile. */
  const play = (ticks, wish = {}) => {
    const before = heard.effects.length;
    for (let i = 0; i < ticks; i++) {
      run(game, 1, i === 0 ? wish : { ...wish, pressed: 0, element: null });
      frame();
    }
    return heard.effects.slice(before).map(({ name }) => name);
  };
  frame();
  return { host, soundscape, heard, frame, play };
}
