import config from "./vitest.config.js";

// Only the quick tests that sit beside the mutated code are run for each mutant.
export default {
  ...config,
  test: {
    ...config.test,
    projects: undefined,
    include: [`packages/${process.env.MUTATED_PACKAGE}/src/*.test.js`],
    isolate: false,
  },
};
