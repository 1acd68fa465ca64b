// Runs before the page's own script. It colours the loading screen, and says why if the page does
// not start. It is written in old JavaScript, so that a browser that is too old can still run it.
(function () {
  if (matchMedia("(prefers-color-scheme: dark)").matches) {
    document.documentElement.setAttribute("data-theme", "dark");
  }

  /** @param {"is-too-old" | "has-failed"} className */
  function showProblem(className) {
    // The loading screen is gone once the page has started.
    var loading = document.getElementById("loading");
    if (loading) loading.className = className;
  }

  /** @param {unknown} cause */
  function onFailure(cause) {
    var isTooOld = cause instanceof SyntaxError || cause instanceof WebAssembly.CompileError;
    showProblem(isTooOld ? "is-too-old" : "has-failed");
  }

  if (typeof WebAssembly !== "object" || typeof BigInt !== "function") {
    showProblem("is-too-old");
    return;
  }
  // The error of a script that fails to load does not bubble, so it is caught on its way down.
  var isCapturing = true;
  addEventListener(
    "error",
    function (event) {
      onFailure(event.error);
    },
    isCapturing,
  );
  addEventListener("unhandledrejection", function (event) {
    onFailure(event.reason);
  });
})();
