// The public entry `dicetrace/testing`. Whatever is exported here stays for good.
import { saveTemporary } from "@dicetrace/log/node";
import { snakesKit } from "@dicetrace/snakes-and-ladders/testing";
import { type Toolbox, toolboxWith } from "@dicetrace/testkit";
import { yahtzeeKit } from "@dicetrace/yahtzee/testing";

export type { Finding } from "@dicetrace/testkit";
export { given } from "@dicetrace/testkit";

const toolbox = toolboxWith([snakesKit, yahtzeeKit], saveTemporary);

export const games: Toolbox["games"] = toolbox.games;
export const find: Toolbox["find"] = toolbox.find;
export const assertProperty: Toolbox["assertProperty"] = toolbox.assertProperty;
export const conformance: Toolbox["conformance"] = toolbox.conformance;
