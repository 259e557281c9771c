// Puts a reply on the screen, changing only what differs so that focus and scroll stay put.
import { Idiomorph } from "../vendor/idiomorph.js";
import { drawCharts } from "./charts.js";
import { markUsed } from "./picker.js";

if (!document.getElementById("tutor-style")) {
  const href = new URL("../css/all.css", import.meta.url);
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}

const SLOW_MS = 400;
const screen = Object.assign(document.createElement("div"), { className: "tutor" });
const marked = (name) => [...screen.querySelectorAll(`[data-${name}]`)];
const tokens = (name) => marked(name).map((element) => element.dataset[name]);

// The parts that the server need not send again.
export const showing = () => tokens("same");

const callbacks = {
  beforeAttributeUpdated: (name) => name !== "open", // an open fold is the visitor's to close
  beforeNodeMorphed(node, next) {
    const isChart = node.dataset?.figure && next.dataset?.figure;
    const isSame = node.dataset?.same && node.dataset.same === next.dataset?.same;
    if (!isChart && !isSame) return !node.isEqualNode(next) || wasEdited(node);
    Object.assign(node.dataset, next.dataset);
    if (isChart) node.ariaLabel = next.ariaLabel;
    return false; // what is inside is Plotly's, or was not sent again
  },
};

// Fields that the visitor has changed differ from the reply even where the markup is equal.
function wasEdited(node) {
  const fields = node.matches?.("input, textarea, option") ? [node] : (node.querySelectorAll?.("input, textarea, option") ?? []);
  return [...fields].some((field) => (field.matches("option") ? field.selected !== field.defaultSelected : field.value !== field.defaultValue));
}

export function paint(root, reply, { fresh, byUser, arriving }) {
  const before = { focus: tokens("focus"), reveal: tokens("reveal") };
  const first = !screen.firstChild;
  if (screen.parentNode !== root) root.append(screen);
  if (first) document.documentElement.classList.add("painted");
  if (document.documentElement.lang !== reply.lang) document.documentElement.lang = reply.lang;
  document.title = reply.title;
  const drafts = marked("draft").map((field) => [field, field.value]);
  if (fresh) screen.innerHTML = reply.html;
  else Idiomorph.morph(screen, parse(reply.html), { morphStyle: "innerHTML", ignoreActiveValue: isTyping(), callbacks });
  for (const [field, value] of drafts) field.value = value; // typed, but not yet sent
  markUsed();
  drawCharts(screen);

  const main = screen.querySelector("main");
  if (byUser) followUser(before, main);
  else if (!first && (fresh || arriving) && !main.contains(document.activeElement)) main.focus({ preventScroll: true });
}

// A template parses quicker than the whole document that Idiomorph would make.
const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content.childNodes;
const isTyping = () => document.activeElement.matches("input, textarea");

// data-focus and data-reveal name what a step wants focused or in view. They act when their value changes.
function followUser(before, main) {
  const changed = (name) => marked(name).find((element) => !before[name].includes(element.dataset[name]));
  const lost = !screen.contains(document.activeElement) || document.activeElement.disabled;
  (changed("focus") ?? (lost ? (marked("focus")[0] ?? main) : null))?.focus({ preventScroll: true });
  changed("reveal")?.scrollIntoView({ block: "nearest" });
}

let slowTimer;

export function setBusy(busy) {
  screen.toggleAttribute("data-busy", busy);
  if (busy) {
    slowTimer ??= setTimeout(() => screen.classList.add("slow"), SLOW_MS);
  } else {
    slowTimer = clearTimeout(slowTimer);
    screen.classList.toggle("slow", false);
  }
}
