// The graph of one track: its keyframes, the easing handles of the chosen one, and the playhead.
import { clamped, readEasing, roundStep, snapped } from "./curve.js";
import { shape } from "./previews.js";

/** @import { CurveKey } from "./curve.js" */
/**
 * @typedef {{from: number, to: number, low: number, high: number}} Axes
 *
 * @typedef {object} Plot what the graph shows
 * @property {CurveKey[]} keys
 * @property {number} chosen an index, or -1
 * @property {number} rest what a keyframe of "face" is
 * @property {{value: string, preview: SVGElement}[]} [items] the levels, if it holds no numbers
 * @property {number} [loopFrom]
 * @property {(from: number, to: number, count: number) => number[][]} sample its own values, and then the other variants'
 *
 * @typedef {object} GraphActions
 * @property {(keys: CurveKey[], chosen: number, isDrag: boolean) => void} change
 * @property {(at: number, value?: number) => void} add
 * @property {(age: number) => void} scrub
 * @property {() => void} finish a drag is over
 */

const MARGIN = { left: 44, right: 16, top: 34, bottom: 14 };

/** @type {(from: number, to: number, step: number) => number[]} */
const ticks = (from, to, step) =>
  Array.from({ length: Math.floor(to / step) - Math.ceil(from / step) + 1 }, (_, i) =>
    snapped((Math.ceil(from / step) + i) * step, step),
  );

export class Graph {
  /** @type {Axes} */
  axes = { from: 0, to: 1000, low: 0, high: 1 };
  /** @type {Plot} */
  plot = { keys: [], chosen: -1, rest: 0, sample: () => [] };
  /** @type {number | undefined} */
  age;
  /** @type {((at: number, value: number, event: PointerEvent) => void) | undefined} */
  #drag;
  #playhead = shape("path", { class: "playhead" });
  #width = 0;
  #height = 0;

  /**
   * @param {HTMLElement} holder
   * @param {GraphActions} actions
   */
  constructor(holder, actions) {
    this.holder = holder;
    this.actions = actions;
    this.svg = holder.appendChild(shape("svg", { "aria-hidden": "true" }));
    holder.onpointerdown = (event) => event.button || this.#press(event);
    holder.onpointermove = (event) => this.#drag?.(...this.#placeOf(event), event);
    holder.onlostpointercapture = () => {
      this.#drag = undefined;
      actions.finish();
    };
    // Not `dblclick`, which Chromium drops once a redraw has replaced the shape that was pressed.
    holder.onmousedown = (event) => {
      if (event.detail !== 2 || this.#keyNear(event) >= 0 || this.#isOnRuler(event)) return;
      const [at, value] = this.#placeOf(event);
      actions.add(snapped(at, this.#timeStep), snapped(value, this.#valueStep));
    };
    holder.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(clamped(event.deltaY, -100, 100) / 400), this.#placeOf(event)[0]);
      this.#pan((event.deltaX / this.#width) * (this.axes.to - this.axes.from));
    };
    holder.onkeydown = (event) => this.#takeKey(event) && event.preventDefault();
    new ResizeObserver(() => {
      [this.#width, this.#height] = [holder.clientWidth, holder.clientHeight];
      this.draw();
    }).observe(holder);
  }

  get isDragging() {
    return !!this.#drag;
  }

  get #timeStep() {
    return roundStep((this.axes.to - this.axes.from) / 400);
  }

  get #valueStep() {
    return roundStep((this.axes.high - this.axes.low) / 250);
  }

  /** @param {number} at */
  #x(at) {
    const { from, to } = this.axes;
    return MARGIN.left + ((at - from) / (to - from)) * (this.#width - MARGIN.left - MARGIN.right);
  }

  /** @param {number} value */
  #y(value) {
    const { low, high } = this.axes;
    return (
      MARGIN.top + ((high - value) / (high - low)) * (this.#height - MARGIN.top - MARGIN.bottom)
    );
  }

  /** @param {CurveKey} key */
  level({ value }) {
    const { items, rest } = this.plot;
    if (items) return items.findIndex((item) => item.value === value);
    return typeof value === "number" ? value : rest;
  }

  /**
   * @param {MouseEvent} event
   * @returns {[at: number, value: number]}
   */
  #placeOf({ clientX, clientY }) {
    const { left, top } = this.holder.getBoundingClientRect();
    const [x0, y0] = [this.#x(0), this.#y(0)];
    return [(clientX - left - x0) / (this.#x(1) - x0), (clientY - top - y0) / (this.#y(1) - y0)];
  }

  /** @param {MouseEvent} event */
  #isOnRuler({ clientY }) {
    return clientY - this.holder.getBoundingClientRect().top < MARGIN.top - 10;
  }

  /**
   * The index of the nearest of the points, if it is within a fingertip or a cursor's reach; or -1.
   * @param {MouseEvent} event
   * @param {number[][]} points
   */
  #nearest(event, points) {
    const [at, value] = this.#placeOf(event);
    const reach = Object(event).pointerType === "touch" ? 24 : 12;
    const gaps = points.map(([x, y]) =>
      Math.hypot(this.#x(x) - this.#x(at), this.#y(y) - this.#y(value)),
    );
    const least = Math.min(...gaps);
    return least <= reach ? gaps.indexOf(least) : -1;
  }

  /** @param {MouseEvent} event */
  #keyNear(event) {
    return this.#nearest(
      event,
      this.plot.keys.map((key) => [key.at, this.level(key)]),
    );
  }

  /** The span that leads to the chosen keyframe, and its two handles, if its easing has any. */
  #handles() {
    const { keys, chosen } = this.plot;
    const numbers = chosen > 0 ? readEasing(keys[chosen].ease).handles : undefined;
    if (!numbers) return undefined;
    const [start, end] = [keys[chosen - 1], keys[chosen]].map((key) => [key.at, this.level(key)]);
    if (start[0] === end[0] || start[1] === end[1]) return undefined;
    const points = [0, 2].map((i) =>
      [0, 1].map((axis) => start[axis] + numbers[i + axis] * (end[axis] - start[axis])),
    );
    return { numbers, start, end, points };
  }

  /**
   * @param {number} index
   * @param {Partial<CurveKey>} change its time is held between its neighbours', and a level does
   *   not replace a colour or a path
   */
  changeKey(index, change, isDrag = false) {
    const { keys } = this.plot;
    const key = { ...keys[index], ...change };
    if (this.plot.items && typeof key.value === "number") key.value = keys[index].value;
    key.at = clamped(
      key.at,
      keys[index - 1]?.at ?? Math.min(0, keys[0].at),
      keys[index + 1]?.at ?? Infinity,
    );
    this.actions.change(keys.with(index, key), index, isDrag);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { keys, chosen } = this.plot;
    const handles = this.#handles();
    const [startAt, startValue] = this.#placeOf(event);
    const points = keys.map((key) => [key.at, this.level(key)]);
    const near = this.#nearest(event, [...points, ...(handles?.points ?? [])]);
    this.holder.setPointerCapture(event.pointerId);
    if (handles && near >= keys.length) {
      const { numbers, start, end } = handles;
      this.#drag = (at, value) => {
        const x = clamped(snapped((at - start[0]) / (end[0] - start[0]), 0.01), 0, 1);
        const y = clamped(snapped((value - start[1]) / (end[1] - start[1]), 0.01), -10, 10);
        const ease = `cubic-bezier(${numbers.toSpliced(2 * (near - keys.length), 2, x, y).join(", ")})`;
        this.changeKey(chosen, { ease }, true);
      };
    } else if (near >= 0) {
      this.actions.change(keys, near, true);
      this.#drag = this.#keyMover(near, startAt, startValue, event);
    } else if (this.#isOnRuler(event)) {
      this.#drag = (at) => this.actions.scrub(at);
      this.actions.scrub(startAt);
    } else {
      this.#drag = (at) => this.#pan(startAt - at);
    }
  }

  /**
   * An axis moves only once the pointer has clearly left along it, and with Shift only one does.
   * @param {number} index
   * @param {number} startAt
   * @param {number} startValue
   * @param {PointerEvent} press
   * @returns {(at: number, value: number, event: PointerEvent) => void}
   */
  #keyMover(index, startAt, startValue, press) {
    const key = this.plot.keys[index];
    const moved = [false, false];
    return (at, value, event) => {
      const gaps = [
        Math.abs(event.clientX - press.clientX),
        Math.abs(event.clientY - press.clientY),
      ];
      const [across, down] = gaps.map(
        (gap, axis) => (moved[axis] ||= gap > 3) && !(event.shiftKey && gap < gaps[1 - axis]),
      );
      this.changeKey(
        index,
        {
          at: across ? snapped(key.at + at - startAt, this.#timeStep) : key.at,
          value: down ? snapped(this.level(key) + value - startValue, this.#valueStep) : key.value,
        },
        true,
      );
    };
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it was ours
   */
  #takeKey({ key, shiftKey }) {
    const { keys, chosen } = this.plot;
    const stride = shiftKey ? 10 : 1;
    if (key === "Enter") this.actions.add(this.age ?? 0);
    else if (key === "," || key === ".")
      this.actions.change(
        keys,
        clamped(chosen + (key === "," ? -1 : 1), 0, keys.length - 1),
        false,
      );
    else if (chosen < 0) return false;
    else if (key === "Delete" || key === "Backspace") this.removeChosen();
    else if (key === "ArrowLeft" || key === "ArrowRight")
      this.changeKey(chosen, {
        at: snapped(
          keys[chosen].at + (key === "ArrowLeft" ? -stride : stride) * this.#timeStep,
          this.#timeStep,
        ),
      });
    else if (key === "ArrowUp" || key === "ArrowDown")
      this.changeKey(chosen, {
        value: snapped(
          this.level(keys[chosen]) + (key === "ArrowUp" ? stride : -stride) * this.#valueStep,
          this.#valueStep,
        ),
      });
    else return false;
    return true;
  }

  removeChosen() {
    const { keys, chosen } = this.plot;
    this.actions.change(keys.toSpliced(chosen, 1), Math.min(chosen, keys.length - 2), false);
  }

  /** @param {number} ms */
  #pan(ms) {
    this.axes.from += ms;
    this.axes.to += ms;
    this.draw();
  }

  /**
   * @param {number} factor above 1 shows more time
   * @param {number} [about]
   */
  zoom(factor, about = this.plot.keys[this.plot.chosen]?.at ?? Math.max(0, this.axes.from)) {
    const { from, to } = this.axes;
    factor = clamped(factor, 20 / (to - from), 1e7 / (to - from));
    Object.assign(this.axes, {
      from: about + (from - about) * factor,
      to: about + (to - about) * factor,
    });
    this.draw();
  }

  /** @param {number} [age] of the curve, at the round's time */
  showPlayhead(age) {
    this.age = age;
    const x = age === undefined ? -1e3 : this.#x(age);
    this.#playhead.setAttribute("d", `M${x - 4.5} 13h9v5l-4.5 5l-4.5-5zM${x} 22V${this.#height}`);
  }

  #drawAxes() {
    const { from, to, low, high } = this.axes;
    const [width, height] = [this.#width, this.#height];
    const parts = [shape("rect", { class: "ruler", width, height: MARGIN.top - 10 })];
    for (const at of ticks(from, to, roundStep(((to - from) * 70) / width)))
      parts.push(
        shape("path", {
          class: at ? "grid" : "grid zero",
          d: `M${Math.round(this.#x(at)) + 0.5} 18V${height}`,
        }),
        shape("text", { x: this.#x(at), y: 13, "text-anchor": "middle" }, at ? String(at) : "0 ms"),
      );
    const { items } = this.plot;
    const levels = items?.keys() ?? ticks(low, high, roundStep(((high - low) * 34) / height));
    for (const value of levels)
      parts.push(
        shape("path", {
          class: value || items ? "grid" : "grid zero",
          d: `M${MARGIN.left - 4} ${Math.round(this.#y(value)) + 0.5}H${width}`,
        }),
        items
          ? shape("g", { transform: `translate(12 ${this.#y(value) - 10})` }, items[value].preview)
          : shape(
              "text",
              { x: MARGIN.left - 10, y: this.#y(value) + 3.5, "text-anchor": "end" },
              String(value),
            ),
      );
    return parts;
  }

  #drawCurves() {
    const { from, to } = this.axes;
    const { keys, loopFrom, sample } = this.plot;
    const count = Math.ceil(this.#width);
    const [own = [], ...others] = sample(from, to, count);
    /** @param {number[]} values */
    const line = (values) =>
      `M${values.map((value, i) => `${this.#x(from + ((to - from) * i) / (count - 1)).toFixed(1)} ${this.#y(value).toFixed(1)}`).join("L")}`;
    const parts = others.map((values) => shape("path", { class: "others", d: line(values) }));
    if (loopFrom !== undefined) {
      const [x, end] = [this.#x(loopFrom), this.#x(keys[keys.length - 1].at)];
      parts.unshift(
        shape("rect", {
          class: "loop",
          x,
          y: MARGIN.top - 10,
          width: end - x,
          height: this.#height,
        }),
        shape("text", { x: x + 6, y: this.#height - 6 }, "loops"),
      );
    }
    if (own.length)
      parts.push(shape("path", { class: keys.length ? "curve" : "curve empty", d: line(own) }));
    return parts;
  }

  #drawKeys() {
    const { keys, chosen } = this.plot;
    const handles = this.#handles();
    /** @param {number[]} point */
    const place = ([at, value]) => `${this.#x(at)} ${this.#y(value)}`;
    return [
      ...(handles?.points ?? []).flatMap((point, i) => [
        shape("path", {
          class: "arm",
          d: `M${place((i ? handles?.end : handles?.start) ?? point)}L${place(point)}`,
        }),
        shape("circle", { class: "handle", r: 4.5, transform: `translate(${place(point)})` }),
      ]),
      ...keys.map((key, i) =>
        shape("rect", {
          class: i === chosen ? "keyframe chosen" : "keyframe",
          ...{ x: -4.5, y: -4.5, width: 9, height: 9, rx: 2 },
          transform: `translate(${place([key.at, this.level(key)])}) rotate(45)`,
        }),
      ),
    ];
  }

  draw() {
    if (this.#width < 100 || this.#height < 60) return;
    this.svg.replaceChildren(
      ...this.#drawAxes(),
      ...this.#drawCurves(),
      this.#playhead,
      ...this.#drawKeys(),
    );
    this.showPlayhead(this.age);
  }
}
