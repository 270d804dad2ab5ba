// Loads a module that Node cannot import by itself: TypeScript, above all.
import fs from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createServer, createServerModuleRunner, type Plugin } from "vite";
import { configFor, ownFile } from "./config.ts";

function isCommonJs(file: string): boolean {
  if (!file.endsWith(".js")) return file.endsWith(".cjs");
  const source = fs.readFileSync(file, "utf8");
  return /\b(module\.exports|exports\.\w+\s*=)/.test(source) && !/^\s*(import|export)\s/m.test(source);
}

function imports(onFile: (path: string) => void): Plugin {
  const leaveToNode = (file: string) => ({ id: pathToFileURL(file).href, external: true });
  return {
    name: "dicetrace-imports",
    enforce: "pre",
    async resolveId(name, importer) {
      const found = await this.resolve(name, importer);
      const own = ownFile(name, found !== null);
      if (own) return leaveToNode(own);
      if (!found || found.external || !fs.existsSync(found.id)) return found;
      onFile(found.id);
      return isCommonJs(found.id) ? leaveToNode(found.id) : found;
    },
  };
}

/** `onFile` hears of each of the user's files that is read. Errors keep the lines of the source. */
export async function loadThroughVite(
  path: string,
  onFile: (path: string) => void,
): Promise<Record<string, unknown>> {
  const server = await createServer({
    ...configFor(path),
    server: { middlewareMode: true, hmr: false, ws: false, watch: null },
    ssr: { external: true },
    plugins: [imports(onFile)],
  });
  // The server stays, for what the module imports later. It listens to nothing, so it holds no process open.
  return createServerModuleRunner(server.environments.ssr, { hmr: false }).import(resolve(path));
}
