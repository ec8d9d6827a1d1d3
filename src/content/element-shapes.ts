import type { Element } from './elements.ts';

/**
 * Each element's emblem, as SVG path data in a 64 by 64 box with the even-odd fill rule.
 * Their outlines differ, so that they can be told apart when small and without colour.
 */
export const ELEMENT_SHAPES: Record<Element, string> = {
  // A drop with a wave running through it.
  water:
    'M32 2C37 14 53 26 53 41C53 53 43.5 62 32 62C20.5 62 11 53 11 41C11 26 27 14 32 2Z' +
    'M17 42C17 50 24 56 32 56C39 56 45 52 47 45C40 49 32 47 32 41C32 37 35 35 39 36C34 27 17 29 17 42Z',
  // Three tongues of flame over a hollow heart.
  fire:
    'M36 1C34 12 43 17 43 29C48 27 52 22 53 15C59 24 61 31 60 39C59 51 50 60 38 62C45 56 45 48 40 43C39 46 38 47 36 48' +
    'C37 41 34 36 30 33C30 42 21 44 21 53C21 57 23 60 26 62C13 60 4 51 4 39C4 31 8 26 8 18C13 21 17 26 18 32C16 18 24 7 36 1Z',
  // A seedling with two veined leaves.
  grass:
    'M62 3C63 22 55 36 37 38C35 45 35 53 38 62L26 62C29 56 29.5 51 28.5 46C11 48 2 37 2 19C17 18 27 24 30.5 34' +
    'C27 15 41 4 62 3Z' +
    'M53 12C44 17 38 24 35.5 33C42 27 48 20 53 12Z' +
    'M10 26C14 33 20 38 27 41C23 34 17 29 10 26Z',
  // A bolt between two sparks.
  lightning:
    'M27 1L51 1L38 23L56 23L18 63L27 36L9 36Z' +
    'M50 40L52 46L58 48L52 50L50 56L48 50L42 48L48 46Z' +
    'M10 6L11.5 11.5L17 13L11.5 14.5L10 20L8.5 14.5L3 13L8.5 11.5Z',
  // Three gusts chasing each other.
  wind:
    'M33.4 27.7C27.2 30.1 20 26.2 20 18.1C20 9 28.2 3.2 36.8 3.2C44.5 3.2 51.2 7 55 12.8C49.3 9.4 42.6 9 37.8 10.9C30.1 13.8 28.6 22.4 33.4 27.7Z' +
    'M35 35.4C36.1 28.8 43 24.5 50.1 28.6C58 33.1 58.9 43.1 54.5 50.6C50.7 57.2 44 61.1 37.1 61.6C42.9 58.2 46.7 52.7 47.4 47.5C48.8 39.5 42 33.9 35 35.4Z' +
    'M27.5 32.9C32.7 37.1 33 45.3 25.9 49.4C18 53.9 9 49.7 4.7 42.2C0.8 35.6 0.8 27.9 3.9 21.6C3.8 28.3 6.8 34.4 10.8 37.6C17.2 42.8 25.4 39.7 27.5 32.9Z',
};
