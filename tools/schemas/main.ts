import { execSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';
import { jsonSchemas, SCHEMAS_FOLDER } from './index.ts';

const schemas = jsonSchemas();
rmSync(join(ROOT, SCHEMAS_FOLDER), { recursive: true, force: true });
mkdirSync(join(ROOT, SCHEMAS_FOLDER));
for (const [file, json] of schemas) writeFileSync(join(ROOT, file), JSON.stringify(json));
execSync(`npx biome format --write ${SCHEMAS_FOLDER}`, { cwd: ROOT });
console.log(`Wrote ${schemas.size} schemas to ${SCHEMAS_FOLDER}/.`);
