import { viteSingleFile } from "vite-plugin-singlefile";
import { withoutParts } from "../../scripts/without-parts.mjs";

/** The page can fetch nothing. `data:` is for an outside game's code and its drawings, and `blob:` for workers. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:; worker-src blob: data:";

/** Only the built page has the policy, which would block the scripts of Vite's server. */
const builtPage = {
  name: "built-page",
  apply: "build",
  transformIndexHtml: (html) =>
    html
      .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`)
      // Vite drops the id by which the page finds its own script, to run it as a worker.
      .replace(/<script (type="module"|defer)/, '<script id="viewer" type="module"'),
};

export default {
  plugins: [withoutParts("audit"), builtPage, viteSingleFile({ outputFileName: "viewer.html" })],
  build: {
    outDir: "../../dist",
    emptyOutDir: false,
    modulePreload: false,
    // The first browsers with `light-dark()`. For older ones it would be rewritten to follow only the system's theme.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    // A page from disk may start only a classic worker, so the script must not need to be a module.
    rolldownOptions: { output: { format: "iife" }, transform: { define: { "import.meta": "{}" } } },
  },
};
