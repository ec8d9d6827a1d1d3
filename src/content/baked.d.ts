/** Written by the bake's Vite plugin. */
declare module 'virtual:baked' {
  export const manifest: import('./resources.ts').Manifest;
  /** What the bake found wrong. A build with any fails, so only the development server gives some. */
  export const problems: readonly string[];
}
