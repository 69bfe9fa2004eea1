// The table of operators and backends. It is one stop for the Tab key.
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function cell(tag, score, name) {
  const node = element(tag, { className: "cell" });
  if (!score?.compared) {
    const words = score ? "not compared" : "not run";
    node.append(element("span", { className: "soft" }, words));
    if (name) node.ariaLabel = `${name}: ${words}`;
    return node;
  }
  const share = score.matched / score.compared;
  const tone = share === 1 ? "all" : share >= 0.9 ? "most" : share >= 0.5 ? "some" : "few";
  const blind = score.unchecked.length > 0 && `not checked: ${score.unchecked.join(", ")}`;
  node.style.setProperty("--tone", `var(--${tone})`);
  node.style.setProperty("--covered", `${(100 * score.compared) / score.total}%`);
  node.title = [
    `${score.matched} of ${plural(score.compared, "compared case")} match`, `${score.total} in all`,
    score.died && `${score.died} crash or hang`, blind,
  ].filter(Boolean).join("; ");
  if (name) node.ariaLabel = `${name}: ${score.match}, ${node.title}`;
  node.append(
    score.match + (score.died ? " ✕" : ""),
    element("small", { className: "rests" }, `of ${score.compared}`),
    blind ? element("small", { className: "blind" }, blind) : "");
  return node;
}

function listedSpecs(view, shown) {
  const found = new Set(shown.flatMap((cause) => cause.findings.map((finding) => finding.spec)));
  const has = searchedFor(view);
  const reasons = (spec) => data.runs.map((run) => run.cells[spec]?.uncompared ?? []);
  const needsFinding = view.kind || view.differing || view.new;
  return data.specs.filter((spec) =>
    spec === view.op || found.has(spec) || (!needsFinding && has(() => [spec, ...reasons(spec)])));
}

function drawMap(view, shown) {
  const hadFocus = byId("map").contains(document.activeElement);
  const chooser = (button, op, backend) => {
    const chosen = view.op === op && (view.backend ?? "") === backend;
    button.onclick = () => {
      go({ op: chosen ? "" : op, backend: chosen ? "" : backend });
      byId("panel").firstChild.scrollIntoView({ block: "nearest" });
    };
    return Object.assign(button, { ariaPressed: String(chosen), tabIndex: -1 });
  };
  const heads = data.runs.map((run) => element("th", { scope: "col" }, run.name));
  document.querySelector("#map thead").replaceChildren(element("tr", {}, element("td", {}), heads));
  document.querySelector("#map tbody").replaceChildren(...listedSpecs(view, shown).map((spec) =>
    element("tr", { className: spec === view.op ? "chosen" : "" },
      element("th", { scope: "row" }, chooser(element("button", {}, spec), spec, "")),
      data.runs.map((run) => {
        const score = view.dtype ? run.cells[spec]?.dtypes[view.dtype] : run.cells[spec];
        return element("td", {}, chooser(cell("button", score, `${spec} on ${run.name}`), spec, several ? run.name : ""));
      }))));
  const stop = document.querySelector("#map [aria-pressed=true]") ?? document.querySelector("#map button");
  if (stop) stop.tabIndex = 0;
  if (hadFocus) stop?.focus({ preventScroll: true });
  else if (view.op) byId("map").scrollTop = (stop?.closest("tr").offsetTop ?? 0) - 100;
}

function moveInMap(event) {
  const [from, step] = [event.target.parentElement, STEPS[event.key]];
  if (!step || from.cellIndex === undefined) return;
  const row = from.closest("tbody").rows[from.parentElement.sectionRowIndex + step[0]];
  const next = row?.cells[from.cellIndex + step[1]]?.firstChild;
  if (!next) return;
  event.preventDefault();
  [event.target.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
}

function operatorDetails(run, spec) {
  const scores = run.cells[spec];
  if (!scores) return [];
  const place = (dtype) => (data.dtypes.includes(dtype) ? data.dtypes.indexOf(dtype) : 99);
  const tiles = Object.entries(scores.dtypes)
    .sort(([a], [b]) => place(a) - place(b))
    .map(([dtype, score]) => element("div", {}, dtype || "no dtype", cell("div", score),
      score.ulps > 0 && element("small", {}, `worst error ${score.ulps.toPrecision(3) * 1} ULP`)));
  const left = scores.total - scores.compared;
  return [
    several && element("h3", {}, run.name),
    element("div", { className: "dtypes" }, tiles),
    left > 0 && element("details", { className: "reasons soft", open: !scores.compared },
      element("summary", {}, `Why ${plural(left, "case")} ${left === 1 ? "was" : "were"} not compared`),
      scores.uncompared.map(([reason, count]) => element("p", {}, element("b", {}, `${count}`), ` ${reason}`))),
  ];
}
