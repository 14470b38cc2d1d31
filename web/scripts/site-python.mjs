// Runs tools/site_python.py in the site's own Python, since bytecode suits only one version.

import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const CACHE = "web/node_modules/.cache/python";
const root = fileURLToPath(new URL("../..", import.meta.url));
const wheel = readdirSync(`${root}/${CACHE}`).find((name) => name.endsWith(".whl"));

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/checkout", root);
python.runPython(`
import runpy
from pathlib import Path

pack, cache = runpy.run_path("/checkout/tools/site_python.py")["pack"], Path("/checkout/${CACHE}")
pack(Path("/checkout/src"), cache / "${wheel}", cache)
`);
