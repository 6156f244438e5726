// Draws the planned kernels: time by module, memory over the step, and their table.
// Page.js, which follows, has the helpers.
"use strict";

/** Draws `root` and the modules within it, each as wide as its time. */
function showFlame(root) {
  const { func } = view;
  const whole = { path: "", instances: 1, predicted_s: func.predicted_s };
  const top = root ?? whole;
  const depthOf = (module) => (module.path ? module.path.split(".").length : 0);
  const within = func.modules.filter((module) => !root || module.path.startsWith(`${root.path}.`));
  // Where the next box of each row begins, as a share of the width.
  const starts = [0];
  const boxes = [top, ...within].flatMap((module) => {
    const row = depthOf(module) - depthOf(top);
    const [left, width] = [starts[row], module.predicted_s / top.predicted_s];
    starts[row] = left + width;
    starts[row + 1] = left;
    if (!(width > 0.002)) return [];
    const name = (module === top ? module.path : module.path.split(".").pop()) || `@${func.name}`;
    const time = `${seconds(module.predicted_s)}, ${percent(module.predicted_s / func.predicted_s)}`;
    const times = module.instances > 1 ? ` \u00d7${module.instances}` : "";
    const box = html("div", { title: `${module.path}${times}\n${time}` }, `${name}${times} (${time})`);
    Object.assign(box.style, { left: `${100 * left}%`, width: `${100 * width}%`, top: `${22 * row}px` });
    box.onclick = () => showFlame(module === top ? null : module);
    return [{ box, row }];
  });
  byId("flame").replaceChildren(...boxes.map(({ box }) => box));
  byId("flame").style.height = `${22 * (1 + Math.max(0, ...boxes.map(({ row }) => row)))}px`;
}

function showMemory() {
  const { func } = view;
  const [left, right, top, bottom] = [96, 1110, 24, 164];
  const plot = byId("memory");
  const add = (tag, attributes, ...children) => plot.append(
    fill(document.createElementNS(plot.namespaceURI, tag), attributes, children));
  const y = (bytes) => bottom - (bottom - top) * (bytes / func.working_bytes);
  plot.replaceChildren();
  for (const share of [0, 0.5, 1]) {
    const level = y(share * func.working_bytes);
    add("line", { class: "grid", x1: left, x2: right, y1: level, y2: level });
    add("text", { x: left - 8, y: level + 4, "text-anchor": "end" }, quantity(share * func.working_bytes, "B"));
    add("text", { x: left + share * (right - left), y: bottom + 18, "text-anchor": share === 1 ? "end" : "middle" },
      seconds(share * func.predicted_s));
  }
  let x = left;
  const steps = func.kernels.map((kernel) => {
    x += (right - left) * (kernel.predicted_s / func.predicted_s);
    return `V${y(kernel.live_bytes).toFixed(1)}H${x.toFixed(2)}`;
  });
  add("path", { d: `M${left},${bottom}${steps.join("")}V${bottom}z` });
  const peak = func.kernels.find((kernel) => kernel.live_bytes === func.working_bytes);
  add("text", { x: left, y: 14 }, `Beyond weights of ${count(func, "weight_bytes", "B")} and inputs of ` +
    `${quantity(func.input_bytes, "B")}. The peak is in ${placeOf({ ...func.ops[peak.main_op], ...peak })}.`);
}

function showKernels() {
  const { func } = view;
  const kernels = func.kernels.map((kernel) => {
    const { op, kind, loc, signature } = func.ops[kernel.main_op];
    const others = kernel.ops.length > 1 ? ` +${kernel.ops.length - 1}` : "";
    return { ...kernel, name: nameOf({ op, kind }) + others, loc, signature };
  });
  const folded = fold(kernels, (kernel) => [kernel.name, kernel.module, kernel.signature].join(),
    ["executions", "flops", "bytes", "predicted_s"]).sort((a, b) => b.predicted_s - a.predicted_s);
  const cells = [
    ["share", (kernel) => percent(kernel.predicted_s / func.predicted_s)],
    ["predicted", (kernel) => seconds(kernel.predicted_s)],
    ["limit", (kernel) => kernel.limit, "text"],
    ["flops", (kernel) => quantity(kernel.flops, "FLOP")],
    ["bytes", (kernel) => quantity(kernel.bytes, "B")],
    ["runs", (kernel) => `${kernel.executions}`],
    ["kernel", (kernel) => kernel.name, "text"],
    ["in", placeOf, "text"],
    ["operands", (kernel) => kernel.signature, "text"],
  ];
  const row = (tag, textOf) => html("tr", {}, ...cells.map((cell) =>
    html(tag, { class: cell[2] ?? "", title: textOf(cell) }, textOf(cell))));
  byId("kernels").replaceChildren(row("th", ([title]) => title),
    ...folded.slice(0, pageSize).map((kernel) => row("td", ([, show]) => show(kernel))));
  if (folded.length > pageSize)
    byId("kernels").createCaption().append(`The costliest ${pageSize} of ${folded.length}`);
}

function showForecast() {
  const { func } = view;
  const hasSteps = func.runtime && func.kernels.length > 1;
  for (const [id, isShown, showPart] of [
    ["flame", func.modules.length > 0 && func.predicted_s > 0, showFlame],
    ["memory", hasSteps && func.working_bytes > 0 && func.predicted_s > 0, showMemory],
    ["kernels", hasSteps, showKernels],
  ]) {
    byId(id).closest("section").hidden = !isShown;
    if (isShown) showPart();
  }
}
