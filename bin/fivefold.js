#!/usr/bin/env node
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import qrcode from 'qrcode-terminal';
import { createGameServer } from './server.js';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const DIST = join(PACKAGE, 'dist');
/** Not one that other tools use, since a browser keeps the game, and its saves, under the address. */
const USUAL_PORT = 5505;
const LAST_PORT = 65_535;

const USAGE = 'Usage: fivefold [--port N] [--host]';
const HELP = `${USAGE}

Serves the game on this machine, until Ctrl+C.

  -p, --port N   the port, ${USUAL_PORT} unless given; 0 takes any that is free
      --host     serve the local network too, and print a QR code for a phone
  -v, --version  print the version
  -h, --help     print this

A browser keeps saves by address, so use the same port each time.`;

const OPTIONS = {
  port: { type: 'string', short: 'p', default: String(USUAL_PORT) },
  host: { type: 'boolean' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
};

function fail(message) {
  console.error(`fivefold: ${message}`);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({ options: OPTIONS }).values;
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`);
  }
}

function whyNotListening(error, port) {
  if (error.code === 'EADDRINUSE')
    return `port ${port} is in use. Stop what is using it, or choose another with --port.`;
  if (error.code === 'EACCES') return `port ${port} is not open to this user. Choose one above 1023 with --port.`;
  return `could not listen on port ${port}: ${error.message}`;
}

function printNetworkAddresses(port) {
  const addresses = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
  for (const address of addresses) console.log(`On the network: ${address}`);
  if (addresses.length > 0) qrcode.generate(addresses[0], { small: true });
  else console.log('This machine is on no network.');
}

async function serve({ port, host }) {
  if (!/^\d+$/.test(port) || Number(port) > LAST_PORT)
    fail(`--port takes a whole number from 0 to ${LAST_PORT}, not "${port}".`);
  if (!existsSync(join(DIST, 'index.html')))
    fail(
      `the game has not been built: there is no ${join(DIST, 'index.html')}.
In a checkout, run "npm run build". An install from git builds it, unless it is given --ignore-scripts.`,
    );
  const server = createGameServer(DIST).listen(Number(port), host ? '0.0.0.0' : '127.0.0.1');
  await once(server, 'listening').catch((error) => fail(whyNotListening(error, port)));
  console.log(`Fivefold is at http://127.0.0.1:${server.address().port}/`);
  if (host) printNetworkAddresses(server.address().port);
  console.log('Ctrl+C stops it.');
}

const options = readOptions();
if (options.help) console.log(HELP);
else if (options.version) console.log(JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8')).version);
else await serve(options);
