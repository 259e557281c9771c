// Animates the steps of a round on the table: the deal, the moves, the show and the win.
// Even a pause is an animation, so cancelling the table's animations stops everything.
const ALL_MOVES_MS = 4800; // for all the moves between two taps, however many
const MIN_MOVE_MS = 190;
const MAX_MOVE_MS = 620;
const OWN_MOVE_MS = 340;
const DEAL_MS = 950;
const CARD_FLIGHT_MS = 240;
const HALF_FLIP_MS = 130; // each half of turning a card over
const SHOW_MS = 1300; // to read the hands at a show
const WIN_MS = 650;
const RESULT_MS = 900; // before the table gives way to the review

const pause = (scene, duration) => scene.animate(null, duration).finished;
const playerAt = (scene, seat) => scene.querySelector(`.at-${seat.place}`);
const potOf = (scene) => scene.querySelector(".pot .sum");

export function parseElement(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

function appendSpan(parent, className) {
  const span = document.createElement("span");
  span.className = className;
  parent.append(span);
  return span;
}

function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

// Plays each step on the scene, and adds its sentence to the story.
export async function playSteps(steps, scene, story, coversPage) {
  const moveDuration = Math.min(MAX_MOVE_MS, Math.max(MIN_MOVE_MS, ALL_MOVES_MS / steps.length));
  for (const step of steps) {
    appendSpan(story, "").textContent = `${step.told} `;
    story.scrollTop = story.scrollHeight;
    if (step.kind === "deal") await playDeal(scene, step);
    else if (step.kind === "open") await playShow(scene, step);
    else if (step.kind === "wins") await playWin(scene, step);
    else await playMoves(scene, step, step === steps[0] ? OWN_MOVE_MS : moveDuration);
  }
  if (coversPage || steps.at(-1).kind === "wins") await pause(scene, RESULT_MS);
}

// The seats come in the order of dealing, and the dealer is the last.
async function playDeal(scene, { seats, pot }) {
  scene.classList.add("undealt");
  const hands = seats.map((seat) => [...redrawPlayer(scene, seat).querySelectorAll(".card")]);
  const boots = seats.map((seat) =>
    throwChips(scene, playerAt(scene, seat), potOf(scene), CARD_FLIGHT_MS * 1.4),
  );
  await Promise.all(boots);
  redrawPot(scene, pot);
  scene.classList.remove("undealt");

  const cards = []; // one to each player in turn
  for (const index of hands[0].keys()) cards.push(...hands.map((hand) => hand[index]));
  const origin = centreOf(scene.querySelector(".player:has(.dealer)") ?? potOf(scene));
  const interval = Math.min(95, DEAL_MS / cards.length);
  await Promise.all(cards.map((card, index) => dealCard(card, origin, index * interval)));
}

function dealCard(card, origin, delay) {
  const end = centreOf(card);
  const start = `translate(${origin.x - end.x}px, ${origin.y - end.y}px) rotate(-140deg) scale(0.7)`;
  const keyframes = [
    { transform: start, opacity: 0 },
    { opacity: 1, offset: 0.15 },
    { transform: "none", opacity: 1 },
  ];
  return card.animate(keyframes, { duration: CARD_FLIGHT_MS, delay, easing: "ease-out", fill: "backwards" })
    .finished;
}

async function playMoves(scene, { seats, pot }, duration) {
  highlightSeats(scene, []);
  const moves = seats.map((seat) => playMove(scene, seat, duration));
  const potFilled = Promise.all(moves).then(() => redrawPot(scene, pot));
  await Promise.all([potFilled, pause(scene, duration)]);
}

async function playMove(scene, seat, duration) {
  const player = await redrawAndFlip(scene, seat);
  player.classList.add("on-turn");
  if (player.matches(".packed")) {
    const fade = { opacity: [1, 0.45], transform: ["scale(1.2)", "none"] };
    player.querySelector(".cards").animate(fade, duration);
  }
  showCall(player, seat, Math.max(duration * 1.6, 700));
  if (seat.pays) await throwChips(scene, player, potOf(scene), duration * 0.7, seat.raises ? 3 : 1);
}

async function playShow(scene, { seats }) {
  for (const call of scene.querySelectorAll(".call")) call.remove();
  const flips = seats.map(async (seat) => {
    const player = await redrawAndFlip(scene, seat);
    showCall(player, seat);
  });
  await Promise.all(flips);
  highlightSeats(scene, seats);
  await pause(scene, SHOW_MS);
}

async function playWin(scene, { seats }) {
  const [seat] = seats;
  highlightSeats(scene, [seat]);
  await throwChips(scene, potOf(scene), playerAt(scene, seat), WIN_MS * 0.7, 6);
  potOf(scene).classList.add("emptied");
  const player = redrawPlayer(scene, seat);
  player.classList.add("winner");
  showCall(player, seat);
  await pause(scene, WIN_MS * 0.3);
}

function highlightSeats(scene, seats) {
  const highlighted = seats.map((seat) => playerAt(scene, seat));
  for (const player of scene.querySelectorAll(".player")) {
    player.classList.toggle("on-turn", highlighted.includes(player));
  }
}

// Returns the player's new element.
function redrawPlayer(scene, seat) {
  const player = parseElement(seat.html);
  player.classList.remove("on-turn");
  playerAt(scene, seat).replaceWith(player);
  return player;
}

// Redraws a player, and turns the cards over if they were face down and no longer are.
async function redrawAndFlip(scene, seat) {
  const backs = [...playerAt(scene, seat).querySelectorAll(".card.back")];
  const turnsFaceUp = backs.length > 0 && parseElement(seat.html).querySelector("[data-card]");
  if (!turnsFaceUp) return redrawPlayer(scene, seat);
  await halfFlip(backs, ["none", "scaleX(0)"], "forwards");
  const player = redrawPlayer(scene, seat);
  await halfFlip([...player.querySelectorAll(".card")], ["scaleX(0)", "none"], "backwards");
  return player;
}

function halfFlip(cards, transform, fill) {
  const flips = cards.map((card, index) => {
    const timing = { duration: HALF_FLIP_MS, delay: index * 45, fill };
    return card.animate({ transform }, timing).finished;
  });
  return Promise.all(flips);
}

// Shows what a player says. With no duration, the words stay.
function showCall(player, { says, raises }, duration) {
  if (!says) return;
  const call = appendSpan(player, raises ? "call raised" : "call");
  call.innerHTML = says;
  call.animate({ transform: ["scale(0.5)", "none"] }, { duration: 120, easing: "ease-out" });
  if (duration) call.animate({ opacity: [1, 0] }, { delay: duration, duration: 150, fill: "forwards" });
  else call.classList.add("stays");
}

function redrawPot(scene, html) {
  const oldAmount = potOf(scene).textContent;
  scene.querySelector(".pot").replaceWith(parseElement(html));
  const pot = potOf(scene);
  if (pot.textContent !== oldAmount) pot.animate({ transform: ["scale(1.18)", "none"] }, 180);
}

// Throws `count` chips from one element of the scene to another.
async function throwChips(scene, from, to, duration, count = 1) {
  const sceneBox = scene.getBoundingClientRect();
  const transform = [from, to].map((element) => {
    const { x, y } = centreOf(element);
    return `translate(${x - sceneBox.left}px, ${y - sceneBox.top}px)`;
  });
  const flights = Array.from({ length: count }, async (_, index) => {
    const chip = appendSpan(scene, "thrown-chip");
    const timing = { duration, delay: (index * duration) / 8, easing: "ease-in-out" };
    await chip.animate({ transform, opacity: [1, 1] }, timing).finished;
    chip.remove();
  });
  await Promise.all(flights);
}
