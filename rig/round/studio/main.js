// Starts the studio, and follows `notch round --watch`.
import { Instance } from "../../../platform/web/notch.js";
import { byId, element } from "../../page/dom.js";
import { startCurves } from "./curves.js";
import { inflated, Rig } from "./engine.js";
import { startKeys } from "./keys.js";
import { startLint } from "./lint.js";
import { startStage } from "./stage.js";
import { listen, loadBundle, notify, studio, takeStoredEdits } from "./state.js";
import { followWithAddress, placeInAddress, startTransport } from "./transport.js";
import { startVariant } from "./variant.js";

/** @typedef {{stamp: number, bundle: string, now?: number, error?: string}} Status */

/** @param {Status} status */
async function takeRound({ bundle }) {
  if (!bundle) return;
  const isFirst = !studio.shown.length;
  loadBundle(await inflated(bundle, "deflate").json());
  const { title, note } = studio.bundle.round;
  document.title = byId("title").textContent = title;
  byId("summary").textContent = note ?? "";
  document.body.classList.remove("waiting");
  if (isFirst) followWithAddress();
}

/**
 * A page on disk can fetch nothing, but it can load a script. The status file calls hearStatus.
 * @param {number} stamp of the round that shows
 */
function followSaves(stamp) {
  const SILENT_MS = 5000;
  let heard = 0;
  let taking = Promise.resolve();
  /** @param {Status} status */
  function hearStatus(status) {
    heard = status.now ?? 0;
    notify("bad-save", status.error ?? "");
    if (status.stamp <= stamp) return;
    stamp = status.stamp;
    taking = taking.then(() => takeRound(status));
  }
  function ask() {
    const script = element("script", { src: `watch.js?${Date.now()}` });
    script.onload = script.onerror = () => {
      const isLive = Date.now() - heard < SILENT_MS;
      byId("live").className = isLive ? "live" : "stopped";
      byId("live").textContent = isLive ? "Live" : "Watch stopped";
      byId("live").title = isLive
        ? "It follows each save of the round"
        : "notch round --watch has ended";
      script.remove();
      setTimeout(ask, isLive ? 30 : 1000);
    };
    document.head.append(script);
  }
  Object.assign(window, { hearStatus });
  ask();
}

function warnOfMissingGlyphs() {
  let misses = 0;
  listen(["bundle"], () => (misses = studio.rig.glyphMisses));
  listen(["frame"], () => {
    if (studio.playing || studio.rig.glyphMisses === misses) return;
    misses = studio.rig.glyphMisses;
    notify(
      "remark",
      "A new word needs glyphs that this page lacks. Download the round and draw it again to see it as it will be.",
    );
  });
}

async function startStudio() {
  const module = await WebAssembly.compile(
    await inflated(byId("module").textContent ?? "", "gzip").arrayBuffer(),
  );
  studio.rig = new Rig(await Instance.create(module, {}));
  studio.rig.addFontsTo(document.fonts);
  studio.place = placeInAddress();
  startTransport();
  startStage();
  startCurves();
  startKeys();
  startVariant();
  startLint(module);
  warnOfMissingGlyphs();
  for (const close of document.querySelectorAll(".notice button"))
    close.addEventListener("click", () => close.parentElement?.toggleAttribute("hidden", true));
  addEventListener("storage", () => studio.shown.length && takeStoredEdits());
  /** @type {Status} */
  const first = JSON.parse(byId("round").textContent ?? "");
  await takeRound(first);
  if (first.stamp) followSaves(first.stamp);
}

startStudio().catch((error) => {
  notify("remark", `The studio cannot start: ${error}`);
  byId("notices").append(element("img", { src: "sheet.gif", alt: "Every variant, playing in step" }));
  throw error;
});
