// Runs in the measured page before anything else. Times are in milliseconds.
(() => {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(0);
  }));

  const probe = { taps: [] };
  const started = new MutationObserver(() => {
    if (!probe.table && document.querySelector("#app > *")) probe.table = painted();
    if (document.documentElement?.dataset.app !== "ready") return;
    probe.ready = performance.now();
    started.disconnect();
  });
  started.observe(document, { subtree: true, childList: true, attributeFilter: ["data-app"] });

  // The event's own time, so that waiting behind other work counts too.
  addEventListener("click", ({ timeStamp, isTrusted }) => {
    if (isTrusted) probe.taps.push(painted().then((at) => at - timeStamp));
  }, true);

  probe.playUntil = async (step) => {
    const root = document.documentElement;
    const named = (name) => [...document.querySelectorAll("button")].find((b) => b.textContent === name);
    while (Number(root.dataset.step) < step) {
      if (root.dataset.scene === "none") {
        named("A day’s rest").click();
        document.querySelector("[data-sample=chase]").click();
      } else {
        document.querySelector("[data-primary]").click();
      }
      await painted();
    }
  };
  window.probe = probe;
})();
