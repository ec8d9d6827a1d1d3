import { resolve } from 'node:path';
import { BANK } from '../assets/sounds/index.ts';
import { checkSounds } from '../src/audio/check.ts';
import { bake } from './bake/bake.ts';

// npm runs a script in the project's folder; the files are named from where the person stood.
process.chdir(resolve(process.env.INIT_CWD ?? '.'));
const files = process.argv.slice(2);
const { problems } = await bake(files.length > 0 ? { levelFiles: files, models: false } : {});
if (files.length === 0) problems.push(...checkSounds(BANK));
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
else console.log(files.length > 0 ? `No problems in ${files.join(', ')}.` : 'No problems in the content.');
