import { expect, test } from "../support/site.js";
import { button, checkbox, message, type } from "./support.js";

test("following the lesson gives its answers", async ({ page, context }) => {
  await page.goto("lab/lesson/");
  const answers = await page.locator("#answers li").allTextContents();
  const links = await page.locator(".set-up").evaluateAll((all) => all.map(({ href }) => href));
  const minutes = await page.locator("h2 small").allTextContents();
  expect(minutes.reduce((sum, text) => sum + Number.parseInt(text, 10), 0)).toBe(45);
  expect([links.length, answers.length]).toEqual([6, 6]);

  const lab = await context.newPage();
  await lab.emulateMedia({ reducedMotion: "reduce" });
  const shown = (name, object = 0) =>
    lab
      .locator(`[data-outcome=${name}] td, [data-quantity=${name}] td, b#${name}`)
      .nth(object)
      .textContent();
  const launch = () => button(lab, "Launch").click();
  async function follow(step) {
    await lab.goto(links[step - 1]);
    await launch();
    await expect(message(lab)).toBeEmpty();
    return expect(answers[step - 1]);
  }
  /** What is shown for each value of a setting, as the answers list it. */
  async function listed(setting, values, name, afterTyping) {
    const texts = [];
    for (const value of values) {
      await type(lab, setting, value);
      await afterTyping?.();
      texts.push(await shown(name));
    }
    return `${texts.slice(0, -1).join(", ")} and ${texts.at(-1)}`;
  }

  (await follow(1)).toContain(`Both take ${await shown("time")} s`);
  expect(await shown("time", 1)).toBe(await shown("time"));
  (await follow(2)).toContain(
    `A takes ${await shown("time")} s and B takes ${await shown("time", 1)} s`,
  );

  let answer = await follow(3);
  answer.toContain(await listed("Time (s)", [0.2, 0.4, 1, 2, 5], "speed"));
  const light = await shown("terminal1");
  await type(lab, "Mass of A", 0.0108);
  answer.toContain(`From ${light} to ${await shown("terminal1")} m/s`);

  answer = await follow(4);
  answer.toContain(`${await shown("range")} m, against ${await shown("vacuumRange")} m`);
  answer.toContain((await listed("Time (s)", [0, 10], "energy")).replace(" and", " J and"));
  (await follow(5)).toContain(await listed("Angle", [30, 35, 40, 45, 50], "range", launch));
  (await follow(6)).toContain(`lands at ${await shown("range")} m`);
  expect(await listed("Speed", [44, 44.8], "miss", launch)).toBe("Hit and Hit");
});

test("on paper each step has its address, and the answers can be left out", async ({
  page,
  baseURL,
}) => {
  await page.addInitScript(() => {
    window.print = () => document.body.classList.add("printed");
  });
  await page.goto("lab/lesson/");
  await checkbox(page, "Include the answers").uncheck();
  await button(page, "Print").click();
  await expect(page.locator("body")).toHaveClass("printed");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#answers")).toBeHidden();
  await expect(page.getByRole("navigation")).toBeHidden();
  await expect(
    page.getByText(`${baseURL}lab/experiment/#v=1`).filter({ visible: true }),
  ).toHaveCount(6);
});
