"use strict";
const PAGE = 50;
const GRAVE = ["error", "crash", "timeout", "value", "mutation", "law", "count", "shape"];
const MILD = ["accepts_invalid", "stride", "signed_zero"];
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const several = data.runs.length > 1;
const findings = data.runs
  .flatMap((run) => run.findings.map((finding) => ({
    ...finding,
    run: run.name,
    words: [finding.spec, finding.label, finding.headline, ...finding.rows.flat()].join(" ").toLowerCase(),
  })))
  .sort((a, b) => a.accepted - b.accepted || a.rank - b.rank);
let chosen = { spec: "", run: "" };

// Strings become text nodes, so nothing that a spec or a backend wrote is ever read as markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

function cell(tag, score) {
  const node = element(tag, { className: "cell" });
  if (!score || !score.compared) {
    node.append(element("span", { className: "soft" }, score ? "not compared" : "not run"));
    return node;
  }
  const share = score.matched / score.compared;
  const tone = share === 1 ? "all" : share >= 0.9 ? "most" : share >= 0.5 ? "some" : "few";
  node.style.setProperty("--tone", `var(--${tone})`);
  node.style.setProperty("--covered", `${(100 * score.compared) / score.total}%`);
  node.title = `${score.matched} of ${score.compared} compared cases match; ${score.total} in all`;
  node.append(element("small", {}, score.coverage), score.match + (score.died ? " ✕" : ""));
  return node;
}

function filters() {
  const [backend, kind, dtype] = ["backend", "kind", "dtype"].map((id) => byId(id).value);
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const has = (text) => words.every((word) => text.includes(word));
  const shown = findings.filter((finding) =>
    (!backend || finding.run === backend)
    && (!kind || finding.label === kind || finding.kinds.includes(kind))
    && (!dtype || finding.dtypes.includes(dtype))
    && !(byId("news").checked && finding.accepted)
    && has(finding.words));
  const found = new Set(shown.map((finding) => finding.spec));
  const needsFinding = kind || byId("differing").checked || byId("news").checked;
  const specs = data.specs.filter((spec) => found.has(spec) || (!needsFinding && has(spec.toLowerCase())));
  return { dtype, shown, specs, runs: data.runs.filter((run) => !backend || run.name === backend) };
}

function choose(spec, run) {
  chosen = chosen.spec === spec && chosen.run === run ? { spec: "", run: "" } : { spec, run };
  draw();
  byId("panel").firstChild.scrollIntoView({ block: "nearest" });
  document.querySelector("#map [aria-pressed=true]")?.focus({ preventScroll: true });
}

function drawMap({ dtype, specs, runs }) {
  const chooser = (button, spec, run) => Object.assign(button, {
    onclick: () => choose(spec, run),
    ariaPressed: String(chosen.spec === spec && chosen.run === run),
  });
  const heads = runs.map((run) => element("th", { scope: "col" }, run.name));
  document.querySelector("#map thead").replaceChildren(element("tr", {}, element("th", {}), heads));
  document.querySelector("#map tbody").replaceChildren(...specs.map((spec) =>
    element("tr", { className: spec === chosen.spec ? "chosen" : "" },
      element("th", { scope: "row" }, chooser(element("button", {}, spec), spec, "")),
      runs.map((run) => {
        const score = dtype ? run.cells[spec]?.dtypes[dtype] : run.cells[spec];
        return element("td", {}, chooser(cell("button", score), spec, run.name));
      }))));
}

function dtypeGrid(run) {
  const scores = run.cells[chosen.spec];
  if (!scores) return [];
  const place = (dtype) => (data.dtypes.includes(dtype) ? data.dtypes.indexOf(dtype) : 99);
  const tiles = Object.entries(scores.dtypes)
    .sort(([a], [b]) => place(a) - place(b))
    .map(([dtype, score]) => element("div", {}, dtype || "no dtype", cell("div", score),
      score.ulps > 0 && element("small", {}, `worst error ${score.ulps.toPrecision(3) * 1} ULP`)));
  return [
    several && element("h3", {}, run.name),
    element("div", { className: "dtypes" }, tiles),
    scores.unsupported.length > 0 && element("details", { className: "reasons soft", open: !scores.compared },
      element("summary", {}, `Why ${scores.total - scores.compared} cases were not compared`),
      scores.unsupported.map(([reason, count]) => element("p", {}, `${count} such as: ${reason}`))),
  ];
}

function program(finding) {
  const source = element("pre", {}, finding.source);
  const copy = element("button", { className: "plain" }, "Copy");
  copy.onclick = () => {
    getSelection().selectAllChildren(source);
    navigator.clipboard?.writeText(finding.source).then(() => (copy.textContent = "Copied"), () => {});
  };
  return element("details", { className: "program" },
    element("summary", {}, "Reproducer: ", element("code", {}, finding.path)), source, copy);
}

function findingView(finding, open) {
  const weight = GRAVE.includes(finding.label) ? "grave" : MILD.includes(finding.label) ? "" : "middling";
  return element("details", { className: "finding", open },
    element("summary", {},
      several && element("span", { className: "soft" }, `${finding.run} · `),
      element("b", {}, finding.spec), " ",
      element("span", { className: `tag ${weight}` }, finding.label), " ",
      finding.headline, " ",
      finding.accepted && element("span", { className: "tag" }, "accepted")),
    element("dl", {}, finding.rows.flatMap(([label, text]) => [element("dt", {}, label), element("dd", {}, text)])),
    finding.source && program(finding));
}

function drawPanel({ shown, runs }) {
  const within = (name) => !chosen.run || chosen.run === name;
  const listed = shown.filter((f) => (!chosen.spec || f.spec === chosen.spec) && within(f.run));
  const list = element("div", { className: "findings" });
  const more = element("button", { className: "plain", id: "more" }, "Show more");
  more.onclick = () => {
    const start = list.children.length;
    list.append(...listed.slice(start, start + PAGE).map((f, index) => findingView(f, start + index === 0)));
    more.hidden = list.children.length === listed.length;
  };
  more.onclick();
  const count = `${listed.length} finding${listed.length === 1 ? "" : "s"}`;
  const back = element("button", { className: "plain", onclick: () => choose("", "") }, "All operators");
  const grids = chosen.spec ? runs.filter((run) => within(run.name)).flatMap(dtypeGrid) : [];
  byId("panel").replaceChildren(
    element("div", { className: "heading" },
      element("h2", {}, chosen.spec ? `${chosen.spec}: ${count}` : `${count}, the gravest first`),
      chosen.spec && back),
    ...grids.filter(Boolean), list, more);
}

function draw() {
  const state = filters();
  drawMap(state);
  drawPanel(state);
}

const choices = {
  backend: data.runs.map((run) => run.name),
  kind: [...new Set(findings.flatMap((finding) => [finding.label, ...finding.kinds]))].sort(),
  dtype: data.dtypes,
};
for (const [id, values] of Object.entries(choices)) byId(id).append(...values.map((value) => new Option(value)));
byId("filters").oninput = draw;
byId("filters").onsubmit = (event) => event.preventDefault();
draw();
