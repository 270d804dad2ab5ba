#!/usr/bin/env node
import { engines } from "../../../package.json" with { type: "json" };
import { whyUnsupported } from "./node-version.mjs";
import { Supervisor } from "./supervisor.ts";

// Most commands do work on a Node that is a little too old.
const unsupported = whyUnsupported(engines.node);
if (unsupported) console.error(`warning: ${unsupported}`);

new Supervisor(new URL("./command.js", import.meta.url), process.argv.slice(2));
