/** The open sea, in the picture and on the screen round it. */
export const DEEP_SEA = '#24558a';
