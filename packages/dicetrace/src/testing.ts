// The public entry `dicetrace/testing`. Whatever is exported here stays for good.
export type { Finding } from "@dicetrace/testkit";
export { given } from "@dicetrace/testkit";
export { analyze, assertAgrees, assertProperty, conformance, find, games } from "@dicetrace/testkit/node";
