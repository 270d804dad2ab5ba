import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { inProject, sandbox } from "../../cli/test/sandbox.js";

export { expect };

/** Ann climbs and is bitten in one roll (steps 1 to 5), Bo moves (6 to 8), and Ann wins (9 to 11). */
export const SNAKES =
  "play snakes --players Ann,Bo --size 12 --ladders 3-10 --snakes 10-7 --auto --faces 3,2,5 --out s.jsonl";

export const LUDO = inProject("examples/ludo/ludo.ts");

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async box({}, use) {
    const box = sandbox();
    await use(box);
    box.remove();
  },

  /** The built viewer, from file://. Any console error or network request fails the test. */
  async viewer({ page, box }, use) {
    const trouble = [];
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => !/^(file|blob|data):/.test(request.url()) && trouble.push(request.url()));
    const button = (name) => page.getByRole("button", { name, exact: true });
    await use({
      button,
      status: page.getByRole("status"),
      badge: page.locator(".badge"),
      panel: (name) => page.locator("summary", { hasText: name }).click(),
      alert: page.getByRole("alert"),
      /** The text of the game that the list shows. */
      shown: page.getByLabel("Shown game").locator("option:checked"),
      async start(game) {
        await button("New game").click();
        if (game) await page.locator("[name=game]").selectOption(game);
        await button("Start").click();
      },
      pick: (...files) => page.locator("input[type=file]").setInputFiles(files.map(box.path)),
      squares: () =>
        page.locator(".token").evaluateAll((tokens) => tokens.map((token) => Number(token.dataset.square))),
      async open(files = [], address = "") {
        const { status, stderr } = box.run(["view", ...files, "--out", "v.html", "--force"]);
        expect(status, stderr).toBe(0);
        await page.goto("about:blank");
        await page.goto(pathToFileURL(box.path("v.html")).href + address);
      },
      async download(name, file) {
        const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
        await download.saveAs(box.path(file));
      },
      /** Drops a file on the page, or pastes text into it. */
      give(how, text, target = "body") {
        return page.evaluate(
          ([how, text, target]) => {
            const data = new DataTransfer();
            if (how === "drop") data.items.add(new File([text], "dropped.txt"));
            else data.setData("text/plain", text);
            const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
            document
              .querySelector(target)
              .dispatchEvent(
                how === "drop" ? new DragEvent("drop", options) : new ClipboardEvent("paste", options),
              );
          },
          [how, text, target],
        );
      },
    });
    expect(trouble).toEqual([]);
  },
});
