// The public entry `dicetrace/node`. Whatever is exported here stays for good.
export { type FileMatch, openMatch } from "@dicetrace/replay/node";
