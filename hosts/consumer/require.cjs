const { probe } = require("./probe.cjs");

probe(require("wasm-life"), require("wasm-life/render")).then((report) => console.log(JSON.stringify(report)));
