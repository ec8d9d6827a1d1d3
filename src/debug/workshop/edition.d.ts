/** Written by the bake's Vite plugin: the last bake without problems. */
declare module 'virtual:edition' {
  const edition: import('../../bake/edition.ts').Edition;
  export default edition;
}
