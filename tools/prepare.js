// Builds the game for `npm pack` and for an install from git. npm runs this after setting up a checkout too, which needs no build.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const { npm_command: command, INIT_CWD: startedIn = '.' } = process.env;
const isInCheckout = (realpathSync(startedIn) + sep).startsWith(realpathSync('.') + sep);
const isSettingUp = ['ci', 'install', 'install-test', 'install-ci-test'].includes(command) && isInCheckout;

// What it prints goes to stderr, since `npm pack --json` owns stdout.
if (!isSettingUp) execSync('npm run build', { stdio: ['ignore', 2, 2] });
