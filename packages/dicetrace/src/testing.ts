// The public entry `dicetrace/testing`. Whatever is exported here stays for good.
import { saveTemporary } from "@dicetrace/log/node";
import { type Toolbox, toolboxWith } from "@dicetrace/testkit";

export type { Finding } from "@dicetrace/testkit";
export { given } from "@dicetrace/testkit";

const toolbox = toolboxWith(saveTemporary);

export const games: Toolbox["games"] = toolbox.games;
export const find: Toolbox["find"] = toolbox.find;
export const assertProperty: Toolbox["assertProperty"] = toolbox.assertProperty;
export const conformance: Toolbox["conformance"] = toolbox.conformance;
