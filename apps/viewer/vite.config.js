import { viteSingleFile } from "vite-plugin-singlefile";

export default {
  plugins: [viteSingleFile()],
  build: {
    outDir: "../../dist",
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { input: "apps/viewer/viewer.html" },
  },
};
