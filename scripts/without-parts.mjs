const A_GAMES_INDEX = /[\\/]packages[\\/][^\\/]+[\\/]src[\\/]index\.ts$/;
const LEFT_OUT = "\0left-out-part";

/**
 * A bundler plugin that empties the lazy parts which a host never asks for. A bundler cannot tell that by itself.
 * @param {...string} folders The parts' folders within a game's `src`.
 * @returns {import("rolldown").Plugin & { enforce: "pre" }}
 */
export function withoutParts(...folders) {
  return {
    name: "without-parts",
    enforce: "pre",
    resolveId(source, importer = "", { kind }) {
      const isPart = kind === "dynamic-import" && A_GAMES_INDEX.test(importer);
      return isPart && folders.some((folder) => source.startsWith(`./${folder}/`)) ? LEFT_OUT : null;
    },
    load: (id) => (id === LEFT_OUT ? "export {};" : null),
  };
}
