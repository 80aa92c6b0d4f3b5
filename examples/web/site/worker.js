// Runs Python away from the page, which so stays responsive while bots think.

import files from "./files.js"; // build_site.py writes it: the address and the size of each download.

const failure = (key) => (error) => Promise.reject({ key: error.key ?? key, detail: error.detail ?? String(error) });
const address = (name) => new URL(files[name].path, import.meta.url).href;

/** Fetch some files together, and tell the page how much has come. */
function download(...names) {
  const total = names.reduce((sum, name) => sum + files[name].size, 0);
  let done = 0;
  postMessage({ progress: { done, total } });
  async function fetchOne(name) {
    const response = await fetch(address(name));
    if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
    const count = (chunk, next) => {
      postMessage({ progress: { done: (done += chunk.length), total } });
      next.enqueue(chunk);
    };
    const blob = await new Response(response.body.pipeThrough(new TransformStream({ transform: count }))).blob();
    if (blob.size !== files[name].size) throw new Error(`${response.url} has the wrong size`);
    return blob;
  }
  return Promise.all(names.map(fetchOne)).catch(failure("download_failed"));
}

/** Python imports straight from a zip file that is on its path. */
async function install(pyodide, name, zip) {
  pyodide.FS.writeFile(`/${name}.zip`, new Uint8Array(await zip.arrayBuffer()));
  pyodide.runPython(`import sys; sys.path.append("/${name}.zip")`);
}

async function start() {
  const scripts = Promise.all([import(address("loader")), import(address("runtime"))]).catch(failure("download_failed"));
  const [[{ loadPyodide }, runtime], [packed, library, game]] = await Promise.all([scripts, download("wasm", "library", "game")]);
  // The build compresses this file, as many hosts would not.
  const wasm = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  if (!WebAssembly.validate(wasm)) throw new Error("this browser's WebAssembly is too old");

  // Pyodide fetches these two itself, with no progress, and hangs if that fails. So it is handed the copies.
  const fromNetwork = fetch;
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? wasm : library, { headers: { "Content-Type": "application/wasm" } });
  const indexURL = new URL(".", address("loader")).href;
  const pyodide = await loadPyodide({ indexURL, createPyodideModule: runtime.default, lockFileContents: files.lock, packageBaseUrl: indexURL });
  self.fetch = fromNetwork;

  await install(pyodide, "game", game);
  const { respond } = pyodide.pyimport("in_browser");
  postMessage({});
  return { pyodide, respond };
}

const started = start().catch(failure("python_failed"));
started.catch((failure) => postMessage({ failure }));

/** A package that only some sheets need is downloaded when Python first misses it. */
async function answer([route, query, bytes, ...rest]) {
  const { pyodide, respond } = await started;
  const attempt = () => JSON.parse(respond(route, query, pyodide.toPy(bytes), ...rest));
  const first = attempt();
  if (!first.needs) return first;
  await install(pyodide, first.needs, ...(await download(first.needs)));
  return attempt();
}

onmessage = async ({ data }) => {
  await started.catch(() => new Promise(() => {})); // The page is showing why Python has not started.
  const reply = await answer(data).then(
    (response) => ({ response }),
    (error) => {
      if (!error.key) console.error(error);
      return { key: error.key ?? "fault" };
    },
  );
  postMessage({ reply });
};
