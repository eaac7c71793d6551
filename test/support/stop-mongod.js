export default async function stopMongod() {
  await globalThis.replicaSet?.stop();
  globalThis.replicaSet = undefined;
}
