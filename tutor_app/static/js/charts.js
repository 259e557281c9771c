// Draws the server's Plotly figures. Plotly is fetched only when a page has one.
const drawn = new WeakMap();
let loading;

function loadPlotly() {
  loading ??= new Promise((onload, fail) => {
    const src = new URL("../vendor/plotly.js", import.meta.url);
    const onerror = (error) => {
      loading = undefined;
      fail(error);
    };
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
  return loading;
}

export async function drawCharts(root) {
  if (!root.querySelector("[data-figure]")) return;
  await loadPlotly();
  for (const chart of root.querySelectorAll("[data-figure]")) {
    const style = getComputedStyle(chart);
    const text = chart.dataset.figure.replace(/var\((--[\w-]+)\)/g, (_, name) => style.getPropertyValue(name).trim());
    if (drawn.get(chart) === text) continue;
    const isNew = !drawn.has(chart);
    drawn.set(chart, text);
    const { data, layout } = JSON.parse(text);
    layout.font = { family: style.fontFamily, size: parseFloat(style.fontSize) };
    await Plotly.react(chart, data, layout, { displayModeBar: false, responsive: true });
    if (isNew) chart.on("plotly_click", ({ points }) => pick(chart, points[0]));
  }
}

function pick({ dataset }, point) {
  if (!dataset.pick) return;
  document.dispatchEvent(new CustomEvent("chart-pick", { detail: { [dataset.pick]: point.customdata } }));
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => drawCharts(document));
