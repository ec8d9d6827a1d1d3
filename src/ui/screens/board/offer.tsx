import redraw from 'game-icon:card-exchange';
import type { JSX } from 'preact';
import { SHORTCUT_KEYS } from '../../../input/bindings.ts';
import { duosOpenedBy } from '../../../sim/descent/powers.ts';
import type { Run } from '../../../sim/descent/progress.ts';
import { PowerBadge, powerColour, powerName, powerWords } from '../../descent/power.tsx';
import type { InterfaceHost } from '../../host.ts';
import { Button } from '../../kit/index.ts';
import { text } from '../../text.ts';

/** The boons to pick one from. A card names the duo that it would bring within reach. */
export function Offer({ host, run }: { host: InterfaceHost; run: Run }): JSX.Element {
  const rules = host.game.content.descent;
  return (
    <section class="board-offer" aria-label={text('board.offer')}>
      <h3>{text('board.offer')}</h3>
      <div class="board-cards" key={run.board.draws}>
        {run.board.offer.map((id, rank) => {
          const rarity = rules.boons.get(id)?.rarity;
          const duos = duosOpenedBy(rules, run.boons, id).map(powerName).join(', ');
          return (
            rarity && (
              <button
                key={id}
                type="button"
                class="board-card paper ringed"
                data-boon={id}
                style={{ '--power': powerColour(rules, id), '--rank': rank }}
                onClick={() => host.ask({ type: 'pickBoon', id })}
              >
                <span class="board-card-head">
                  <PowerBadge rules={rules} id={id} />
                  {rarity !== 'common' && <em>{text(`descent.rarity.${rarity}`)}</em>}
                </span>
                <span class="board-card-words">
                  <strong>{powerName(id)}</strong>
                  <span>{powerWords(id)}</span>
                  {duos && <small>{text('board.opens', { duos })}</small>}
                </span>
              </button>
            )
          );
        })}
      </div>
      {run.redraws > 0 && (
        <Button icon={redraw} code={SHORTCUT_KEYS.other} onClick={() => host.ask({ type: 'redrawBoons' })}>
          {text('board.redraw', { count: run.redraws })}
        </Button>
      )}
    </section>
  );
}
