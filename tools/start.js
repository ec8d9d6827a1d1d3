// Runs Vite, with the bake begun first. It is JavaScript because nothing that could read TypeScript has loaded yet.
import './setup.js';
import { existsSync } from 'node:fs';

const headStart = new URL('../.cache/bake-code/head-start.js', import.meta.url);
if (existsSync(headStart)) (await import(headStart)).giveHeadStart();
await import(new URL('../node_modules/vite/bin/vite.js', import.meta.url));
