// Makes one browser module of a user's game and all that it imports.
import { isBuiltin } from "node:module";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "@dicetrace/engine";
import type { OutsideGame } from "@dicetrace/page";
import { build, type Plugin, type Rolldown } from "vite";
import { configFor, describeCompileError, isOwnEntry, isPeer } from "./config.ts";

const ENTRY = "\0dicetrace-game";

function imports(path: string, onNodeOnly: (why: string) => void): Plugin {
  return {
    name: "dicetrace-imports",
    enforce: "pre",
    async resolveId(name, importer = path) {
      if (name === ENTRY) return name;
      if (isBuiltin(name) || name === "dicetrace/testing") {
        onNodeOnly(`${relative("", importer)} imports ${name}, which needs Node`);
        return { id: name, external: true };
      }
      if (isOwnEntry(name)) return fileURLToPath(import.meta.resolve(name));
      const found = await this.resolve(name, importer);
      return found ?? (isPeer(name) ? this.resolve(name, fileURLToPath(import.meta.url)) : null);
    },
    // A module compiled to CommonJS keeps its default export one level down.
    load: (id) =>
      id === ENTRY
        ? `import game from ${JSON.stringify(resolve(path))}; export default game.default ?? game;`
        : undefined,
  };
}

export async function bundleForPage(path: string): Promise<Pick<OutsideGame, "code" | "whyNoCode">> {
  let whyNoCode: string | undefined;
  const onNodeOnly = (why: string) => {
    whyNoCode ??= why;
  };
  try {
    const built = await build({
      ...configFor(path),
      plugins: [imports(path, onNodeOnly)],
      build: {
        write: false,
        modulePreload: false,
        reportCompressedSize: false,
        rolldownOptions: {
          input: ENTRY,
          preserveEntrySignatures: "strict",
          output: { format: "es", codeSplitting: false },
        },
      },
    });
    return whyNoCode ? { whyNoCode } : { code: (built as Rolldown.RolldownOutput).output[0].code };
  } catch (error) {
    return { whyNoCode: whyNoCode ?? describeCompileError(error) ?? messageOf(error) };
  }
}
