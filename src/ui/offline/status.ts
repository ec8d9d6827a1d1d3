import { signal } from '@preact/signals';
import type { OfflineState } from '../../offline/keeper.ts';

/** `null` until the game is being stored, and where it cannot be. */
export const offlineState = signal<OfflineState | null>(null);

/** The browser's offer to install the game, while it stands. */
export const installOffer = signal<{ prompt(): Promise<unknown> } | null>(null);
