import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * @typedef {object} Plan What build.py, beside this file, asks for.
 * @property {string} source
 * @property {string} out
 * @property {string} runtime
 * @property {typeof OPENINGS} openings With the files' names in `runtime`.
 * @property {string} cache
 * @property {string} version
 * @property {Record<string, string>} games Each game's folder, by its name.
 * @property {string[]} titles The games', in every language.
 * @property {Record<string, string>} generated Texts to use in place of these files.
 * @property {Record<string, "module" | "classic" | "inline" | "style">} entries By their paths.
 * @property {string[]} icons Those that the pages hold.
 *
 * @typedef {Map<string, Buffer>} Site Its files so far, by path.
 */

const ROOT = join(import.meta.dirname, "../..");
export const WEB = join(ROOT, "web");
export const PACKAGES = join(ROOT, "node_modules");

/** @param {string | Buffer} content */
export const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** @param {string} path */
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * Add a file under a name that changes with its content, and give that name.
 * @param {Site} site @param {string} pattern A name with `[hash]` in it. @param {Buffer} content
 */
export function addAsset(site, pattern, content) {
  const file = `assets/${pattern.replace("[hash]", hash(content))}`;
  site.set(file, content);
  return file;
}

/**
 * The result of slow work, done once for each key. Builds may run side by side.
 * @param {Plan} plan @param {string} key @param {() => Promise<Uint8Array>} make
 */
export async function cached(plan, key, make) {
  const path = join(plan.cache, "made", key);
  if (!existsSync(path)) {
    const draft = `${path}.${process.pid}.${Math.random()}`;
    write(draft, await make());
    renameSync(draft, path);
  }
  return readFileSync(path);
}

/** Usage: node assets.js PLAN_FILE RESULT_FILE @param {(plan: Plan) => Promise<unknown>} step */
export async function runStep(step) {
  const [plan, result] = process.argv.slice(2);
  try {
    writeFileSync(result, JSON.stringify((await step(readJson(plan))) ?? null));
  } catch (error) {
    console.error(error instanceof TypeError ? error : String(error));
    process.exitCode = 1;
  }
}

/** @param {Site} site @param {Plan} plan */
export function writeSite(site, plan) {
  for (const [file, content] of site) write(join(plan.out, file), content);
}

/** @param {string} path @param {Uint8Array} content */
function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
