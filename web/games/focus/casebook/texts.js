/** @type {import("../../../platform/types.js").TextLoader} */
export const casebookTexts = (language) => [import(`../texts/${language}/casebook.ftl`)];
