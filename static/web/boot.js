// The title picture's progress bar and messages. This stands in the page itself, and is written in old JavaScript, so
// that it can still speak when nothing else arrives or the browser is too old for the rest.
// biome-ignore-all lint/complexity: old browsers must be able to read this file

window.cover = (function () {
  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @type {Settings} */
  var settings = JSON.parse(element("settings").textContent || "");
  var bar = /** @type {HTMLProgressElement} */ (element("progress"));

  /** The language that the game last spoke here. */
  function chosenLanguage() {
    try {
      return localStorage.getItem("ferjekoen-language");
    } catch (_refused) {
      return null;
    }
  }

  /** Until the game runs nobody can choose a language, so what matters is said in the browser's own. */
  function browserLanguage() {
    var code = navigator.language.split("-")[0];
    return code === "no" ? "nb" : settings.texts[code] ? code : "en";
  }

  /** @type {Cover["show"]} */
  function show(message, remedy, act) {
    var wanted = chosenLanguage() || (message === "loading" ? "nb" : browserLanguage());
    var code = settings.texts[wanted] ? wanted : "nb";
    element("game").setAttribute("data-state", message);
    element("game").setAttribute("inert", "");
    element("cover").lang = code;
    element("cover").hidden = false;
    element("message").textContent = settings.texts[code][message];
    bar.hidden = message !== "loading";
    element("remedy").hidden = !remedy;
    element("remedy").textContent = remedy ? settings.texts[code][remedy] : "";
    element("remedy").onclick = act || null;
  }

  // Safari 16.4, Chrome 112 and Firefox 113 are the first to have all of these.
  var recent =
    "WebAssembly" in window &&
    "Tag" in WebAssembly &&
    "DecompressionStream" in window &&
    "roundRect" in CanvasRenderingContext2D.prototype &&
    "inert" in HTMLElement.prototype;
  show(recent ? "loading" : "too-old");

  /** @type {Cover} */
  var cover = {
    settings: settings,
    recent: recent,
    show: show,
    fail: function (message) {
      if (recent) show(message, "retry", location.reload.bind(location));
    },
    progress: function (share) {
      bar.value = share;
    },
    lift: function () {
      element("game").setAttribute("data-state", "playing");
      element("game").removeAttribute("inert");
      element("cover").hidden = true;
    },
  };
  window.addEventListener("error", function (event) {
    if (!element("cover").hidden && !bar.hidden && event.error instanceof SyntaxError) show("too-old");
  });
  return cover;
})();
