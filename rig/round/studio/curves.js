// The panel under the pictures: which curve of the selected variant, its graph, and its keyframe.
import { byId, element } from "../../page/dom.js";
import {
  colorControl,
  easingControl,
  flagControl,
  numberControl,
  pathControl,
  textControl,
} from "./controls.js";
import {
  designKeys,
  faceValue,
  isCurve,
  itemsOf,
  loopStart,
  readEasing,
  snapped,
  tracksOf,
  trackValue,
} from "./curve.js";
import { isObject, isSame, valueAt } from "./edits.js";
import { Graph } from "./graph.js";
import { inkPreview, pathPreviews, PLAIN_INK } from "./previews.js";
import { endGesture, listen, moveTo, selected, setKey, stopAt, studio, timeIn } from "./state.js";

/** @import { CurveKey, Track } from "./curve.js" */
/** @import { Opened, Value } from "./engine.js" */

/** @type {Graph} */
let graph;
/** @type {Track[]} */
let tracks = [];
/** @type {Track | undefined} */
let track;
/** @type {Track[]} */
let witnesses = [];
let chosenKey = -1;
/** @type {{view: number, start: number, stretch: number} | undefined} where the round plays it */
let play;

/** @param {Track} one */
const trackPath = (one) => [...one.key.path, ...(one.side ? [one.side] : [])];

/**
 * Where a view first plays the track, looking at `count` moments from `from`.
 * @param {Opened} opened
 * @param {Track} one
 * @param {number} from
 * @param {number} count
 */
function findPlay(opened, one, from, count) {
  const step = (studio.clock.end - from) / count;
  for (const view of opened.views.keys()) {
    const moments = { from: timeIn(opened, view, from), step, count };
    const found = studio.rig.findPlay(opened, view, trackPath(one), moments);
    if (!found) continue;
    const stretch = found.last / (one.keys.at(-1)?.at ?? 0) || 1;
    return { view, start: from + found.at - moments.from - found.age, stretch };
  }
  return undefined;
}

/** @type {(some: Track[]) => Track[]} */
const fullestFirst = (some) => some.toSorted((a, b) => b.keys.length - a.keys.length);

/**
 * The track, and a few that start with it. They tell its time when it is not read, as when it has
 * no keyframes yet or its mark is out of sight.
 * @param {Track} one
 */
function witnessesOf(one) {
  const [section, owner] = one.key.path;
  const others = tracks
    .filter(({ key: { path }, keys }) => path[0] === section && path[1] === owner && keys.length > 1)
    .sort((a, b) => a.key.path.length - b.key.path.length);
  return [one, ...others.slice(0, 4)];
}

/**
 * As findPlay, for the first of `some` that plays.
 * @param {Opened} opened
 * @param {Track[]} some
 * @param {number} from
 * @param {number} count
 */
function findAnyPlay(opened, some, from, count) {
  for (const one of some) {
    const found = findPlay(opened, one, from, count);
    if (found) return found;
  }
  return undefined;
}

/**
 * One that a variant changes; else the fullest of a sequence, or a blink. Of each, one that plays.
 * @param {Opened} opened
 */
function likeliestTrack(opened) {
  const changes = [opened, ...studio.shown.map((one) => one.opened)].flatMap(
    (one) => one?.changes ?? [],
  );
  const changed = [
    ...new Set(changes.flatMap(({ key }) => tracks.find((one) => one.key.name === key) ?? [])),
  ];
  /** @param {Track[]} among */
  const sequences = (among) =>
    ["done", "attention", "error"].flatMap(
      (role) => fullestFirst(among.filter(({ group }) => group === `motion.${role}`))[0] ?? [],
    );
  /** @param {Track} one */
  const plays = (one) => findPlay(opened, one, studio.clock.from, 40);
  const blinks = tracks.filter(
    ({ group }) => group === "motion.blink" || group === "motion.miniBlink",
  );
  return (
    [...sequences(changed), ...changed.slice(0, 8)].find(plays) ??
    changed[0] ??
    [...sequences(tracks), ...blinks].find(plays) ??
    blinks[0]
  );
}

/** @param {Track} one */
function playable(one) {
  const loop = loopStart(one);
  const items = itemsOf(one);
  return one.keys.map((key) => ({
    ...key,
    value: items?.indexOf(String(key.value)) ?? key.value,
    loop: key === loop,
  }));
}

/**
 * The track, and then each other shape that it has in the other variants.
 * @param {Track} one
 * @param {number} rest
 * @returns {import("./graph.js").Plot["sample"]}
 */
function sampler(one, rest) {
  const others = (itemsOf(one) ? [] : studio.shown).flatMap(({ opened }) => {
    const found = tracksOf({ ...one.key, value: valueAt(opened?.design, one.key.path) });
    return found.find(({ side }) => side === one.side) ?? found[0];
  });
  const shapes = new Map(
    [one, ...others].map(playable).map((keys) => [JSON.stringify(keys), keys]),
  );
  return (from, to, count) =>
    [...shapes.values()].slice(0, 9).map((keys) => studio.rig.sample(keys, rest, from, to, count));
}

/**
 * @param {Track} one
 * @returns {import("./graph.js").Plot["items"]}
 */
function plotItems(one) {
  const items = itemsOf(one);
  if (!items) return undefined;
  const previews =
    one.key.node.kind === "paths"
      ? pathPreviews(items, { stroke: "currentColor" })
      : items.map(inkPreview);
  return items.map((value, i) => ({ value, preview: previews[i] }));
}

/** @param {boolean} isAfresh else only the values' axis moves, and only to take more in */
function fitAxes(isAfresh) {
  if (!track) return;
  const { axes, plot } = graph;
  if (isAfresh) {
    const shownEnd = play ? (studio.clock.end - play.start) / play.stretch : Infinity;
    const last = track.keys.at(-1)?.at ?? 0;
    const end = Math.min(last > 0 ? last * 1.15 : 1000, Math.max(shownEnd, 200));
    Object.assign(axes, { from: Math.min(0, track.keys[0]?.at ?? 0), to: Math.max(end, 100) });
  }
  const { low = plot.rest, high = plot.rest } = track.keys.length > 1 ? {} : track.key.node;
  const values = [
    ...plot.sample(axes.from, axes.to, 200).flat(),
    ...track.keys.map((key) => graph.level(key)),
  ];
  const [least, most] = [Math.min(low, ...values), Math.max(high, ...values)];
  const room = (most - least || 2) * 0.15;
  if (isAfresh || least < axes.low) axes.low = least - room;
  if (isAfresh || most > axes.high) axes.high = most + room;
}

/**
 * @param {CurveKey[]} keys
 * @param {number} chosen
 * @param {boolean} isDrag
 */
function changeTrack(keys, chosen, isDrag) {
  if (!track) return;
  chosenKey = chosen;
  if (
    isSame(keys, track.keys) ||
    setKey(track.key.path, trackValue(track, keys), isDrag ? track.name : "")
  )
    showCurves();
}

/**
 * With no value, the keyframe lies on the curve. A colour or a path is that of the one before.
 * @param {number} at
 * @param {number} [value]
 */
function addKeyframe(at, value) {
  if (!track) return;
  at = Math.max(0, Math.round(at));
  const { items, sample } = graph.plot;
  const rest = items ? PLAIN_INK : graph.plot.rest;
  const keys = track.keys.length || !at ? track.keys : [{ at: 0, value: rest }];
  const added = {
    at,
    value: items
      ? ((keys.findLast((key) => key.at < at) ?? keys[0])?.value ?? rest)
      : (value ?? snapped(sample(at, at + 1, 2)[0][0], 0.001)),
  };
  const taken = keys.findIndex((key) => key.at === at);
  const index = keys.filter((key) => key.at < at).length;
  changeTrack(taken < 0 ? keys.toSpliced(index, 0, added) : keys, index, false);
}

/** @param {number} age */
function scrubTo(age) {
  if (!play || !track) return;
  const { from, end } = studio.clock;
  const last = track.keys.at(-1)?.at ?? 0;
  const period = (last - (loopStart(track)?.at ?? last)) * play.stretch;
  let time = play.start + Math.round(age * play.stretch);
  if (period && time < from) time += Math.ceil((from - time) / period) * period;
  stopAt(Math.min(time, end));
}

function showPlayhead() {
  const { opened } = selected();
  const now = opened && track && play && findAnyPlay(opened, witnesses, studio.time, 1);
  if (!now || !track) return graph.showPlayhead(undefined);
  play = now;
  const age = (studio.time - now.start) / now.stretch;
  const [loop, last] = [loopStart(track)?.at, track.keys.at(-1)?.at ?? 0];
  graph.showPlayhead(
    loop !== undefined && age > last ? loop + ((age - loop) % (last - loop)) : age,
  );
}

/** @param {Track} one */
function showTrackList(one) {
  const groups = /** @type {HTMLSelectElement} */ (byId("group"));
  const names = [...new Set(tracks.map(({ group }) => group))];
  if (
    !isSame(
      names,
      [...groups.options].map(({ value }) => value),
    )
  )
    groups.replaceChildren(...names.map((name) => element("option", {}, name)));
  groups.value = groups.title = one.group;
  const list = byId("tracks");
  const own = tracks.filter(({ group }) => group === one.group);
  if (list.dataset.of !== own.map(({ name }) => name).join()) {
    list.dataset.of = own.map(({ name }) => name).join();
    list.replaceChildren(
      ...own
        .toSorted((a, b) => Math.min(b.keys.length, 2) - Math.min(a.keys.length, 2))
        .map(({ name, group, key }) => {
          const button = element(
            "button",
            { type: "button", value: name, title: key.node.help },
            name.slice(group.length + 1),
          );
          button.onclick = () => moveTo({ curve: name });
          return button;
        }),
    );
  }
  for (const button of list.querySelectorAll("button")) {
    button.ariaPressed = String(button.value === one.name);
    button.dataset.keys = String(own.find(({ name }) => name === button.value)?.keys.length || "");
  }
}

/** @returns {() => void} shows the chosen keyframe */
function startKeyframeForm() {
  /** @type {(change: (value: Value) => Partial<CurveKey>) => import("./controls.js").Commit} */
  const sets = (change) => (value, isDrag) => graph.changeKey(chosenKey, change(value), isDrag);
  const setsValue = sets((value) => ({ value: /** @type {number | string} */ (value) }));
  const springNow = () => readEasing(track?.keys[chosenKey]?.ease).spring ?? [];
  /** @type {(label: string, index: number, min: number, max: number) => import("./controls.js").Control} */
  const springPart = (label, index, min, max) =>
    numberControl(
      label,
      { kind: "number", min, max, rest: min },
      sets((value) => {
        const [stiffness, damping, mass] = springNow().with(index, Number(value));
        return { ease: `spring(${stiffness}, ${damping}${mass === 1 ? "" : `, ${mass}`})` };
      }),
    );
  const controls = {
    Time: textControl("Time in ms", (at) =>
      typeof at === "number" ? graph.changeKey(chosenKey, { at }) : showCurves(),
    ),
    Value: textControl("Value", setsValue),
    Colour: colorControl("Colour", setsValue),
    Path: pathControl("Path", setsValue),
    Easing: easingControl(
      "Easing",
      sets((ease) => ({ ease: String(ease) || undefined })),
    ),
    Stiffness: springPart("Stiffness", 0, 1, 1e6),
    Damping: springPart("Damping", 1, 0, 1e4),
    Mass: springPart("Mass", 2, 0.1, 10),
    Loop: flagControl("Loop back to this keyframe", (loop) =>
      changeTrack(
        (track?.keys ?? []).map((key, i) => ({ ...key, loop: !!loop && i === chosenKey })),
        chosenKey,
        false,
      ),
    ),
  };
  const rows = Object.entries(controls).map(([label, { nodes }]) =>
    element("div", { class: `row ${label.toLowerCase()}` }, element("span", {}, label), ...nodes),
  );
  byId("keyframe").append(...rows);
  byId("keyframe").onchange = endGesture;
  return () => {
    const key = track?.keys[chosenKey];
    const spring = springNow();
    const isLast = key === track?.keys.at(-1);
    const kind = track?.key.node.kind;
    const values = [
      key?.at,
      graph.plot.items ? undefined : key?.value,
      kind === "colors" ? key?.value : undefined,
      kind === "paths" ? key?.value : undefined,
      key && chosenKey ? (key.ease ?? "cubic-in-out") : undefined,
      spring[0],
      spring[1],
      spring[2],
      key && !isLast ? !!key.loop : undefined,
    ];
    Object.values(controls).forEach(({ show }, i) => {
      rows[i].hidden = values[i] === undefined;
      if (!rows[i].hidden) show(values[i]);
    });
    byId("no-keyframe").hidden = !!key;
    /** @type {HTMLButtonElement} */ (byId("remove-keyframe")).disabled = !key;
  };
}

let showKeyframe = () => {};
/** What `tracks` and `play` were found in. */
let tracked = {};

function showCurves() {
  const { opened } = selected();
  byId("curves").inert = !opened;
  if (!opened) return;
  const isNewDesign = tracked !== opened;
  if (isNewDesign)
    tracks = designKeys(studio.bundle.keys, opened)
      .filter(({ node }) => isCurve(node))
      .flatMap(tracksOf);
  tracked = opened;
  const before = track;
  const wanted = studio.place.curve || before?.name;
  track =
    tracks.find(({ name }) => name === wanted) ??
    tracks.find(({ key }) => key.name === wanted?.replace(/\.(left|right)$/, "")) ??
    fullestFirst(tracks.filter(({ group }) => group === wanted))[0] ??
    likeliestTrack(opened);
  if (!track) return;
  witnesses = witnessesOf(track);
  const isAnother = before?.key.name !== track.key.name;
  chosenKey = isAnother
    ? Math.min(1, track.keys.length - 1)
    : Math.min(chosenKey, track.keys.length - 1);
  if (isAnother || (isNewDesign && !play))
    play = findAnyPlay(opened, track.keys.length > 1 ? [track] : witnesses, studio.clock.from, 100);
  const isUnplayed = !play && (track.keys.length > 1 || witnesses.length > 1);

  const rest = faceValue(opened.design, track);
  graph.plot = {
    keys: track.keys,
    chosen: chosenKey,
    rest,
    items: plotItems(track),
    loopFrom: loopStart(track)?.at,
    sample: sampler(track, rest),
  };
  if (!graph.isDragging) fitAxes(isAnother);
  graph.draw();
  showTrackList(track);
  showKeyframe();
  byId("curve-help").textContent = byId("curve-help").title = isUnplayed
    ? "Not played in these pictures"
    : track.key.node.help;
  byId("curve-help").classList.toggle("unplayed", isUnplayed);
  byId("eyes").hidden = track.key.node.kind !== "eyes";
  byId("eyes").ariaPressed = String(!!track.side);
}

export function startCurves() {
  graph = new Graph(byId("graph"), {
    change: changeTrack,
    add: addKeyframe,
    scrub: scrubTo,
    finish: () => (endGesture(), showCurves()),
  });
  showKeyframe = startKeyframeForm();
  const groups = /** @type {HTMLSelectElement} */ (byId("group"));
  groups.onchange = () => moveTo({ curve: groups.value });
  byId("add-keyframe").onclick = () =>
    addKeyframe(graph.age ?? (track?.keys.at(-1)?.at ?? 0) + 200);
  byId("remove-keyframe").onclick = () => graph.removeChosen();
  byId("closer").onclick = () => graph.zoom(1 / 1.6);
  byId("farther").onclick = () => graph.zoom(1.6);
  byId("eyes").onclick = () => {
    if (!track) return;
    const both = trackValue({ ...track, side: undefined }, track.keys);
    setKey(track.key.path, isObject(track.key.value) ? both : { left: both, right: both });
  };
  listen(["edit", "place"], showCurves);
  listen(["frame"], showPlayhead);
}
