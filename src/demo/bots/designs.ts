// What the designing bot makes. In the sample game an encounter is the harder, the sooner its cards add up to 1, 2, 3 and so on.
import type { DemoCard } from '../cards.ts';

/** Each but the headquarters is named after its value. */
// prettier-ignore
export const BOT_CARDS = {
  hut: { name: "Shepherd's Hut", type: 'HEADQUARTER', value: 0, cost: 0, classes: ['Meadow'], text: 'The kettle is always on.' },
  eyrie: { name: 'Wind-cut Eyrie', type: 'HEADQUARTER', value: 0, cost: 0, rarity: 'RARE', classes: ['Peak'], text: 'Whatever lives here saw you coming.' },
  1: { name: 'Snow Vole', type: 'ENTITY', value: 1, cost: 1, classes: ['Meadow'], text: 'It brings one pebble, and is very proud.' },
  2: { name: 'Whistling Marmot', type: 'ENTITY', value: 2, cost: 1, classes: ['Meadow'], text: 'It builds between naps.' },
  3: { name: 'Yellow-billed Chough', type: 'ENTITY', value: 3, cost: 2, classes: ['Peak'], text: 'It drops each stone from a height, and seldom misses.' },
  4: { name: 'Sure-footed Ibex', type: 'ENTITY', value: 4, cost: 3, rarity: 'UNCOMMON', classes: ['Peak'], text: 'It takes the short way up.' },
  5: { name: 'Woolly Yak', type: 'ENTITY', value: 5, cost: 4, rarity: 'UNCOMMON', classes: ['Glacier'], text: 'Slow, until you look again.' },
  6: { name: 'Rockslide', type: 'ACTION', value: 6, cost: 5, rarity: 'RARE', classes: ['Peak'], text: 'A great many stones, all at once.' },
  7: { name: 'Old Glacier', type: 'PLACE', value: 7, cost: 7, rarity: 'UNIQUE', classes: ['Glacier'], text: 'It has been building this one for ten thousand years.' },
} satisfies Record<string, DemoCard>;

interface BotEncounter {
  name: string;
  description: string;
  headquarter: 'hut' | 'eyrie';
  /** The values of its deck, over and over. */
  values: string;
  /** No bot plays it, so that a visitor can be the first to win. */
  isLeftUnproven?: true;
}

/** Oldest first, so the gallery opens with the last. */
// prettier-ignore
export const BOT_ENCOUNTERS: BotEncounter[] = [
  { name: 'Voles in the Meadow', headquarter: 'hut', values: '112', description: 'They mean well, and never get far. A good place to learn.' },
  { name: 'The Marmot Wakes', headquarter: 'hut', values: '123', description: 'A quick start, and then a long nap.' },
  { name: 'Choughs on the Scree', headquarter: 'eyrie', values: '12145', description: 'Steady work. Do not waste a turn.' },
  { name: 'Downhill All the Way', headquarter: 'eyrie', values: '54321', description: 'Nothing happens for two turns, and then everything does.' },
  { name: 'The Ibex Path', headquarter: 'eyrie', values: '4425331', description: 'It waits for a single vole. Be far ahead by then.' },
  { name: 'Rockfall Gully', headquarter: 'eyrie', values: '1234562225', description: 'Six stacks in three turns, and then it stumbles.' },
  { name: 'Above the Clouds', headquarter: 'eyrie', values: '12345634', description: 'It is done in four turns, unless a global effect spoils its sums.' },
  { name: 'The Old Glacier', headquarter: 'eyrie', values: '1234567', isLeftUnproven: true, description: 'Every card is the one that it needs. Only a global effect can throw it off.' },
  { name: 'First Snow', headquarter: 'hut', values: '21211', isLeftUnproven: true, description: 'New here? Start with this one. It is gentle, and its first winner proves it.' },
];

export const BOT_ADVENTURE = {
  name: 'The Way to the Summit',
  description: 'Three races up one mountain. Up to two cards that you have left go with you to the next.',
  lives: 3,
  /** By their place in `BOT_ENCOUNTERS`. */
  chapters: [
    {
      encounter: 0,
      story: 'The path starts behind the hut. The voles have marked it their own way, and it leads in a circle.',
    },
    { encounter: 2, story: 'Above the last tree, the choughs take an interest. They have been moving the markers.' },
    { encounter: 4, story: 'One ridge is left. An ibex stands on it, beside a very neat pile of stones.' },
  ],
};

/** So that the moderator has a case to look at. */
export const SPAM_CARD = {
  name: 'CHEAP GOLD, CLICK HERE',
  type: 'ACTION',
  value: 99,
  cost: 0,
  classes: ['Spam'],
  text: 'Ten thousand coins for only five! Send us your token now.',
} satisfies DemoCard;
