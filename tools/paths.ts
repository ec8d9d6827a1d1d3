import { fileURLToPath } from 'node:url';

/** The project's folder, wherever a tool is run from. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));
