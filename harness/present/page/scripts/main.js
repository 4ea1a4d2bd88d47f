// Shows the view that the URL names.

import { address, changeInPlace, elsewhere, go, shown, viewKey } from "#address";
import { caseView } from "#case";
import { cellView } from "#cell";
import { compareView } from "#compare";
import { caseNamed, placeKey } from "#data";
import { fill, h, present } from "#dom";
import { homeView } from "#filters";
import { overflowWatcher } from "#matrix";
import { pasteView } from "#paste";
import { placeName, t } from "#words";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("cell"));
const view = /** @type {HTMLElement} */ (document.getElementById("view"));
const top = /** @type {HTMLElement} */ (document.getElementById("top"));
const scrollPositions = new Map();
const close = () => dialog.close();

/** @param {Address} state @param {boolean} isChinese @param {boolean} isDark */
function topBar(state, isChinese, isDark) {
  const current = state.case ? null : (state.view ?? "matrix");
  const tabs = ["matrix", "match", "compare"].map((name) => {
    const href = elsewhere({ view: name === "matrix" ? "" : name });
    return h("a", { href, "aria-current": name === current && "page" }, t(`nav.${name}`));
  });
  const [lang, theme] = [isChinese ? "en" : "zh", isDark ? "light" : "dark"];
  return [
    h("b.name", t("name")),
    h("nav", tabs),
    h("button", { id: "lang", onclick: () => go({ lang }) }, t("otherLanguage")),
    h("button", { id: "theme", onclick: () => go({ theme }) }, t(`theme.${theme}`)),
  ];
}

function viewOf(/** @type {Address} */ state) {
  if (state.case) return caseView(state.case);
  if (state.view === "match") return pasteView();
  return state.view === "compare" ? compareView(state) : homeView();
}

function showView(/** @type {Address} */ state) {
  const focused = document.activeElement?.id ?? "";
  const isFirst = !shown.key;
  scrollPositions.set(shown.key, scrollY);
  shown.key = viewKey();
  const isChinese = (state.lang ?? navigator.language).startsWith("zh");
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = state.theme === "dark" || (state.theme !== "light" && prefersDark);
  document.documentElement.lang = isChinese ? "zh-CN" : "en";
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  document.title = present([caseNamed(state.case)?.title, t("name")]).join(" · ");
  overflowWatcher.disconnect();
  fill(top, topBar(state, isChinese, isDark));
  fill(view, viewOf(state));
  const next = document.getElementById("paste") ?? document.getElementById(focused);
  (next ?? (isFirst ? null : view))?.focus({ preventScroll: true });
  scrollTo(0, scrollPositions.get(shown.key) ?? (isFirst ? history.state : 0));
}

async function show() {
  const state = address();
  const entry = caseNamed(state.cell);
  const cell = entry?.cells.find((each) => placeKey(each) === state.at);
  if (!cell) close();
  if (viewKey() !== shown.key) showView(state);
  if (!entry || !cell) return;
  const { hash } = location;
  const content = await cellView(entry, cell, close);
  if (hash !== location.hash) return; // the reader has moved on
  fill(dialog, content);
  dialog.setAttribute("aria-label", `${cell.case}, ${placeName(cell)}`);
  if (!dialog.open) dialog.showModal();
  // A traceback ends with its point.
  for (const text of dialog.querySelectorAll("section pre.output"))
    text.scrollTop = text.scrollHeight;
}

dialog.addEventListener("close", () => dialog.open || changeInPlace({ cell: "", at: "" }));
dialog.addEventListener("mousedown", (event) => event.target === dialog && close());
// The data unpacks after the load event, too late for the browser to restore the position.
addEventListener("beforeunload", () => history.replaceState(scrollY, ""));
addEventListener("hashchange", show);
addEventListener("keydown", (event) => {
  const search = view.querySelector("input[name=q]");
  const isTyping = document.activeElement?.matches("input, textarea");
  if (event.key !== "/" || !(search instanceof HTMLElement) || isTyping) return;
  event.preventDefault();
  search.focus();
});
show();
