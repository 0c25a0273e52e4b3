// What a designer waits for in the studio: its start, a frame, an edit, and a watched save.
import { spawn } from "node:child_process";
import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { BROWSERS, until } from "../browser/harness.js";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** `first` is added to the first variant's stretch. */
function writeRound(title, count, options, first = 0) {
  const variants = Array.from({ length: count }, (_, i) => ({
    name: `v${i}`,
    set: { "motion.done.stretch": (50 + 5 * i + (i ? 0 : first)) / 100 },
  }));
  const input = "fixtures/scenarios/finish.json";
  fs.writeFileSync(
    "r.json",
    JSON.stringify({ title, input, ms: 3000, open: true, variants, ...options }),
  );
}

/** From `save` to the page's next frame. The last save's files may still be being drawn. */
async function timeSaves(page, save) {
  const times = [];
  for (let i = 1; i <= 3; i++) {
    await pause(700);
    const changed = page.evaluate(
      () =>
        new Promise((done) => {
          new MutationObserver(() => requestAnimationFrame(() => done(Date.now()))).observe(
            document.querySelector("#title"),
            { childList: true },
          );
        }),
    );
    await page.title();
    const began = Date.now();
    save(i);
    times.push((await changed) - began);
  }
  return median(times);
}

/** Runs in the page. */
async function runFrames(count, isEdit) {
  const slider = document.querySelector('[data-key="bot.haloAlpha"] [type=range]');
  for (let i = 0; i < count; i++) {
    slider.value = 0.3 + i / 100;
    if (isEdit) slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
  }
}

/** The processor time of the page's thread for each frame, with its layout and painting. */
async function timeFrames(page, isEdit) {
  const COUNT = 40;
  const session = await page.createCDPSession();
  await session.send("Performance.enable");
  const seconds = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")
      .value;
  await page.evaluate(runFrames, 10, isEdit);
  const before = await seconds();
  await page.evaluate(runFrames, COUNT, isEdit);
  return (1000 * ((await seconds()) - before)) / COUNT;
}

const browser = await puppeteer.launch(BROWSERS.chromium);
const rows = [];
for (const [round, count, options] of [
  ["6 bots at scale 2", 6, { crop: "headline.bot", scale: 2 }],
  ["16 bots at scale 2", 16, { crop: "headline.bot", scale: 2 }],
  ["16 whole boards", 16, {}],
  ["60 bots at scale 2", 60, { crop: "headline.bot", scale: 2 }],
]) {
  const folder = `out-${rows.length}`;
  writeRound("0", count, options);
  const watcher = spawn("./notch", ["round", "r.json", "-o", folder, "--watch"]);
  let drawn = 0;
  watcher.stdout.on("data", () => drawn++);
  await until(() => drawn);
  const page = await browser.newPage();
  await page.setViewport({ width: 3400, height: 2400 });
  await page.goto(`${pathToFileURL(`${folder}/index.html`)}#find=bot.haloAlpha`);
  const start = await until(() =>
    page.evaluate(() => document.querySelector("#time").value && performance.now()),
  );
  await until(() => page.$('#findings[aria-busy="false"]'));
  const frame = await timeFrames(page, false);
  const edit = await timeFrames(page, true);
  await page.keyboard.press("Space");
  const stopped = await timeFrames(page, true);
  const one = await timeSaves(page, (i) => writeRound(`one ${i}`, count, options, i));
  const all = await timeSaves(page, (i) =>
    writeRound(`all ${i}`, count, { ...options, set: { "tab.height": 30 + i } }),
  );
  watcher.kill();
  await page.close();
  rows.push({
    round,
    start,
    frame,
    edit_stopped: stopped,
    edit_playing: edit,
    save_of_one: one,
    save_of_all: all,
  });
}
await browser.close();
console.log(JSON.stringify(rows));
