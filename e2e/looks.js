// What is wrong with the screen as it stands: text that is cut, tiny or unreadable, and buttons
// that are covered or out of reach. `e2e/test_looks.py` runs it in the page.

(() => {
  const SMALLEST = 12;
  const SLACK = 1.5;
  const WORD = /(?<![\p{L}\u00ad])\p{L}+/gu; // Up to its first soft hyphen.
  const painted = new Set();

  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    const size = Number(/([\d.]+)px/.exec(this.font)[1]);
    if (size < SMALLEST && /\p{L}/u.test(text)) painted.add(`tiny, painted: ${text}`);
    if (text.endsWith("…")) painted.add(`cut, painted: ${text}`);
    fillText.call(this, text, ...place);
  };

  const isInside = (box, outer, slack = SLACK) =>
    box.left >= outer.left - SLACK &&
    box.right <= outer.right + SLACK &&
    box.top >= outer.top - slack &&
    box.bottom <= outer.bottom + slack;

  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);

  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    lineage(element).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");

  /** What it must stay within: whatever clips it, its button, the heading, and the page. */
  function frames(element) {
    const { clientWidth, scrollHeight } = document.documentElement;
    const found = [];
    for (const each of lineage(element)) {
      const { overflowY } = getComputedStyle(each);
      if (overflowY === "auto") return found; // The rest can be scrolled to.
      if (overflowY !== "visible" || each.matches("button:not(.spot), .bar")) {
        found.push(each.getBoundingClientRect());
      }
    }
    return [...found, new DOMRect(0, -scrollY, clientWidth, scrollHeight)];
  }

  function* textFaults(scope) {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const range = new Range();
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      if (!data.trim() || element.closest("svg") || !isSeen(element)) continue;
      const { fontSize, color, forcedColorAdjust, hyphens } = getComputedStyle(element);
      const size = Number.parseFloat(fontSize);
      if (size < SMALLEST) yield `tiny, ${fontSize}: ${data.trim()}`;
      range.selectNode(walker.currentNode);
      const box = range.getBoundingClientRect();
      // A line's box is taller than its letters.
      if (!frames(element).every((frame) => isInside(box, frame, size / 4))) {
        yield `cut: ${data.trim()}`;
      }
      for (const { 0: word, index } of hyphens === "auto" ? [] : data.matchAll(WORD)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1)
          yield `broken: ${word}`;
      }
      // With forced colours, the page's own colour is laid behind all text.
      const isForced =
        matchMedia("(forced-colors: active)").matches && forcedColorAdjust !== "none";
      if (isForced && color === getComputedStyle(document.body).backgroundColor) {
        yield `unreadable: ${data.trim()}`;
      }
    }
  }

  function* buttonFaults(scope, mayScroll) {
    for (const button of scope.querySelectorAll("button:enabled, a, input, h1")) {
      if (!isSeen(button) || getComputedStyle(button).pointerEvents === "none") continue;
      const name = (button.ariaLabel || button.textContent).trim().replace(/\s+/g, " ");
      const view = new DOMRect(0, 0, innerWidth, innerHeight);
      const mustScroll = mayScroll || !button.closest(".table") || button.closest(".notice");
      if (mustScroll) button.scrollIntoView({ block: "center" });
      const box = button.getBoundingClientRect();
      const found = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const isWhole = isInside(box, view) || box.height > innerHeight;
      if (!found || !(isWhole || button.matches(".spot"))) yield `out of reach: ${name}`;
      else if (!button.contains(found)) yield `covered by ${found.className}: ${name}`;
    }
    scrollTo(0, 0);
  }

  /** Where the board is, and each place of a grid. A scene may take its room at the end. */
  function board() {
    const parts = document.querySelectorAll(
      ".table:not([data-scene]) :is(canvas, .spot:not(.marker))",
    );
    const places = [...parts].flatMap((part) => {
      const name = part.matches("canvas") ? "board" : /\d, \p{L}+ \d$/u.exec(part.ariaLabel)?.input;
      const { x, y, width, height } = part.getBoundingClientRect();
      const key = name?.replace(/^.*?, (?=\p{L}+ \d,)/u, "");
      return key ? [[key, [x, y, width, height].map(Math.round).join()]] : [];
    });
    return Object.fromEntries(places);
  }

  window.look = async (mayScroll) => {
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const faults = [...painted, ...textFaults(scope), ...buttonFaults(scope, mayScroll)];
    painted.clear();
    return { faults, board: board() };
  };
})();
