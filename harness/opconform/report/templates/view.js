// What is shown follows from the address alone, so that links, reloading and Back all work.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const several = data.runs.length > 1;
const CONTROLS = ["search", "backend", "kind", "dtype", "differing", "new"];
const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
const causes = data.runs
  .flatMap((run) => run.causes.map((cause, place) => ({ ...cause, run, place })))
  .sort((a, b) => a.accepted - b.accepted
    || a.gravity.map((level, index) => level - b.gravity[index]).find(Boolean) || a.place - b.place);

// Strings become text nodes, so nothing that a spec or a backend wrote is ever read as markup.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

// Titles mark the names of arguments with backticks.
const withCode = (text) => text.split(/(?<!`)`([\w ./=+:',(){}\[\]-]+)`(?!`)/)
  .map((part, index) => (index % 2 ? element("code", {}, part) : part));

const currentView = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const addressOf = (view) => `#${new URLSearchParams(Object.entries(view).filter(([, value]) => value))}`;

// Each entry of the history keeps the reader's place, for Back to return to.
function keepPlace() {
  const open = [...document.querySelectorAll("#panel details")].map((node) => node.open);
  const listed = document.querySelectorAll(".findings > details").length;
  history.replaceState({ open, listed, top: scrollY, mapTop: byId("map").scrollTop }, "");
}

function returnTo({ open, top, mapTop }) {
  // Opening one makes those within it, so the list is live.
  const details = byId("panel").getElementsByTagName("details");
  for (let index = 0; index < Math.min(open.length, details.length); index++) {
    details[index].open = open[index];
    details[index].fill?.();
  }
  byId("map").scrollTop = mapTop;
  scrollTo(0, top);
}

function go(change, method = "pushState") {
  keepPlace();
  history[method](null, "", addressOf({ ...currentView(), finding: "", ...change }));
  draw();
}

function searchedFor(view) {
  const words = (view.search ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  return (texts) => {
    const text = words.length ? texts().flat(3).join(" ").toLowerCase() : "";
    return words.every((word) => text.includes(word) || text.replaceAll("`", "").includes(word));
  };
}

const otherIds = ({ spec }, part) => Object.entries(part.others)
  .flatMap(([name, cases]) => cases.map((index) => data.labels[index]).map((labels) => `${spec}/${name}${labels && `[${labels}]`}`));

// Returns the part if the search finds its example. If it finds another of its cases, that is named.
function searched(part, finding, context, has) {
  if (has(() => [context, part.kinds, part.rows])) return part;
  const found = otherIds(finding, part).filter((id) => has(() => [context, id]));
  return found.length > 0 && { ...part, found, count: found.length };
}

// The causes, each with only the findings and cases that pass all the filters at once.
function filtered(view) {
  const has = searchedFor(view);
  const narrowed = (cause, finding) => ({
    ...finding,
    example: finding.parts[0].id,
    parts: finding.parts
      .filter((part) => (!view.kind || part.kinds.includes(view.kind)) && (!view.dtype || part.dtype === view.dtype))
      .map((part) => searched(part, finding, [cause.run.name, cause.title, finding.name, finding.title].join(" "), has))
      .filter(Boolean),
  });
  return causes
    .filter((cause) => (!view.backend || cause.run.name === view.backend) && !(view.new && cause.accepted))
    .map((cause) => ({
      ...cause,
      findings: cause.findings.map((finding) => narrowed(cause, finding)).filter((finding) => finding.parts.length),
    }))
    .filter((cause) => cause.findings.length);
}

function draw(listed) {
  const view = currentView();
  for (const control of CONTROLS.map(byId)) {
    if (control.type === "checkbox") control.checked = Boolean(view[control.id]);
    else control.value = view[control.id] ?? "";
  }
  const shown = filtered(view);
  drawMap(view, shown);
  drawPanel(view, shown, listed);
}

function showPanel() {
  byId("panel").focus({ preventScroll: true });
  byId("panel").scrollIntoView();
}

function start() {
  const kinds = causes.flatMap((cause) => cause.findings.flatMap((f) => f.parts.flatMap((part) => part.kinds)));
  const choices = { backend: data.runs.map((run) => run.name), kind: [...new Set(kinds)].sort(), dtype: data.dtypes };
  for (const [id, values] of Object.entries(choices)) byId(id).append(...values.map((value) => new Option(value)));
  byId("filters").oninput = ({ target }) => {
    const value = target.type === "checkbox" ? target.checked && "1" : target.value;
    const typing = target.id === "search" && currentView().search;
    go({ [target.id]: value }, typing ? "replaceState" : "pushState");
  };
  byId("filters").onsubmit = (event) => event.preventDefault();
  byId("skip").onclick = showPanel;
  byId("map").onkeydown = moveInMap;
  history.scrollRestoration = "manual";
  document.onclick = ({ target }) => target.closest("a[href^='#']") && keepPlace();
  window.onpopstate = ({ state }) => {
    draw(state?.listed);
    if (state) returnTo(state);
    else showPanel();
  };
  draw();
  if (currentView().finding) showPanel();
}
