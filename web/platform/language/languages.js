/** Each language of the site, by its code and under its own name. @type {Record<string, string>} */
export const LANGUAGES = { fr: "Français", en: "English", de: "Deutsch", it: "Italiano" };
