// Says what the page is, and asks for the reader's release.

import { elsewhere } from "#address";
import { isUsable } from "#compat-rows";
import { DATA, distinct, grouped } from "#data";
import { h } from "#dom";
import { frameworkName, t } from "#words";

/** Return a link to the view of one release, which may be named as people type it. */
export const releaseLink = (release = "", device = "") =>
  elsewhere({ view: "release", release, device });

export const fullName = (/** @type {Pick<KnownRelease, "framework" | "release">} */ at) =>
  `${frameworkName(at.framework)} ${at.release}`;

export function releasePicker() {
  const releases = DATA.columns.filter((column) => !column.isDated);
  const frameworks = grouped(releases, (column) => column.framework);
  if (!frameworks.length) return null;
  const names = new Intl.ListFormat(document.documentElement.lang)
    .format(frameworks.map(([{ framework }]) => frameworkName(framework)))
    .replace("和", " 和 "); // as everywhere else between Chinese and Latin letters
  const row = (/** @type {Column[]} */ columns) => {
    const labels = new Map(columns.map(({ env, release }) => [env, release]));
    const links = distinct([...labels.keys()]).map((env) =>
      h("a", { href: releaseLink(env) }, labels.get(env)),
    );
    return h("div.choices", h("b", frameworkName(columns[0].framework)), links);
  };
  return h(
    "section.picker",
    h("p", t("picker.intro", { frameworks: names })),
    releaseField(releases[releases.length - 1].release),
    frameworks.map(row),
  );
}

function releaseField(/** @type {string} */ release) {
  const toolkit = DATA.toolkits.findLast(
    (row) => row.release === release && isUsable(row),
  )?.toolkit;
  const placeholder = toolkit
    ? t("picker.exampleWith", { release, toolkit })
    : t("picker.example", { release });
  const settings = { autocapitalize: "off", spellcheck: "false", required: true, maxlength: 200 };
  const field = /** @type {HTMLInputElement} */ (
    h("input", { id: "your-release", placeholder, ...settings })
  );
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    location.assign(releaseLink(field.value.trim()));
  };
  const label = h("label", { for: field.id }, t("picker.question"));
  return h("form", { onsubmit }, label, field, h("button", t("picker.show")));
}
