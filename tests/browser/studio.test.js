// The studio, from disk. The command line's pictures and hashes are the oracle for its pixels.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { inEachBrowser, NOTCH, PHONE, ROOT, until } from "./harness.js";
import {
  address,
  assertShows,
  BEND,
  centre,
  dragBy,
  drawn,
  kept,
  nextFrame,
  open,
  pixels,
  ready,
  ROUND,
  SCENARIO,
  setKey,
  SHOT,
  text,
  type,
  value,
  words,
} from "./studio.js";

inEachBrowser("the studio", (test) => {
  test("any moment has the command's pixels, and the address moves the page", async (trial) => {
    const page = await open(trial, "#at=733&variant=b");
    const bend = ["--set", `motion.done.bend=${JSON.stringify(BEND)}`];
    await assertShows(trial, page, `${SHOT} --at 733`, ...bend);
    await page.evaluate(() => (location.hash = "at=661&variant=A&backdrop=dark&zoom=4"));
    await until(async () => (await value(page, "#name")) === "A");
    await assertShows(trial, page, `${SHOT.replace("light", "dark")} --at 661`);
    assert.equal(await page.$eval(".selected canvas", (node) => node.clientWidth), 800);
    await page.keyboard.press("f");
    await page.keyboard.press("f");
    await until(async () => (await address(page, "variant")) === "B");
    assert.equal(await address(page, "view"), "flip");
    assert.equal(
      await page.$$eval("article", (all) => all.filter((one) => one.offsetWidth).length),
      1,
    );
  });

  test("a link made at 60 fps opens that very frame, and an onion skin holds earlier ones", async (trial) => {
    const page = await open(trial, "#at=650&onion=1", { options: ["--fps", "60"] });
    await page.keyboard.press("ArrowRight");
    await until(async () => (await address(page, "at")) === "666.666");
    const before = await pixels(page);
    assert.equal(await value(page, "#time"), "666.666");
    await ready((await page.reload(), page));
    assert.ok(before.equals(await pixels(page)));
    await type(page, "#time", "760");
    assert.ok((await pixels(page, ".selected .skin")).equals(drawn(trial, `${SHOT} --at 720`)));
  });

  test("every script, a design file and a picture behind are in one small file", async (trial) => {
    const input = path.join(ROOT, "fixtures/languages.json");
    trial.write("d.json", { tab: { height: 34 } });
    trial.run(
      "convert",
      words("-size 1999x900 gradient:red-blue -fill lime -draw").concat(
        "circle 700,9 700,40",
        "PNG24:bg.png",
      ),
    );
    const variants = words("A B C D E F").map((name, i) => ({
      name,
      set: { "list.titleSize": 10 + i },
    }));
    const round = {
      input,
      open: true,
      ms: 60000,
      fps: 0.05,
      design: "d.json",
      backdrop: "bg.png",
      variants,
    };
    const page = await open(trial, "#at=500&variant=C", {
      round,
      options: words("--set board.width=420"),
    });
    assert.ok(fs.statSync(trial.path("out/index.html")).size <= 1e6);
    await setKey(page, "list.titleSize", "14");
    const line = "--open --at 500 --design d.json --backdrop bg.png --set board.width=420";
    await assertShows(trial, page, `${line} --set list.titleSize=14`, input);
    assert.ok(await page.$eval("#remark", (node) => node.hidden));
  });

  test("a keyframe is dragged, eased, added and deleted, and what is kept draws the same", async (trial) => {
    const page = await open(trial);
    const before = await pixels(page);
    await dragBy(page, ".keyframe", 1, 40, 30);
    assert.ok(!before.equals(await pixels(page)));
    await dragBy(page, ".handle", 0, -20, -40);
    const graph = await centre(page, "#graph");
    await page.mouse.click(graph.x - 60, graph.y + 50, { count: 2 });
    await page.select("#keyframe select", "spring(300, 14)");
    await type(page, '[aria-label="Damping"]', "9");
    const [{ motion }] = await kept(page);
    assert.deepEqual(motion.done.bend[0], BEND[0]);
    assert.equal(motion.done.bend[1].ease, "spring(300, 9)");
    assert.ok(motion.done.bend[2].at > 500 && motion.done.bend[2].value < 1);
    assert.match(motion.done.bend[2].ease, /^cubic-bezier\(0\.[0-6]\d*, 0\.\d+, 0\.35, 1\)$/);

    await page.click("#keep");
    for (const link of await page.$$("#kept a")) await link.click();
    const [design, round] = [
      await trial.downloaded("B.json"),
      await trial.downloaded("r-edited.json"),
    ];
    await page.keyboard.press("Escape");
    await assertShows(trial, page, `${SHOT} --at 900 --design`, design);
    trial.write("picked.json", trial.notch(["round", round, "--pick", "B"]));
    const hashes = (file) => trial.notch(["hash", ...words(SHOT), "--design", file]);
    assert.equal(hashes("picked.json"), hashes(design));
    trial.notch(["round", round, "-o", "again"]);
    trial.notch(["record", ...words(SHOT), "--design", design, "-o", "B.gif"]);
    assert.ok(
      fs.readFileSync(trial.path("again/B.gif")).equals(fs.readFileSync(trial.path("B.gif"))),
    );

    await page.click("#remove-keyframe");
    assert.equal((await page.$$(".keyframe")).length, 2);
    for (let step = 0; step < 6; step++) await page.click("#undo");
    assert.ok(before.equals(await pixels(page)));
    assert.ok(await page.$eval("#undo", (button) => button.disabled));
    await page.click("#redo");
    assert.ok(!before.equals(await pixels(page)));
  });

  test("the graph's playhead is where the round has played the curve to", async (trial) => {
    const page = await open(trial, "#at=1100&variant=B");
    await nextFrame(page);
    const last = await centre(page, ".keyframe", 1);
    assert.ok(Math.abs((await centre(page, ".playhead")).x - last.x) < 1.5);
    const { y } = await (await page.$("#graph")).boundingBox();
    await page.mouse.click((await centre(page, ".keyframe", 0)).x, y + 8);
    await nextFrame(page);
    assert.ok(Math.abs((await value(page, "#time")) - 700) <= 1);
  });

  test("an element leads to its keys, and a bad value keeps the last good picture", async (trial) => {
    const page = await open(trial, "#at=1500");
    const { x, y } = await (await page.$(".selected .picture")).boundingBox();
    await page.mouse.click(x + 76 + 36, y + 78);
    assert.equal(await value(page, "#find"), "headline.bot.ring");
    const probed = trial.notch(words("probe s.json --open --at 1500 172,78"));
    assert.ok(probed.includes(await text(page, "#color")));
    await type(page, '[data-key="palette.done"] [type=text]', "#F0F");
    await assertShows(trial, page, `${SHOT} --at 1500 --set palette.done=#F0F`);
    await type(page, '[data-key="palette.done"] [type=text]', "grean");
    assert.match(await text(page, "#bad-edit"), /palette\.done.*grean/);
    await assertShows(trial, page, `${SHOT} --at 1500 --set palette.done=#F0F`);
    assert.deepEqual((await kept(page))[0], { palette: { done: "#F0F" } });
  });

  test("variants are duplicated, named and annotated as text, and survive a reload", async (trial) => {
    const hostile = `</script><img src=x onerror="document.title='no'">`;
    const page = await open(trial, undefined, {
      round: { ...ROUND, title: hostile, note: hostile },
    });
    await page.click("#duplicate");
    await type(page, "#name", "a");
    assert.match(await text(page, "#bad-edit"), /collide/);
    await type(page, "#name", "it's $(mine) & é");
    await type(page, "#note", hostile);
    await setKey(page, "words.open", hostile);
    await until(async () => (await address(page, "variant")) === "it's $(mine) & é");
    await ready((await page.reload(), page));
    assert.equal(await text(page, ".selected .head span"), hostile);
    const [design, round] = await kept(page);
    assert.deepEqual(
      round.variants.map(({ name }) => name),
      ["A", "B", "it's $(mine) & é"],
    );
    assert.deepEqual(design, { motion: { done: { bend: BEND } }, words: { open: hostile } });
    const command = (await text(page, "#kept code")).replace("notch overlay --design", "printf %s");
    assert.equal(trial.run("sh", ["-c", command]).toString(), "it's $(mine) & é.json");
    assert.deepEqual([await page.title(), (await page.$$("img")).length], [hostile, 0]);
  });

  test("lint follows edits, names the view, and a finding goes to its moment", async (trial) => {
    const views = [{ name: "near" }, { name: "still", mute: "wander" }];
    const input = path.join(ROOT, "fixtures/solo.json");
    const round = { ...ROUND, input, from: 1800, ms: 2600, views };
    const page = await open(trial, "#at=1800", { round });
    await page.waitForSelector("#findings .clean");
    await setKey(page, "motion.blink.stretch", "0.4");
    const finding = await page.waitForSelector("#findings button");
    assert.equal((await page.$$("#findings button")).length, 1);
    assert.match(await text(page, "#findings"), /^blink .* near, still/);
    await finding.click();
    await nextFrame(page);
    assert.ok(Math.abs((await value(page, "#time")) - 1932) <= 12);
    await page.keyboard.press(" ");
    await until(() => page.$('#play[aria-label="Pause"]'));
  });

  test("a save arrives without stopping the page or losing its edits", async (trial) => {
    trial.write("s.json", SCENARIO);
    trial.write("r.json", ROUND);
    const watcher = spawn(NOTCH, words("round r.json -o out --watch"), {
      cwd: trial.folder,
      stdio: "ignore",
    });
    try {
      await until(() => fs.existsSync(trial.path("out/index.html")));
      const page = await ready(await trial.open("out/index.html#variant=B"));
      await until(async () => (await text(page, "#live")) === "Live");
      await setKey(page, "palette.done", "#F0F");
      await page.click("#duplicate");
      await page.evaluate(() => (window.isSamePage = true));
      trial.write("r.json", "{");
      await until(async () => /cut short/.test(await text(page, "#bad-save")));
      const variants = [{ name: "B", set: { "tab.height": 35 } }, { name: "C" }];
      trial.write("r.json", { ...ROUND, variants });
      await until(
        async () =>
          (await page.$$eval(".head b", (all) => all.map((b) => b.textContent).join())) ===
          "B,C,B 2",
      );
      assert.ok(
        await page.evaluate(() => window.isSamePage && document.querySelector("#bad-save").hidden),
      );
      assert.ok(await page.$('#play[aria-label="Pause"]'));
      const [, round] = await kept(page);
      assert.deepEqual(round.variants[0].set, { "tab.height": 35, "palette.done": "#F0F" });
      assert.deepEqual(round.variants[2].set, { "motion.done.bend": BEND, "palette.done": "#F0F" });
      await page.keyboard.press("Escape");
      await page.click("#play");
      const before = await pixels(page);
      trial.write("r.json", { ...ROUND, variants, set: { "palette.surface": "#00F" } });
      await until(async () => !before.equals(await pixels(page)));
      watcher.kill();
      await until(async () => (await text(page, "#live")) === "Watch stopped");
    } finally {
      watcher.kill();
    }
  });

  test("on a phone a finger edits and reads colours, and nothing hides the focus", async (trial) => {
    const page = await open(trial, undefined, { viewport: PHONE });
    const cut = await page.$eval("#group", (list) => {
      const { font, paddingLeft, paddingRight } = getComputedStyle(list);
      const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font });
      return [...list.options].map(({ text }) => text).filter((t) => pen.measureText(t).width > room);
    });
    assert.deepEqual(cut, []);
    const before = await pixels(page);
    await dragBy(page, ".keyframe", 1, -30, 30);
    assert.ok(!before.equals(await pixels(page)));
    const bot = await centre(page, ".selected .picture");
    await page.touchscreen.tap(bot.x - 24, bot.y + 20);
    await until(async () => /headline\.bot/.test(await text(page, "#detail")));
    await page.focus("#keep");
    for (let stop = 0; stop < 30; stop++) {
      await page.keyboard.press("Tab");
      const hidden = await page.evaluate(() => {
        const focused = document.activeElement;
        const { left, top, right, bottom } = focused.getBoundingClientRect();
        const corners = [
          [left + 4, top + 4],
          [right - 4, bottom - 4],
          [(left + right) / 2, (top + bottom) / 2],
        ];
        return corners.some((at) => focused.contains(document.elementFromPoint(...at)))
          ? ""
          : focused.outerHTML;
      });
      assert.equal(hidden, "");
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  });

  test("keys pan a wide picture and read its pixels, and scrolling keeps the readout true", async (trial) => {
    trial.write("s.json", SCENARIO);
    trial.notch(words("round s.json -o out --open"));
    const page = await ready(await trial.open("out/index.html#at=1500&zoom=4"));
    const scrolled = () => page.$eval("#cards", (node) => node.scrollLeft);
    await page.focus(".head");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowLeft");
    const middle = await scrolled();
    await page.keyboard.down("Shift");
    for (let press = 0; press < 25; press++) await page.keyboard.press("ArrowLeft");
    await page.keyboard.up("Shift");
    assert.ok((await scrolled()) < middle);
    assert.match(await text(page, "#detail"), /^79,/);
    const over = await centre(page, "#cards");
    await page.mouse.move(over.x, over.y);
    const column = async () => parseInt(await text(page, "#detail"));
    const first = await column();
    await page.$eval("#cards", (node) => (node.scrollLeft += 400));
    await until(async () => (await column()) === first + 100);
  });

  test("the backdrop's buttons show only where it does", async (trial) => {
    const offers = async (crop) => {
      const page = await open(trial, undefined, { round: { ...ROUND, crop } });
      return page.$eval("#choose-backdrop", (node) => !node.hidden);
    };
    assert.deepEqual([await offers("88,30,96,90"), await offers("0,0,96,90")], [false, true]);
  });
});
