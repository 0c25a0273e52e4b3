// The design's keys as a list, and its curves as keyframes that can be edited.
import { isObject, keyName, valueAt } from "./edits.js";

/** @import { KeyNode, KeyPath, Opened, Value } from "./engine.js" */
/**
 * @typedef {{path: KeyPath, name: string, node: KeyNode, value: Value | undefined}} DesignKey
 * @typedef {{at: number, value: number | string, ease?: string, loop?: boolean}} CurveKey
 *
 * @typedef {object} Track one curve of the design, or one eye's
 * @property {DesignKey} key
 * @property {"left" | "right"} [side]
 * @property {string} name
 * @property {string} group
 * @property {CurveKey[]} keys
 */

/**
 * Every key that has a value of its own, whether or not the design gives it.
 * @param {KeyNode} node
 * @param {Value | undefined} value
 * @param {KeyPath} path
 * @returns {DesignKey[]}
 */
function keysBelow(node, value, path) {
  /** @type {(inner: KeyNode, step: string | number) => DesignKey[]} */
  const below = (inner, step) => keysBelow(inner, valueAt(value, [step]), [...path, step]);
  const { members, item } = node;
  if (members) return members.flatMap((member) => below(member, member.key));
  if (item && node.kind === "map")
    return Object.keys(Object(value)).flatMap((name) => below(item, name));
  const inner =
    item?.members && Array.isArray(value)
      ? value.flatMap((one, i) => [
          { path: [...path, i], name: keyName([...path, i]), node: item, value: one },
          ...below(item, i),
        ])
      : [];
  return [{ path, name: keyName(path), node, value }, ...inner];
}

/** @type {WeakMap<Opened, DesignKey[]>} */
const keysOf = new WeakMap();

/** @type {(tree: KeyNode, opened: Opened) => DesignKey[]} */
export function designKeys(tree, opened) {
  const keys = keysOf.get(opened) ?? keysBelow(tree, opened.design, []);
  keysOf.set(opened, keys);
  return keys;
}

/**
 * Whether its keyframes hold colours or paths, and not numbers.
 * @param {KeyNode} node
 */
export const holdsItems = ({ kind }) => kind === "colors" || kind === "paths";

/** @param {KeyNode} node */
export const isCurve = (node) => ["curve", "cycle", "eyes"].includes(node.kind) || holdsItems(node);

/** @type {(value: Value | undefined) => CurveKey[]} */
const keyframesOf = (value) =>
  /** @type {CurveKey[]} */ (
    Array.isArray(value) ? value : value === undefined ? [] : [{ at: 0, value }]
  );

/**
 * @param {DesignKey} key
 * @returns {Track[]}
 */
export function tracksOf(key) {
  const { name, value, path } = key;
  const group = keyName(path.slice(0, -1));
  if (!isObject(value)) return [{ key, name, group, keys: keyframesOf(value) }];
  return /** @type {const} */ (["left", "right"]).map((side) => ({
    key,
    side,
    name: `${name}.${side}`,
    group,
    keys: keyframesOf(valueAt(value, [side])),
  }));
}

/**
 * The key's whole value, with these as the track's keyframes.
 * @param {Track} track
 * @param {CurveKey[]} keys
 * @returns {Value}
 */
export function trackValue({ key, side }, keys) {
  if (holdsItems(key.node) && keys.length === 1) return keys[0].value;
  const written = keys.map(({ at, value, ease, loop }, i) => ({
    at,
    value,
    ease,
    loop: (loop && i < keys.length - 1) || undefined,
  }));
  return side ? { ...Object(key.value), [side]: written } : written;
}

/**
 * Its distinct colours or paths, which the graph puts on levels 0, 1 and so on.
 * @param {Track} track
 */
export const itemsOf = ({ key, keys }) =>
  holdsItems(key.node) ? [...new Set(keys.map(({ value }) => String(value)))] : undefined;

/**
 * What "face" stands for in a track, and what an empty one gives.
 * @param {Value} design
 * @param {Track} track
 */
export function faceValue(design, { key: { path, node }, side }) {
  const face = path[0] === "faces" ? path[1] : valueAt(design, ["roles", path[1]]);
  const own = path.some((step) => typeof step === "number")
    ? undefined
    : valueAt(design, ["faces", String(face), node.key]);
  const value = Array.isArray(own)
    ? own[side === "right" ? 1 : 0]
    : isObject(own)
      ? valueAt(own, [side ?? "left"])
      : own;
  return typeof value === "number" ? value : node.rest;
}

/**
 * The keyframe that the track goes back to after its last, if it does.
 * @param {Track} track
 */
export function loopStart({ key, keys }) {
  return (
    keys.find(({ loop }) => loop) ??
    (key.node.kind === "cycle" && keys.length > 1 ? keys[0] : undefined)
  );
}

/**
 * Each easing that has a name, with the handles of a Bézier that is like it or is it.
 * @type {Record<string, number[]>}
 */
export const NAMED_EASINGS = {
  "cubic-in-out": [0.65, 0, 0.35, 1],
  "cubic-in": [0.32, 0, 0.67, 0],
  "cubic-out": [0.33, 1, 0.68, 1],
  "sine-in-out": [0.37, 0, 0.63, 1],
  "sine-in": [0.12, 0, 0.39, 0],
  "sine-out": [0.61, 1, 0.88, 1],
  ease: [0.25, 0.1, 0.25, 1],
  "ease-in-out": [0.42, 0, 0.58, 1],
  "ease-in": [0.42, 0, 1, 1],
  "ease-out": [0, 0, 0.58, 1],
  linear: [0.33, 0.33, 0.67, 0.67],
  lag: [0.17, 0.85, 0.4, 0.98],
};

/** @type {Record<string, string>} */
export const SPRINGS = {
  "Gentle spring": "spring(120, 18)",
  "Lively spring": "spring(300, 14)",
  "Wobbly spring": "spring(260, 7)",
  "Stiff spring": "spring(700, 36)",
};

/** @param {string} [ease] */
export function readEasing(ease = "cubic-in-out") {
  const [name, numbers = ""] = ease
    .toLowerCase()
    .split(/[()]/)
    .map((part) => part.trim());
  const values = numbers ? numbers.split(",").map(Number) : [];
  const isNamed = !numbers && Object.hasOwn(NAMED_EASINGS, name);
  return {
    name: isNamed ? name : "",
    handles: name === "cubic-bezier" ? values : isNamed ? NAMED_EASINGS[name] : undefined,
    spring: name === "spring" ? [values[0], values[1], values[2] ?? 1] : undefined,
  };
}

/** @type {(value: number, step: number) => number} */
export const snapped = (value, step) => Number((Math.round(value / step) * step).toFixed(6));

/** @type {(value: number, low: number, high: number) => number} */
export const clamped = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * The least of 1, 2 and 5 times a power of ten that is at least `least`.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
