// Tells a browser that is too old so, in its language. It runs before the page and apart from it,
// and is ES5 so that any browser can read it. The build fills in MESSAGES, by language tag.
// biome-ignore-all lint: newer syntax is just what this file must avoid

(function (messages) {
  function capable() {
    try {
      // Each is among the last things that the page needs to have reached some browser.

      new RegExp("(?<!a)b");
      if (document.querySelector("meta[name=stacko-worker]"))
        return !!(WebAssembly.Tag && CompressionStream && [].toSorted);
      return !!(Blob.prototype.text && HTMLDialogElement);
    } catch (_) {
      return false;
    }
  }

  function language() {
    var wanted = [].concat(navigator.languages || navigator.language || []);
    try {
      wanted.unshift(JSON.parse(localStorage.getItem("stacko.language")) || "");
    } catch (_) {
      // Storage is forbidden, so the browser's own choice decides.
    }
    var known = wanted.map(function (tag) {
      return String(tag).toLowerCase().split("-")[0];
    });
    return known.filter(Object.prototype.hasOwnProperty, messages)[0] || "en";
  }

  function tell() {
    if (document.getElementById("outdated")) return;
    var note = document.createElement("h1");
    note.id = "outdated";
    note.textContent = messages[language()];
    document.documentElement.lang = language();
    document.getElementById("app").appendChild(note);
  }

  if (!capable()) tell();
  window.addEventListener("error", function (event) {
    var unreadable = event.error instanceof SyntaxError && /\/assets\//.test(event.filename);
    if (unreadable && !document.querySelector("main")) tell();
  });
})(MESSAGES);
