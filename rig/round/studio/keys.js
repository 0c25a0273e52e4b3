// The searchable list of the design's keys, as the selected variant has them.
import { byId, element } from "../../page/dom.js";
import { controlFor } from "./controls.js";
import { designKeys, holdsItems, isCurve, tracksOf } from "./curve.js";
import { isSame, withoutKey } from "./edits.js";
import { isMark, markControl, markListControl } from "./marks.js";
import { editSelected, endGesture, listen, moveTo, selected, setKey, studio } from "./state.js";

/** @import { DesignKey } from "./curve.js" */
/** @import { Commit, Control } from "./controls.js" */
/** @import { KeyPath, Probe, Value } from "./engine.js" */

const PAGEFUL = 40;

/** @type {{element: string, starts: string[]} | undefined} what was clicked in a picture */
let clicked;
let mostRows = PAGEFUL;
/** @type {Map<string, {node: HTMLElement, show: (key: DesignKey) => void}>} */
let keyRows = new Map();

/**
 * A colour or a path without keyframes is edited in place.
 * @param {DesignKey} key
 * @param {Commit} commit
 * @returns {Control}
 */
function curveLink(key, commit) {
  const button = element("button", { type: "button", class: "pill" });
  button.onclick = () => moveTo({ curve: key.name, panel: "curves" });
  const plain = holdsItems(key.node) ? controlFor(key.name, key.node, commit) : undefined;
  const holder = element("div", { class: "row whole-line" }, ...(plain?.nodes ?? []));
  return {
    nodes: [holder, button],
    show(value) {
      holder.hidden = !plain || Array.isArray(value);
      if (!holder.hidden) plain?.show(value);
      const count = tracksOf({ ...key, value }).flatMap(({ keys }) => keys).length;
      button.textContent =
        count && holder.hidden ? `Edit ${count} keyframe${count > 1 ? "s" : ""}` : "Add keyframes";
    },
  };
}

/**
 * @param {DesignKey} key
 * @param {(path: KeyPath, value: Value, gesture?: string) => string} set
 */
function keyControl(key, set) {
  const { path, name, node } = key;
  /** @type {Commit} */
  const commit = (value, isDrag) => void set(path, value, isDrag ? name : "");
  if (isMark(node)) return markControl(key, { set, show: showOwnKeys });
  if (isMark(node.item)) return markListControl(key, { set, show: showOwnKeys });
  return isCurve(node) ? curveLink(key, commit) : controlFor(name, node, commit);
}

/** @param {DesignKey} key */
function keyRow(key) {
  const { path, name, node } = key;
  const fault = element("p", { class: "fault" });
  const control = keyControl(key, (...change) => (fault.textContent = setKey(...change)));
  const reset = element(
    "button",
    { type: "button", class: "reset", "aria-label": `Reset ${name}` },
    "Reset",
  );
  reset.onclick = () => editSelected((variant) => withoutKey(variant, path));
  const range =
    node.takes ??
    (node.min === undefined || node.kind === "list" ? "" : `${node.min} to ${node.max}`);
  const row = element(
    "li",
    { "data-key": name },
    element("div", { class: "name" }, element("code", {}, name), reset),
    element("p", { title: range }, node.help),
    element("div", { class: "row" }, ...control.nodes),
    fault,
  );
  /** @type {unknown} */
  let shown = control;
  return {
    node: row,
    /** @param {DesignKey} now */
    show({ value }) {
      const { variant } = selected();
      const isOwn = !isSame(withoutKey(variant, path).set ?? {}, variant.set ?? {});
      reset.hidden = !isOwn || path.some((step) => typeof step === "number");
      if (shown === control || fault.textContent || !isSame(shown, value))
        control.show((shown = value));
      fault.textContent = "";
    },
  };
}

/**
 * With nothing asked for, those that some variant changes.
 * @param {DesignKey[]} all
 */
function wantedKeys(all) {
  const words = studio.place.find.toLowerCase().split(/\s+/).filter(Boolean);
  if (clicked && studio.place.find === clicked.element)
    return [
      ...new Set(
        clicked.starts.flatMap((start) => all.filter(({ name }) => name.startsWith(start))),
      ),
    ];
  if (!words.length) {
    const changed = new Set(
      studio.shown.flatMap(({ opened }) => opened?.changes.map(({ key }) => key) ?? []),
    );
    return all.filter(
      ({ name }) =>
        changed.has(name) || changed.has(`${name}.left`) || (keyRows.has(name) && isListingChanges),
    );
  }
  /** @param {DesignKey} key */
  const rank = ({ name, value }) =>
    Number(!words.every((word) => name.toLowerCase().includes(word))) * 4 +
    Number(value === undefined) * 2 +
    Number(!name.toLowerCase().startsWith(words[0]));
  return all
    .filter(({ name, node }) =>
      words.every((word) => `${name} ${node.help}`.toLowerCase().includes(word)),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** A key that is reset stays listed, under the pointer. */
let isListingChanges = false;

function showKeys() {
  const { opened } = selected();
  const { find } = studio.place;
  const input = /** @type {HTMLInputElement} */ (byId("find"));
  if (input.value !== find) input.value = find;
  const all = opened ? designKeys(studio.bundle.keys, opened) : [];
  const wanted = wantedKeys(all.filter(({ node }) => !node.members || isMark(node)));
  isListingChanges = !find;
  const listed = wanted.slice(0, mostRows);
  const before = [...keyRows.keys()];
  keyRows = new Map(listed.map((key) => [key.name, keyRows.get(key.name) ?? keyRow(key)]));
  for (const key of listed) keyRows.get(key.name)?.show(key);
  if (
    !isSame(before.toSorted(), [...keyRows.keys()].sort()) ||
    find !== byId("key-list").dataset.find
  )
    byId("key-list").replaceChildren(...[...keyRows.values()].map(({ node }) => node));
  byId("key-list").dataset.find = find;
  byId("more-keys").hidden = wanted.length <= mostRows;
  byId("more-keys").textContent = `Show more (${wanted.length - mostRows})`;
  byId("no-keys").hidden = !find || wanted.length > 0;
  byId("sections").hidden = !!find;
  byId("changed-keys").hidden = !!find || !listed.length;
}

/** @param {string} find */
function search(find) {
  mostRows = PAGEFUL;
  moveTo({ find });
  byId("key-scroll").scrollTop = 0;
}

/**
 * Lists the keys of a mark, and graphs its fullest curve; or lists marks.
 * @param {string} name
 */
function showOwnKeys(name) {
  if (name.endsWith("]")) moveTo({ curve: name });
  search(name);
}

export function startKeys() {
  const input = /** @type {HTMLInputElement} */ (byId("find"));
  input.oninput = () => search(input.value);
  byId("more-keys").onclick = () => ((mostRows += 3 * PAGEFUL), showKeys());
  byId("key-list").onchange = endGesture;
  byId("keys").addEventListener("element", (event) => {
    const { element = "", keys = "", origin } = /** @type {CustomEvent<Probe>} */ (event).detail;
    moveTo({ panel: "keys" });
    if (origin?.endsWith("]")) return showOwnKeys(origin);
    const starts = keys.split(" ").filter(Boolean);
    clicked = { element, starts: origin ? [`${origin}.`, ...starts] : starts };
    search(element);
  });
  listen(["bundle"], () =>
    byId("sections").replaceChildren(
      ...(studio.bundle.keys.members ?? []).map(({ key, help, kind }) => {
        const button = element("button", { type: "button", class: "pill", title: help }, key);
        button.onclick = () => search(kind === "group" || kind === "map" ? `${key}.` : key);
        return button;
      }),
    ),
  );
  listen(["edit", "place"], showKeys);
}
