// Runs each of a module's checks. A failed assertion is a trap, which ends the process.
const module_ = new WebAssembly.Module(require("fs").readFileSync(process.argv[2]));
const checks = Object.entries(new WebAssembly.Instance(module_).exports);
for (const [name, check] of checks.filter(([, value]) => typeof value === "function")) {
    console.log(`${name}: ${check()} passed`);
}
