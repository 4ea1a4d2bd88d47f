// Reads a release as people type it, and finds it among those that the page knows.

import { DATA, distinct } from "#data";

/** @type {Record<string, string | undefined>} */
const SHORT_NAMES = { mindspore: "ms", paddle: "pp" };
/** @type {Record<string, string | undefined>} The toolkits whose package has another name. */
const PROJECT_NAMES = { paddledet: "paddle[-_ ]?detection|ppdet" };
/** @type {Record<string, string | undefined>} */
const STAGES = { alpha: "a", beta: "b", c: "rc", pre: "rc", preview: "rc" };
const STAGE = /(?<=\d)[-_. ]?(alpha|beta|preview|pre|rc|dev|[abc])(?![a-z])[-_. ]?(\d*)/g;
const VERSION = /(?<![\d.])\d+(?:\.\d+)*(?:\.?(?:a|b|rc|dev)\d+)?/;
const word = (/** @type {string} */ forms, flags = "") =>
  RegExp(`(?<![a-z])(?:${forms})(?!(?!v\\d)[a-z])`, flags);
const DEVICES = Object.entries({
  ascend: "ascend|npu|cann|昇腾",
  xpu: "xpu|昆仑芯",
  dcu: "dcu|rocm",
  mlu: "mlu",
  gpu: "gpu|cuda|cudnn|cu\\d{2,}|post\\d{2,}",
});
/** An index's address, and the versions of what lies under a framework. */
const BESIDE = /https?:\S+|(?<![a-z])(?:py(?:thon)?|cp|cuda|cudnn|cann)[ =:]*\d+(?:\.\d+)*/g;
const REQUIREMENT = /^["']?[a-z][\w.-]*(?:[<>=!~]\S+)?$/;
const FILLER = word(
  "pip3?|python|install|version|release|and|with|conda|cpu|v|-[miu]|--upgrade",
  "g",
);
const CHINESE_FILLER = /我?使?用的?是?|安装|版本?|框架|和/g;

/** @type {KnownRelease[]} Each environment that has a column or a toolkit's row, oldest first. */
export const RELEASES = [
  ...new Map([...DATA.toolkits, ...DATA.columns].map((at) => [at.env, at])).values(),
]
  .map((at) => {
    const { env, framework, release } = at;
    return { env, framework, release, version: "toolkit" in at ? release : at.version };
  })
  .sort((a, b) => a.framework.localeCompare(b.framework) || byVersion(a.release, b.release));
const FRAMEWORKS = distinct(RELEASES.map(({ framework }) => framework));
const TOOLKITS = distinct(DATA.toolkits.map(({ toolkit }) => toolkit));

/** Order two versions as pip does, so that 3.0.0rc1 comes before 3.0.0, and equals 3.0rc1. */
export function byVersion(/** @type {string} */ a, /** @type {string} */ b) {
  const [left, right] = [a, b].map((version) => {
    const [, numbers = "1e9", stage = "", number = "0", rest = ""] =
      version.match(/^(\d+(?:\.\d+)*)(?:\.?(dev|a|b|rc)(\d+))?(.*)/) ?? [];
    const parts = [...numbers.split("."), 0, 0, 0].slice(0, 4).map(Number);
    return { parts: [...parts, ["dev", "a", "b", "rc", ""].indexOf(stage), Number(number)], rest };
  });
  const differences = left.parts.map((part, n) => part - right.parts[n]);
  return differences.find(Boolean) ?? left.rest.localeCompare(right.rest, "en", { numeric: true });
}

/** Return what finds a toolkit's name in a text of small letters. */
export function toolkitPattern(/** @type {string} */ toolkit) {
  const spelled = [...toolkit.replace(/[^a-z\d]/g, "")].join("[-_. ]?");
  return word(`${PROJECT_NAMES[toolkit] ?? spelled}|${spelled}`);
}

const namesOf = (/** @type {string} */ name) =>
  `${DATA.packageNames[name] ?? name}|${SHORT_NAMES[name] ?? name}`;

/** Drop the other packages of a list of requirements that pins a framework with `==`. */
function withoutOtherRequirements(/** @type {string} */ text) {
  const builds = DEVICES.map(([, forms]) => forms).join("|");
  const own = RegExp(`^["']?(?:${FRAMEWORKS.map(namesOf).join("|")})(?:-(?:${builds}))?(?![\\w-])`);
  const words = text.split(/\s+/);
  if (!words.some((one) => own.test(one) && /==\d/.test(one))) return text;
  return words.filter((one) => own.test(one) || !REQUIREMENT.test(one)).join(" ");
}

/** Return what a text names. A part that it does not name is "". @returns {TypedRelease} */
export function readRelease(/** @type {string} */ typed) {
  const text = typed.normalize("NFKC").toLowerCase().replaceAll("。", ".").trim();
  const exact = RELEASES.find(({ env }) => env === text);
  const [device = ""] = DEVICES.find(([, forms]) => word(forms).test(text)) ?? [];
  if (exact)
    return { framework: exact.framework, version: exact.release, device, other: "", toolkits: [] };
  let rest = text
    .replace(BESIDE, " ")
    .replace(/(?<=\d)\.[x*]/g, "")
    .replace(STAGE, (_, stage, number) => {
      const short = STAGES[stage] ?? stage;
      return `${short === "dev" ? "." : ""}${short}${Number(number)}`;
    });
  /** Take what a pattern finds out of the text. */
  const take = (/** @type {RegExp} */ pattern) => {
    const found = rest.match(pattern);
    rest = rest.replace(pattern, " ");
    return found;
  };
  const toolkits = TOOLKITS.flatMap((toolkit) => {
    const name = toolkitPattern(toolkit).source;
    const found = take(RegExp(`${name}(?:\\[[\\w,-]*\\])?(?:[ =:v-]*(${VERSION.source}))?`));
    return found ? { toolkit, version: found[1] ?? "" } : [];
  });
  rest = withoutOtherRequirements(rest);
  const named = FRAMEWORKS.find((name) => take(word(namesOf(name), "g")));
  const ofToolkit = DATA.toolkits.find(({ toolkit }) => toolkit === toolkits[0]?.toolkit);
  for (const [, forms] of DEVICES) take(word(forms, "g"));
  for (const filler of [FILLER, CHINESE_FILLER]) take(filler);
  const version = take(VERSION)?.[0] ?? "";
  // Any other word may name another product, and a comparison names other releases.
  const other = rest.replace(/!=/g, "≠").replace(/[^\p{L}\p{N}<>≤≥≠~^]/gu, "");
  return { framework: named ?? ofToolkit?.framework ?? "", version, device, other, toolkits };
}

/** Return the releases that a text can mean: that very version, or else those of its series. */
export function releasesMeant(/** @type {TypedRelease} */ { framework, version, other }) {
  if (other || !version) return [];
  const own = RELEASES.filter((at) => !framework || at.framework === framework);
  const same = own.filter(({ release }) => release === version);
  if (same.length) return same;
  const series = own.filter(({ release }) => release.startsWith(`${version}.`));
  const plain = series.filter(({ release }) => /^[\d.]+$/.test(release));
  return plain.length ? plain : own.filter(({ release }) => !byVersion(release, version));
}

/** Return the frameworks whose numbering has room for a version.
 * A major version's series end with its last known one. The newest may have gained another. */
export function frameworksWith(/** @type {string} */ version) {
  const numbers = (/** @type {string} */ text) => text.split(".").map((n) => parseInt(n, 10));
  const [major, minor = 0] = numbers(version);
  return FRAMEWORKS.filter((name) => {
    const known = RELEASES.filter((at) => at.framework === name).map((at) => numbers(at.version));
    const ahead = known.some(([other]) => other > major) ? 0 : 1;
    return known.some(([other, last = 0]) => other === major && minor <= last + ahead);
  });
}

/** Return each release that a text can mean, with those that were never run.
 * @param {TypedRelease} typed @returns {KnownRelease[]} */
export function readings(typed) {
  const { version } = typed;
  if (typed.other || !version) return [];
  // Every series has a first release, but frameworks seldom share a later one.
  const known = releasesMeant(typed);
  if (known.length && /^\d+\.\d+\.[1-9]/.test(version)) return known;
  const frameworks = distinct([...known.map((at) => at.framework), ...frameworksWith(version)]);
  return (typed.framework ? [typed.framework] : frameworks).flatMap((framework) => {
    const own = releasesMeant({ ...typed, framework });
    return own.length
      ? own
      : { env: `${framework}-${version}`, framework, release: version, version };
  });
}

/** Return the nearest older and newer release on which cases ran. Dated builds do not count. */
export function neighbours(/** @type {string} */ framework, /** @type {string} */ version) {
  const own = DATA.columns.filter((at) => at.framework === framework && !at.isDated);
  const plain = own.filter(({ release }) => /^\d[^-]*$/.test(release));
  plain.sort((a, b) => byVersion(a.release, b.release));
  return {
    older: plain.findLast((at) => byVersion(at.release, version) < 0),
    newer: plain.find((at) => byVersion(at.release, version) > 0),
  };
}
