// Puts a reply on the screen, changing only what differs so that focus and scroll stay put.
import { Idiomorph } from "../vendor/idiomorph.js";
import { drawCharts } from "./charts.js";

if (!document.getElementById("tutor-style")) {
  const href = new URL("../css/all.css", import.meta.url);
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}

const screen = Object.assign(document.createElement("div"), { className: "tutor" });
const marked = (name) => [...screen.querySelectorAll(`[data-${name}]`)];
const tokens = (name) => marked(name).map((element) => element.dataset[name]);

const callbacks = {
  // An open fold and the picker's Tab stop are the visitor's to change.
  beforeAttributeUpdated: (name, node) =>
    !(name === "open" || (name === "tabindex" && node.matches(".key"))),
  beforeNodeMorphed(node, next) {
    if (!node.dataset?.figure || !next.dataset?.figure) return !node.isEqualNode(next) || hasField(node);
    Object.assign(node.dataset, next.dataset);
    node.ariaLabel = next.ariaLabel;
    return false; // Plotly owns what is inside
  },
};
const hasField = (node) => node.matches?.("input, select, textarea") || Boolean(node.querySelector?.("input, select, textarea"));

export function paint(root, reply, { fresh, byUser, arriving }) {
  const before = { focus: tokens("focus"), reveal: tokens("reveal") };
  const first = !screen.firstChild;
  if (screen.parentNode !== root) root.append(screen);
  document.documentElement.lang = reply.lang;
  const drafts = marked("draft").map((field) => [field, field.value]);
  if (fresh) screen.innerHTML = reply.html;
  else Idiomorph.morph(screen, reply.html, { morphStyle: "innerHTML", ignoreActiveValue: isTyping(), callbacks });
  for (const [field, value] of drafts) field.value = value; // typed, but not yet sent
  drawCharts(screen);

  const main = screen.querySelector("main");
  if (byUser) followUser(before, main);
  else if (!first && (fresh || arriving) && !main.contains(document.activeElement)) main.focus({ preventScroll: true });
}

const isTyping = () => document.activeElement.matches("input, textarea");

// data-focus and data-reveal name what a step wants focused or in view. They act when their value changes.
function followUser(before, main) {
  const changed = (name) => marked(name).find((element) => !before[name].includes(element.dataset[name]));
  const lost = !screen.contains(document.activeElement) || document.activeElement.disabled;
  (changed("focus") ?? (lost ? (marked("focus")[0] ?? main) : null))?.focus({ preventScroll: true });
  changed("reveal")?.scrollIntoView({ block: "nearest" });
}

export function setBusy(busy) {
  screen.toggleAttribute("data-busy", busy);
}
