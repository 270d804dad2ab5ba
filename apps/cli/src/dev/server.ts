// Vite's server, with three addresses of our own. It serves no file: the page holds all the code that it needs.
import type { IncomingMessage, ServerResponse } from "node:http";
import { dirname, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as wait } from "node:timers/promises";
import { InputError, messageOf } from "@dicetrace/engine";
import { DECIDE_PATH, type DecideRequest, type LiveStatus, STATUS_PATH } from "@dicetrace/page";
import { pageParts } from "@dicetrace/page/node";
import { createServer, type ViteDevServer } from "vite";
import { configFor } from "../vite/config.ts";
import { LiveGame, type LiveOptions } from "./live-game.ts";

const HOST = "127.0.0.1";
const USUAL_PORT = 5173;
/** An editor may write a file in several steps. */
const SETTLE_MILLISECONDS = 40;
const PATIENCE_MILLISECONDS = 10_000;
const SOURCE_FILE = /\.([cm]?[jt]sx?|json)$/;

export interface ServerOptions extends Pick<LiveOptions, "sources" | "logs" | "seed" | "onStatus"> {
  port: number | undefined;
  onListening(address: string): void;
}

/** Calls `onSave` when a file that the game uses changes, and gives the function that names such a file. */
function watchFiles(
  { watcher }: ViteDevServer,
  isBroken: () => boolean,
  onSave: () => void,
): (path: string) => void {
  const used = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  watcher.on("all", (_event, path) => {
    // What a broken module lacks may be a file that it could not import.
    if (!used.has(resolve(path)) && !(isBroken() && SOURCE_FILE.test(path))) return;
    clearTimeout(timer);
    timer = setTimeout(onSave, SETTLE_MILLISECONDS);
  });
  return (path) => {
    if (used.has(resolve(path))) return;
    used.add(resolve(path));
    watcher.add(dirname(resolve(path)));
  };
}

function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response
    .writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" })
    .end(body);
}

const sendStatus = (page: ServerResponse, status: LiveStatus) =>
  page.write(`data: ${JSON.stringify(status)}\n\n`);

async function answer(
  game: LiveGame,
  pages: Set<ServerResponse>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const route = `${request.method} ${request.url?.split("?")[0]}`;
  if (route === "GET /") {
    const page = [...pageParts(game.page)].join("");
    reply(response, 200, "text/html", page.replace("default-src 'none';", "$& connect-src 'self';"));
  } else if (route === `GET ${STATUS_PATH}`) {
    response.writeHead(200, { "content-type": "text/event-stream" });
    pages.add(response.on("close", () => pages.delete(response)));
    sendStatus(response, game.status);
  } else if (route === `POST ${DECIDE_PATH}` && request.headers["content-type"] === "application/json") {
    // No other site can send this type without asking first, and nobody answers that question.
    const decided = await game.decide((await json(request)) as DecideRequest);
    reply(response, 200, "application/json", JSON.stringify(decided));
  } else reply(response, 404, "text/plain", "There is nothing here but the viewer.");
}

/** Serves the viewer on this machine only, until the process ends. */
export async function serve({ port, onListening, onStatus, ...options }: ServerOptions): Promise<void> {
  const pages = new Set<ServerResponse>();
  let firstLoad: Promise<unknown> | undefined;
  const handle = async (request: IncomingMessage, response: ServerResponse) => {
    await firstLoad;
    await answer(game, pages, request, response).catch((error) =>
      reply(response, 500, "text/plain", messageOf(error)),
    );
  };
  const server = await createServer({
    ...configFor(options.sources.game),
    server: {
      host: HOST,
      port: port ?? USUAL_PORT,
      strictPort: port !== undefined,
      cors: false,
      hmr: false,
      ws: false,
      watch: { depth: 0 },
    },
    plugins: [{ name: "dicetrace-dev", configureServer: ({ middlewares }) => void middlewares.use(handle) }],
  });
  const onFile = watchFiles(
    server,
    () => game.status.problem !== undefined,
    () => game.reload(),
  );
  const game: LiveGame = new LiveGame({
    ...options,
    onFile,
    onStatus(status) {
      onStatus(status);
      for (const page of pages) sendStatus(page, status);
    },
  });
  await server.listen().catch(async (error: unknown) => {
    await server.close();
    throw new InputError(`cannot listen on port ${port}: ${messageOf(error)}. Choose another with --port.`);
  });
  // A page that asks at once waits for the game, but not for one that never loads.
  firstLoad = Promise.race([game.reload(), wait(PATIENCE_MILLISECONDS)]);
  onListening(server.resolvedUrls!.local[0]!);
}
