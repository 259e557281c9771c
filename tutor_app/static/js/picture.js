// Makes a PNG of a poster. The browser lays the poster out unseen, and each part is painted where it fell.
// Only plain boxes, text and our sprites are painted: WebKit won't reliably export a canvas that
// HTML was drawn on.
const SCALE = 2;
const WORD = /\S+/g;
const LETTER_WITH_MARKS = /.\p{Mark}*/gu;

const fontOf = (style) => `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;

// Takes a poster's HTML, and resolves to a Blob.
export async function posterToPng(html) {
  const stage = document.createElement("div");
  stage.className = "tutor poster-stage";
  stage.innerHTML = html;
  stage.setAttribute("aria-hidden", "true");
  writeOutCardText(stage);
  document.body.append(stage);
  try {
    await loadFonts(stage);
    return await paintToPng(stage.firstElementChild);
  } finally {
    stage.remove();
  }
}

// The styles write a card's rank and question mark in pseudo-elements, which can't be measured.
function writeOutCardText(stage) {
  for (const rank of stage.querySelectorAll("[data-rank]")) rank.textContent = rank.dataset.rank;
  for (const card of stage.querySelectorAll(".assumed")) {
    card.insertAdjacentHTML("beforeend", '<span class="doubt">?</span>');
  }
}

function loadFonts(stage) {
  const fonts = new Set();
  for (const element of stage.querySelectorAll("*")) fonts.add(fontOf(getComputedStyle(element)));
  return Promise.all([...fonts].map((font) => document.fonts.load(font, stage.textContent)));
}

function paintToPng(poster) {
  const { x, y, width, height } = poster.getBoundingClientRect();
  const canvas = document.createElement("canvas");
  canvas.width = width * SCALE;
  canvas.height = height * SCALE;
  const context = canvas.getContext("2d");
  context.scale(SCALE, SCALE);
  context.translate(-x, -y);
  paintElement(context, poster);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("No picture"))));
  });
}

function paintElement(context, element) {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.visibility === "hidden") return;
  if (element.matches("svg")) {
    paintSprite(context, element, style);
    return;
  }
  paintBox(context, element.getBoundingClientRect(), style);
  for (const child of element.childNodes) {
    if (child instanceof Element) paintElement(context, child);
    else if (child instanceof Text) paintText(context, child, style);
  }
}

// ---- Boxes ----

function paintBox(context, box, style) {
  const outline = roundedRectangle(box, style);
  context.fillStyle = style.backgroundColor;
  context.fill(outline);
  if (style.outlineStyle === "none") return;
  context.strokeStyle = style.outlineColor;
  context.lineWidth = parseFloat(style.outlineWidth);
  context.stroke(outline);
}

// Safari 15 has no roundRect.
function roundedRectangle({ left, top, right, bottom, width, height }, style) {
  const radius = (cssLength) => Math.min(parseFloat(cssLength), width / 2, height / 2);
  const path = new Path2D();
  path.moveTo(left + width / 2, top);
  path.arcTo(right, top, right, bottom, radius(style.borderTopRightRadius));
  path.arcTo(right, bottom, left, bottom, radius(style.borderBottomRightRadius));
  path.arcTo(left, bottom, left, top, radius(style.borderBottomLeftRadius));
  path.arcTo(left, top, right, top, radius(style.borderTopLeftRadius));
  path.closePath();
  return path;
}

// ---- Sprites ----

const targetOf = (use) => document.querySelector(use.getAttribute("href"));

function paintSprite(context, svg, style) {
  const symbol = targetOf(svg.querySelector("use"));
  const { x, y, width } = svg.getBoundingClientRect();
  const symbolWidth = symbol.getAttribute("viewBox").split(" ")[2];
  const scale = width / symbolWidth;
  const resolveColour = (colour) => (colour.toLowerCase() === "currentcolor" ? style.color : colour);
  context.save();
  context.transform(scale, 0, 0, scale, x, y);
  context.lineCap = "round";
  context.lineJoin = "round";
  context.globalAlpha = style.opacity;
  paintShape(context, symbol, {
    fill: resolveColour(style.fill),
    stroke: resolveColour(style.stroke),
    strokeWidth: style.strokeWidth,
  });
  context.restore();
}

// Paints a path, a circle, a group or a use of another shape. Its own attributes override the inherited ink.
function paintShape(context, shape, inheritedInk) {
  const ink = {
    fill: shape.getAttribute("fill") ?? inheritedInk.fill,
    stroke: shape.getAttribute("stroke") ?? inheritedInk.stroke,
    strokeWidth: shape.getAttribute("stroke-width") ?? inheritedInk.strokeWidth,
  };
  context.save();
  if (shape.hasAttribute("transform")) {
    const { a, b, c, d, e, f } = shape.transform.baseVal.getItem(0).matrix;
    context.transform(a, b, c, d, e, f);
  }
  const path = new Path2D(shape.getAttribute("d") ?? "");
  if (shape.matches("circle")) {
    const number = (attribute) => Number(shape.getAttribute(attribute));
    path.arc(number("cx"), number("cy"), number("r"), 0, 2 * Math.PI);
  }
  context.fillStyle = ink.fill;
  context.strokeStyle = ink.stroke;
  context.lineWidth = parseFloat(ink.strokeWidth);
  if (ink.fill !== "none") context.fill(path);
  if (ink.stroke !== "none") context.stroke(path);
  const parts = shape.matches("use") ? [targetOf(shape)] : shape.children;
  for (const part of parts) paintShape(context, part, ink);
  context.restore();
}

// ---- Text ----

// Paints whole words at a time, so that the letters of Indian scripts join.
function paintText(context, node, style) {
  context.font = fontOf(style);
  context.fillStyle = style.color;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText("x");
  for (const match of node.data.matchAll(WORD)) {
    for (const { text, box } of splitAtLineEnds(node, match.index, match[0])) {
      const baseline = box.top + (box.height + ascent - descent) / 2;
      context.fillText(text, box.left, baseline, box.width + 1);
    }
  }
}

// Returns a word's text and box on each line that it reaches. `start` is its offset in the text node.
function splitAtLineEnds(node, start, word) {
  const range = new Range();
  const parts = [];
  let offset = start;
  range.setStart(node, start);
  for (const letter of word.match(LETTER_WITH_MARKS)) {
    range.setEnd(node, offset + letter.length);
    const part = parts.at(-1);
    const box = boxOnLastLine(range);
    const isOnSameLine = part && box.top < part.box.top + part.box.height / 2;
    if (isOnSameLine) {
      part.text += letter;
      part.box = box;
    } else {
      range.setStart(node, offset);
      parts.push({ text: letter, box: boxOnLastLine(range) });
    }
    offset += letter.length;
  }
  return parts;
}

// Returns the box that a range covers on the last line that it reaches.
function boxOnLastLine(range) {
  const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
  const last = boxes.at(-1) ?? range.getBoundingClientRect();
  const onLastLine = [last, ...boxes.filter((box) => box.top > last.top - last.height / 2)];
  const left = Math.min(...onLastLine.map((box) => box.left));
  const right = Math.max(...onLastLine.map((box) => box.right));
  return { left, top: last.top, height: last.height, width: right - left };
}
