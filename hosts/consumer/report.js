/** Logs a result, or the failure to get one, in a form that survives any browser's console. */
export async function report(pending) {
  const result = await pending.catch((error) => ({ failure: `${error}\n${error.stack}` }));
  console.log(`REPORT<${encodeURIComponent(JSON.stringify(result))}>`);
}
