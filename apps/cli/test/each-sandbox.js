import { afterEach, beforeEach } from "vitest";
import { sandbox } from "./sandbox.js";

/** A new sandbox for each test. */
export const box = {};
beforeEach(() => void Object.assign(box, sandbox()));
afterEach(() => box.remove());
