// One release: what is broken on it, what to install, and what changed from the release before.

import { changeInPlace, elsewhere } from "#address";
import { caseList, casesOn, cellOf, errorRow, GROUPS, hasVerdicts, plainRow } from "#affected";
import { casesOf, DATA } from "#data";
import { h, joined, notice, section } from "#dom";
import { deviceNote, installSection } from "#install";
import { counted, jumpTo, linkedFold } from "#lists";
import { fullName, releaseLink, releasePicker } from "#picker";
import { changesSection, upgradeFrom } from "#release-changes";
import { pairAnswers, toolkitsOn } from "#toolkit-advice";
import { pairAddress, pairLabel, toolkitLink } from "#toolkits";
import {
  frameworksWith,
  neighbours,
  RELEASES,
  readings,
  readRelease,
  toolkitPattern,
} from "#typed";
import { errorOf } from "#verdict";
import { caseProse, deviceName, frameworkName, gap, listed, paragraph, t } from "#words";

const PREVIEWED = 3;

/** @type {{ address?: Address, column?: Column }} The release last shown, which the tabs carry. */
export const chosen = {};

/** @param {KnownRelease} at @param {Address} kept The reader's device and toolkits. */
const linkTo = (at, kept) =>
  h("a", { href: elsewhere({ view: "release", release: at.env, ...kept }) }, fullName(at));
const toolkitsText = (/** @type {TypedToolkit[]} */ toolkits) =>
  toolkits.map(({ toolkit, version }) => `${toolkit} ${version}`.trim()).join(" ");
export function releaseView(/** @type {Address} */ state) {
  if (!state.release) return releasePicker() ?? h("p.quiet", t("release.none"));
  const typed = readRelease(state.release);
  const meant = readings(typed);
  const device = state.device || typed.device;
  if (meant.length !== 1) return h("article.release", unknownView(state.release, typed, meant));
  const [release] = meant;
  // The link then names one release, also once another of the series is added.
  const isExact = release.release === typed.version && typed.framework && !typed.toolkits.length;
  const asked = isExact ? state.asked : state.release;
  const { toolkits } = readRelease(asked ?? "");
  const pairs = toolkits.map((toolkit) => pairAnswers(toolkit, release, deviceNote(device)));
  const kept = { device, asked: toolkitsText(toolkits) };
  if (!RELEASES.includes(release)) {
    Object.assign(chosen, { address: { release: release.env, device, asked }, column: undefined });
    const title = h("h1", fullName(release));
    return h("article.release", title, pairs, neverRun(release, kept), releasePicker());
  }
  changeInPlace({ release: release.env, device, asked });
  const columns = DATA.columns.filter(({ env }) => env === release.env);
  const judged = columns.filter(hasVerdicts);
  const at = judged.find((column) => column.device === device) ?? judged[0] ?? columns[0];
  Object.assign(chosen, { address: { release: release.env, device, asked }, column: at });
  const devices = columns.map((column) => {
    const current = { "aria-current": column === at && "true" };
    const href = releaseLink(release.env, column.device);
    return h("a", { href, ...current }, deviceName(column.device));
  });
  const install = installSection(release, at, device || at?.device);
  return h(
    "article.release",
    h(
      "header",
      h("h1", fullName(release)),
      devices.length > 1 && h("div.choices", devices),
      h("a", { href: releaseLink() }, t("release.change")),
    ),
    asked && guessNote(asked, release),
    pairs,
    at && toolkits.map(({ toolkit }) => casesNaming(toolkit, at)),
    at && device && device !== at.device && otherDevice(device, at),
    at ? ranView(at, install) : [neverRun(release, kept), install],
  );
}

/** List a release's errors that speak of a toolkit. Its check passes over most of them.
 * @param {string} toolkit @param {Column} at */
function casesNaming(toolkit, at) {
  const name = toolkitPattern(toolkit);
  const cases = GROUPS.flatMap(casesOn(at)).filter(({ title, spec }) =>
    name.test([title, spec?.cause, spec?.fix].join("\n").toLowerCase()),
  );
  const [list, title] = [`of-${toolkit}`, t("release.ofToolkit", { toolkit })];
  return cases.length > 0 && caseList(list, title, cases, (entry) => errorRow(entry, at, list));
}

/** Say that the reader's device has no verdicts, and list the errors that were reported on it.
 * @param {string} device @param {Column} at */
function otherDevice(device, at) {
  const names = { asked: deviceName(device), shown: deviceName(at.device) };
  const cases = casesOn(at)("inapplicable").filter(({ spec }) =>
    spec?.reported.device.some((one) => one === device),
  );
  const title = t("release.ofDevice", { device: names.asked });
  return [
    notice(t("release.otherDevice", names)),
    cases.length > 0 && caseList("of-device", title, cases, (entry) => plainRow(entry, at)),
  ];
}

/** Say how a text that was not exact was read.
 * @param {string} asked @param {KnownRelease} shown */
function guessNote(asked, shown) {
  const { framework, version } = readRelease(asked);
  const sentences = [
    version &&
      version !== shown.release &&
      t("release.ofSeries", { version, release: shown.release }),
    !framework &&
      frameworksWith(version).length > 1 &&
      t("release.readAs", { framework: frameworkName(shown.framework) }),
  ];
  return sentences.some(Boolean) && h("p.guess.quiet", paragraph(sentences));
}

/** Answer a text that names no release, or several.
 * @param {string} text @param {TypedRelease} typed @param {KnownRelease[]} meant */
function unknownView(text, typed, meant) {
  const { framework, version, other, device, toolkits } = typed;
  const choices = (/** @type {KnownRelease[]} */ releases) => {
    const links = releases.map((at) => linkTo(at, { device, asked: toolkitsText(toolkits) }));
    return h("div.choices", links);
  };
  if (meant.length) return [h("h1", t("release.which", { version })), choices(meant)];
  if (toolkits.length && !version) {
    const [{ toolkit }] = toolkits;
    const link = h("a", { href: toolkitLink(toolkit) }, t("release.toToolkit", { toolkit }));
    return [h("p.notice", t("release.isToolkit", { toolkit }), " ", link), releasePicker()];
  }
  const says = t(other || !version ? "release.unread" : "release.whose", { text });
  const perhaps = framework ? readings({ ...typed, other: "" }) : [];
  const offer = perhaps.length > 0 && [h("p", t("release.perhaps")), choices(perhaps)];
  return [notice(says), offer, releasePicker()];
}

/** @param {KnownRelease} missing @param {Address} kept */
function neverRun(missing, kept = {}) {
  const { older, newer } = neighbours(missing.framework, missing.version);
  const near = [older ?? [], newer ?? []].flat();
  const wasTried = DATA.columns.some(({ env }) => env === missing.env);
  const says = t(wasTried ? "release.noVerdicts" : "release.neverRun", { name: fullName(missing) });
  const known = near.flatMap((at) => {
    const links = workingOn(at).map((row) => h("a", { href: pairAddress(row) }, pairLabel(row)));
    const lead = [t("release.workingOn", { name: fullName(at) }), gap()];
    return links.length ? h("p", lead, joined(links, t("text.comma"))) : [];
  });
  const toGrid = h("p", h("a", { href: toolkitLink() }, t("toolkits.title")));
  return h(
    "div.answer.never",
    h("p", h("b", says), " ", near.length > 0 && t("release.nearest")),
    h(
      "div.choices",
      near.map((at) => linkTo(at, kept)),
    ),
    known,
    toolkitsOn(missing).length > 0 && toGrid,
  );
}

const workingOn = (/** @type {KnownRelease} */ release) =>
  toolkitsOn(release).flatMap(({ best }) => best ?? []);

/** @param {Column} at @param {HTMLElement} install */
function ranView(at, install) {
  const of = casesOn(at);
  const list = (/** @type {Parameters<typeof of>[0]} */ name, row = errorRow) => {
    const cases = of(name);
    const rows = () => [
      h("p.quiet", t(`release.about.${name}`)),
      h(
        "ul.cases",
        cases.map((entry) => row(entry, at, name)),
      ),
    ];
    const title = t(`release.group.${name}`);
    const first = ["wrong", "bug", "unsorted"].includes(name) ? cases.slice(0, PREVIEWED) : [];
    const preview = [
      ...first.map((entry) => caseProse(entry, "title")),
      ...(first.length && cases.length > PREVIEWED ? ["…"] : []),
    ].map((text) => h("small.preview", text));
    const view = cases.length
      ? linkedFold(name, [counted(title, cases.length), preview], rows)
      : null;
    return { name, title, count: cases.length, view };
  };
  const errors = GROUPS.map((name) => list(name));
  const [unjudged, absent, inapplicable] = /** @type {const} */ ([
    "unjudged",
    "absent",
    "inapplicable",
  ]).map((name) => list(name, plainRow));
  const [misuse] = errors.splice(-1);
  const isJudged = hasVerdicts(at);
  const upgrade = isJudged ? upgradeFrom(at) : null;
  const changes = isJudged && h("div.changes", changesSection(at), upgrade?.lists);
  const tile = (/** @type {typeof misuse} */ { name, title, count, view }) => {
    const label = [h("b", `${count}`), " ", h("span", title)];
    return view ? jumpTo(label, view, `button.tile.${name}`) : h(`span.tile.${name}`, label);
  };
  const main = errors.filter(({ name, count }) => count || name === "wrong" || name === "bug");
  const isPartial = DATA.problems.length > 0 || DATA.doubtfulRuns.length > 0;
  const answer = h(
    "div.answer",
    isPartial && h("p.caveat", t("release.partial")),
    isJudged && [
      h("p", t("release.has", { name: fullName(at), device: deviceName(at.device) })),
      h("div.tiles", main.map(tile)),
    ],
    unjudged.view &&
      h("p.caveat", jumpTo(t("release.unjudged", { count: unjudged.count }), unjudged.view)),
    h("p", installAnswer(at, install)),
    upgrade?.answer,
    isJudged && h("p.origin-of.quiet", originText(at)),
  );
  const views = (/** @type {(typeof misuse)[]} */ lists) => lists.map(({ view }) => view);
  const [broken, apart] = [views([...errors, unjudged]), views([misuse, absent, inapplicable])];
  const cases = h(
    "div",
    broken.some(Boolean) && section(t("release.broken"), broken),
    apart.some(Boolean) && section(t("release.apart"), apart),
  );
  return [!isJudged && neverRun(at), answer, h("div.columns", cases, install, changes)];
}

function originText(/** @type {Column} */ at) {
  const cells = casesOf(at.framework).map((entry) => cellOf(entry, at));
  const judged = cells.filter((cell) => ["reproduced", "absent"].includes(errorOf(cell) ?? ""));
  const records = judged.filter((cell) => cell?.recorded).length;
  const counts = { device: deviceName(at.device), records, runs: judged.length - records };
  const origin = !counts.runs ? "records" : records ? "both" : "runs";
  return paragraph([t(`release.from.${origin}`, counts), t("release.onlyKnown")]);
}

/** @param {KnownRelease} release @param {HTMLElement} install */
function installAnswer(release, install) {
  const toolkits = listed(workingOn(release).map(pairLabel));
  return [
    toolkits && [t("release.working", { toolkits }), gap()],
    jumpTo(t("release.install"), install),
  ];
}
