// What to install on one release: the release alone, and each toolkit.

import { caseLink } from "#address";
import { cellOf, groupOn } from "#affected";
import { copyable } from "#cell";
import { casesOf, DATA, distinct } from "#data";
import { h, joined, section, someOf } from "#dom";
import { fullName } from "#picker";
import { prose } from "#prose";
import { toolkitAdvice, toolkitsOn } from "#toolkit-advice";
import { standInNote, toolkitLink } from "#toolkits";
import { byVersion } from "#typed";
import { caseProse, deviceName, listed, paragraph, t } from "#words";

const FEWEST_SHOWN = 3;

/** Warn someone on another device of lines that were checked on the CPU. */
export const deviceNote = (device = "") =>
  device &&
  device !== "cpu" &&
  h("p.caveat.for-device", t("release.forDevice", { device: deviceName(device) }));

/** @param {KnownRelease} release @param {Column | undefined} at */
export function installSection(release, at, device = "cpu") {
  const own = DATA.installs.filter(({ env }) => env === release.env);
  const build = own.find((one) => one.device === device) ?? own[0];
  const toolkits = toolkitsOn(release);
  const measured = toolkits.filter(({ rows }) => rows.length);
  measured.sort((a, b) => Number(!a.best) - Number(!b.best));
  const unmeasured = toolkits
    .filter(({ rows }) => !rows.length)
    .map(({ toolkit }) => h("a", { href: toolkitLink(toolkit) }, toolkit));
  const isForOther = build?.line && !build.standIn && build.device !== device;
  const troubles = at ? dependencyCases(at) : [];
  const standIn = standInNote(measured.flatMap(({ best }) => best ?? []));
  const view = section(
    t("release.install"),
    h(
      "div.alone",
      h("h3", t("release.alone", { name: fullName(release) })),
      isForOther && deviceNote(device),
      buildView(build, device, troubles),
      at && dependencies(troubles, at),
    ),
    measured.length > 0 && [
      standIn,
      !isForOther && !(standIn && device === "gpu") && deviceNote(device),
      h("ul.advice-list", measured.map(toolkitAdvice)),
      h("p.quiet", paragraph([t("compat.limits"), !standIn && t("toolkits.forGpu")])),
    ],
    unmeasured.length > 0 &&
      h("p.unmeasured", t("toolkits.notOnRelease"), " ", joined(unmeasured, t("text.comma"))),
  );
  view.className = "install";
  return view;
}

/** @param {PageInstall | undefined} build @param {string} wanted The reader's device.
 * @param {PageCase[]} troubles */
function buildView(build, wanted, troubles) {
  if (!build) return h("p.quiet", t("release.noLine"));
  const { standIn, device, python, asOf, libraries } = build;
  if (!build.line) return h("p.quiet", t("release.otherIndex"));
  const pins = lockedPins(build, troubles);
  const line = [build.line, ...pins].join(" ");
  const sentences = [
    !standIn && t("release.build", { device: deviceName(device) }),
    python && t("release.python", { python }),
    pins.length > 0 && t("release.pinned", { pins: listed(pins) }),
    asOf && t("release.asOf", { date: asOf }),
    libraries.length > 0 && t("release.libraries", { names: listed(libraries) }),
  ];
  const details = h("p.quiet", paragraph(sentences));
  if (!standIn) return [copyable(line), details];
  return wanted === "gpu" && standIn.includes("-gpu==")
    ? [copyable(line), h("p.caveat", t("release.standInOnGpu")), details]
    : [h("p", prose(t("release.standIn", { line }))), details];
}

/** Hold a package at the cases' version if a newer one makes the framework itself fail.
 * @param {PageInstall} build @param {PageCase[]} troubles */
function lockedPins({ line, locked }, troubles) {
  const own = troubles.filter(({ spec }) => !spec?.needs.length && !spec?.packages.length);
  const pins = own
    .flatMap(({ spec }) => spec?.broken.packages ?? [])
    .flatMap((text) => {
      const [, name = "", failing] = text.toLowerCase().match(/^([\w-]+)[=>]=([\d.]+)$/) ?? [];
      const isBounded = RegExp(`[ "]${name}[<=]`).test(line ?? "");
      const isOlder = Object.hasOwn(locked, name) && byVersion(locked[name], failing) < 0;
      return isOlder && !isBounded ? `${name}==${locked[name]}` : [];
    });
  return distinct(pins);
}

const dependencyCases = (/** @type {Column} */ at) =>
  casesOf(at.framework).filter(
    (entry) => entry.spec?.kind === "dependency" && ["setup", "wrong"].includes(groupOn(entry, at)),
  );

/** Name the errors that other packages bring on a release, each with its own verified pins.
 * @param {PageCase[]} cases @param {Column} at */
function dependencies(cases, at) {
  // A new install gets the newest packages, so it meets these.
  const comesWithNewest = (/** @type {PageCase} */ { spec }) =>
    Boolean(spec?.broken.packages.some((text) => /^[^<]*>[^<]*$/.test(text)));
  cases.sort((a, b) => Number(comesWithNewest(b)) - Number(comesWithNewest(a)));
  const codes = (/** @type {string[]} */ texts) =>
    joined(
      texts.map((text) => h("code", text)),
      " ",
    );
  const row = (/** @type {PageCase} */ entry) => {
    const broken = entry.spec?.broken.packages ?? [];
    const fixed = cellOf(entry, at)?.fix === "holds" ? (entry.spec?.fixed.packages ?? []) : [];
    // A requirement of both scripts sets the scene, and is no remedy.
    const pins = fixed.filter((text) => !broken.includes(text));
    return h(
      "li",
      { "data-case": entry.id },
      h("a", { href: caseLink(entry.id) }, caseProse(entry, "title")),
      h(
        "small.fate",
        broken.length > 0 && h("span", t("release.failsWith"), " ", codes(broken)),
        pins.length > 0 && h("span.pins", t("release.fixedWith"), " ", codes(pins)),
      ),
    );
  };
  const shown = Math.max(FEWEST_SHOWN, cases.filter(comesWithNewest).length);
  return (
    cases.length > 0 &&
    h("div.dependencies", h("p.caveat", t("release.dependencies")), someOf(cases, shown, row))
  );
}
