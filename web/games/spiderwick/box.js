/** @type {import("../../platform/types.js").BoxParts} */
export default {
  texts: (language) => [import(`./texts/${language}/box.ftl`)],
  playTexts: (language) => [
    import(`./texts/${language}/play.ftl`),
    import(`./texts/${language}/cards.ftl`),
  ],
};
