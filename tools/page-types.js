// Write the TypeScript types of the report's data, from harness/presentation/page/model.py.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const python = existsSync(".venv/bin/python") ? ".venv/bin/python" : "python3";
// As a module, so that this checkout is described and not an installed copy.
const schema = JSON.parse(execFileSync(python, ["-m", "tools.page_schema"], { encoding: "utf8" }));
const types = await compile(schema, "Packed", { additionalProperties: false });
mkdirSync("build", { recursive: true });
// With no exports the types are global, so a JSDoc comment can name them without an import.
writeFileSync("build/page-model.d.ts", types.replaceAll(/^export /gm, ""));
