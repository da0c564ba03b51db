#!/usr/bin/env node
// The `eclplay-web` command: serves the built page to this machine alone.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const HOST = "127.0.0.1";
const USAGE = `Usage: eclplay-web [--port N]

Serves the playground at http://${HOST}:5173, or on port N. Port 0 is any free one.`;

function fail(message, status) {
  console.error(`eclplay-web: ${message}`);
  process.exit(status);
}

function readOptions() {
  try {
    const options = { port: { type: "string", default: "5173" }, help: { type: "boolean", short: "h" } };
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`, 2);
  }
}

function serve(port) {
  const site = sirv(fileURLToPath(new URL("../../dist", import.meta.url)), {
    etag: true,
    // Pages of other origins may load the element.
    setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
  });
  const server = createServer(site);
  server.on("error", (error) => fail(`${error.message}. Choose another port with --port.`, 1));
  server.listen(port, HOST, () => console.log(`eclplay is at http://${HOST}:${server.address().port}/`));
}

const { port, help } = readOptions();
if (help) console.log(USAGE);
else if (/^\d+$/.test(port) && Number(port) < 2 ** 16) serve(Number(port));
else fail(`the port must be a number from 0 to 65535\n${USAGE}`, 2);
