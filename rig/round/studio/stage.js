// The pictures: a card for each variant, and the readout of the pixel that you point at.
import { paint } from "../../../platform/web/notch.js";
import { byId, element } from "../../page/dom.js";
import { announce, listen, moveTo, selected, studio, timeIn } from "./state.js";
import { otherShown } from "./transport.js";

/** @import { Size } from "./engine.js" */
/** @import { Shown } from "./state.js" */

/** @type {{figure: Figure, x: number, y: number} | undefined} the pixel that is read out */
let pointed;
/** @type {{x: number, y: number} | undefined} where the mouse is, while it is what points */
let mouse;
/** @type {WeakMap<Element, Figure>} */
const figureOf = new WeakMap();

/** One size of one view of a variant. */
class Figure {
  canvases = [element("canvas")];
  marker = element("i", { class: "marker", hidden: true });
  picture = element(
    "div",
    { class: "picture", tabindex: 0, role: "img" },
    this.canvases[0],
    this.marker,
  );
  caption = element("figcaption");
  node = element("figure", {}, this.picture, this.caption);
  isInSight = true;
  zoom = 1;
  /** What the canvases hold. */
  drawnFrom = {};

  /**
   * @param {Card} card
   * @param {number} view
   * @param {number} index among the view's sizes
   */
  constructor(card, view, index) {
    Object.assign(this.picture, { onkeydown: this.takeKey.bind(this) });
    this.card = card;
    this.view = view;
    this.index = index;
    figureOf.set(this.picture, this);
  }

  /** @returns {Size | undefined} */
  get size() {
    return this.card.shown.opened?.sizes[this.view]?.[this.index];
  }

  /** The page's zoom magnifies the first size, and leaves the true one alone or makes room. */
  update() {
    const { opened, variant } = this.card.shown;
    if (!opened || !this.size) return;
    const { scale, width, height } = this.size;
    this.zoom = this.size.zoom * (this.index ? 1 : Number(studio.place.zoom));
    this.picture.classList.toggle("reduced", this.zoom < 1);
    this.node.hidden = this.index > 0 && Number(studio.place.zoom) < 1;
    const size = [scale !== 1 && `scale ${scale}`, this.zoom !== 1 && `zoom ${this.zoom}`];
    const label = this.index ? "" : opened.views[this.view].label;
    const words = [label, size.filter(Boolean).join(", ") || "true size"].filter(Boolean);
    this.caption.textContent = words.join(" · ");
    this.picture.ariaLabel = `${variant.name}, ${words.join(", ")}. Arrow keys read its pixels; Enter finds their keys.`;
    Object.assign(this.picture.style, {
      width: `${width * this.zoom}px`,
      height: `${height * this.zoom}px`,
    });
    for (const skin of this.canvases.splice(studio.place.onion ? 3 : 1)) skin.remove();
    while (studio.place.onion && this.canvases.length < 3) {
      this.canvases.push(element("canvas", { class: "skin", width: 0 }));
      this.marker.before(this.canvases[this.canvases.length - 1]);
    }
  }

  draw() {
    const { opened } = this.card.shown;
    const size = this.size;
    if (!opened || !size) return;
    const lag = Math.max(studio.clock.frame, 40 * studio.clock.speed);
    const isStale = this.drawnFrom !== opened;
    this.drawnFrom = opened;
    this.canvases.forEach((canvas, skin) => {
      const time = timeIn(opened, this.view, studio.time - skin * lag);
      const frame = studio.rig.draw(opened, this.view, size, skin, time);
      if (isStale) frame.damage = [{ ...size, x: 0, y: 0 }];
      paint(frame, canvas);
      if (frame.showsBackdrop) byId("choose-backdrop").hidden = false;
    });
  }

  /** @param {{x: number, y: number}} point in the window */
  pointAt({ x, y }) {
    const { left, top } = this.picture.getBoundingClientRect();
    pointed = {
      figure: this,
      x: Math.floor((x - left) / this.zoom),
      y: Math.floor((y - top) / this.zoom),
    };
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    /** @type {Record<string, number[]>} */
    const ways = {
      ArrowLeft: [-1, 0],
      ArrowRight: [1, 0],
      ArrowUp: [0, -1],
      ArrowDown: [0, 1],
      Enter: [0, 0],
    };
    if (!Object.hasOwn(ways, event.key) || !this.size || !this.picture.matches(":focus-visible"))
      return;
    event.preventDefault();
    const { width, height } = this.size;
    const { x, y } = pointed?.figure === this ? pointed : { x: width >> 1, y: height >> 1 };
    const [right, down] = ways[event.key].map((way) => way * (event.shiftKey ? 10 : 1));
    mouse = undefined;
    pointed = {
      figure: this,
      x: Math.min(Math.max(x + right, 0), width - 1),
      y: Math.min(Math.max(y + down, 0), height - 1),
    };
    if (event.key === "Enter") choosePointed();
    readOut();
    this.marker.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

const sight = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries)
      Object.assign(figureOf.get(target) ?? {}, { isInSight: isIntersecting });
    announce("time");
  },
  { rootMargin: "100px" },
);

class Card {
  name = element("b");
  note = element("span");
  head = element("button", { type: "button", class: "head" }, this.name, this.note);
  badge = element("span", { class: "badge" });
  views = element("div", { class: "views" });
  foot = element("p", { class: "foot" });
  node = element(
    "article",
    {},
    element("header", {}, this.head, this.badge),
    this.views,
    this.foot,
  );
  /** @type {Figure[]} */
  figures = [];
  shape = "";
  /** All that its nodes show. Writing to them again would cost a layout. */
  written = "";

  /** @param {Shown} shown */
  constructor(shown) {
    this.shown = shown;
    this.head.onclick = () => moveTo({ variant: this.shown.variant.name });
  }

  /** @param {Size[][]} sizes */
  reshape(sizes) {
    for (const { picture } of this.figures) sight.unobserve(picture);
    const views = sizes.map((own, view) => own.map((_, index) => new Figure(this, view, index)));
    this.figures = views.flat();
    for (const { picture } of this.figures) sight.observe(picture);
    this.views.replaceChildren(
      ...views.map((figures, view) => {
        const isWide = sizes[view][0].width > 2 * sizes[view][0].height;
        return element(
          "div",
          { class: isWide ? "view wide" : "view" },
          ...figures.map(({ node }) => node),
        );
      }),
    );
  }

  /** @param {Shown} shown */
  update(shown) {
    const { variant, opened, fault } = (this.shown = shown);
    const shape = opened?.sizes.map(({ length }) => length).join() ?? this.shape;
    if (opened && shape !== this.shape) this.reshape(opened.sizes);
    this.shape = shape;
    const role = shown === selected() ? "selected" : shown === otherShown() ? "other" : "";
    const foot = fault ?? opened?.changes.map(({ key }) => key).join("  ") ?? "";
    const { zoom, onion } = studio.place;
    const words = [variant.name, variant.note, role, fault, foot];
    const written = JSON.stringify([words, zoom, onion, opened?.sizes, opened?.views]);
    if (written === this.written) return;
    this.written = written;
    this.node.className = `${role} ${fault ? "broken" : ""}`;
    this.head.ariaPressed = String(role === "selected");
    this.name.textContent = variant.name;
    this.note.textContent = variant.note ?? "";
    this.foot.title = this.foot.textContent = foot;
    for (const figure of this.figures) figure.update();
  }

  showFindings() {
    const count = this.shown.opened?.findings?.flat().length;
    if (count !== undefined)
      this.badge.textContent = count ? `${count} finding${count > 1 ? "s" : ""}` : "";
  }
}

/** @type {Map<string, Card>} by the variant's id */
let cards = new Map();

function updateCards() {
  cards = new Map(
    studio.shown.map((shown) => [shown.variant.id, cards.get(shown.variant.id) ?? new Card(shown)]),
  );
  for (const shown of studio.shown) cards.get(shown.variant.id)?.update(shown);
  const nodes = [...cards.values()].map(({ node }) => node);
  const holder = byId("cards");
  if (
    nodes.length !== holder.children.length ||
    nodes.some((node, i) => node !== holder.children[i])
  )
    holder.replaceChildren(...nodes);
  holder.className = studio.shown.length > 1 ? studio.place.view : "all";
}

/** A stopped page of few pictures has them all ready to scroll to. */
function drawCards() {
  const figures = [...cards.values()].flatMap((card) => card.figures);
  const drawsAll = !studio.playing && figures.length <= 64;
  for (const figure of figures) if (drawsAll || figure.isInSight) figure.draw();
  readOut();
}

function probePointed() {
  const opened = pointed?.figure.card.shown.opened;
  const size = pointed?.figure.size;
  if (!pointed?.figure.node.isConnected || !opened || !size) return null;
  return studio.rig.probe(opened, pointed.figure.view, size, pointed);
}

/** @type {HTMLElement | undefined} */
let marker;

/** What lies under a mouse that has not moved changes as the pictures scroll. */
function readOut() {
  if (mouse) {
    pointed = undefined;
    const under = document.elementFromPoint(mouse.x, mouse.y)?.closest(".picture");
    if (under) figureOf.get(under)?.pointAt(mouse);
  }
  const probe = probePointed();
  if (marker) marker.hidden = true;
  byId("readout").hidden = !probe;
  if (!probe || !pointed) return;
  const { figure, x, y } = pointed;
  const seen = probe.seen === probe.color ? "" : `${probe.seen.slice(0, 7)} on this backdrop`;
  byId("swatch").style.background = probe.seen;
  byId("color").textContent = probe.color;
  byId("detail").textContent = [`${x},${y}`, probe.element, seen].filter(Boolean).join(" · ");
  const [left, top, right, bottom] = (mouse && probe.box) || [x, y, x + 1, y + 1];
  marker = figure.marker;
  marker.hidden = !!mouse && !probe.box;
  marker.classList.toggle("pixel", !mouse);
  const box = { left, top, width: right - left, height: bottom - top };
  for (const [side, length] of Object.entries(box))
    marker.style.setProperty(side, `${length * figure.zoom}px`);
}

/** Selects the variant that is pointed at; in the selected one, lists the element's keys. */
function choosePointed() {
  const probe = probePointed();
  const shown = pointed?.figure.card.shown;
  if (!shown) return;
  moveTo({ variant: shown.variant.name });
  if (probe?.element) byId("keys").dispatchEvent(new CustomEvent("element", { detail: probe }));
}

export function startStage() {
  const stage = byId("cards");
  listen(["edit", "place"], updateCards);
  listen(["edit", "lint"], () => cards.forEach((card) => card.showFindings()));
  listen(["frame"], drawCards);
  listen(["place"], () => {
    if (scrolledTo === studio.place.variant) return;
    scrolledTo = studio.place.variant;
    if (!mouse)
      cards
        .get(selected().variant.id)
        ?.node.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  let scrolledTo = "";
  stage.onpointermove = (event) => {
    if (event.pointerType === "touch") return;
    mouse = { x: event.clientX, y: event.clientY };
    readOut();
  };
  stage.onpointerleave = () => {
    if (mouse) mouse = pointed = undefined;
    readOut();
  };
  stage.onscroll = readOut;
  stage.onclick = (event) => {
    const picture = /** @type {Element} */ (event.target).closest(".picture");
    if (!picture) return;
    figureOf.get(picture)?.pointAt({ x: event.clientX, y: event.clientY });
    choosePointed();
    readOut();
  };
}
