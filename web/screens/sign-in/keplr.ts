// The part of Keplr's interface that signing in needs.

export interface Keplr {
  experimentalSuggestChain(chain: object): Promise<void>;
  enable(chainId: string): Promise<void>;
  getKey(chainId: string): Promise<{ bech32Address: string }>;
  signArbitrary(
    chainId: string,
    signer: string,
    data: string,
  ): Promise<{ pub_key: { value: string }; signature: string }>;
}

export interface Wallet {
  address: string;
  sign: (message: string) => Promise<{ publicKey: string; signature: string }>;
}

const COSMOS_COIN_TYPE = 118;

export async function connectWallet(keplr: Keplr, prefix: string, site: string): Promise<Wallet> {
  const chain = signingChain(prefix, site);
  await keplr.experimentalSuggestChain(chain);
  await keplr.enable(chain.chainId);
  const { bech32Address: address } = await keplr.getKey(chain.chainId);
  return {
    address,
    async sign(message) {
      const { pub_key, signature } = await keplr.signArbitrary(chain.chainId, address, message);
      return { publicKey: pub_key.value, signature };
    },
  };
}

/**
 * Keplr signs only for a chain that it knows. An address depends on the coin type and the prefix alone, and an ADR-036
 * signature names no chain, so this one gives the same account as the game's own. Its endpoints and coin are required
 * fields that signing does not use.
 */
function signingChain(prefix: string, site: string): { chainId: string } & Record<string, unknown> {
  const coin = { coinDenom: 'NONE', coinMinimalDenom: 'none', coinDecimals: 0 };
  return {
    chainId: `drawlist_${prefix}_sign_in`,
    chainName: 'drawlist sign-in',
    rpc: site,
    rest: site,
    bip44: { coinType: COSMOS_COIN_TYPE },
    bech32Config: {
      bech32PrefixAccAddr: prefix,
      bech32PrefixAccPub: `${prefix}pub`,
      bech32PrefixValAddr: `${prefix}valoper`,
      bech32PrefixValPub: `${prefix}valoperpub`,
      bech32PrefixConsAddr: `${prefix}valcons`,
      bech32PrefixConsPub: `${prefix}valconspub`,
    },
    currencies: [coin],
    feeCurrencies: [coin],
    stakeCurrency: coin,
  };
}
