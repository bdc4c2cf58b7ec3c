"""Gives a browser all that a release once stored in one, from `tests/stored/`."""

import json
from pathlib import Path

STORED = Path(__file__).parents[1] / "tests/stored"
RESTORE = """async ([local, databases]) => {
  Object.assign(localStorage, local);
  for (const [name, { version, stores }] of Object.entries(databases)) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [store, values] of Object.entries(stores)) {
        const made = request.result.createObjectStore(store);
        for (const [key, value] of Object.entries(values)) made.put(value, key);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
    request.result.close();
  }
}"""


def restore(page, host, release):
    """The host must serve from its usual folder, which every key names."""
    files = (STORED / release / f"{name}.json" for name in ("local-storage", "indexed-db"))
    local, databases = (json.loads(file.read_bytes()) if file.exists() else {} for file in files)
    # A page that runs none of the site's scripts, so that their first visit finds it all there.
    host.files["blank.html"] = "<!doctype html>"
    page.goto(f"{host.url}blank.html")
    page.evaluate(RESTORE, [local, databases])
    return {key.split(":match:")[1]: text for key, text in local.items() if ":match:" in key}
