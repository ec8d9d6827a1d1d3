export const ITEMS = {};
