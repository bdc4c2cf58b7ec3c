// The direction of the imports in web/. tools/web_imports.py checks it.

const LAYERS = ["app", "pages", "games", "table", "platform", "generated"];
// What the build writes to load each game's files. Only through it does the app reach them.
const LOADERS = "^web/games/generated/";

const layers = LAYERS.slice(1).map((layer, index) => ({
  name: `${layer}-imports-only-from-below`,
  from: { path: `^web/${layer}/` },
  to: { path: `^web/(${LAYERS.slice(0, index + 1).join("|")})/` },
}));

const rules = [
  ...layers,
  {
    name: "no-game-imports-another",
    from: { path: "^web/games/([^/]+)/", pathNot: LOADERS },
    to: { path: "^web/(games|generated)/[^/]+/", pathNot: "^web/(games|generated)/$1/" },
  },
  {
    name: "only-a-game-names-its-files",
    from: { pathNot: "^web/(games|generated)/[^/]+/" },
    to: { path: "^web/(games|generated)/[^/]+/", pathNot: LOADERS },
  },
  {
    name: "the-list-of-games-is-above-them",
    from: { path: "^web/(games/[^/]+|table|platform)/" },
    to: { path: "^web/games/[^/]+$" },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    includeOnly: "^web/.*\\.js$",
    exclude: "\\.test\\.js$",
  },
};
