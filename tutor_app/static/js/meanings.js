// Shows a data-word's meaning beside it. The word carries the text in data-meaning, so no reply is needed.
const SCREEN_MARGIN_PX = 8;

const bubble = () => document.getElementById("meaning");
const openWord = () => document.querySelector('[data-meaning][aria-expanded="true"]');

function closeMeaning() {
  openWord()?.setAttribute("aria-expanded", "false");
  bubble()?.replaceChildren();
}

function toggleMeaning(word) {
  const wasOpen = word === openWord();
  closeMeaning();
  if (wasOpen) return;
  word.setAttribute("aria-expanded", "true");
  const heading = document.createElement("b");
  heading.textContent = word.dataset.word;
  bubble().append(heading, " ", word.dataset.meaning);
  positionBubble(word);
}

// The bubble goes below the word if there is room, and never off the side of the screen.
function positionBubble(word) {
  const wordBox = word.getBoundingClientRect();
  const { style } = bubble();
  style.left = "0";
  style.top = "0";
  const bubbleBox = bubble().getBoundingClientRect();
  const centredLeft = (wordBox.left + wordBox.right - bubbleBox.width) / 2;
  const maxLeft = document.documentElement.clientWidth - bubbleBox.width - SCREEN_MARGIN_PX;
  const left = Math.max(SCREEN_MARGIN_PX, Math.min(centredLeft, maxLeft));
  const fitsBelow = wordBox.bottom + bubbleBox.height + SCREEN_MARGIN_PX <= innerHeight;
  const top = fitsBelow ? wordBox.bottom : wordBox.top - bubbleBox.height;
  style.left = `${left - bubbleBox.left}px`;
  style.top = `${top - bubbleBox.top}px`;
}

// A tap that closes a meaning does nothing else, so it can't give an answer by accident.
function onClick(click) {
  const word = click.target.closest("[data-meaning]");
  if (!word && !openWord()) return;
  click.stopPropagation();
  click.preventDefault();
  if (!word) closeMeaning();
  else if (click.detail < 2 || word !== openWord()) toggleMeaning(word);
}

function onKeyDown(event) {
  if (event.target.matches("[data-meaning]") && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    toggleMeaning(event.target);
  } else if (openWord() && event.key !== "Shift") {
    closeMeaning();
  }
}

addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);
addEventListener("resize", () => {
  if (openWord()) positionBubble(openWord());
});
