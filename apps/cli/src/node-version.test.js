import { expect, test } from "vitest";
import { whyUnsupported } from "./node-version.mjs";

const RANGE = "^20.19.0 || >=22.12.0";

test.each(["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"])("Node %s is supported", (version) => {
  expect(whyUnsupported(RANGE, version)).toBeUndefined();
});

test.each(["18.20.8", "20.18.3", "21.7.3", "22.11.0"])("Node %s is told what is needed", (version) => {
  expect(whyUnsupported(RANGE, version)).toContain(`needs Node ${RANGE}, and this is Node ${version}`);
});
