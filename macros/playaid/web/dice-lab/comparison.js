// Several sets of odds side by side, as a chart and as a table.

import { html, nothing, svg } from "lit-html";
import { numeral, t } from "playaid/words/strings.js";

/** @typedef {"exactly" | "at_least" | "at_most"} Mode */
/** @typedef {Measure & {rows: NonNullable<Measure["rows"]>, text: string, place: number}} Series */

const [WIDTH, HEIGHT, LEFT, BOTTOM, TOP] = [440, 240, 44, 26, 12];
const MOST_LABELS = 12;
const MOST_ROWS = 400;
const MOST_DOTS = 40;

/**
 * Sorts series into groups that can share an axis.
 * @param {Series[]} series
 */
export function comparable(series) {
  /** @type {Series[][]} */
  const groups = [];
  for (const one of series) {
    const fits = (/** @type {Series[]} */ group) => {
      if (one.numeric || group[0].numeric) return one.numeric === group[0].numeric;
      const axis = axisOf([...group, one]);
      const places = one.rows.map(({ result }) => axis.indexOf(result));
      return places.every((place, nth) => !nth || place > places[nth - 1]);
    };
    const group = groups.find(fits);
    if (group) group.push(one);
    else groups.push([one]);
  }
  return groups;
}

/**
 * All results, from the lowest or worst. A name that is new follows the one before it in its chart.
 * @param {Series[]} series
 */
function axisOf(series) {
  const charts = series.map(({ rows }) => rows.map(({ result }) => result));
  if (series[0].numeric) return [...new Set(charts.flat())].sort((one, other) => +one - +other);
  /** @type {string[]} */
  const axis = [];
  for (const chart of charts) {
    const shared = chart.find((result) => axis.includes(result));
    let next = shared === undefined ? axis.length : axis.indexOf(shared);
    for (const result of chart) {
      if (!axis.includes(result)) axis.splice(next, 0, result);
      next = axis.indexOf(result) + 1;
    }
  }
  return axis;
}

/**
 * Every result of any series, and each series' chance of it.
 * @param {Series[]} series
 * @param {Mode} mode
 */
function align(series, mode) {
  const results = axisOf(series);
  const chances = series.map(({ rows, numeric }) => {
    const known = new Map(rows.map((row) => [row.result, row]));
    let below = 0;
    return results.map((result) => {
      const row = known.get(result);
      below = row?.at_most ?? below;
      // A total that one series cannot give still lies above or below those that it can.
      return (
        row?.[mode] ?? (numeric ? { exactly: 0, at_most: below, at_least: 1 - below }[mode] : NaN)
      );
    });
  });
  return { results, chances };
}

/** @param {number} chance */
function percent(chance) {
  if (!(chance > 1e-12)) return "–";
  const shown = numeral(Math.max(chance, 0.0001), { style: "percent", minimumFractionDigits: 2 });
  return chance < 0.00005 ? `<${shown}` : shown;
}

/**
 * @param {Series[]} series
 * @param {Mode} mode
 */
export function chart(series, mode) {
  const { results, chances } = align(series, mode);
  const peak = chances.flat().reduce((most, chance) => Math.max(most, chance || 0), 0);
  const top =
    [0.02, 0.04, 0.08, 0.12, 0.16, 0.2, 0.4, 0.6, 0.8].find((round) => round >= peak) ?? 1;
  const spots = results.map((result, place) => (series[0].numeric ? Number(result) : place));
  const [first, span] = [spots[0], spots[spots.length - 1] - spots[0]];
  const x = (/** @type {number} */ place) =>
    LEFT + 24 + (span ? (spots[place] - first) / span : 0.5) * (WIDTH - LEFT - 56);
  const y = (/** @type {number} */ chance) => TOP + (1 - chance / top) * (HEIGHT - BOTTOM - TOP);
  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (part) => svg`<line x1=${LEFT} x2=${WIDTH} y1=${y(part * top)} y2=${y(part * top)} />
      <text x=${LEFT - 6} y=${y(part * top) + 4} text-anchor="end">${numeral(part * top, { style: "percent", maximumFractionDigits: 1 })}</text>`,
  );
  const gap = Math.max(WIDTH / MOST_LABELS, ...results.slice(-12).map(({ length }) => length * 7));
  let labelled = -Infinity;
  const labels = results.map((result, place) => {
    if (x(place) - labelled < gap) return nothing;
    labelled = x(place);
    return svg`<text x=${x(place)} y=${HEIGHT - 6} text-anchor="middle">${result}</text>`;
  });
  const lines = series.map((one, which) => {
    const points = chances[which].flatMap((chance, place) =>
      (mode === "exactly" ? chance > 0 : chance >= 0) ? [[x(place), y(chance)]] : [],
    );
    const dots = points.length > MOST_DOTS ? [] : points;
    return svg`<g data-series=${one.place}>
      <polyline points=${points.join(" ")} />
      ${dots.map(([cx, cy]) => svg`<circle cx=${cx} cy=${cy} r="3" />`)}
    </g>`;
  });
  return html`<svg class="pa-plot" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${t("lab.chart")}>
    ${grid}${labels}${lines}
  </svg>`;
}

/**
 * @param {Series[]} series
 * @param {Mode} mode
 */
export function table(series, mode) {
  const { results, chances } = align(series, mode);
  // Only a long series is thinned, so that a short one beside it keeps all of its rows.
  const steps = series.map(({ rows }) => Math.ceil(rows.length / MOST_ROWS));
  const shown = new Set(
    series.flatMap(({ rows }, which) =>
      rows.filter((_, nth) => nth % steps[which] === 0).map((it) => it.result),
    ),
  );
  /** @param {string} name @param {string[]} cells */
  const row = (name, cells) =>
    html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  const cellsAt = (/** @type {number} */ place) => chances.map((each) => percent(each[place]));
  const means = series.map(({ mean }) => numeral(mean ?? 0, { maximumFractionDigits: 3 }));
  const cutOff = series.filter(({ cut_off }) => cut_off);
  return html`<div class="pa-scroll" tabindex="0">
      <table class="pa-grid">
        <thead>
          <tr>
            <th>${t(`lab.${mode}`)}</th>
            ${series.map(({ text, place }) => html`<th data-series=${place}><i class="pa-swatch"></i> ${text}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${series[0].numeric ? row(t("lab.mean"), means) : nothing}
          ${results.map((result, place) => (shown.has(result) ? row(result, cellsAt(place)) : nothing))}
        </tbody>
      </table>
    </div>
    ${steps.map((step, which) => (step > 1 ? html`<small>${series[which].text}: ${t("lab.thinned", { step })}</small> ` : nothing))}
    ${cutOff.map(
      ({ text, cut_off }) =>
        html`<small>${t("lab.cut-off", { text, chance: cut_off?.toExponential(1) })}</small>`,
    )}`;
}
