// node call.js URL JSON: prints, as JSON, what the module's default export returns.
const [url, argument] = process.argv.slice(2);
const { default: work } = await import(url);
console.log(JSON.stringify(await work(JSON.parse(argument))));
