// Which version of a toolkit to take on one release, or on either of two.

import { copyable } from "#cell";
import { isUsable, pairsOf, Rows } from "#compat-rows";
import { distinct, grouped } from "#data";
import { h, joined, present } from "#dom";
import { linkedFold } from "#lists";
import { fullName } from "#picker";
import {
  insteadLine,
  lineOf,
  names,
  pairAddress,
  pairDetails,
  pairLink,
  pairsInstead,
  sameError,
  statusBadge,
  statusName,
  TOOLKITS,
  toolkitLink,
  versionsOf,
} from "#toolkits";
import { byVersion } from "#typed";
import { isWithin, seriesOf } from "#versions";
import { gap, listed, t } from "#words";

/** Answer for a toolkit that the reader typed with a release. A series gets each of its versions.
 * @param {TypedToolkit} typed @param {KnownRelease} release @param {Content} deviceNote */
export function pairAnswers({ toolkit, version }, release, deviceNote) {
  const all = pairsOf(toolkit);
  const same = all.filter((row) => !version || !byVersion(row.version, version));
  const fitting = same.length ? same : all.filter((row) => isWithin(row.version, version));
  const rows = fitting.filter(({ env }) => env === release.env);
  const name = `${`${toolkit} ${version}`.trim()} + ${fullName(release)}`;
  if (!rows.length) {
    const versions = { [toolkit]: version, [release.framework]: release.version };
    const newest = new Rows(versions).instead(toolkit, [], fitting);
    // Another release of the reader's series is the smallest move.
    const near = fitting.findLast(
      (row) => isUsable(row) && seriesOf(row.release) === seriesOf(release.version),
    );
    return pairAnswer(name, undefined, distinct([near ?? [], newest].flat()), deviceNote);
  }
  const usable = rows.filter(isUsable).reverse();
  const ranked = [...usable, ...rows.filter((row) => !isUsable(row)).reverse()];
  const answer = (/** @type {PagePairing} */ row) =>
    pairAnswer(name, row, usable.length ? null : pairsInstead(row), deviceNote);
  if (version) return ranked.map(answer);
  const best = answer(ranked[0]);
  best.firstElementChild?.after(...present(otherVersions(ranked[0])));
  return best;
}

/** @param {string} name @param {PagePairing | undefined} row
 * @param {PagePairing[] | null} instead Null if another answer has a line that works.
 * @param {Content} deviceNote */
function pairAnswer(name, row, instead, deviceNote) {
  const title = row
    ? t("compat.pair", { ...names(row), status: statusName(row) })
    : t("toolkits.absent", { name });
  const offer = (/** @type {PagePairing} */ pair, /** @type {number} */ n) => [
    h("p", t("toolkits.instead"), gap(), pairLink(pair), " ", h("small", `Python ${pair.python}`)),
    n === 0 && deviceNote,
    lineOf(pair),
  ];
  return h(
    "div.answer.pair",
    h("p", h("b", { "data-status": row?.status }, title)),
    row && isUsable(row)
      ? [deviceNote, pairDetails(row)]
      : [
          row && pairDetails(row, { offers: false }),
          instead && (instead.length ? instead.map(offer) : insteadLine([])),
        ],
  );
}

/** Return each toolkit of a release's framework, with its rows on that release, newest first. */
export function toolkitsOn(/** @type {KnownRelease} */ { framework, env }) {
  return TOOLKITS.filter(([row]) => row.framework === framework).map((all) => {
    const rows = all.filter((row) => row.env === env).reverse();
    const unmeasured = versionsOf(all).filter((one) => !rows.some((row) => row.version === one));
    return { toolkit: all[0].toolkit, rows, best: rows.find(isUsable), unmeasured };
  });
}

const byStatus = (/** @type {PagePairing[]} */ rows) =>
  grouped(rows, (row) => row.status).map((group) => {
    const versions = listed(group.map((row) => row.version));
    const text = t("toolkits.versions", { status: statusName(group[0]), versions });
    return h("span", { "data-status": group[0].status }, text);
  });
const unmeasuredText = (/** @type {string[]} */ versions) =>
  t("toolkits.versions", { status: t("toolkits.unmeasured"), versions: listed(versions) });

/** Say how a toolkit's other versions fare on a row's release, since the reader may have one. */
function otherVersions(/** @type {PagePairing} */ shown) {
  const [{ rows, unmeasured }] = toolkitsOn(shown).filter((it) => it.toolkit === shown.toolkit);
  const others = [
    ...byStatus(rows.filter((row) => row !== shown)),
    ...(unmeasured.length ? [unmeasuredText(unmeasured)] : []),
  ];
  const forNewest = rows[0] === shown ? [] : pairsInstead(rows[0]).filter((row) => row !== shown);
  return [
    others.length > 0 && h("p.others", t("toolkits.others"), " ", joined(others, " · ")),
    forNewest.length > 0 && insteadLine(forNewest),
  ];
}

/** Show the newest version of a toolkit that works on a release, and then the other versions. */
export function toolkitAdvice(/** @type {ReturnType<typeof toolkitsOn>[number]} */ found) {
  const { toolkit, rows, best, unmeasured } = found;
  const verdicts = byStatus(rows.filter((row) => row !== best));
  const one = (/** @type {PagePairing} */ row) =>
    h(
      "li",
      h("b", t("compat.pair", { ...names(row), status: statusName(row) })),
      pairDetails(row, { withLine: row !== best }),
    );
  const details = () => [
    h("ul", rows.map(one)),
    unmeasured.length > 0 && h("p.quiet", unmeasuredText(unmeasured)),
  ];
  const verdict = best
    ? [h("b", best.version), " ", statusBadge(best), " ", h("small", `Python ${best.python}`)]
    : h("span.quiet", t("toolkits.noneWorks"));
  const others = verdicts.length
    ? [best && [t("toolkits.others"), " "], joined(verdicts, " · ")]
    : t("toolkits.details");
  const [newest] = rows;
  const elsewhereWorking = pairsInstead(newest).filter((pair) => pair !== best);
  const newestFacts = { version: newest.version, status: statusName(newest) };
  const wayOut = newest !== best && [
    h("p", t(best ? "toolkits.newer" : "toolkits.newest", newestFacts)),
    sameError(newest),
    (!best || elsewhereWorking.length > 0) && insteadLine(elsewhereWorking),
  ];
  return h(
    "li",
    { "data-toolkit": toolkit },
    h("h3", h("a", { href: toolkitLink(toolkit) }, toolkit), " ", verdict),
    best?.line && copyable(best.line),
    wayOut,
    linkedFold(toolkit, others, details),
  );
}

/** Show the newest version of each toolkit that works on either of two releases. */
export function toolkitsCompared(/** @type {KnownRelease[]} */ ...sides) {
  const [before, after] = sides.map(toolkitsOn);
  const cell = (/** @type {(typeof before)[number]} */ { best, rows }) =>
    best
      ? h("td", h("a", { href: pairAddress(best) }, best.version), " ", statusBadge(best))
      : h("td.quiet", t(rows.length ? "toolkits.noneWorks" : "toolkits.unmeasured"));
  const lines = before.flatMap((old, n) => {
    const name = h("th", { scope: "row" }, h("a", { href: toolkitLink(old.toolkit) }, old.toolkit));
    return old.rows.length || after[n].rows.length ? h("tr", name, cell(old), cell(after[n])) : [];
  });
  const head = sides.map(({ release }) => h("th", { scope: "col" }, release));
  const table = h("table", h("thead", h("tr", h("td"), head)), h("tbody", lines));
  return lines.length > 0 && [h("p.quiet", t("toolkits.compared")), table];
}
