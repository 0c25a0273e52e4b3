// What the studio's tests do in the page, and how they compare it with the command line.
import assert from "node:assert/strict";
import { drag, until } from "./harness.js";

export const SCENARIO = {
  ms: 2000,
  events: [
    { at: 0, session: { id: "a", title: "Fix the build", status: "working" } },
    { at: 600, session: { id: "a", status: "done" } },
  ],
};
export const BEND = [
  { at: 100, value: 0 },
  { at: 500, value: 1 },
];
export const LOOK = { open: true, crop: "60,0,200,140", zoom: 1 };
export const ROUND = {
  input: "s.json",
  ...LOOK,
  variants: [{ name: "A" }, { name: "B", set: { "motion.done.bend": BEND } }],
};
export const SHOT = "s.json --open --crop 60,0,200,140 --backdrop light";

export const words = (line) => line.split(" ");
export const text = (page, selector) => page.$eval(selector, (node) => node.textContent);
export const value = (page, selector) => page.$eval(selector, (node) => node.value);
export const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));
export const address = (page, key) =>
  page.evaluate((key) => new URLSearchParams(location.hash.slice(1)).get(key), key);

/** After a reload, Firefox puts the old time back before the studio has started. */
export async function ready(page) {
  await until(() => page.evaluate(() => document.querySelector("body:not(.waiting) #time")?.value));
  return page;
}

export async function open(
  trial,
  hash = "#at=900&variant=B",
  { round = ROUND, options = [], viewport } = {},
) {
  trial.write("s.json", SCENARIO);
  trial.write("r.json", round);
  trial.notch(["round", "r.json", "-o", "out", ...options]);
  return ready(await trial.open(`out/index.html${hash}`, viewport));
}

/** A picture's bytes in the frame after this one. */
export async function pixels(page, selector = ".selected canvas") {
  const base64 = await page.$eval(selector, async (canvas) => {
    await new Promise(requestAnimationFrame);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
  });
  return Buffer.from(base64, "base64");
}

export function drawn(trial, line, ...more) {
  trial.notch(["shot", ...words(line), ...more, "-o", "shot.png"]);
  return trial.run("convert", ["shot.png", "-depth", "8", "rgba:-"]);
}

export async function assertShows(trial, page, line, ...more) {
  assert.ok((await pixels(page)).equals(drawn(trial, line, ...more)), `not the picture of ${line}`);
}

export async function type(page, selector, typed) {
  await page.$eval(selector, (input) => (input.focus(), input.select()));
  await page.keyboard.type(typed);
  await page.keyboard.press("Enter");
}

export async function setKey(page, key, typed) {
  await type(page, "#find", key);
  await type(page, `[data-key="${key}"] [type=text]`, typed);
  await page.evaluate(() => document.activeElement.blur());
}

export async function centre(page, selector, index = 0) {
  const { x, y, width, height } = await (await page.$$(selector))[index].boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragBy(page, selector, index, right, down) {
  const from = await centre(page, selector, index);
  await drag(page, from, { x: from.x + right, y: from.y + down });
}

/** The selected variant as a design, and the round, as Keep offers them. */
export async function kept(page) {
  await page.click("#keep");
  const texts = await page.$$eval("#kept pre", (all) => all.map((node) => node.textContent));
  await page.keyboard.press("Escape");
  return texts.map((json) => JSON.parse(json));
}
