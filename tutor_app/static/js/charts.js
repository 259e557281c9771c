// Draws the server's Plotly figures. Plotly is fetched only when a page has one.
// A figure is in data-figure, and data-pick names the parameter that tapping a bar sets.
const RETRY_MS = 3000;
const CSS_VARIABLE = /var\((--[\w-]+)\)/g;

const drawnFigures = new WeakMap(); // the JSON that each chart was last drawn from
let plotlyLoad;
let retryTimer;

export async function drawCharts(root) {
  if (!root.querySelector("[data-figure]")) return;
  const hasPlotly = await loadPlotly();
  if (!hasPlotly) return;
  for (const chart of root.querySelectorAll("[data-figure]")) {
    const style = getComputedStyle(chart);
    const figure = chart.dataset.figure.replace(CSS_VARIABLE, (_, name) =>
      style.getPropertyValue(name).trim(),
    );
    if (drawnFigures.get(chart) === figure) continue;
    const isNew = !drawnFigures.has(chart);
    drawnFigures.set(chart, figure);
    const { data, layout } = JSON.parse(figure);
    layout.font = { family: style.fontFamily, size: parseFloat(style.fontSize) };
    await Plotly.react(chart, data, layout, { displayModeBar: false, responsive: true });
    if (isNew) chart.on("plotly_click", ({ points }) => announcePick(chart, points[0]));
  }
}

// Resolves to whether Plotly came. If it didn't, the charts then on the page are tried again shortly.
function loadPlotly() {
  plotlyLoad ??= new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = new URL("../vendor/plotly-basic.js", import.meta.url);
    script.onload = () => resolve(true);
    script.onerror = () => {
      script.remove();
      plotlyLoad = undefined;
      clearTimeout(retryTimer);
      retryTimer = setTimeout(() => drawCharts(document), RETRY_MS);
      resolve(false);
    };
    document.head.append(script);
  });
  return plotlyLoad;
}

// data-pick names the parameter that a tap on a point sets. controls.js sends it.
function announcePick(chart, point) {
  const parameter = chart.dataset.pick;
  if (!parameter) return;
  document.dispatchEvent(new CustomEvent("chart-pick", { detail: { [parameter]: point.customdata } }));
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => drawCharts(document));
