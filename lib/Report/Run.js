// Draws what only a real run has: its step, its rows' columns and its baseline.
// Page.js, which follows, has the helpers.
"use strict";

const isRun = (func) => func.steps != null;

const runColumns = [
  { title: "lost", key: "lost_s", show: (op) => seconds(op.lost_s) },
  { title: "measured", key: "measured_s", show: (op) => seconds(op.measured_s) },
  { title: "bound", key: "time_s", show: (op) => (op.approximate ? "~" : "") + seconds(op.time_s) },
  { title: "of roof", key: "roof_share", show: (op) => percent(op.roof_share) },
  { title: "predicted", key: "predicted_s", show: (op) => seconds(op.predicted_s) },
  { title: "limit", key: "limit", isText: true, show: (op) => op.limit },
  { title: "runs", key: "executions", show: (op) => `${op.executions}` },
  { title: "op", isText: true, show: (op) => op.op },
  { title: "at", isText: true, show: (op) => op.label?.split(".").slice(-2).join(".") ?? placeOf(op) },
  { title: "operands", isText: true, show: (op) => op.signature },
];

/** The lines of a row's details that have no column. */
const describeRunRow = (op) => [
  `${quantity(op.achieved_flops_per_s, "FLOP/s")}, ${quantity(op.achieved_bytes_per_s, "B/s")}`,
  ...op.label ? [op.label] : [], ...op.kernel_names];

function showRunTotals() {
  const { func } = view;
  const card = (title, figure, detail) => html("div", {}, title, html("b", {}, figure), detail);
  const whole = func.busy_s + func.idle_s;
  const sums = [[func.steps, "steps"], [func.devices, "GPUs"]].filter(([number]) => number > 1);
  const over = sums.length ? `, over ${sums.map((sum) => sum.join(" ")).join(" and ")}` : "";
  const uncounted = func.measured_s - func.counted_s;
  byId("totals").replaceChildren(
    card("Busy", seconds(func.busy_s), `${percent(func.busy_s / whole)} of ${seconds(whole)}${over}`),
    card("Idle", seconds(func.idle_s), percent(func.idle_s / whole)),
    card("MFU", percent(func.mfu ?? NaN), "of the kernels' time"),
    card("Bandwidth use", percent(func.bandwidth_use ?? NaN), "of the kernels' time"),
    card("Most to gain", seconds(func.gain_s), "with no idle time, and each op at its bound"),
    ...func.partial ? [card("Not counted", seconds(uncounted), percent(uncounted / func.measured_s))] : []);
}

function showBaseline() {
  const { baseline, idle_s, steps } = view.func;
  byId("baseline").closest("section").hidden = !baseline;
  if (!baseline) return;
  const changes = [
    { op: "all kernels", signature: "", before_s: baseline.measured_s, after_s: baseline.after_s },
    { op: "idle", signature: "", before_s: baseline.idle_s, after_s: idle_s / steps },
    ...baseline.changes.slice(0, pageSize)];
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell, index) =>
    html(tag, { class: index > 2 ? "text" : "", title: cell }, cell)));
  byId("baseline").replaceChildren(row("th", ["change", "before", "after", "op", "operands"]),
    ...changes.map(({ op, signature, before_s, after_s }) => row("td", [
      (after_s < before_s ? "\u2212" : "+") + seconds(Math.abs(after_s - before_s)),
      seconds(before_s || null), seconds(after_s || null), op, signature])));
}

const describeUncountedTimes = (func) => func.uncounted.map((note) =>
  `${seconds(note.measured_s)} in ${note.op}, at ${note.loc}: ${note.reason}`);
