// Vite's server, with three addresses of our own. It serves no file: the page holds all the code that it needs.
import { EventEmitter, once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as wait } from "node:timers/promises";
import { InputError, messageOf } from "@dicetrace/engine";
import { DECIDE_PATH, type DecideRequest, STATUS_PATH } from "@dicetrace/page";
import { pageParts } from "@dicetrace/page/node";
import { createServer } from "vite";
import { configFor } from "../vite/config.ts";
import { LiveGame, type LiveOptions } from "./live-game.ts";

const HOST = "127.0.0.1";
const USUAL_PORT = 5173;
const PATIENCE_MILLISECONDS = 10_000;
/** How long a page's question may wait for news. Beyond six tabs, others queue behind it. */
const HOLD_MILLISECONDS = 500;

export interface ServerOptions extends LiveOptions {
  port: number | undefined;
  onListening(address: string): void;
}

function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response
    .writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" })
    .end(body);
}

async function answer(
  game: LiveGame,
  news: EventEmitter,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [path, query] = request.url!.split("?");
  const route = `${request.method} ${path}`;
  if (route === "GET /") {
    const page = [...pageParts(game.page)].join("");
    reply(response, 200, "text/html", page.replace("default-src 'none';", "$& connect-src 'self';"));
  } else if (route === `GET ${STATUS_PATH}`) {
    const isSeen = () => query === `seen=${game.status.id}`;
    if (isSeen())
      await once(news, "status", { signal: AbortSignal.timeout(HOLD_MILLISECONDS) }).catch(() => {});
    if (isSeen()) response.writeHead(204).end();
    else reply(response, 200, "application/json", JSON.stringify(game.status));
  } else if (route === `POST ${DECIDE_PATH}` && request.headers["content-type"] === "application/json") {
    // No other site can send this type without asking first, and nobody answers that question.
    const decided = await game.decide((await json(request)) as DecideRequest);
    reply(response, 200, "application/json", JSON.stringify(decided));
  } else reply(response, 404, "text/plain", "There is nothing here but the viewer.");
}

/** Serves the viewer on this machine only, until the process ends. */
export async function serve({ port, onListening, onStatus, ...options }: ServerOptions): Promise<void> {
  const news = new EventEmitter().setMaxListeners(0);
  let firstLoad: Promise<unknown> | undefined;
  const handle = async (request: IncomingMessage, response: ServerResponse) => {
    await firstLoad;
    await answer(game, news, request, response).catch((error) =>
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
      watch: null,
    },
    plugins: [{ name: "dicetrace-dev", configureServer: ({ middlewares }) => void middlewares.use(handle) }],
  });
  const game: LiveGame = new LiveGame({
    ...options,
    onStatus(status) {
      onStatus(status);
      news.emit("status");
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
