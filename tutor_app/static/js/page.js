// Puts a reply on the screen, changing only what differs so that the focus and the scroll position stay put.
import { Idiomorph } from "../vendor/idiomorph.js";
import { drawCharts } from "./charts.js";
import { isTyping, keepDraftsDuring } from "./drafts.js";
import { markUsedCards } from "./picker.js";

const SLOW_REPLY_MS = 400;
const EDITABLE = "input, textarea, option";
const tutor = document.querySelector(".tutor");
const hasServer = !document.documentElement.dataset.python;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let motion; // the module motion/stage.js, once it has been fetched
let slowTimer;
let userHasInteracted = false;

const elementsWithData = (name) => [...tutor.querySelectorAll(`[data-${name}]`)];
const dataValues = (name) => elementsWithData(name).map((element) => element.dataset[name]);

// Returns the names of the parts on screen that the server need not send again.
export const reusableParts = () => dataValues("same");

// Returns whether the page is hidden, because it may be wrong for this visitor.
export const isHeldBack = () => document.documentElement.classList.contains("held-back");

export function paint(reply, { isNewPage, byUser, arrival }) {
  motion?.finish();
  const previous = { focus: dataValues("focus"), reveal: dataValues("reveal") };
  if (document.documentElement.lang !== reply.lang) setLanguage(reply.lang);
  document.title = reply.title;
  tutor.classList.toggle("was-refused", false);
  if (isNewPage) tutor.innerHTML = reply.html;
  else morphInto(reply.html);
  // Installed, the app would start at the game's home page.
  if (tutor.querySelector(".masthead.in-classroom")) document.querySelector("link[rel=manifest]")?.remove();
  markUsedCards();
  drawCharts(tutor);
  if (hasServer && elementsWithData("frame").length) showStreamlitFrame(Boolean(arrival));

  const main = tutor.querySelector("main");
  if (arrival) finishArrival(arrival, main);
  if (byUser) moveFocusAndScroll(previous, main);
  if (reducedMotion.matches) return;
  if (byUser && !arrival && reply.motion) motion?.play(reply.motion, main);
  if (tutor.querySelector(".page-table, #moves")) loadMotion();
}

function setLanguage(language) {
  document.documentElement.lang = language;
  const manifest = document.querySelector("link[rel=manifest]");
  if (manifest) manifest.href = `./${language}.webmanifest`;
}

function morphInto(html) {
  // A template parses quicker than the whole document that Idiomorph would make.
  const template = document.createElement("template");
  template.innerHTML = html;
  const options = {
    morphStyle: "innerHTML",
    ignoreActiveValue: isTyping(),
    callbacks: {
      beforeAttributeUpdated: (name) => name !== "open", // only the user closes an open fold
      beforeNodeMorphed,
    },
  };
  keepDraftsDuring(() => Idiomorph.morph(tutor, template.content.childNodes, options));
}

// Returns whether Idiomorph should update this node and its children.
function beforeNodeMorphed(node, newNode) {
  const isChart = node.dataset?.figure && newNode.dataset?.figure;
  const isReused = node.dataset?.same && node.dataset.same === newNode.dataset?.same;
  if (!isChart && !isReused) return !node.isEqualNode(newNode) || hasEditedField(node);
  Object.assign(node.dataset, newNode.dataset);
  if (isChart) node.ariaLabel = newNode.ariaLabel;
  return false; // what is inside is Plotly's, or was not sent again
}

// A field that the user has changed differs from the reply even where the markup is equal.
function hasEditedField(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return false;
  if (node.matches(EDITABLE)) return isEdited(node);
  return [...node.querySelectorAll(EDITABLE)].some(isEdited);
}

function isEdited(field) {
  if (field.matches("option")) return field.selected !== field.defaultSelected;
  return field.value !== field.defaultValue;
}

async function showStreamlitFrame(restart) {
  const module = await import("./framed/outside.js").catch(() => undefined);
  module?.showFrame(restart);
}

// The animations are fetched only where a round is played. Until they have come, the table is still.
async function loadMotion() {
  motion = await import("./motion/stage.js").catch(() => motion);
}

// Sets the scroll position and the focus after the first reply at an entry in the history.
function finishArrival({ isPageLoad, left }, main) {
  document.documentElement.classList.remove("other-language", "held-back");
  // On the page as served, the user may have scrolled already.
  if (isPageLoad && userHasInteracted) return;
  if (left || !isPageLoad) restoreView(left ?? {});
  if (!left) landOn(elementsWithData("lands")[0]);
  if (!isPageLoad && !main.contains(document.activeElement)) main.focus({ preventScroll: true });
}

// The fold round it may be shut, if the page was first shown for another address.
function landOn(element) {
  element?.closest("details")?.setAttribute("open", "");
  element?.scrollIntoView();
}

function noteInteraction() {
  userHasInteracted = true;
}

for (const type of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(type, noteInteraction, { once: true, passive: true });
}

// data-focus and data-reveal mark what a step wants focused or in view. They act when their value changes.
function moveFocusAndScroll(previous, main) {
  function newlyMarked(name) {
    return elementsWithData(name).find((element) => !previous[name].includes(element.dataset[name]));
  }

  const isFocusLost = !tutor.contains(document.activeElement) || document.activeElement.disabled;
  let target = newlyMarked("focus");
  if (!target && isFocusLost) target = elementsWithData("focus")[0] ?? main;
  target?.focus({ preventScroll: true });
  newlyMarked("reveal")?.scrollIntoView({ block: "nearest" });
}

const folds = () => [...tutor.querySelectorAll("main details[id]")];

// Returns the scroll position and the ids of the open folds, for restoreView.
export function currentView() {
  const openFolds = folds().filter((fold) => fold.open);
  return { top: scrollY, open: openFolds.map((fold) => fold.id) };
}

export function restoreView({ top = 0, open }) {
  if (open) {
    for (const fold of folds()) fold.open = open.includes(fold.id);
  }
  scrollTo(0, top);
}

// If the server has been upgraded since this page was loaded, fetches its new styles and returns true.
export function updateStylesIfUpgraded(assetsUrl) {
  const { dataset } = document.documentElement;
  if (dataset.assets === assetsUrl) return false;
  dataset.assets = assetsUrl;
  const oldLink = document.getElementById("styles");
  const newLink = oldLink.cloneNode();
  newLink.href = `${assetsUrl}css/all.css`;
  newLink.onload = () => oldLink.remove();
  oldLink.after(newLink);
  return true;
}

export function setBusy(isBusy) {
  tutor.toggleAttribute("data-busy", isBusy);
  if (isBusy) {
    slowTimer ??= setTimeout(() => tutor.classList.add("slow"), SLOW_REPLY_MS);
  } else {
    clearTimeout(slowTimer);
    slowTimer = undefined;
    tutor.classList.toggle("slow", false);
  }
}

export function setReachable(isReachable) {
  tutor.classList.toggle("cut-off", !isReachable);
}

export function showRefusal() {
  tutor.classList.add("was-refused");
  markUsedCards();
}
