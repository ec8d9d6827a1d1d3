import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Tile, type TileProps } from '../../kit/index.ts';

const SHOWN_MILLISECONDS = 1900;

/** What came of a trade. */
export interface Outcome {
  deed: string;
  name: string;
  tile: Pick<TileProps, 'picture' | 'rarity'>;
  /** The things that went into it, which are drawn together before it appears. */
  sources: ComponentChildren[];
}

/** Shows an outcome for a moment. It takes no press, so the next trade need not wait for it. */
export function useReveal(): [shown: JSX.Element, reveal: (outcome: Outcome) => void] {
  const [latest, setLatest] = useState<{ serial: number; outcome?: Outcome }>({ serial: 0 });
  const { serial, outcome } = latest;
  useEffect(() => {
    const timer = setTimeout(() => setLatest({ serial }), SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [serial]);
  const shown = (
    <div class="reveal" role="status" style={{ '--shown': `${SHOWN_MILLISECONDS}ms` }}>
      {outcome && <Showing key={serial} {...outcome} />}
    </div>
  );
  return [shown, (next) => setLatest({ serial: serial + 1, outcome: next })];
}

function Showing({ deed, name, tile, sources }: Outcome): JSX.Element {
  return (
    <div data-rarity={tile.rarity}>
      <div class="reveal-stage" aria-hidden="true">
        {sources.map((picture, index) => (
          <span key={index} class="reveal-source" style={{ '--turn': `${index / sources.length}turn` }}>
            {picture}
          </span>
        ))}
        <Tile label={name} picture={tile.picture} rarity={tile.rarity} />
      </div>
      <p>
        <small>{deed}</small>
        <strong>{name}</strong>
      </p>
    </div>
  );
}
