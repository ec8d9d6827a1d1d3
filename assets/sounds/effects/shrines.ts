export const SHRINES = {};
