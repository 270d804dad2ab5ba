// Loads a module that Node cannot import by itself: TypeScript, above all.
import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createServer, createServerModuleRunner, type Plugin } from "vite";
import { ESModulesEvaluator, type ModuleRunnerContext, ssrImportMetaKey } from "vite/module-runner";
import { configFor, isOwnEntry, isPeer } from "./config.ts";

/** Vite takes a path for a URL, which ends at `#` or `?`. So it is given paths with their full-width twins. */
const masked = (path: string) => path.replaceAll("#", "＃").replaceAll("?", "？");
const unmasked = (id: string) => (fs.existsSync(id) ? id : id.replaceAll("＃", "#").replaceAll("？", "?"));

/** Gives a module its true path, in `import.meta` and in stack traces. */
class Unmasking extends ESModulesEvaluator {
  override runInlinedModule(context: ModuleRunnerContext, code: string): Promise<unknown> {
    const meta = context[ssrImportMetaKey];
    const filename = unmasked(meta.filename);
    if (filename === meta.filename) return super.runInlinedModule(context, code);
    Object.assign(meta, { filename, dirname: dirname(filename), url: pathToFileURL(filename).href });
    return super.runInlinedModule(
      context,
      code.replace(/(?<=^\/\/# sourceURL=).*/m, () => meta.url),
    );
  }
}

function isCommonJs(file: string): boolean {
  if (!file.endsWith(".js")) return file.endsWith(".cjs");
  const source = fs.readFileSync(file, "utf8");
  return /\b(module\.exports|exports\.\w+\s*=)/.test(source) && !/^\s*(import|export)\s/m.test(source);
}

/** `leftToNode` collects the URLs that Vite must not compile. */
function imports(leftToNode: Set<string>, onFile: (path: string) => void): Plugin {
  function leaveToNode(url: string) {
    leftToNode.add(url);
    return { id: url, external: true };
  }
  return {
    name: "dicetrace-imports",
    enforce: "pre",
    async resolveId(name, importer) {
      const found = isOwnEntry(name)
        ? null
        : await this.resolve(unmasked(name), importer && unmasked(importer));
      if (!found) return isOwnEntry(name) || isPeer(name) ? leaveToNode(import.meta.resolve(name)) : null;
      if (found.external || !fs.existsSync(found.id)) return found;
      onFile(found.id);
      return isCommonJs(found.id)
        ? leaveToNode(pathToFileURL(found.id).href)
        : { ...found, id: masked(found.id) };
    },
    load: (id) => (unmasked(id) === id ? undefined : fs.readFileSync(unmasked(id), "utf8")),
  };
}

/** `onFile` hears of each of the user's files that is read. Errors keep the lines of the source. */
export async function loadThroughVite(
  path: string,
  onFile: (path: string) => void,
): Promise<Record<string, unknown>> {
  const leftToNode = new Set<string>();
  const server = await createServer({
    ...configFor(path),
    server: { middlewareMode: true, hmr: false, ws: false, watch: null },
    ssr: { external: true },
    plugins: [imports(leftToNode, onFile)],
  });
  const { ssr } = server.environments;
  const compile = ssr.fetchModule.bind(ssr);
  ssr.fetchModule = async (url, importer, options) =>
    leftToNode.has(url)
      ? { externalize: url, type: "module" }
      : compile(url, importer && unmasked(importer), options);
  // The server stays, for what the module imports later. It listens to nothing, so it holds no process open.
  return createServerModuleRunner(ssr, { hmr: false, evaluator: new Unmasking() }).import(
    masked(resolve(path)),
  );
}
