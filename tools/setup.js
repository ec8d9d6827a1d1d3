// Installs the dependencies if they are missing or not at their pinned versions. It is JavaScript because it runs before
// anything that could read TypeScript is there.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const { dependencies, devDependencies } = read('package.json');
const isInstalled = ([name, version]) => {
  const file = `node_modules/${name}/package.json`;
  return existsSync(file) && read(file).version === version;
};

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing the dependencies.');
  execSync('npm ci --include=dev --no-dry-run --no-audit --no-fund', { stdio: 'inherit' });
}
