// The list of causes and their findings.
const PAGE = 50;
const GRAVE = ["error", "crash", "timeout", "value", "gradient", "mutation", "law", "count", "shape"];
const MILD = ["accepts_invalid", "stride", "signed_zero"];
const casesOf = (finding) => sum(finding.parts, (part) => part.count);
const rowsView = (rows) => element("dl", {}, rows.map(([label, text]) => [element("dt", {}, label), element("dd", {}, text)]));

// Its body is made when it is first opened.
function folded(className, summary, body, open) {
  const node = element("details", { className, open }, element("summary", {}, summary));
  node.ontoggle = () => node.children.length === 1 && node.append(...body().filter(Boolean));
  if (open) node.ontoggle();
  return node;
}

function download(name, source) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(source)}`;
  return element("a", { className: "plain", download: name, href }, `Download ${name}`);
}

function programView({ program, example, parts }, run) {
  const href = program.path?.split("/").map(encodeURIComponent).join("/");
  const helpers = Object.entries(run.helpers).map(([path, source]) => download(path.split("/").pop(), source));
  return element("details", { className: "program" },
    element("summary", {}, parts[0].id === example ? "Reproducer" : `Reproducer of another of its cases, ${example}`),
    program.path && element("p", {}, "File: ", element("a", { className: "path", href }, program.path)),
    element("p", {}, "Run: ", element("code", {}, program.command)),
    program.source && [download(program.name, program.source + (program.has_checker ? data.checker : "")), helpers, element("pre", { tabIndex: 0 }, program.source)]);
}

function standing({ accepted, run }) {
  if (accepted) return element("span", { className: "tag" }, "accepted");
  return run.gated && element("span", { className: "tag new" }, "new");
}

function findingView(finding, cause, open) {
  const [{ run }, [part]] = [cause, finding.parts];
  const weight = GRAVE.includes(finding.label) ? "grave" : MILD.includes(finding.label) ? "" : "middling";
  const elsewhere = (data.answers[part.id] ?? [])
    .map((text, index) => [data.runs[index].name, data.texts[text]])
    .filter(([name]) => name !== run.name);
  const href = addressOf({ op: finding.spec, backend: several && run.name, finding: finding.name });
  const summary = [
    several && element("span", { className: "soft" }, `${run.name} · `),
    element("b", {}, finding.spec), " ",
    element("span", { className: `tag ${weight}` }, finding.label), ` ${finding.title} `,
    element("span", { className: "soft" }, `(${plural(casesOf(finding), "case")}) `), standing(cause),
  ];
  return folded("finding", summary, () => [
    rowsView([...part.rows, ...elsewhere]),
    element("div", { className: "about" },
      element("a", { className: "link", href }, `Link to ${finding.name}`),
      finding.program && programView(finding, run)),
  ], open);
}

function causeView(cause, open) {
  const { findings, run } = cause;
  if (findings.length === 1) return findingView(findings[0], cause, open);
  const operators = plural(new Set(findings.map((finding) => finding.spec)).size, "operator");
  const summary = [
    several && element("span", { className: "soft" }, `${run.name} · `),
    element("b", {}, cause.title),
    element("span", { className: "soft" }, ` (${plural(sum(findings, casesOf), "case")} of ${operators}) `), standing(cause),
  ];
  return folded("cause", summary, () => findings.map((finding, index) => findingView(finding, cause, !index)), open);
}

function drawPanel(view, shown) {
  const isChosen = ({ spec, name }) => (!view.op || spec === view.op) && (!view.finding || name === view.finding);
  const listed = shown
    .map((cause) => ({ ...cause, findings: cause.findings.filter(isChosen) }))
    .filter((cause) => cause.findings.length);
  const list = element("div", { className: "findings" });
  const more = element("button", { className: "plain", id: "more" }, "Show more");
  let count = 0;
  more.onclick = () => {
    for (const cause of listed.slice(count, count + PAGE)) {
      if (listed[count - 1]?.tier !== cause.tier) list.append(element("h3", {}, data.tiers[cause.tier]));
      list.append(causeView(cause, count++ === 0));
    }
    more.hidden = count === listed.length;
  };
  more.onclick();
  const findings = plural(sum(listed, (cause) => cause.findings.length), "finding");
  const title = view.op ? `${view.op}: ${findings}` : `${findings} with ${plural(listed.length, "cause")}, the gravest first`;
  const runs = data.runs.filter((run) => view.op && !view.finding && (!view.backend || run.name === view.backend));
  const back = element("a", { href: addressOf({ ...view, finding: "", op: view.finding && view.op }) },
    view.finding ? "All its findings" : "All operators");
  byId("panel").replaceChildren(
    element("div", { className: "heading" }, element("h2", { ariaLive: "polite" }, title), view.op && back),
    list, more, ...runs.flatMap((run) => operatorDetails(run, view.op)).filter(Boolean));
}
