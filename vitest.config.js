import fs from "node:fs";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// Every package is reached by its source, so that a test of one sees a mutation of another.
const packages = fs.readdirSync(here("packages")).flatMap((folder) => {
  const { name, exports = {} } = JSON.parse(fs.readFileSync(here(`packages/${folder}/package.json`), "utf8"));
  return Object.entries(exports).map(([entry, file]) => [
    name + entry.slice(1),
    `packages/${folder}/${file}`,
  ]);
});
const published = [
  ["dicetrace", "packages/dicetrace/src/index.ts"],
  ["dicetrace/node", "packages/dicetrace/src/node.ts"],
  ["dicetrace/testing", "packages/dicetrace/src/testing.ts"],
];

export default {
  resolve: {
    alias: [...packages, ...published].map(([name, file]) => ({
      find: new RegExp(`^${name}$`),
      replacement: here(file),
    })),
  },
  test: {
    projects: [
      // Loading and warming up the packages anew for each file would take as long as the tests.
      {
        extends: true,
        test: { name: "code", include: ["{packages,examples}/**/*.test.js"], isolate: false },
      },
      { extends: true, test: { name: "apps", include: ["apps/**/*.test.js"] } },
    ],
    // Vitest would leave a core idle, which on a small machine doubles the wait.
    maxWorkers: "100%",
    tags: [
      {
        name: "slow",
        description: "Takes over five seconds, so `npm test` leaves it to `npm run test:slow`.",
      },
      {
        name: "heavy",
        description: "Takes a second or more, so it is not run for each of Stryker's mutants.",
      },
    ],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
