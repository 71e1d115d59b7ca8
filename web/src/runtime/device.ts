/**
 * The opening of a worker's script, which gives it the page's idea of the device. Pyodide avoids a
 * WebKit crash on an iPad, which it knows by these two values. A worker has no touch points, and
 * its platform need not be the page's. A message would be late: Pyodide looks as its script loads.
 */
export function devicePreamble(): string {
  const device = {
    platform: { value: navigator.platform },
    maxTouchPoints: { value: navigator.maxTouchPoints },
  };
  // The script's own "use strict" no longer counts once something stands before it.
  return `"use strict";Object.defineProperties(WorkerNavigator.prototype,${JSON.stringify(device)});`;
}
