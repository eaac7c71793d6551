const SETTLED = Promise.resolve();

/** Calls back once every promise that can go on without I/O has done so. */
export function afterMicrotasks(callback: () => void): void {
  void SETTLED.then(() => process.nextTick(callback));
}
