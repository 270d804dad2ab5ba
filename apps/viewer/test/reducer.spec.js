// A game from a reducer, which has no chart, guards or cited rules.
import { inProject } from "../../cli/test/sandbox.js";
import { expect, test } from "./fixtures.js";

const UR = inProject("examples/ur/ur.ts");

for (const code of ["--code", "--no-code"]) {
  test(`its steps say what changed, and no panel is empty (${code})`, async ({ page, box, viewer }) => {
    box.run(["play", UR, "--auto", "--faces", "1,0,1,1", "--out", "ur.jsonl"]);
    await viewer.open(["ur.jsonl", "--game", UR, code]);
    await expect(viewer.status).toContainText("The game begins");
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowLeft");
    await expect(viewer.status).toHaveText("pieces[0][6] is now 3; turn is now 1; thrown is now 0");
    await expect(page.locator(".narration .context")).toHaveText("Player 1: Enter on 3");
    await expect(page.locator(".moves .gist")).toHaveText(["Throw · thrown is now 3", "Enter on 3"]);
    await expect(page.getByRole("img", { name: "The board of The Royal Game of Ur" })).toBeVisible();
    await expect(page.locator("summary", { hasText: "Statechart" })).toHaveCount(0);
    await viewer.panel("Why");
    await expect(page.locator(".facts > dt")).toHaveText(["Steps", "Event", "State", "Now"]);
  });
}
