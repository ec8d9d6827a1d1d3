import type * as Registry from './registry.ts';

const ADDRESS_IN_MESSAGE = /https?:\/\/[^\s?]+/;

/**
 * Returns the way to fetch the screens. Some browsers remember a module that failed, and never ask for it again;
 * they name it in the error, so the next try asks under a new address.
 */
export function createFetcher(): () => Promise<typeof Registry> {
  let failedAddress: string | undefined;
  let tries = 0;
  return async () => {
    try {
      return await (failedAddress
        ? import(/* @vite-ignore */ `${failedAddress}?try=${++tries}`)
        : import('./registry.ts'));
    } catch (error) {
      const address = ADDRESS_IN_MESSAGE.exec(String(error))?.[0];
      if (address?.includes('registry')) failedAddress = address;
      throw error;
    }
  };
}
