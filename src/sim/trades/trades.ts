import type { Station } from '../../content/trades/index.ts';
import { addCoins, addGear, addItem, gearByUid, itemNamed, pay, takeGear } from '../items/bag.ts';
import { refit } from '../items/outfit.ts';
import { heroOf } from '../state.ts';
import type { Systems } from '../world/systems.ts';
import type { Trade, TradesCommand } from './commands.ts';
import { HammerGame } from './hammer-game.ts';
import { KEPT_SALES, type Sale } from './progress.ts';
import { type Books, type Hindrance, type Quote, quote, STATION_OF } from './quote.ts';
import { isAt } from './stations.ts';

type Of<Type> = Extract<TradesCommand, { type: Type }>;

const REFUSALS: Record<Hindrance, string> = {
  level: 'That is not on sale until you are stronger',
  worn: 'Take it off first',
  finest: 'It can be enhanced no further',
  items: 'You do not have all that it takes',
  coins: 'You do not have enough coins',
  full: 'You cannot carry that much more gear',
};
const ELSEWHERE: Record<Station, string> = {
  smithy: 'That is done at the smithy',
  bench: 'That is done at the alchemy bench',
  shop: 'That is done at the shop',
};
const MADE = { synthesise: 'synthesised', cook: 'cooked', forge: 'forged' } as const;

/** The smithy, the bench and the shop. */
export class Trades {
  private readonly hammerGame: HammerGame;
  private readonly books: Books;

  constructor(private readonly site: Systems) {
    this.hammerGame = new HammerGame(site);
    this.books = { content: site.content, progress: site.state.progress };
  }

  update(): void {
    this.hammerGame.update();
  }

  /** A command that is refused throws before it changes anything. */
  obey(command: TradesCommand): void {
    if (command.type === 'strike' || command.type === 'leaveAnvil') this.work(command);
    else this.trade(command, this.agree(command));
  }

  private work(command: Of<'strike' | 'leaveAnvil'>): void {
    const { trades, paused } = this.site.state;
    if (!trades.smithing) throw new Error('Nothing is on the anvil');
    if (command.type === 'leaveAnvil') this.hammerGame.leave(trades.smithing);
    else if (!paused) this.hammerGame.press(trades.smithing, command.offsetTicks);
  }

  /** Every reason to refuse is found here. */
  private agree(trade: Trade): Quote {
    const { site } = this;
    const { state } = site;
    if (!isAt(site, STATION_OF[trade.type])) throw new Error(ELSEWHERE[STATION_OF[trade.type]]);
    if (state.trades.smithing || state.progress.trades.hammering) throw new Error('Finish the work on the anvil first');
    const terms = quote(this.books, trade);
    if (terms.hindrance) throw new Error(REFUSALS[terms.hindrance]);
    const isBusy = state.activity !== null || heroOf(state).battleTicksLeft > 0 || !this.hammerGame.player;
    if (trade.type === 'enhance' && trade.hammer && isBusy) throw new Error('This is no time to take up the hammer');
    return terms;
  }

  private trade(trade: Trade, { cost, gain }: Quote): void {
    const { site } = this;
    const { progress, tick } = site.state;
    // It takes the plainest gear first, and the quote has found enough that is wholly plain.
    pay(site, cost);
    if (trade.type === 'enhance') this.enhance(trade, cost.coins);
    else if (trade.type === 'buyBack') this.buyBack(progress.trades.sold.splice(trade.index, 1)[0]);
    else if (trade.type === 'sell')
      this.sell({ item: trade.item, count: trade.count, coins: gain.coins, enhancement: 0, temper: 0 });
    else if (trade.type === 'sellGear') {
      const { item, enhancement, temper } = gearByUid(progress, trade.gear);
      takeGear(site, [trade.gear]);
      this.sell({ item, count: 1, coins: gain.coins, enhancement, temper });
    } else {
      const [[item, count]] = Object.entries(gain.items);
      addItem(site, item, count, 'trade');
      if (trade.type === 'buy') site.events.emit({ type: 'bought', tick, item, count, coins: cost.coins });
      else site.events.emit({ type: MADE[trade.type], tick, item, count });
    }
  }

  private sell(sale: Sale): void {
    const { site } = this;
    const { progress, tick } = site.state;
    const { item, count, coins } = sale;
    progress.trades.sold = [sale, ...progress.trades.sold].slice(0, KEPT_SALES);
    addCoins(site, coins, 'trade');
    site.events.emit({ type: 'sold', tick, item, count, coins });
  }

  private buyBack({ item, count, coins, enhancement, temper }: Sale): void {
    const { site } = this;
    if (count === 1 && itemNamed(site.content.items, item).gear) addGear(site, item, 'trade', { enhancement, temper });
    else addItem(site, item, count, 'trade');
    site.events.emit({ type: 'bought', tick: site.state.tick, item, count, coins });
  }

  private enhance({ gear: uid, hammer }: Of<'enhance'>, paidCoins: number): void {
    const { site, hammerGame } = this;
    const { player } = hammerGame;
    const gear = gearByUid(site.state.progress, uid);
    gear.enhancement += 1;
    refit(site);
    if (hammer && player) hammerGame.begin({ gear: uid, paidCoins, grades: [] }, player);
    site.events.emit({ type: 'enhanced', tick: site.state.tick, gear: uid, item: gear.item, level: gear.enhancement });
  }
}
