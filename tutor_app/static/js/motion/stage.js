// Plays a reply's motion. The page already holds the final state: stand-ins play in front of it, and then go.
// They stand in for the table, and for data-told, which has the latest moves in words.
import { parseElement, playSteps } from "./effects.js";

const FADE_IN_MS = 300;

let hasStyles = false;
// While a motion plays: the stand-ins, the parts that they hide, and whether that is the whole page.
let playback;
let fadeIns = []; // of the parts that the last motion covered

function loadStyles() {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = new URL("../../css/motion.css", import.meta.url);
  link.onload = () => {
    hasStyles = true;
  };
  document.head.append(link);
}

export function play(motion, main) {
  const firstPart = main.querySelector(".game, .task");
  if (!hasStyles || !firstPart) return;
  const stage = parseElement(motion.stage);
  const scene = stage.querySelector(".scene");
  const realScene = main.querySelector(".scene");
  const thisPlayback = { standIns: [], hiddenParts: [], coversPage: !realScene, width: innerWidth, main };
  playback = thisPlayback;

  let story;
  if (realScene) {
    story = standInForStory(main.querySelector("[data-told]"));
    standInFor(realScene, scene);
    scene.append(stage.querySelector(".skip-hint"));
  } else {
    story = stage.querySelector(".story");
    coverPage(stage, firstPart);
  }
  scene.classList.add("in-motion");
  playSteps(motion.steps, scene, story, thisPlayback.coversPage)
    .catch(ignoreAbort)
    .finally(() => {
      if (playback === thisPlayback) finish();
    });
}

// Returns an empty box like the story's, for the story to be written into as it happens.
function standInForStory(realStory) {
  const story = document.createElement("p");
  story.className = `${realStory?.className} being-told`;
  if (realStory) standInFor(realStory, story);
  return story;
}

// The stand-in takes the real part's height, so that no button moves.
function standInFor(realPart, standIn) {
  standIn.style.height = `${realPart.getBoundingClientRect().height}px`;
  standIn.setAttribute("aria-hidden", "true");
  hideBehind(standIn, [realPart]);
}

// The round is over and the page shows no table, so the page waits behind the stage.
function coverPage(stage, firstPart) {
  const siblings = [...firstPart.parentElement.children];
  hideBehind(stage, siblings.slice(siblings.indexOf(firstPart)));
  stage.querySelector(".scene").scrollIntoView({ block: "nearest" });
}

function hideBehind(standIn, parts) {
  parts[0].before(standIn);
  for (const part of parts) part.classList.add("behind-stage");
  playback.standIns.push(standIn);
  playback.hiddenParts.push(...parts);
}

function ignoreAbort(error) {
  if (error.name !== "AbortError") throw error;
}

// Ends any motion at once, and shows the page as it is.
export function finish() {
  for (const fadeIn of fadeIns) fadeIn.cancel();
  if (!playback) return;
  const { standIns, hiddenParts, coversPage, main } = playback;
  playback = undefined;
  for (const standIn of standIns) {
    for (const animation of standIn.getAnimations({ subtree: true })) animation.cancel();
    standIn.remove();
  }
  for (const part of hiddenParts) part.classList.remove("behind-stage");
  if (!coversPage) return;
  main.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
  fadeIns = hiddenParts.map((part) => part.animate({ opacity: [0, 1] }, FADE_IN_MS));
}

function isFadingIn(element) {
  return fadeIns.some((fadeIn) => fadeIn.playState === "running" && fadeIn.effect.target.contains(element));
}

function cancelEvent(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(click) {
  // A tap meant to skip may come just too late, or twice, and land on what is only now appearing.
  if (click.detail && isFadingIn(click.target)) cancelEvent(click);
  else if (playback && click.detail < 2) finish(); // not the second half of the tap that began it
}

function onKeyDown(event) {
  if (!playback || event.repeat) return;
  if (["Enter", " "].includes(event.key) && event.target.closest(".behind-stage")) cancelEvent(event);
  finish();
}

loadStyles();
addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);
addEventListener("resize", () => {
  if (playback && playback.width !== innerWidth) finish();
});
addEventListener("pagehide", finish);
addEventListener("beforeprint", finish);
