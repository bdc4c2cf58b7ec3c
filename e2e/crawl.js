// In the page, for crawl.py: presses a control if one is named, waits, and lists all that can be pressed.
async ([wanted, name]) => {
  const label = (control) =>
    control.getAttribute("aria-label") ?? (control.closest("label") ?? control).textContent;
  const shape = (control) =>
    [control.tagName, control.type, control.className, ...Object.keys(control.dataset)].join(" ");

  function controls() {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const found = new Map();
    const all = [
      ...top.querySelectorAll("a[href], button, summary, [type=checkbox], [type=radio]"),
    ];
    const usable = all.filter(
      (control) =>
        control.checkVisibility() && !control.matches(":disabled, [aria-disabled=true], [inert] *"),
    );
    for (const control of usable) {
      const row = (control.closest("li, label") ?? control).parentElement;
      const alike = usable.filter(
        (other) => row.contains(other) && shape(other) === shape(control),
      );
      // One stands for a crowd of cards, days, choices or links to headings, but not for a menu.
      const isCrowd = control.type === "radio" || control.type === "checkbox" || alike.length > 12;
      const link = control.href && control.pathname.split("/").at(-1) + control.hash.slice(0, 1);
      const isPiece = control.matches("[data-move], [data-offer], [data-note], [data-case]");
      const words =
        isCrowd || isPiece || control.hash ? "" : label(control).replace(/[\d\s]+/g, " ");
      const key = control.lang
        ? `language ${control.lang}`
        : `${shape(control)}|${link ?? ""}|${words}`;
      if (!found.has(key)) found.set(key, control);
    }
    return found;
  }

  if (wanted) {
    for (const field of document.querySelectorAll("input:read-write, textarea:read-write")) {
      if (field.value) continue;
      field.value = name;
      for (const type of ["input", "change"])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    controls().get(wanted)?.click();
  }
  await new Promise((quiet) => {
    let timer = setTimeout(quiet, 60);
    setTimeout(quiet, 500);
    new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(quiet, 60);
    }).observe(document, { subtree: true, childList: true });
  });
  window.crawled ??= Math.random();
  const page = document.documentElement;
  return {
    url: location.href,
    load: window.crawled,
    isBusy: document.readyState !== "complete" || page.dataset.state === "loading",
    controls: [...controls().keys()],
    links: [...document.querySelectorAll("a[href]:not([href^='#'], [download])")].map(
      (a) => a.href,
    ),
    isNamed: JSON.stringify({ ...sessionStorage }).includes(name),
  };
};
