// One script is both the page and its worker, so that the library is shipped and fetched once.
if (typeof document === "undefined") void import("./gif/worker.js");
else void import("./page.js");
