import assert from "node:assert/strict";
import { test } from "node:test";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { parseHTML } from "linkedom";
import { iconSvg } from "./icons.js";
import { translate } from "./translate.js";

test("a message that lacks its argument is named", () => {
  const messages = new FluentBundle("en");
  messages.addResource(new FluentResource("greeting = Hello { $name }"));
  const { document } = parseHTML('<h1 data-t="greeting"></h1>');
  assert.throws(() => translate(document, messages, "about.html"), /Unknown variable: \$name/);
});

test("an icon that does not exist is named", () => {
  assert.throws(() => iconSvg("fluent-emoji-flat:absent"), /no icon fluent-emoji-flat:absent/);
});
