// Reads a game's source files as far as they are plain data: objects, lists, and constants that name them.
import fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import type { ESTree } from "vite";

interface SourceFile {
  path: string;
  text: string;
  nodes: ESTree.Node[];
}

/** A piece of source. */
export interface Written {
  file: SourceFile;
  node: ESTree.Node;
}

/** The fields of an object or the items of a list. If it is `open`, it has more, which only running it would show. */
interface Parts {
  known: Map<string, Written>;
  open: boolean;
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const ENDINGS = ["", ".ts", ".js", ".mts", ".mjs", ".tsx", "/index.ts", "/index.js"];

function nodesIn(value: unknown, found: ESTree.Node[] = []): ESTree.Node[] {
  if (typeof value !== "object" || value === null) return found;
  if ("type" in value && typeof value.type === "string") found.push(value as ESTree.Node);
  for (const part of Object.values(value)) nodesIn(part, found);
  return found;
}

function readFile(path: string): SourceFile {
  // Vite is slow to load, and the library's checks cannot await it.
  const { parseSync }: typeof import("vite") = createRequire(import.meta.url)("vite");
  const text = fs.readFileSync(path, "utf8");
  return { path, text, nodes: nodesIn(parseSync(path, text).program) };
}

const isScript = (path: string) => SCRIPT.test(path) && fs.existsSync(path) && fs.statSync(path).isFile();

/** The name of an identifier, of a method that is called, or of a field. */
export function nameOf(node: ESTree.Node): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "CallExpression") return nameOf(node.callee);
  if (node.type === "MemberExpression" && !node.computed) return nameOf(node.property);
  if (node.type !== "Property") return undefined;
  if (node.key.type === "Literal") return String(node.key.value);
  return node.computed ? undefined : nameOf(node.key);
}

function specifierOf(node: ESTree.Node): unknown {
  const isRequire = node.type === "CallExpression" && nameOf(node) === "require";
  const source = isRequire ? node.arguments[0] : "source" in node && node.source;
  return source && source.type === "Literal" && source.value;
}

/** The files that one imports by a relative path. TypeScript may leave out an ending, or write `.js` for `.ts`. */
function importsOf({ path, nodes }: SourceFile): string[] {
  return nodes.map(specifierOf).flatMap((specifier) => {
    if (typeof specifier !== "string" || !specifier.startsWith(".")) return [];
    const target = resolve(dirname(path), specifier);
    const paths = [...ENDINGS.map((ending) => target + ending), target.replace(/js$/, "ts")];
    return paths.find(isScript) ?? [];
  });
}

/** The names that a node declares, with their values. A parameter's value is unknown, so it stands for itself. */
function* declarationsOf(node: ESTree.Node): Generator<[string, ESTree.Node]> {
  if (node.type === "FunctionDeclaration" && node.id) yield [node.id.name, node];
  if (node.type === "VariableDeclarator" && node.id.type === "Identifier") {
    yield [node.id.name, node.init ?? node.id];
    return;
  }
  const patterns = node.type === "VariableDeclarator" ? node.id : "params" in node && node.params;
  for (const part of nodesIn(patterns)) if (part.type === "Identifier") yield [part.name, part];
}

export const onlyOne = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

/** Some files, and all that they import. */
export class Sources {
  readonly #all: Written[] = [];
  readonly #declared = new Map<string, Written[]>();

  constructor(roots: readonly string[]) {
    const paths = new Set(roots.filter(isScript).map((path) => fs.realpathSync(path)));
    for (const path of paths) {
      const file = readFile(path);
      for (const imported of importsOf(file)) paths.add(fs.realpathSync(imported));
      for (const node of file.nodes) this.#add({ file, node });
    }
  }

  /** The value of each field of this name. */
  fields(name: string): Written[] {
    return this.#all.flatMap(({ file, node }) =>
      node.type === "Property" && nameOf(node) === name ? [this.#meant({ file, node: node.value })] : [],
    );
  }

  /** The first argument of each call of a function or a method of this name. */
  arguments(name: string): Written[] {
    return this.#all.flatMap(({ file, node }) => {
      const argument = node.type === "CallExpression" && nameOf(node) === name && node.arguments[0];
      return argument ? [this.#meant({ file, node: argument })] : [];
    });
  }

  /** What stands at a path of keys and indexes inside an object. */
  at(written: Written | undefined, path: readonly string[]): Written | undefined {
    return path.reduce((outer, key) => outer && this.#partsOf(outer)?.known.get(key), written);
  }

  /** Whether running this source may have given this value. */
  mayBe(written: Written, value: unknown): boolean {
    if (written.node.type === "Literal") return written.node.value === value;
    const parts = this.#partsOf(written);
    if (!parts) return true;
    if (typeof value !== "object" || value === null) return false;
    const actual = new Map(Object.entries(value));
    const hasNoMore = parts.open || [...actual.keys()].every((key) => parts.known.has(key));
    return hasNoMore && [...parts.known].every(([key, part]) => this.mayBe(part, actual.get(key)));
  }

  #add({ file, node }: Written): void {
    this.#all.push({ file, node });
    for (const [name, value] of declarationsOf(node)) {
      this.#declared.set(name, [...(this.#declared.get(name) ?? []), { file, node: value }]);
    }
  }

  /** What an expression stands for, past types and the names of constants. */
  #meant(written: Written, followed: readonly Written[] = []): Written {
    const { file, node } = written;
    if (node.type.startsWith("TS") || node.type === "ParenthesizedExpression") {
      return this.#meant({ file, node: (node as ESTree.ParenthesizedExpression).expression }, followed);
    }
    if (node.type === "CallExpression" && nameOf(node) === "createStateConfig" && node.arguments[0]) {
      return this.#meant({ file, node: node.arguments[0] }, followed);
    }
    const named = (node.type === "Identifier" && this.#declared.get(node.name)) || [];
    const declared = onlyOne(named) ?? onlyOne(named.filter((each) => each.file === file));
    return declared && !followed.includes(declared)
      ? this.#meant(declared, [...followed, declared])
      : written;
  }

  #partsOf({ file, node }: Written): Parts | undefined {
    if (node.type === "ObjectExpression") return this.#fieldsOf(file, node);
    return node.type === "ArrayExpression" ? this.#itemsOf(file, node) : undefined;
  }

  #spread(file: SourceFile, { argument }: ESTree.SpreadElement): Parts {
    return this.#partsOf(this.#meant({ file, node: argument })) ?? { known: new Map(), open: true };
  }

  #fieldsOf(file: SourceFile, { properties }: ESTree.ObjectExpression): Parts {
    const parts: Parts = { known: new Map(), open: false };
    for (const property of properties) {
      const name = nameOf(property);
      const more = property.type === "SpreadElement" ? this.#spread(file, property) : undefined;
      // What cannot be read may replace any field before it.
      if (more?.open ?? name === undefined) Object.assign(parts, { known: new Map(), open: true });
      for (const [key, part] of more?.known ?? []) parts.known.set(key, part);
      if (name !== undefined && property.type === "Property") {
        parts.known.set(name, this.#meant({ file, node: property.value }));
      }
    }
    return parts;
  }

  #itemsOf(file: SourceFile, { elements }: ESTree.ArrayExpression): Parts {
    const known = new Map<string, Written>();
    for (const element of elements) {
      if (!element) return { known, open: true };
      const more = element.type === "SpreadElement" ? this.#spread(file, element) : undefined;
      for (const item of more?.known.values() ?? [this.#meant({ file, node: element })]) {
        known.set(String(known.size), item);
      }
      // What cannot be read moves every item after it.
      if (more?.open) return { known, open: true };
    }
    return { known, open: false };
  }
}
