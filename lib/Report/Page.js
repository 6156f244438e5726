// Draws the HTML report from its JSON. Text from the input only ever becomes a
// text node, so that no name can be markup.
"use strict";

const byId = (id) => document.getElementById(id);
const { reports } = JSON.parse(byId("data").textContent);
const views = reports.flatMap((report) =>
  report.functions.map((func, index) => ({ target: report.target, func, index })));
// Laying out thousands of rows at once takes seconds.
const pageSize = 100;
const leastPlottedShare = 0.001;
const frame = { left: 96, right: 930, top: 22, bottom: 394 };
let view, columns, rows, page, order, picked, points;

function fill(node, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);
const draw = (tag, attributes, ...children) => byId("plot").appendChild(
  fill(document.createElementNS(byId("plot").namespaceURI, tag), attributes, children));

function quantity(value, unit) {
  if (value == null) return "-";
  if (value === 0) return `0 ${unit}`;
  const rounded = Number(value.toPrecision(3));
  const step = Math.max(-4, Math.min(6, Math.floor(Math.log10(rounded) / 3 + 1e-9)));
  const prefix = ["p", "n", "\u00b5", "m", "", "k", "M", "G", "T", "P", "E"][step + 4];
  return `${Number((rounded / 1000 ** step).toPrecision(3))} ${prefix}${unit}`;
}
const seconds = (value) => quantity(value, "s");
const listParts = (parts, format) => Object.entries(parts).filter(([, part]) => part > 0)
  .sort((a, b) => b[1] - a[1]).map(([name, part]) => `${name} ${format(part)}`).join(", ");
const memoryOf = (func) => quantity(func.working_bytes == null ? null
  : func.weight_bytes + func.input_bytes + func.working_bytes, "B");
const percent = (value) => (Number.isFinite(value) ? `${(100 * value).toFixed(1)}%` : "-");
const count = (of, key, unit) => of[`${key}_formula`] ?? quantity(of[key], unit);
const placeOf = (op) => op.module || op.loc.slice(op.loc.lastIndexOf("/") + 1);
const nameOf = (op) =>
  (op.op === "linalg.generic" ? `generic ${op.kind}` : op.op.replace(/.*\.(cond_)?br$/, "loop"));

/** Adds up the `keys` of the rows that `keyOf` does not tell apart. */
function fold(rows, keyOf, keys) {
  const folded = new Map();
  for (const row of rows) {
    const first = folded.get(keyOf(row));
    if (!first) folded.set(keyOf(row), { ...row });
    else for (const key of keys) first[key] += row[key];
  }
  return [...folded.values()];
}

/** A model's layers repeat its ops, so those of a module are one row. */
function foldOps(func) {
  if (!func.modules.length) return func.ops;
  const modules = new Map(func.kernels.flatMap((kernel) => kernel.ops.map((op) => [op, kernel.module])));
  const ops = func.ops.map((op, index) => ({ ...op, module: modules.get(index) }));
  return fold(ops, (op) => (op.measured_s ? op : [op.op, op.module, op.signature, op.flops, op.bytes].join()),
    ["executions", "flops", "bytes", "time_s"]);
}

const opColumns = [
  { title: "share", key: "time_s",
    show: (op) => percent((op.time_s ?? NaN) / view.func.time_s) },
  { title: "time", key: "time_s", show: (op) => seconds(op.time_s) },
  { title: "bound", key: "bound", isText: true, show: (op) => op.crossover ?? op.bound ?? "-" },
  { title: "flops", key: "flops", show: (op) => count(op, "flops", "FLOP") },
  { title: "bytes", key: "bytes",
    show: (op) => (op.approximate ? "~" : "") + count(op, "bytes", "B") },
  { title: "FLOP/B", key: "intensity", show: (op) => op.intensity?.toFixed(1) ?? "-" },
  { title: "runs", key: "executions", show: (op) => op.executions_formula ?? `${op.executions}` },
  { title: "measured", key: "measured_s", isMeasured: true, show: (op) => seconds(op.measured_s) },
  { title: "achieved flops", key: "achieved_flops_per_s", isMeasured: true,
    show: (op) => quantity(op.achieved_flops_per_s, "FLOP/s") },
  { title: "achieved bytes", key: "achieved_bytes_per_s", isMeasured: true,
    show: (op) => quantity(op.achieved_bytes_per_s, "B/s") },
  { title: "of roof", key: "roof_share", isMeasured: true, show: (op) => percent(op.roof_share) },
  { title: "op", isText: true, show: nameOf },
  { title: "at", isText: true, show: placeOf },
  { title: "operands", isText: true, show: (op) => op.signature },
];

function showDetails(op, event) {
  const lines = columns.filter((column) => column.key && (!column.isMeasured || op.measured_s))
    .map((column) => `${column.title}: ${column.show(op)}`);
  const box = byId("details");
  box.replaceChildren(html("b", {}, nameOf(op)), ["", op.loc, op.signature, ...lines,
    ...isRun(view.func) ? describeRunRow(op) : []].join("\n"));
  box.hidden = false;
  const place = (at, size, room) => `${Math.max(0, at + 14 + size > room ? at - 14 - size : at + 14)}px`;
  box.style.left = "0";
  box.style.left = place(event.clientX, box.offsetWidth, innerWidth);
  box.style.top = place(event.clientY, box.offsetHeight, innerHeight);
}

function showRing(op) {
  const point = points.get(op);
  if (byId("ring"))
    fill(byId("ring"), point ? { cx: point.cx, cy: point.cy, r: point.r + 3 } : { r: 0 }, []);
}

function pick(op) {
  picked = op;
  page = Math.floor(rows.indexOf(op) / pageSize);
  showRows();
  showRing(op);
}

function linkToRow(mark, op) {
  mark.onmousemove = (event) => showDetails(op, event);
  mark.onmouseleave = () => (byId("details").hidden = true);
  mark.onclick = () => {
    pick(op);
    document.querySelector("tr.picked").scrollIntoView({ block: "center" });
  };
}

/** A log scale over whole decades that holds `values`. */
function makeScale(values, from, to) {
  const logs = values.map(Math.log10);
  const low = Math.floor(logs.reduce((a, b) => Math.min(a, b)) - 0.1);
  const high = Math.ceil(logs.reduce((a, b) => Math.max(a, b)) + 0.1);
  const scale = (value) => from + ((Math.log10(value) - low) / (high - low)) * (to - from);
  const ticks = [];
  for (let power = low; power <= high; power += Math.ceil((high - low) / 10))
    ticks.push(Number(`1e${power}`));
  return Object.assign(scale, { ticks, least: 10 ** low });
}

function drawAxes(x, y) {
  const { left, right, top, bottom } = frame;
  for (const tick of x.ticks) {
    draw("line", { class: "grid", x1: x(tick), x2: x(tick), y1: top, y2: bottom });
    draw("text", { x: x(tick), y: bottom + 18, "text-anchor": "middle" }, `${tick}`);
  }
  for (const tick of y.ticks) {
    draw("line", { class: "grid", x1: left, x2: right, y1: y(tick), y2: y(tick) });
    draw("text", { x: left - 8, y: y(tick) + 4, "text-anchor": "end" }, quantity(tick, "FLOP/s"));
  }
  draw("text", { x: (left + right) / 2, y: bottom + 38, "text-anchor": "middle" },
    "Arithmetic intensity (FLOP/B)");
}

function drawRoofs(x, y, bandwidth) {
  let labelY = 0;
  for (const roof of [...view.func.roofs].sort((a, b) => b.flops_per_s - a.flops_per_s)) {
    const peak = roof.flops_per_s;
    const start = Math.max(x.least, y.least / bandwidth);
    draw("path", { class: "roof", d: `M${x(start)},${y(start * bandwidth)} ` +
      `L${x(peak / bandwidth)},${y(peak)} H${frame.right}` });
    labelY = Math.max(labelY + 15, y(peak) + 4);
    draw("text", { class: "roof-name", x: frame.right + 6, y: labelY },
      `${roof.unit} ${roof.type}, ${quantity(peak, "FLOP/s")}`);
  }
}

function showPlot() {
  const { func, target } = view;
  // A run's points are where they were measured. Its shortest would stretch the axes.
  const timeOf = (op) => (isRun(func) ? op.measured_s : op.time_s);
  const least = isRun(func) ? leastPlottedShare * func.counted_s : 0;
  const timed = view.ops.filter((op) => timeOf(op) > least).sort((a, b) => timeOf(b) - timeOf(a));
  const canPlot = timed.length > 0;
  points = new Map();
  byId("plot").replaceChildren();
  byId("plot").style.display = canPlot ? "" : "none";
  byId("legend").textContent = isRun(func) ? ""
    : "No op has a time to plot: that takes a chip (--target) and sizes (--bind).";
  if (!canPlot) return;

  const bandwidth = target.bytes_per_s;
  const peaks = func.roofs.length ? func.roofs.map((roof) => roof.flops_per_s) : [bandwidth];
  const measured = [func, ...isRun(func) ? [] : timed].filter((of) => of.achieved_flops_per_s > 0);
  const x = makeScale([...timed.map((op) => op.intensity).filter((value) => value > 0),
    ...peaks.map((peak) => peak / bandwidth)], frame.left, frame.right);
  const y = makeScale([...timed.filter((op) => op.flops > 0).map((op) => op.flops / timeOf(op)),
    ...measured.map((of) => of.achieved_flops_per_s), ...peaks], frame.bottom, frame.top);
  drawAxes(x, y);
  drawRoofs(x, y, bandwidth);

  // Log axes have no place for zero or infinity, so those go at the edges.
  const placeX = (of) => (of.flops === 0 ? frame.left + 20 : of.intensity ? x(of.intensity) : frame.right);
  for (const op of timed) {
    const point = { cx: placeX(op), cy: op.flops ? y(op.flops / timeOf(op)) : frame.bottom - 20,
      r: Math.max(2.5, 16 * Math.sqrt(timeOf(op) / timeOf(timed[0]))) };
    points.set(op, point);
    linkToRow(draw("circle", { ...point, class: `op ${op.limit === "cache" ? "cache" : op.bound}${op.flops ? "" : " no-flops"}` }), op);
  }
  for (const of of measured) {
    const [atX, atY] = [placeX(of), y(of.achieved_flops_per_s)];
    if (of !== func)
      draw("line", { class: "measured", x1: atX, x2: atX, y1: points.get(of).cy, y2: atY });
    const mark = draw("path", { class: "measured", d: `M${atX},${atY - 7} l7,7 -7,7 -7,-7z` });
    if (of === func) draw("text", { x: atX + 11, y: atY + 4 }, isRun(func) ? "whole run" : "whole function");
    else linkToRow(mark, of);
  }
  draw("circle", { id: "ring", r: 0 });

  const untimed = func.ops.filter((op) => op.time_s == null).length;
  byId("legend").replaceChildren(
    html("span", { class: "memory" }, "\u25cf memory-bound "),
    html("span", { class: "compute" }, "\u25cf compute-bound "),
    html("span", { class: "cache" }, timed.some((op) => op.limit === "cache") ? "\u25cf in cache " : ""),
    html("span", { class: "measured" }, measured.length && !isRun(func) ? "\u25c6 measured " : ""),
    timed.some((op) => !op.flops) ? "\u25cb no flops " : "",
    `\u00b7 Area shows time. The slope is ${quantity(bandwidth, "B/s")}.`,
    isRun(func) ? ` Points are measured, and those under ${percent(leastPlottedShare)} of the time are left out.` : "",
    untimed ? ` Left out for unknown sizes: ${untimed} of the ops.` : "");
}

function sortRows(column) {
  const isAscending = order?.column === column ? !order.isAscending : Boolean(column.isText);
  order = { column, isAscending };
  const compare = column.isText ? new Intl.Collator("en", { numeric: true }).compare : (a, b) => a - b;
  const valueOf = (op) => (column.isText ? column.show(op) : op[column.key] ?? -1);
  rows = [...view.ops].sort((a, b) => (isAscending ? 1 : -1) * compare(valueOf(a), valueOf(b)));
  page = 0;
  showRows();
}

function showRows() {
  const isMeasured = rows.some((op) => op.measured_s);
  const shown = columns.filter((column) => isMeasured || !column.isMeasured);
  const styleOf = (column) => ({ class: column.isText ? "text" : "" });
  const head = shown.map((column) => {
    const cell = html("th", styleOf(column), html("button", {}, column.title));
    if (column === order.column) cell.ariaSort = order.isAscending ? "ascending" : "descending";
    cell.onclick = () => sortRows(column);
    return cell;
  });
  const [first, last] = [page * pageSize, Math.min(rows.length, (page + 1) * pageSize)];
  const body = rows.slice(first, last).map((op) => {
    const row = html("tr", { class: op === picked ? "picked" : "" }, ...shown.map((column) =>
      html("td", { ...styleOf(column), title: column.show(op) }, column.show(op))));
    row.onmouseenter = () => showRing(op);
    row.onmouseleave = () => showRing(picked);
    row.onclick = () => {
      pick(op);
      byId("plot").scrollIntoView({ block: "nearest" });
    };
    return row;
  });
  byId("ops").replaceChildren(html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body));
  byId("ops").closest("section").hidden = rows.length === 0;
  byId("range").textContent = `${first + 1} to ${last} of ${rows.length}`;
  byId("previous").disabled = first === 0;
  byId("next").disabled = last === rows.length;
}

/** Where the constants of the costliest part of a prediction come from. */
function describeFit(func, target) {
  const [part] = Object.entries(func.predicted_by_part).sort((a, b) => b[1] - a[1])[0] ?? [];
  return part ? `${part}: ${target.fitted[part].summary}` : "";
}

function showTotals() {
  const { func, target } = view;
  const card = (title, time, detail) => html("div", {},
    title + (func.partial ? " (partial)" : ""), html("b", {}, seconds(time)), detail);
  const calibration = (text) => (target?.calibrated === false ? "not calibrated on this chip" : text);
  const written = card("As written", func.time_s, `${count(func, "flops", "FLOP")}, ${count(func, "bytes", "B")}`);
  const fused = card("Fully fused", func.fused_time_s,
    (func.fused_approximate ? "~" : "") + count(func, "fused_bytes", "B"));
  byId("totals").replaceChildren(...func.runtime
    ? [card("Predicted", func.predicted_s, func.predicted_s == null ? "the notes say which kernels have no price"
      : `${func.runtime}, ${func.predicted_limit}-bound; ${describeFit(func, target)}`),
      fused, written]
    : [written, fused, card("With library kernels", func.estimate_s, calibration("launches included"))]);
  if (func.runtime && func.working_bytes != null)
    fused.after(html("div", {}, "Memory", html("b", {}, memoryOf(func)), func.fits == null ? "" :
      `${func.fits ? "fits" : "does not fit"} in ${quantity(target.memory_bytes, "B")}`));
  if (func.wall_s != null && func.advice.some((advice) => advice.kind === "cuda-graph"))
    byId("totals").prepend(card("Wall time", func.wall_s,
      `the host holds the step back; a CUDA graph would save ${seconds(func.wall_s - func.predicted_s)}`));
  if (func.predicted_by_phase?.backward > 0)
    fused.before(html("div", {}, "By phase", html("br"), listParts(func.predicted_by_phase, seconds)));
  if (["optimizer", "gradients", "cache"].some((role) => func.memory_by_role?.[role] > 0))
    written.before(html("div", {}, "At the peak", html("br"), listParts(func.memory_by_role, (bytes) => quantity(bytes, "B"))));
  if (func.link_bytes)
    fused.before(card("In collectives", func.collective_s, `${quantity(func.link_bytes, "B")} sent`));
  if (func.host_link_bytes !== 0)
    byId("totals").append(html("div", {}, "Host link", html("b", {}, count(func, "host_link_bytes", "B"))));
  if (func.measured_s)
    byId("totals").append(card("Measured", func.measured_s,
      `${quantity(func.achieved_flops_per_s, "FLOP/s")}, ${quantity(func.achieved_bytes_per_s, "B/s")}, ` +
      `${percent(func.roof_share)} of the roof, MFU ${percent(func.mfu ?? NaN)}`));
}

function showChips() {
  const row = (tag, title, show) => html("tr", {}, html("th", { class: "text" }, title),
    ...reports.map((report) => html(tag, {}, show(report.functions[view.index], report.target))));
  byId("chips").closest("section").hidden = false;
  byId("chips").replaceChildren(
    row("th", "", (func, target) => target.name),
    row("td", view.func.runtime ? "Predicted" : "With library kernels", (func, target) =>
      seconds(func.predicted_s)),
    ...view.func.runtime ? [row("td", "Constants", describeFit)] : [],
    row("td", "As written", (func) => seconds(func.time_s)),
    row("td", "Fully fused", (func) => seconds(func.fused_time_s)),
    row("td", "Fits", (func) => (func.fits == null ? "-" : func.fits ? "yes" : "no")),
    row("td", "Bound", (func) => (func.runtime ? func.predicted_limit : func.bound) ?? "-"));
}

/** Folds lines that say the same of different places. */
function describeNotes(notes) {
  const groups = new Map();
  for (const note of notes) {
    const text = `${note.op}: ${note.reason ?? note.message}`;
    if (groups.has(text)) groups.get(text).others++;
    else groups.set(text, { loc: note.loc, others: 0 });
  }
  return [...groups].map(([text, { loc, others }]) =>
    `${loc}${others ? ` and ${others} more` : ""}: ${text}`);
}

function showList(id, lines) {
  byId(id).replaceChildren();
  for (const line of lines) byId(id).append(html("li", {}, line));
  byId(id).closest("section").hidden = lines.length === 0;
}

const titleOf = ({ func, target }) => `${isRun(func) ? "The run" : `@${func.name}`} on ${target?.name ?? "no chip"}`;

function show(chosen) {
  view = chosen;
  view.ops ??= foldOps(view.func);
  order = picked = null;
  document.title = byId("title").textContent =
    titleOf(view) + (view.target?.custom ? " (custom figures)" : "");
  columns = isRun(view.func) ? runColumns : opColumns;
  if (isRun(view.func)) showRunTotals();
  else showTotals();
  showBaseline();
  showForecast();
  showPlot();
  if (reports.length > 1) showChips();
  showList("uncounted", isRun(view.func) ? describeUncountedTimes(view.func) : describeNotes(view.func.uncounted));
  showList("advice", view.func.advice.map((advice) => advice.message));
  showList("notes", describeNotes(view.func.notes));
  sortRows(columns[isRun(view.func) ? 0 : 1]);
}

for (const each of views) byId("view").append(html("option", {}, titleOf(each)));
byId("view").hidden = views.length < 2;
byId("view").onchange = () => show(views[byId("view").selectedIndex]);
for (const [id, step] of [["previous", -1], ["next", 1]])
  byId(id).onclick = () => {
    page += step;
    showRows();
  };
if (views.length) show(views[0]);
