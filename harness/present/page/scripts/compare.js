// Problems gained, lost and kept between two releases, by the table in results/changes.py.

import { go } from "#address";
import { casesOf, cellAt, columnsOf, DATA, placeKey } from "#data";
import { h } from "#dom";
import { matrixTable } from "#matrix";
import { errorOf } from "#verdict";
import { deviceName, placeName, t } from "#words";

const STANDING_ORDER = ["gained", "lost", "kept", "unknown", "neither"];

/** @param {"from" | "to"} name @param {Column[]} columns @param {Column} current */
function choice(name, columns, current) {
  const onchange = (/** @type {FieldEvent} */ { target }) => go({ [name]: target.value });
  const options = columns.map((each) =>
    h("option", { value: placeKey(each), selected: each === current }, placeName(each)),
  );
  return h("label", t(`compare.${name}`), h("select", { id: name, onchange }, options));
}

export function compareView(/** @type {Address} */ state) {
  const comparable = DATA.columns.filter((each) => columnsOf(each.framework).length > 1);
  const from = comparable.find((each) => placeKey(each) === state.from) ?? comparable[0];
  if (!from) return h("p.quiet", t("compare.few"));
  const others = columnsOf(from.framework).filter((each) => each !== from);
  const newest = others.findLast((each) => each.device === from.device) ?? others[0];
  const to = others.find((each) => placeKey(each) === state.to) ?? newest;
  const columns = [from, to].map((each) => {
    const device = from.device === to.device ? "" : ` ${deviceName(each.device)}`;
    return { ...each, release: each.release + device };
  });
  const standing = (/** @type {Case} */ entry) =>
    DATA.standings[columns.map((at) => errorOf(cellAt(entry, at))).join(" ")] ?? "unknown";
  const tables = STANDING_ORDER.map((name) => {
    const cases = casesOf(from.framework).filter((entry) => standing(entry) === name);
    const title = `${t(`standing.${name}`)} (${cases.length})`;
    const view = cases.length ? matrixTable(title, columns, cases) : h("p.idle", title);
    return h("div", { "data-standing": name }, view);
  });
  const choices = h("div.filters", choice("from", comparable, from), choice("to", others, to));
  return h("div.compare", choices, h("div.tables", tables));
}
