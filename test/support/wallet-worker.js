// `@cosmjs/amino` requires ES modules from CommonJS, which Node can do and Jest cannot. So it signs in a worker.
import { parentPort } from 'node:worker_threads';
import { makeSignDoc, Secp256k1Wallet } from '@cosmjs/amino';

parentPort.on('message', async ({ id, key, message, signer }) => {
  const wallet = await Secp256k1Wallet.fromKey(key, 'cc');
  const [{ address }] = await wallet.getAccounts();
  const value = { signer: signer ?? address, data: Buffer.from(message).toString('base64') };
  const { signature } = await wallet.signAmino(
    address,
    makeSignDoc([{ type: 'sign/MsgSignData', value }], { gas: '0', amount: [] }, '', '', 0, 0),
  );
  parentPort.postMessage({
    id,
    input: { address: value.signer, message, publicKey: signature.pub_key.value, signature: signature.signature },
  });
});
