/**
 * Left to itself, the minifier moves each function that is called from one place into that place, where it is made
 * anew by every call: in a frame, that is a third of the garbage. A function whose name must be kept is not moved,
 * and the names are shortened afterwards all the same.
 */
export const MINIFY = { compress: { keepNames: { function: true, class: false } }, mangle: true };
