export const TRADES = {};
