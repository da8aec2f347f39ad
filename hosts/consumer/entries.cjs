module.exports = {
  library: require("wasm-life"),
  census: require("wasm-life/census"),
  gpu: require("wasm-life/gpu"),
  inspect: require("wasm-life/inspect"),
  mini: require("wasm-life/mini"),
  render: require("wasm-life/render"),
};
