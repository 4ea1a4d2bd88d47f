// Two releases: the problems gained, lost and kept, and the functions that behave differently.
// The cases are grouped by the table in results/compare.py.

import { changeByField, changeInPlace } from "#address";
import { cellOf, concerns, laterReleases, standingOf } from "#affected";
import { behaviourView } from "#behaviour";
import { casesOf, columnsOf, DATA, placeKey } from "#data";
import { choice, fill, h, notice, section } from "#dom";
import { originLegend } from "#legend";
import { jumpTo } from "#lists";
import { caseHeading, matrixTable } from "#matrix";
import { fixText } from "#prose";
import { toolkitsCompared } from "#toolkit-advice";
import { neighbours, readRelease, releasesMeant } from "#typed";
import { kindBadge } from "#verdict";
import { deviceName, placeName, t } from "#words";

const STANDING_ORDER = ["gained", "appeared", "lost", "kept", "unknown", "neither"];
const COMPARABLE = DATA.columns.filter((column) => columnsOf(column.framework).length > 1);
const columnAt = (key = "") => DATA.columns.find((column) => placeKey(column) === key);

/** Return the place that a link means. It may leave out the device, or name a release loosely. */
function placeNamed(key = "") {
  if (!key || columnAt(key)) return key;
  const [name, device] = key.split("/");
  const meant = releasesMeant(readRelease(name));
  const own = DATA.columns.filter(({ env }) => meant.length === 1 && env === meant[0].env);
  const column = own.find((at) => !device || at.device === device);
  return column ? placeKey(column) : key;
}

/** Choose the other side when the link names only one, preferring the same device. */
function counterpart(key = "", /** @type {0 | -1} */ end) {
  const side = columnAt(key);
  const others = columnsOf(side?.framework).filter((column) => column !== side);
  const alike = others.filter((column) => column.device === side?.device);
  const other = alike.filter((column) => !column.isDated).at(end) ?? alike.at(end) ?? others[0];
  return other ? placeKey(other) : "";
}

/** Return the sides that compare a release with the newest, or the newest with the one before. */
export function sidesFor(/** @type {Column} */ at) {
  const { older, newer } = neighbours(at.framework, at.version);
  if (newer) return { from: placeKey(at) };
  const before = older && columnAt(placeKey({ ...older, device: at.device }));
  return { from: before && placeKey(before), to: placeKey(at) };
}

export function compareView(/** @type {Address} */ state) {
  if (!COMPARABLE.length && !state.from && !state.to) return h("p.quiet", t("compare.few"));
  const tables = h("div.tables");
  const sides = { from: placeNamed(state.from), to: placeNamed(state.to) };
  sides.from ||= sides.to ? counterpart(sides.to, 0) : placeKey(COMPARABLE[0]);
  sides.to ||= counterpart(sides.from, -1);
  // Both sides go into the URL, or it would mean another comparison once a release is added.
  changeInPlace(sides);

  const oninput = (/** @type {FieldEvent} */ { target }) => {
    Object.assign(sides, { [target.name]: target.value });
    const isApart = columnAt(sides.from)?.framework !== columnAt(sides.to)?.framework;
    if (isApart && target.name === "from") sides.to = counterpart(sides.from, -1);
    changeByField(target, sides);
    if (target.name === "from") to.replaceWith((to = list("to")));
    fill(tables, comparison(sides.from, sides.to));
  };
  const list = (/** @type {"from" | "to"} */ name) => {
    const own = name === "to" ? columnsOf(columnAt(sides.from)?.framework) : [];
    const options = (own.length ? own : COMPARABLE).map(
      (column) => /** @type {[string, string]} */ ([placeKey(column), placeName(column)]),
    );
    return h("label", t(`compare.${name}`), choice(name, sides[name], options, { oninput }));
  };
  let to = list("to");
  fill(tables, comparison(sides.from, sides.to));
  return h("div.compare", h("div.filters", list("from"), to), tables);
}

function comparison(fromKey = "", toKey = "") {
  const [from, to] = [fromKey, toKey].map(columnAt);
  const absent = [fromKey, toKey].filter((key) => key && !columnAt(key));
  if (absent.length) return absent.map((key) => notice(t("absent.release", { release: key })));
  if (!from || !to) return notice(t("compare.few"));
  if (from.framework !== to.framework)
    return notice(t("absent.common", { a: from.env, b: to.env }));
  const columns = [from, to].map((column) => {
    const device = from.device === to.device ? "" : ` ${deviceName(column.device)}`;
    return { ...column, release: column.release + device };
  });
  const cases = casesOf(from.framework).filter((entry) =>
    columns.some((at) => concerns(entry, at)),
  );
  const groupOf = (/** @type {PageCase} */ entry) => standingOf(entry, from, to);
  const names = STANDING_ORDER.filter(
    (name) => name !== "appeared" || cases.some((entry) => groupOf(entry) === name),
  );
  const groups = names.map((name) => {
    const affected = name === "lost" ? from : to;
    const isSilent = (/** @type {PageCase} */ entry) => Boolean(cellOf(entry, affected)?.silent);
    const rows = cases.filter((entry) => groupOf(entry) === name);
    rows.sort((a, b) => Number(isSilent(b)) - Number(isSilent(a)));
    const title = `${t(`standing.${name}`)} (${rows.length})`;
    const hasProblem = name !== "unknown" && name !== "neither";
    const heading = (/** @type {PageCase} */ entry) =>
      caseHeading(entry, [
        isSilent(entry) && h("span.badge.caution", t("badge.silent")),
        kindBadge(entry),
        hasProblem &&
          entry.spec &&
          h("p", fixText(entry, [laterReleases(entry, affected).absentFrom])),
      ]);
    const view = rows.length
      ? matrixTable(title, columns, rows, { heading, cellOf })
      : h("p.idle", title);
    return { title, view: h("div", { "data-standing": name }, view) };
  });
  const behaviour = section(t("behaviour.title"), behaviourView(from, to));
  const parts = groups.map(({ title, view }) => ({ title: title.replace(/[:：].* /, " "), view }));
  // With the other changes, and above the long lists of what stays the same.
  parts.splice(names.indexOf("kept"), 0, { title: t("behaviour.title"), view: behaviour });
  const toolkits = toolkitsCompared(from, to);
  if (toolkits) {
    const title = t("toolkits.heading");
    const view = h("section.toolkits-compared", h("h2", title), toolkits);
    parts.splice(names.indexOf("kept"), 0, { title, view });
  }
  const jumps = parts.map(({ title, view }) => jumpTo(title, view));
  return [h("p.legend", jumps, originLegend()), parts.map(({ view }) => view)];
}
