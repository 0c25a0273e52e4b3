// The module's side of the studio: a bundle goes in, and variants are opened, framed and drawn.
import { microseconds } from "../../../platform/web/notch.js";

/** @import { Instance } from "../../../platform/web/notch.js" */
/**
 * @typedef {null | boolean | number | string | {[index: number]: Value, length: number} | Members} Value
 * @typedef {{[key: string]: Value | undefined}} Members
 * @typedef {(string | number)[]} KeyPath
 *
 * @typedef {object} KeyNode a field of the design's tables
 * @property {string} key
 * @property {"group" | "map" | "list" | "number" | "integer" | "flag" | "text" | "choice" | "color"
 *   | "point" | "easing" | "curve" | "cycle" | "eyes" | "colors" | "paths" | "path" | "pair"
 *   | "across" | "choices" | "other"} kind
 * @property {string} help
 * @property {number} rest
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [low] with `high`, the range in common use
 * @property {number} [high]
 * @property {string} [takes]
 * @property {string[]} [names]
 * @property {KeyNode} [item]
 * @property {KeyNode[]} [members]
 *
 * @typedef {{name: string, note?: string, base?: string, set?: Record<string, Value>}} FileVariant
 * @typedef {object} Bundle
 * @property {{title: string, note?: string, variants: FileVariant[]}} round needs no other file
 * @property {string} file the round's name
 * @property {KeyNode} keys
 * @property {string} glyphs a pack, in base 64
 * @property {Record<string, {width: number, height: number, rgba: string}>} pictures backdrops
 *
 * @typedef {{small: boolean, x: number, y: number, width: number, height: number, zoom: number,
 *   scale: number}} Size
 * @typedef {{rule: string, element: string, at: number, key: string | null, message: string,
 *   times: number}} Finding
 * @typedef {{color: string, seen: string, element?: string, keys?: string, origin?: string,
 *   box?: number[]}} Probe
 *
 * @typedef {object} Opened a variant in every view
 * @property {number} handle
 * @property {string} text its round
 * @property {Value} design whole
 * @property {{key: string, from?: Value, to: Value}[]} changes
 * @property {number} from
 * @property {number} end
 * @property {number} at
 * @property {number} fps
 * @property {number} speed
 * @property {{label: string, from: number}[]} views
 * @property {Size[][]} sizes by view
 * @property {Finding[][]} [findings] by view, once lint has run
 */

/**
 * @param {string} base64
 * @param {CompressionFormat} format
 */
export function inflated(base64, format) {
  const bytes = new Blob([bytesOf(base64)]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream(format)));
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * Gives an instance with no variant open a bundle's glyphs and pictures.
 * @param {Instance} wasm
 * @param {Pick<Bundle, "glyphs" | "pictures">} bundle
 */
export function furnish(wasm, { glyphs, pictures }) {
  const pack = bytesOf(glyphs);
  wasm.call("setGlyphs", pack, pack.length);
  wasm.call("addPicture", undefined);
  for (const [name, { width, height, rgba }] of Object.entries(pictures))
    wasm.call("addPicture", name, width, height, bytesOf(rgba));
}

export class Rig {
  #wasm;
  /** @type {Map<string, Opened>} by the JSON of the variant and its bases */
  #opened = new Map();
  #roundStart = "";
  #furniture = "";

  /** @param {Instance} wasm */
  constructor(wasm) {
    this.#wasm = wasm;
  }

  addFontsTo(/** @type {FontFaceSet} */ fonts) {
    const address = this.#wasm.call("fonts");
    const bounds = new Uint32Array(this.#wasm.buffer, address, 6);
    [
      ["Inter", "400"],
      ["Inter", "600"],
      ["JetBrains Mono", "400"],
    ].forEach(([name, weight], i) => {
      const bytes = this.#wasm.buffer.slice(bounds[2 * i], bounds[2 * i + 1]);
      fonts.add(new FontFace(name, bytes, { weight }));
    });
  }

  /**
   * Variants stay open unless what they all share has changed.
   * @param {Bundle} bundle
   */
  load(bundle) {
    const own = { title: undefined, note: undefined, variants: undefined };
    const roundStart = JSON.stringify({ ...bundle.round, ...own }).slice(0, -1);
    const furniture = JSON.stringify([bundle.glyphs, bundle.pictures]);
    if (roundStart === this.#roundStart && furniture === this.#furniture) return;
    this.keepOnly([]);
    furnish(this.#wasm, bundle);
    [this.#roundStart, this.#furniture] = [roundStart, furniture];
  }

  /**
   * Throws if they are not fit to be one round's, as when two share a name.
   * @param {FileVariant[]} variants
   */
  check(variants) {
    const labels = variants.map(({ name, note, base }) => ({ name, note, base }));
    this.#wasm.call("close", this.#wasm.call("read", { input: {}, variants: labels }));
  }

  /** @param {object[]} chain a variant, after its bases */
  open(chain) {
    const key = JSON.stringify(chain);
    let opened = this.#opened.get(key);
    if (!opened) {
      const text = `${this.#roundStart},"variants":${key}}`;
      const handle = this.#wasm.call("open", text);
      opened = /** @type {Opened} */ ({ handle, text, ...this.#wasm.ask("describe", handle) });
      this.#opened.set(key, opened);
    }
    return opened;
  }

  /**
   * Finds its sizes: a crop by name holds all the variants.
   * @param {Opened} opened
   * @param {Opened[]} all
   */
  frame(opened, all) {
    const handles = new Uint8Array(new Uint32Array(all.map(({ handle }) => handle)).buffer);
    opened.sizes = this.#wasm.ask("frame", opened.handle, handles, all.length);
  }

  /** @param {Opened[]} wanted */
  keepOnly(wanted) {
    for (const [key, opened] of this.#opened) {
      if (wanted.includes(opened)) continue;
      this.#wasm.call("close", opened.handle);
      this.#opened.delete(key);
    }
  }

  /**
   * @param {Opened} opened
   * @param {number} view
   * @param {Size} size
   * @param {number} skin 0, or which of the onion's
   * @param {number} time
   */
  draw(opened, view, { small, width, height }, skin, time) {
    const wasm = this.#wasm;
    const address = wasm.call("drawScreen", opened.handle, view, small, skin, microseconds(time));
    const [pixels, showsBackdrop, count] = new Uint32Array(wasm.buffer, address, 3);
    const damage = Array.from({ length: count }, (_, index) => {
      const [x, y, right, bottom] = new Int32Array(wasm.buffer, address + 12 + 16 * index, 4);
      return { x, y, width: right - x, height: bottom - y };
    });
    const data = new Uint8ClampedArray(wasm.buffer, pixels, 4 * width * height);
    return { width, height, data, damage, showsBackdrop: showsBackdrop > 0 };
  }

  /**
   * @param {Opened} opened
   * @param {number} view
   * @param {Size} size
   * @param {{x: number, y: number}} pixel
   * @returns {Probe | null}
   */
  probe(opened, view, size, { x, y }) {
    return this.#wasm.ask("probe", opened.handle, view, size.small, x, y);
  }

  /**
   * The first of `count` moments, `step` apart, at which a view plays the curve.
   * @param {Opened} opened
   * @param {number} view
   * @param {KeyPath} path
   * @param {{from: number, step: number, count: number}} moments
   * @returns {{at: number, age: number, last: number} | null}
   */
  findPlay(opened, view, path, { from, step, count }) {
    const times = [microseconds(from), microseconds(step), count];
    return this.#wasm.ask("findPlay", opened.handle, view, path, ...times);
  }

  /**
   * @param {Value} curve
   * @param {number} faceValue
   * @param {number} from
   * @param {number} to
   * @param {number} count
   */
  sample(curve, faceValue, from, to, count) {
    const address = this.#wasm.call("sample", JSON.stringify(curve), faceValue, from, to, count);
    return [...new Float32Array(this.#wasm.buffer, address, count)];
  }

  /** @param {Opened} opened */
  designFile(opened) {
    return this.pretty(this.#wasm.ask("pick", opened.handle));
  }

  /** @param {unknown} json */
  pretty(json) {
    return this.#wasm.text(this.#wasm.call("pretty", JSON.stringify(json)));
  }

  /** How often a text has needed a glyph that the bundle lacks. */
  get glyphMisses() {
    return Number(this.#wasm.ask("glyphMisses"));
  }
}
