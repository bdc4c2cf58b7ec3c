// The licence of everything that the site ships.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGES, ROOT, readJson } from "./output.js";

/** @typedef {{name: string, version: string, text: string}} Licence */

// Shipped, though no page's script imports them.
const BESIDE_THE_BUNDLE = [
  "@iconify-json/fluent-emoji-flat",
  "@iconify-json/noto",
  "@pyscript/core",
  "fake-indexeddb",
  "workbox-precaching",
];
// These come ready bundled, with their dependencies inside.
const WITH_DEPENDENCIES = ["@pyscript/core", "mqtt", "workbox-precaching"];

/** The packages that these files are in. A font's path has the system's own separators. @param {string[]} paths */
export const packagesOf = (paths) =>
  paths.flatMap(
    (path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path.replaceAll("\\", "/"))?.[1] ?? [],
  );

/**
 * @param {import("./output.js").Plan} plan @param {string[]} inputs The bundled files.
 * @returns {Licence[]}
 */
export function licences(plan, inputs) {
  const names = new Set([...packagesOf(inputs), ...BESIDE_THE_BUNDLE]);
  const carriers = new Set(WITH_DEPENDENCIES.filter((name) => names.has(name)));
  for (const carrier of carriers) {
    for (const name of Object.keys(manifest(carrier).dependencies ?? {})) {
      if (!existsSync(join(PACKAGES, name))) continue;
      names.add(name);
      carriers.add(name);
    }
  }
  const micropip = readJson(join(plan.runtime, "micropip.json"));
  const { info } = readJson(join(PACKAGES, "pyodide/pyodide-lock.json"));
  return [
    { name: "Ludothèque", version: plan.version, text: read(ROOT, "LICENSE") },
    { name: "Python", version: info.python, text: notice("python") },
    // Pyodide and micropip are under the same licence, and only micropip comes with its text.
    {
      name: "Pyodide",
      version: manifest("pyodide").version,
      text: notice("pyodide") + micropip.licence,
    },
    ...readdirSync(join(ROOT, "tools/site/licences/in-pyodide"))
      .map((file) => file.replace(".txt", ""))
      .sort((a, b) => a.localeCompare(b, "en"))
      .map((name) => ({
        name: `${name}, in Pyodide`,
        version: "",
        // hiwire is under that same licence.
        text: notice(`in-pyodide/${name}`) + (name === "hiwire" ? `\n${micropip.licence}` : ""),
      })),
    { name: "micropip", version: micropip.version, text: micropip.licence },
    { name: "packaging, in micropip", version: micropip.version, text: micropip.packaging },
    { name: "zxing-cpp, in zxing-wasm", version: "", text: notice("apache-2.0") },
    ...[...names]
      .sort()
      .map((name) => ({ name, version: manifest(name).version, text: textOf(name) })),
  ];
}

/** @param {string} name */
function textOf(name) {
  const file = readdirSync(join(PACKAGES, name)).find((file) => /^licen[cs]e/i.test(file));
  const own = name.replace(/.*\//, "");
  // Ours comes first: IM Fell's package names the wrong holder of its copyright.
  if (existsSync(join(ROOT, `tools/site/licences/${own}.txt`))) return notice(own);
  if (file) return read(PACKAGES, name, file);
  const { license, author } = manifest(name);
  const standard = license?.toLowerCase();
  if (!existsSync(join(ROOT, `tools/site/licences/${standard}.txt`))) {
    throw new Error(`${name} comes with no licence text. Add tools/site/licences/${own}.txt.`);
  }
  return `${license}. Copyright ${author?.name ?? author ?? `the authors of ${name}`}\n\n${notice(standard)}`;
}

/** @param {...string} path */
const read = (...path) => readFileSync(join(...path), "utf8");
/** @param {string} name */
const notice = (name) => read(ROOT, `tools/site/licences/${name}.txt`);
/** @param {string} name */
const manifest = (name) => readJson(join(PACKAGES, name, "package.json"));
