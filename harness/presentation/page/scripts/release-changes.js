// What changed from the release before, and what moving to the newest one would change.

import { elsewhere } from "#address";
import { caseList, casesOn, errorRow, GROUPS, hasVerdicts, plainRow, standingOf } from "#affected";
import { behaviourView } from "#behaviour";
import { casesOf, columnsOf, placeKey } from "#data";
import { h, joined, section } from "#dom";
import { jumpTo } from "#lists";
import { neighbours } from "#typed";
import { gap, t } from "#words";

const compareLink = (/** @type {Column} */ from, /** @type {Column} */ to) =>
  elsewhere({ view: "compare", from: placeKey(from), to: placeKey(to) });

/** Say what moving to the newest release ends and adds, with the counts that Compare has. */
export function upgradeFrom(/** @type {Column} */ at) {
  const own = columnsOf(at.framework).filter((other) => other.device === at.device);
  const newest = own.findLast(({ release }) => /^[\d.]+$/.test(release));
  if (!newest || own.indexOf(newest) <= own.indexOf(at) || !hasVerdicts(newest)) return null;
  const having = (/** @type {string} */ standing, /** @type {Column} */ affected) =>
    GROUPS.flatMap(casesOn(affected)).filter((entry) => standingOf(entry, at, newest) === standing);
  const { release } = newest;
  /** @type {[string, PageCase[], typeof errorRow][]} */
  const groups = [
    ["mended", having("lost", at), plainRow],
    ["added", having("gained", newest), errorRow],
  ];
  const appeared = having("appeared", newest);
  if (appeared.length) groups.push(["untried", appeared, errorRow]);
  const parts = groups.map(([name, cases, row]) => {
    const view = caseList(name, t(`release.upgrade.${name}`), cases, (entry) =>
      row(entry, newest, name),
    );
    const label = t(`release.count.${name}`, { count: cases.length });
    return { view, count: cases.length ? jumpTo(label, view) : label };
  });
  const link = h("p", h("a", { href: compareLink(at, newest) }, t("release.compare")));
  const counts = joined(
    parts.map(({ count }) => count),
    t("behaviour.comma"),
  );
  return {
    answer: h("p.upgrade", t("release.upgrade", { release }), gap(), counts),
    lists: section(
      t("release.moving", { release }),
      parts.map(({ view }) => view),
      link,
    ),
  };
}

export function changesSection(/** @type {Column} */ at) {
  const { older } = neighbours(at.framework, at.version);
  if (!older) return section(t("release.changes"), h("p.quiet", t("release.oldest")));
  const before = { ...older, device: at.device };
  const standing = (/** @type {PageCase} */ entry) => standingOf(entry, before, at);
  const cases = casesOf(at.framework);
  const lists = ["gained", "appeared", "lost"].map((name) => {
    const rows = cases.filter((entry) => standing(entry) === name);
    const row = (/** @type {PageCase} */ entry) =>
      name === "lost" ? plainRow(entry, at) : errorRow(entry, at, name);
    return (
      (name !== "appeared" || rows.length > 0) && caseList(name, t(`standing.${name}`), rows, row)
    );
  });
  const unknown = cases.filter((entry) => ["unknown", "appeared"].includes(standing(entry)));
  const isComparable = unknown.length < cases.length;
  const link = h("a", { href: compareLink(before, at) }, t("release.compare"));
  return section(
    t("release.changesFrom", { release: older.release }),
    isComparable && lists,
    isComparable
      ? h("p.quiet", unknown.length > 0 && [t("release.bothJudged"), " "], link)
      : h("p.quiet", t("release.notComparable")),
    h("h3", t("behaviour.title")),
    behaviourView(before, at),
  );
}
