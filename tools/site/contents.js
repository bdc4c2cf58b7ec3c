// Writes a page's list of contents from its sections, so that the two cannot disagree.

/** Fill `data-contents` with a link to each section. @param {Document} document */
export function listContents(document) {
  const list = document.querySelector("[data-contents]");
  if (!list) return;
  for (const heading of document.querySelectorAll("main > section > h2")) {
    // The message's name is the same in every language, and so a link to a section is too.
    const id = heading.getAttribute("data-t") ?? "";
    heading.setAttribute("id", id);
    const link = document.createElement("a");
    link.setAttribute("href", `#${id}`);
    link.textContent = heading.textContent;
    list.appendChild(document.createElement("li")).append(link);
  }
}
