// Says why the page has not started. It is plain enough for any browser to run.
(function () {
  /** @param {string} id */
  function show(id) {
    var loading = document.getElementById("loading");
    if (loading) loading.className = id;
  }
  /** @param {unknown} cause */
  function onFailure(cause) {
    var isTooOld = cause instanceof SyntaxError || cause instanceof WebAssembly.CompileError;
    show(isTooOld ? "is-too-old" : "has-failed");
  }
  if (typeof WebAssembly !== "object" || typeof BigInt !== "function") return show("is-too-old");
  addEventListener(
    "error",
    function (event) {
      onFailure(event.error);
    },
    true,
  );
  addEventListener("unhandledrejection", function (event) {
    onFailure(event.reason);
  });
})();
