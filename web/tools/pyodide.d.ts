// The package declares its types only for an import by name, and scripts/ imports it by path.
declare module "*/pyodide.mjs" {
  export * from "pyodide";
}
