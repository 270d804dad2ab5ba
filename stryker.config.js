// `npm run mutate` runs Stryker once for each package, so that a mutant meets only the quick tests beside it.
export const MUTATED = {
  engine: "*",
  graph: "*",
  solver: "*",
  "snakes-and-ladders": "{board,cases,events,landing,machine,setup}",
  yahtzee: "{card,cases,events,machine,scoring,sheets}",
  testkit: "{beam,edits,explorer,guided-search,shortener,targets,throws,watched-move}",
};

const name = process.env.MUTATED_PACKAGE;

export default {
  testRunner: "vitest",
  plugins: ["@stryker-mutator/vitest-runner"],
  vitest: { configFile: "vitest.mutation.config.js", related: true },
  mutate: [`packages/${name}/src/${MUTATED[name]}.ts`],
  ignorePatterns: ["dist", "bench", "docs", "recordings", "reports"],
  reporters: ["clear-text", "html", "progress-append-only"],
  clearTextReporter: { reportTests: false, logTests: false },
  htmlReporter: { fileName: `reports/${name}.html` },
  incrementalFile: `reports/${name}.json`,
  concurrency: 2,
  timeoutMS: 4000,
  thresholds: { high: 98, low: 95, break: 95 },
};
