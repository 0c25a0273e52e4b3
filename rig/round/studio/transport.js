// The clock and its controls, how the pictures are shown, and the address that holds both.
import { byId, choices, element, isTyping } from "../../page/dom.js";
import {
  announce,
  FIRST_PLACE,
  listen,
  moveTo,
  selected,
  setPlaying,
  shownNamed,
  stopAt,
  studio,
  travel,
} from "./state.js";

const ZOOMS = ["0.5", "1", "2", "4", "8"];
const SLOWEST = 1 / 64;
const FASTEST = 8;

/** The variant that the selected one is flipped with, or laid over. */
export function otherShown() {
  const other = shownNamed(studio.place.other);
  return other && other !== selected() ? other : studio.shown.find((one) => one !== selected());
}

function flip() {
  const other = otherShown();
  if (other) moveTo({ variant: other.variant.name, other: selected().variant.name });
}

/** @param {number} frames */
function step(frames) {
  const { from, end, frame } = studio.clock;
  const count = Math.ceil((end - from) / frame - 1e-6);
  const place = (studio.time - from) / frame;
  const index = (frames > 0 ? Math.floor(place + 1e-3) : Math.ceil(place - 1e-3)) + frames;
  stopAt(from + (((index % count) + count) % count) * frame);
}

/** Draws once before the next paint, and while playing before each. */
function startClock() {
  let request = 0;
  /** @type {number | undefined} */
  let ticked;
  /** @param {number} now */
  function tick(now) {
    const { from, end, speed } = studio.clock;
    if (studio.playing) {
      const played = (now - (ticked ?? now)) * speed * Number(studio.place.speed);
      studio.time = from + ((Math.max(studio.time - from, 0) + played) % (end - from));
    }
    ticked = studio.playing ? now : undefined;
    request = studio.playing ? requestAnimationFrame(tick) : 0;
    announce("frame");
  }
  listen(["edit", "place", "time"], () => (request ||= requestAnimationFrame(tick)));
}

export function placeInAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const place = { ...FIRST_PLACE };
  for (const key of /** @type {(keyof typeof place)[]} */ (Object.keys(place)))
    place[key] = given.get(key) ?? place[key];
  const speed = Number(place.speed);
  place.speed = String(speed > 0 ? Math.min(Math.max(speed, SLOWEST), FASTEST) : 1);
  if (!ZOOMS.includes(place.zoom)) place.zoom = "1";
  if (!["flip", "over"].includes(place.view)) place.view = "all";
  if (!["keys", "variant"].includes(place.panel)) place.panel = "curves";
  if (!["light", "dark", "checker"].includes(place.backdrop)) place.backdrop = "";
  return place;
}

function readAddress() {
  const at = parseFloat(new URLSearchParams(location.hash.slice(1)).get("at") ?? "");
  moveTo(placeInAddress());
  if (Number.isFinite(at)) stopAt(at);
  else if (matchMedia("(prefers-reduced-motion: reduce)").matches)
    stopAt(selected().opened?.at ?? 0);
  else setPlaying(true);
}

/** A browser refuses a flood of new addresses, so a drag writes only ten a second. */
export function followWithAddress() {
  let isResting = false;
  function write() {
    const given = Object.entries(studio.place).filter(
      ([key, value]) => key === "view" || value !== Object(FIRST_PLACE)[key],
    );
    if (!studio.playing) given.push(["at", String(studio.time)]);
    const hash = `#${new URLSearchParams(given)}`;
    if (isResting || hash === written) return;
    history.replaceState(null, "", (written = hash));
    isResting = true;
    setTimeout(() => ((isResting = false), write()), 100);
  }
  let written = "";
  addEventListener("hashchange", () => ((written = ""), readAddress()));
  readAddress();
  listen(["edit", "place", "time"], write);
  write();
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const target = /** @type {Element} */ (event.target);
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.defaultPrevented || target.closest("dialog")) return;
  const isInText = target.matches("textarea, input:is([type=text], [type=search])");
  if ((event.ctrlKey || event.metaKey) && "zy".includes(key) && !isInText) {
    event.preventDefault();
    return travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  const stride = event.shiftKey ? 10 : 1;
  const isTheirs =
    key === " " ? "[type=checkbox]" : key.length > 1 ? "input:not(#scrub)" : ":not(*)";
  /** @type {Record<string, () => void>} */
  const actions = {
    " ": () => setPlaying(!studio.playing),
    ArrowLeft: () => step(-stride),
    ArrowRight: () => step(stride),
    Home: () => stopAt(0),
    End: () => (stopAt(0), step(-1)),
    f: () => (studio.place.view === "all" ? moveTo({ view: "flip" }) : flip()),
    o: () => moveTo({ onion: studio.place.onion ? "" : "1" }),
    "/": () => (moveTo({ panel: "keys" }), byId("find").focus()),
  };
  if (!Object.hasOwn(actions, key) || isTyping(event) || target.matches(isTheirs)) return;
  event.preventDefault();
  actions[key]();
}

function startPlayBar() {
  const [scrub, time, speed] = /** @type {HTMLInputElement[]} */ (
    ["scrub", "time", "speed"].map(byId)
  );
  byId("play").onclick = () => setPlaying(!studio.playing);
  byId("back").onclick = () => step(-1);
  byId("forward").onclick = () => step(1);
  scrub.oninput = () => stopAt(scrub.valueAsNumber);
  time.onfocus = () => setPlaying(false);
  // A redraw of the same moment leaves alone what is being typed.
  let written = "";
  time.onchange = () => {
    written = "";
    stopAt(Number.isFinite(time.valueAsNumber) ? time.valueAsNumber : studio.time);
  };
  Object.assign(speed, { min: Math.log2(SLOWEST), max: Math.log2(FASTEST) });
  speed.oninput = () =>
    moveTo({ speed: String(Number((2 ** speed.valueAsNumber).toPrecision(3))) });
  listen(["place"], () => {
    speed.valueAsNumber = Math.log2(Number(studio.place.speed));
    byId("speed-shown").textContent = speed.ariaValueText = `${studio.place.speed}×`;
  });
  listen(["frame"], () => {
    const { from, end } = studio.clock;
    Object.assign(scrub, { min: from, max: end, value: studio.time });
    scrub.style.setProperty("--share", String((studio.time - from) / (end - from)));
    const now = String(studio.playing ? Math.floor(studio.time) : studio.time);
    if (now !== written) time.value = written = now;
    byId("play").ariaLabel = studio.playing ? "Pause" : "Play";
  });
}

function startViewBar() {
  const groups = {
    view: choices(
      "View",
      [
        ["all", "All"],
        ["flip", "Flip"],
        ["over", "Overlay"],
      ],
      (view) => moveTo({ view }),
    ),
    zoom: choices(
      "Zoom",
      ZOOMS.map((zoom) => [zoom, `${zoom === "0.5" ? "½" : zoom}×`]),
      (zoom) => moveTo({ zoom }),
    ),
    backdrop: choices(
      "Backdrop",
      [
        ["", "Round’s"],
        ["light", "Light"],
        ["dark", "Dark"],
        ["checker", "Checker"],
      ],
      (backdrop) => moveTo({ backdrop }),
    ),
    panel: choices(
      "Panel",
      [
        ["curves", "Curves"],
        ["keys", "Keys"],
        ["variant", "Variant"],
      ],
      (panel) => moveTo({ panel }),
    ),
  };
  for (const [key, { row }] of Object.entries(groups)) byId(`choose-${key}`).append(row);
  const other = /** @type {HTMLSelectElement} */ (byId("other"));
  other.onchange = () => moveTo({ other: other.value });
  byId("flip").onclick = flip;
  byId("onion").onclick = () => moveTo({ onion: studio.place.onion ? "" : "1" });
  listen(["edit", "place"], () => {
    const { place, shown } = studio;
    for (const [key, { show }] of Object.entries(groups)) show(Object(place)[key]);
    document.body.dataset.panel = place.panel;
    byId("choose-view").hidden = shown.length < 2;
    byId("pair").hidden = shown.length < 2 || place.view === "all";
    byId("onion").ariaPressed = String(!!place.onion);
    if (byId("pair").hidden) return;
    const others = shown.filter((one) => one !== selected()).map(({ variant }) => variant.name);
    other.replaceChildren(
      ...others.map((name) => element("option", { value: name }, `with ${name}`)),
    );
    other.value = otherShown()?.variant.name ?? "";
  });
}

export function startTransport() {
  startClock();
  startPlayBar();
  startViewBar();
  addEventListener("keydown", takeKey);
  // Firefox presses a button as the space bar comes up, whatever became of its going down.
  addEventListener("keyup", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === " " && target.matches("button:not(dialog *)")) event.preventDefault();
  });
}
