import type { CardRarity, CardTrait, CardType } from '../generated/schema.ts';

export interface DemoCard {
  name: string;
  type: CardType;
  value: number;
  cost: number;
  rarity?: CardRarity;
  classes: string[];
  traits?: CardTrait[];
  text: string;
  /** The council's verdict. A card without one stays a draft, unless an encounter freezes it. */
  verdict?: 'TRIAL' | 'PERMANENT' | 'SUSPENDED' | 'BANNED';
}

/** The tour deals the wren and the first chameleon, accordion and technique of this list, and counts on their values. */
// prettier-ignore
export const CARDS = {
  house: { name: 'Stilt House', type: 'HEADQUARTER', value: 20, cost: 0, classes: ['Marsh'], verdict: 'PERMANENT',
    text: 'Mend 1 at the start of your turn.' },
  mill: { name: 'Drowned Mill', type: 'HEADQUARTER', value: 24, cost: 0, rarity: 'RARE', classes: ['Works'], verdict: 'PERMANENT',
    text: 'Your places cost 1 less.' },
  lighthouse: { name: 'Last Lighthouse', type: 'HEADQUARTER', value: 30, cost: 0, rarity: 'UNIQUE', classes: ['Coast'],
    text: 'Each turn, light one row. Only lit entities can be attacked.' },

  wren: { name: 'Marsh Wren', type: 'ENTITY', value: 1, cost: 1, classes: ['Marsh'], verdict: 'PERMANENT',
    text: 'Small, loud and always first.' },
  gecko: { name: 'Glass Gecko', type: 'ENTITY', value: 2, cost: 3, rarity: 'RARE', classes: ['Marsh'], traits: ['CHAMELEON'], verdict: 'PERMANENT',
    text: 'When you use it, it may become a copy of another card for the turn.' },
  toad: { name: 'Bellows Toad', type: 'ENTITY', value: 3, cost: 2, rarity: 'UNCOMMON', classes: ['Marsh'], traits: ['ACCORDION'], verdict: 'PERMANENT',
    text: 'A stack that holds it may miss its target by 1.' },
  ebb: { name: 'Long Ebb', type: 'ACTION', value: 5, cost: 3, rarity: 'UNCOMMON', classes: ['Coast'], traits: ['TECHNIQUE'], verdict: 'PERMANENT',
    text: 'Schedule it. Next turn, deal its value to the enemy headquarter.' },
  mink: { name: 'Eddy Mink', type: 'ENTITY', value: 2, cost: 2, classes: ['Marsh'], verdict: 'PERMANENT',
    text: 'When it arrives, draw a card.' },
  heron: { name: 'Patient Heron', type: 'ENTITY', value: 4, cost: 4, rarity: 'UNCOMMON', classes: ['Marsh'], traits: ['PASSIVE'], verdict: 'PERMANENT',
    text: 'Once a turn, look at the top card of your deck.' },
  tortoise: { name: 'Reminiscing Tortoise', type: 'ENTITY', value: 3, cost: 5, rarity: 'EXCEPTIONAL', classes: ['Coast'], traits: ['GOOD_OLD_TIMES'], verdict: 'PERMANENT',
    text: 'It may copy another card. Once a turn, take a card back from your discard pile.' },
  crab: { name: 'Tollgate Crab', type: 'ENTITY', value: 3, cost: 3, classes: ['Coast', 'Works'], verdict: 'PERMANENT',
    text: 'Attacking it costs 1.' },
  beetle: { name: 'Wind-up Beetle', type: 'ENTITY', value: 1, cost: 1, classes: ['Works'], verdict: 'PERMANENT',
    text: 'It attacks every turn, whether you like it or not.' },
  pike: { name: 'Old Pike', type: 'ENTITY', value: 5, cost: 5, rarity: 'RARE', classes: ['Marsh'], verdict: 'PERMANENT',
    text: 'When it arrives, it eats an entity of value 1.' },
  fireflies: { name: 'Firefly Parade', type: 'ACTION', value: 1, cost: 2, classes: ['Marsh'], verdict: 'PERMANENT',
    text: 'Flashy Show: each card used this turn is worth 1 more.' },
  scales: { name: 'Crooked Scales', type: 'ACTION', value: 2, cost: 2, rarity: 'UNCOMMON', classes: ['Works'], verdict: 'PERMANENT',
    text: 'Practical Values: for each card used this turn, 1 swaps with 5 and 2 with 4.' },
  sluice: { name: 'Open the Sluice', type: 'ACTION', value: 4, cost: 4, rarity: 'RARE', classes: ['Works'], traits: ['TECHNIQUE'], verdict: 'PERMANENT',
    text: 'Schedule it. Next turn, wash away every entity of a lower value.' },
  reeds: { name: 'Reed Bed', type: 'PLACE', value: 1, cost: 1, classes: ['Marsh'], verdict: 'PERMANENT',
    text: 'Your entities of value 1 cannot be attacked.' },
  ferry: { name: 'Rope Ferry', type: 'PLACE', value: 2, cost: 3, classes: ['Works'], traits: ['PASSIVE'], verdict: 'PERMANENT',
    text: 'Once a turn, move an entity to another row.' },
  bridge: { name: 'Folding Bridge', type: 'PLACE', value: 2, cost: 2, rarity: 'UNCOMMON', classes: ['Works'], traits: ['ACCORDION'], verdict: 'PERMANENT',
    text: 'A stack that holds it may miss its target by 1.' },

  gull: { name: 'Thieving Gull', type: 'ENTITY', value: 2, cost: 2, classes: ['Coast'],
    text: 'When it attacks, its victim discards a card.' },
  eel: { name: 'Storm Eel', type: 'ENTITY', value: 5, cost: 4, rarity: 'EXCEPTIONAL', classes: ['Coast'],
    text: 'Whatever touches it takes 1.' },
  fog: { name: 'Rolling Fog', type: 'ACTION', value: 3, cost: 2, classes: ['Coast'], traits: ['TECHNIQUE'],
    text: 'Schedule it. Next turn, nobody attacks.' },

  cuttlefish: { name: 'Understudy Cuttlefish', type: 'ENTITY', value: 1, cost: 4, rarity: 'RARE', classes: ['Coast'], traits: ['CHAMELEON', 'PASSIVE'], verdict: 'TRIAL',
    text: 'It may copy another card. Once a turn, it slips out of an attack.' },
  market: { name: 'Floating Market', type: 'PLACE', value: 3, cost: 4, rarity: 'UNCOMMON', classes: ['Coast', 'Works'], verdict: 'TRIAL',
    text: 'The first card that you buy each turn costs 1 less.' },
  dredger: { name: 'Runaway Dredger', type: 'ENTITY', value: 6, cost: 3, rarity: 'RARE', classes: ['Works'], verdict: 'SUSPENDED',
    text: 'Each turn it destroys a place, yours if there is no other.' },
  spring: { name: 'Bottomless Spring', type: 'PLACE', value: 4, cost: 1, rarity: 'EXCEPTIONAL', classes: ['Marsh'], verdict: 'SUSPENDED',
    text: 'Whenever you draw a card, draw another.' },
  flood: { name: 'Thousand-Year Flood', type: 'ACTION', value: 9, cost: 2, rarity: 'UNIQUE', classes: ['Coast'], verdict: 'BANNED',
    text: 'Discard everything on the board but your own cards.' },

  snail: { name: 'Courier Snail', type: 'ENTITY', value: 1, cost: 0, classes: ['Marsh'],
    text: 'It arrives three turns after you play it.' },
  bell: { name: 'Sunken Bell', type: 'PLACE', value: 2, cost: 3, rarity: 'RARE', classes: ['Coast'], traits: ['PASSIVE'],
    text: 'Once a turn, ring it to wake an entity.' },
  thaw: { name: 'Early Thaw', type: 'ACTION', value: 2, cost: 1, classes: ['Marsh'],
    text: 'Resolve one of your scheduled techniques now.' },
} satisfies Record<string, DemoCard>;

export type CardKey = keyof typeof CARDS;
