declare module "virtual:titles" {
  const titles: Record<string, Record<string, string>>;
  export default titles;
}

/** In the offline app: what `building/app.py` says of the engine's files. */
declare const ENGINE: {
  folder: string;
  bytes: number;
  compiled: boolean;
  site: import("./api/schema").Site;
};
/** In the offline app: the head of Pyodide's list of packages. */
declare const PYODIDE_INFO: object;
