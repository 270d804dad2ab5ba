import config from "./vitest.config.js";

const name = process.env.MUTATED_PACKAGE;
/** A reducer is tested as users meet it, through the public entries. */
const ELSEWHERE = { engine: ["packages/dicetrace/src/reducer.test.js"] };

// Only the quick tests that sit beside the mutated code are run for each mutant.
export default {
  ...config,
  test: {
    ...config.test,
    projects: undefined,
    include: [`packages/${name}/src/*.test.js`, ...(ELSEWHERE[name] ?? [])],
    tagsFilter: ["!slow && !heavy"],
    isolate: false,
  },
};
