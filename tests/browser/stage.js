// Starts the server and a browser, for the tests and for the README's screenshot.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

/** Runs the binary on a free loopback port, and waits until it is ready, or with `/healthz` only alive. */
export async function startServer(flags = [], probe = '/readyz') {
  const address = `127.0.0.1:${await freePort()}`;
  const binary = process.env.SOLVER_BINARY ?? 'target/debug/solitaire-solver';
  const server = spawn(binary, ['--listen', address, ...flags], { stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (log = (log + text).slice(-4000)));
  await once(server, 'spawn');
  const exited = once(server, 'exit');
  const stop = () => {
    server.kill('SIGKILL');
    return exited;
  };
  process.once('exit', stop);
  const origin = `http://${address}`;
  const deadline = Date.now() + 300_000;
  while (!(await fetch(origin + probe).catch(() => null))?.ok) {
    if (server.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`${binary} never answered ${probe}:\n${log}`);
    }
    await sleep(100);
  }
  return { origin, stop };
}

export function startBrowser() {
  const folders = process.env.PATH.split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const executablePath =
    process.env.CHROMIUM ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new Error('No Chromium on PATH. Install it, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}
