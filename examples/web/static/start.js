// Starts the page. If this script, or any that it loads, cannot run, the page says why.

document.documentElement.classList.add("started");
addEventListener("DOMContentLoaded", () =>
  import("./main.js").catch((error) => {
    document.documentElement.classList.remove("started");
    console.error(error);
  }),
);
