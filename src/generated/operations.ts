import type { TypedDocument as DocumentNode } from '../client/document.ts';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** A bech32 account address, such as `cc1…`. Accepted in either letter case, returned in lower case. */
  Address: { input: string; output: string; }
  /** An instant in ISO 8601, UTC. */
  DateTime: { input: string; output: string; }
  /** Any JSON value. */
  JSON: { input: unknown; output: unknown; }
};

export type AbandonMatchInput = {
  /** Refuses the call with `VERSION_CONFLICT` unless the match is at this version. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  matchId: Scalars['ID']['input'];
};

export type AbandonRunInput = {
  id: Scalars['ID']['input'];
};

export type AddCardsInput = {
  /** One instance is made for each, in this order. No drafts, but a card may be one that a moderator has hidden. */
  cardIds: Array<Scalars['Int']['input']>;
  /** Hides it until the close: on the `PLAYER` side from all but the player and gameservers, and on another from the player too. */
  faceDown?: InputMaybe<Scalars['Boolean']['input']>;
  /** From 1 to 32 characters, which anyone can read. The zone's main pile when left out. */
  pile?: InputMaybe<Scalars['String']['input']>;
  /** Where each enters, one after another. When left out: the top of `DISCARD`, the bottom of any other zone. */
  placement?: InputMaybe<Placement>;
  side: Side;
  /** The first `state` of each new instance, up to 1 KiB. */
  state?: InputMaybe<Scalars['JSON']['input']>;
  zone: Zone;
};

export type AddGlobalEffectInput = {
  kind: GlobalEffectKind;
};

/** An `ADD` that differs only in its amount from the newest modifier of its stat is added to that one, which goes when it comes to 0. */
export type AddModifierInput = {
  /** From -1,000,000 to 1,000,000. A merge that would pass that is `VALUE_OUT_OF_RANGE`. */
  amount: Scalars['Int']['input'];
  /** At least one, and each once. Each gets a modifier of its own. */
  instanceIds: Array<Scalars['Int']['input']>;
  /** Up to 40 characters, such as `damage`. Whoever sees the card can read it. */
  label?: InputMaybe<Scalars['String']['input']>;
  operation?: ValueOperation;
  /** The instance that it comes from. `SOURCE_LEFT` needs one. */
  sourceInstanceId?: InputMaybe<Scalars['Int']['input']>;
  /** `cost`, or a stat's name, which the card need not have. For `value`, use `modifyValue`. */
  stat: Scalars['String']['input'];
  /** Only for `END_OF_TURN`: 1 is this turn. At most 1,000. */
  turns?: Scalars['Int']['input'];
  until: ModifierEnd;
};

/** Every given field must match. Empty `ids` match nothing. */
export type AdventureFilter = {
  /** True lists the hidden ones and no others, and is for moderators only. False leaves them all out. */
  hidden?: InputMaybe<Scalars['Boolean']['input']>;
  ids?: InputMaybe<Array<Scalars['Int']['input']>>;
  /** Plain text, whatever its letter case, accents, ligatures and kinds of quote or dash. */
  nameContains?: InputMaybe<Scalars['String']['input']>;
  owner?: InputMaybe<Scalars['Address']['input']>;
  proven?: InputMaybe<Scalars['Boolean']['input']>;
};

export const AdventureOrder = {
  Id: 'ID',
  Players: 'PLAYERS'
} as const;

export type AdventureOrder = typeof AdventureOrder[keyof typeof AdventureOrder];
export type ArrangeZoneInput = {
  /** Every card of the pile, top first. */
  instanceIds: Array<Scalars['Int']['input']>;
  /** The main one when left out. */
  pile?: InputMaybe<Scalars['String']['input']>;
  side: Side;
  zone: Zone;
};

/** All conditions must hold. */
export type AuditFilter = {
  actor?: InputMaybe<Scalars['Address']['input']>;
  mutation?: InputMaybe<Scalars['String']['input']>;
  subject?: InputMaybe<SubjectInput>;
  tokenId?: InputMaybe<Scalars['ID']['input']>;
};

export type CardCopiesInput = {
  cardId: Scalars['Int']['input'];
  /** From 1 to 10,000. */
  count: Scalars['Int']['input'];
};

/** Every given field must match. A list matches on any of its members; an empty one is no filter, but empty `ids` match nothing. */
export type CardFilter = {
  /** Any of these whole classes, compared as `nameContains` compares. */
  classes?: InputMaybe<Array<Scalars['String']['input']>>;
  /** True lists the hidden ones and no others, and is for moderators only. False leaves them all out. */
  hidden?: InputMaybe<Scalars['Boolean']['input']>;
  ids?: InputMaybe<Array<Scalars['Int']['input']>>;
  /** Any of these keys, exactly. */
  keys?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Plain text, whatever its letter case, accents, ligatures and kinds of quote or dash. */
  nameContains?: InputMaybe<Scalars['String']['input']>;
  /** Any of these whole names, compared as `nameContains` compares. */
  names?: InputMaybe<Array<Scalars['String']['input']>>;
  owner?: InputMaybe<Scalars['Address']['input']>;
  /** It has this key with exactly this value. */
  parameter?: InputMaybe<ParameterInput>;
  rarities?: InputMaybe<Array<CardRarity>>;
  statuses?: InputMaybe<Array<CardStatus>>;
  /** Plain text, whatever its letter case, accents, ligatures and kinds of quote or dash. */
  textContains?: InputMaybe<Scalars['String']['input']>;
  traits?: InputMaybe<Array<CardTrait>>;
  types?: InputMaybe<Array<CardType>>;
  /** Cards that this user could put in a drawlist at least once. */
  usableBy?: InputMaybe<Scalars['Address']['input']>;
};

export const CardOrder = {
  Cost: 'COST',
  Id: 'ID',
  /** Ignores letter case, accents, ligatures and kinds of quote or dash. */
  Name: 'NAME',
  Value: 'VALUE'
} as const;

export type CardOrder = typeof CardOrder[keyof typeof CardOrder];
export const CardRarity = {
  Common: 'COMMON',
  Exceptional: 'EXCEPTIONAL',
  Rare: 'RARE',
  Uncommon: 'UNCOMMON',
  Unique: 'UNIQUE'
} as const;

export type CardRarity = typeof CardRarity[keyof typeof CardRarity];
/** Where a card stands, from design to the council's verdict. */
export const CardStatus = {
  /** A former draft, frozen for good by its first encounter. */
  AdventureItem: 'ADVENTURE_ITEM',
  /** Allowed in no new drawlist. */
  Banned: 'BANNED',
  /** Still being designed, and private until a verdict or its first encounter. No other card can be edited. */
  Draft: 'DRAFT',
  /** Accepted. Copies can be bought. */
  Permanent: 'PERMANENT',
  /** Set aside for now. Copies bought earlier may still go into a drawlist. */
  Suspended: 'SUSPENDED',
  /** Before the council. */
  Trial: 'TRIAL'
} as const;

export type CardStatus = typeof CardStatus[keyof typeof CardStatus];
/** What the modification rules need to know about a card. */
export const CardTrait = {
  /** Lets a stack miss its target by one more. */
  Accordion: 'ACCORDION',
  /** Can copy another card when it is used. */
  Chameleon: 'CHAMELEON',
  /** Can copy like a chameleon, and has a passive of its own kind. */
  GoodOldTimes: 'GOOD_OLD_TIMES',
  /** Has an ability that works once a turn. */
  Passive: 'PASSIVE',
  /** Can wait in the schedule, and keeps its modification there. */
  Technique: 'TECHNIQUE'
} as const;

export type CardTrait = typeof CardTrait[keyof typeof CardTrait];
export const CardType = {
  Action: 'ACTION',
  Entity: 'ENTITY',
  /** Leads a drawlist, and stands nowhere else in it. */
  Headquarter: 'HEADQUARTER',
  Place: 'PLACE'
} as const;

export type CardType = typeof CardType[keyof typeof CardType];
export const ChallengeStatus = {
  /** From `endsAt` on. Its entries may change until it is `final`. */
  Ended: 'ENDED',
  Running: 'RUNNING',
  /** Before `startsAt`. */
  Scheduled: 'SCHEDULED'
} as const;

export type ChallengeStatus = typeof ChallengeStatus[keyof typeof ChallengeStatus];
export type ChapterInput = {
  /** One of the caller's own encounters that has not been replaced. It may be in several chapters. */
  encounterId: Scalars['Int']['input'];
  /** Up to 10,000 characters of plain text. */
  story?: InputMaybe<Scalars['String']['input']>;
};

export type CloseEncounterInput = {
  encounterId: Scalars['Int']['input'];
  /** Makes a retry safe: for 14 days, the same key and input take effect once. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** The match that this result is for, so that a late report cannot close a newer one. */
  matchId?: InputMaybe<Scalars['ID']['input']>;
  /** For a match of a run alone: replaces the run's `state`. Null clears it; left out, it stays. Up to 16 KiB. */
  runState?: InputMaybe<Scalars['JSON']['input']>;
  /** Higher is better. From -1,000,000,000 to 1,000,000,000. */
  score?: InputMaybe<Scalars['Int']['input']>;
  /** The player. */
  user: Scalars['Address']['input'];
  /** Whether the player won. */
  won: Scalars['Boolean']['input'];
};

/** An adventure holds up to 2 MiB of text in all. */
export type CreateAdventureInput = {
  /** From 1 to 50. A refusal names the one at fault in `extensions.index`, from 0. */
  chapters: Array<ChapterInput>;
  /** Up to 10,000 characters of plain text. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** Makes a retry safe: for 14 days, the same key and input take effect once. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** An http(s) URL of up to 2,048 characters. */
  imageUrl?: InputMaybe<Scalars['String']['input']>;
  listed?: Scalars['Boolean']['input'];
  /** From 1 to 99. Left out, a run never ends by losing. */
  lives?: InputMaybe<Scalars['Int']['input']>;
  /** From 1 to 200 characters, trimmed. */
  name: Scalars['String']['input'];
  /** Up to 100 pairs, each key once. */
  parameters?: Array<ParameterInput>;
  /** One of the caller's adventures, which this one corrects. That one is unlisted for good, and its open runs go on. */
  replaces?: InputMaybe<Scalars['Int']['input']>;
};

/** A card holds up to 256 KiB of text in all. */
export type CreateCardInput = {
  /** Up to 20. */
  classes?: Array<Scalars['String']['input']>;
  /** The game's own card definition: up to 64 KiB and 64 levels. */
  content?: InputMaybe<Scalars['JSON']['input']>;
  /** From 0 to 1,000,000. */
  cost?: Scalars['Int']['input'];
  /** Makes a retry safe: for 14 days, the same key and input take effect once. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** An http(s) URL of up to 2,048 characters. */
  imageUrl?: InputMaybe<Scalars['String']['input']>;
  /** From 1 to 200 characters, trimmed. One that another of the designer's cards has is `ALREADY_EXISTS`. */
  key?: InputMaybe<Scalars['String']['input']>;
  /** From 1 to 200 characters, trimmed. */
  name: Scalars['String']['input'];
  /** Up to 100 pairs, each key once. */
  parameters?: Array<ParameterInput>;
  rarity?: CardRarity;
  /** Up to 16, each name once. */
  stats?: Array<StatInput>;
  /** Up to 10,000 characters. */
  text?: InputMaybe<Scalars['String']['input']>;
  traits?: Array<CardTrait>;
  type: CardType;
  /** From -1,000,000 to 1,000,000. */
  value?: Scalars['Int']['input'];
};

export type CreateCardsInput = {
  /** From 1 to 500, with up to 2 MiB of text together. A key on one of these is `BAD_USER_INPUT`. */
  cards: Array<CreateCardInput>;
  /** Makes a retry safe: for 14 days, the same key and input take effect once. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
};

export type CreateChallengeInput = {
  /** Up to 10,000 characters. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** From 1 to 20, each once, of any designers, and none hidden. An encounter can be in 50 challenges that are not final. */
  encounterIds: Array<Scalars['Int']['input']>;
  /** After the start. */
  endsAt: Scalars['DateTime']['input'];
  /** Makes it safe to retry: the same key gives the first call's challenge. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** An http(s) URL, such as one from `uploadImage`. */
  imageUrl?: InputMaybe<Scalars['String']['input']>;
  /** Up to 200 characters. */
  name: Scalars['String']['input'];
  /** Now, when left out. Not in the past. */
  startsAt?: InputMaybe<Scalars['DateTime']['input']>;
  /** From 1 to 100. Left out, every try counts. */
  tries?: InputMaybe<Scalars['Int']['input']>;
};

/** An encounter holds up to 256 KiB of text in all. */
export type CreateEncounterInput = {
  /** Up to 10,000 characters of plain text. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** Card ids in draw order: a headquarter, then cards that are not. `rules` says how many, 40 by default. */
  drawlist: Array<Scalars['Int']['input']>;
  /** Up to 40 different cards of any type, which are never drawn. Each is checked, spent and frozen like one more in the drawlist. */
  extraCards?: Array<Scalars['Int']['input']>;
  /** Makes a retry safe: for 14 days, the same key and input take effect once. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** An http(s) URL of up to 2,048 characters. */
  imageUrl?: InputMaybe<Scalars['String']['input']>;
  listed?: Scalars['Boolean']['input'];
  /** From 1 to 200 characters, trimmed. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Up to 100 pairs, each key once. */
  parameters?: Array<ParameterInput>;
  /** One of the caller's encounters, which this one corrects. That one is unlisted for good, and the copies that it spent pay for these places. One that has been replaced already is `INVALID_STATUS`. */
  replaces?: InputMaybe<Scalars['Int']['input']>;
};

export type CreateTokenInput = {
  /** Never, when left out. Unless an admin makes it, a token does not outlive the caller's own. */
  expiresAt?: InputMaybe<Scalars['DateTime']['input']>;
  /** A reminder of what the token is for. */
  label?: InputMaybe<Scalars['String']['input']>;
  /** The caller when left out. Only an admin may name someone else. */
  user?: InputMaybe<Scalars['Address']['input']>;
};

export type CreateUserInput = {
  /** Generated when left out. */
  address?: InputMaybe<Scalars['Address']['input']>;
  alias?: InputMaybe<Scalars['String']['input']>;
  roles?: Array<Role>;
};

export type DeleteCardInput = {
  id: Scalars['Int']['input'];
};

export type DeleteChallengeInput = {
  id: Scalars['Int']['input'];
};

export type DeleteImageInput = {
  /** As `uploadImage` answered it. */
  url: Scalars['String']['input'];
};

export const Direction = {
  Asc: 'ASC',
  Desc: 'DESC'
} as const;

export type Direction = typeof Direction[keyof typeof Direction];
export type DismissCaseInput = {
  subject: SubjectInput;
};

export type DoAdventureInput = {
  adventureId: Scalars['Int']['input'];
  /** Makes a retry safe: for 14 days, the same key and input take effect once. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** The player. */
  user: Scalars['Address']['input'];
};

export type DoEncounterInput = {
  encounterId: Scalars['Int']['input'];
  /** Makes a retry safe: for 14 days, the same key and input take effect once. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** The player, who must have signed in once or been created by an admin. */
  user: Scalars['Address']['input'];
};

export type DrawCardsInput = {
  count?: Scalars['Int']['input'];
  /** Which pile of the deck. The main one when left out. The cards go to the main pile of the hand. */
  pile?: InputMaybe<Scalars['String']['input']>;
  side: Side;
};

export const DrawlistProblemCode = {
  /** `replaces` names an encounter that is missing, someone else's, hidden or already replaced. */
  CannotReplace: 'CANNOT_REPLACE',
  ExtraHeadquarter: 'EXTRA_HEADQUARTER',
  FirstNotHeadquarter: 'FIRST_NOT_HEADQUARTER',
  /** A banned or hidden card, even in a replacement, or the creator's own trial or suspended card without bought copies. */
  IneligibleStatus: 'INELIGIBLE_STATUS',
  /** Reported at the first copy too many. */
  NotEnoughCopies: 'NOT_ENOUGH_COPIES',
  /** Someone else's card, of which the creator holds no copy. A deleted draft is not told from someone else's. */
  NotOwned: 'NOT_OWNED',
  /** A draft or an adventure item is outside one of `Rules.ranges`. */
  OutOfRange: 'OUT_OF_RANGE',
  /** A sum is above its `Rules.budget`. */
  OverBudget: 'OVER_BUDGET',
  /** A draft or an adventure item, while `Rules.ownCards` is false. */
  OwnCardsNotAllowed: 'OWN_CARDS_NOT_ALLOWED',
  /** More than `Rules.maxCopies`. Reported at the first copy too many. */
  TooManyCopies: 'TOO_MANY_COPIES',
  /** No card has ever had this id. */
  UnknownCard: 'UNKNOWN_CARD',
  WrongLength: 'WRONG_LENGTH'
} as const;

export type DrawlistProblemCode = typeof DrawlistProblemCode[keyof typeof DrawlistProblemCode];
/** A field left out stays as it is; null clears an optional one. */
export type EditAdventureInput = {
  /** Up to 10,000 characters of plain text. */
  description?: InputMaybe<Scalars['String']['input']>;
  id: Scalars['Int']['input'];
  /** An http(s) URL of up to 2,048 characters. */
  imageUrl?: InputMaybe<Scalars['String']['input']>;
  /** It cannot be null, nor true for an adventure that has been replaced. */
  listed?: InputMaybe<Scalars['Boolean']['input']>;
  /** From 1 to 200 characters, trimmed. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** One for each chapter, in order. Null for a chapter without a story. */
  stories?: InputMaybe<Array<InputMaybe<Scalars['String']['input']>>>;
};

/** A field left out stays as it is; null clears an optional one. */
export type EditCardInput = {
  /** Up to 20. */
  classes?: InputMaybe<Array<Scalars['String']['input']>>;
  /** The game's own card definition: up to 64 KiB and 64 levels. */
  content?: InputMaybe<Scalars['JSON']['input']>;
  /** From 0 to 1,000,000. */
  cost?: InputMaybe<Scalars['Int']['input']>;
  id: Scalars['Int']['input'];
  /** An http(s) URL of up to 2,048 characters. */
  imageUrl?: InputMaybe<Scalars['String']['input']>;
  /** From 1 to 200 characters, trimmed. One that another of the designer's cards has is `ALREADY_EXISTS`. */
  key?: InputMaybe<Scalars['String']['input']>;
  /** From 1 to 200 characters, trimmed. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Up to 100 pairs, each key once. */
  parameters?: InputMaybe<Array<ParameterInput>>;
  rarity?: InputMaybe<CardRarity>;
  /** Up to 16, each name once. They replace all that the card has. */
  stats?: InputMaybe<Array<StatInput>>;
  /** Up to 10,000 characters. */
  text?: InputMaybe<Scalars['String']['input']>;
  traits?: InputMaybe<Array<CardTrait>>;
  type?: InputMaybe<CardType>;
  /** From -1,000,000 to 1,000,000. */
  value?: InputMaybe<Scalars['Int']['input']>;
};

/** What is left out stays as it is. Null clears `description`, `imageUrl` or `tries`. The limits are those of `createChallenge`. */
export type EditChallengeInput = {
  description?: InputMaybe<Scalars['String']['input']>;
  encounterIds?: InputMaybe<Array<Scalars['Int']['input']>>;
  endsAt?: InputMaybe<Scalars['DateTime']['input']>;
  id: Scalars['Int']['input'];
  imageUrl?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  startsAt?: InputMaybe<Scalars['DateTime']['input']>;
  tries?: InputMaybe<Scalars['Int']['input']>;
};

/** A field left out stays as it is; null clears it. */
export type EditEncounterInput = {
  /** Up to 10,000 characters of plain text. */
  description?: InputMaybe<Scalars['String']['input']>;
  id: Scalars['Int']['input'];
  /** An http(s) URL of up to 2,048 characters. */
  imageUrl?: InputMaybe<Scalars['String']['input']>;
  /** It cannot be null, nor true for an encounter that has been replaced. */
  listed?: InputMaybe<Scalars['Boolean']['input']>;
  /** From 1 to 200 characters, trimmed. */
  name?: InputMaybe<Scalars['String']['input']>;
};

export type EditProfileInput = {
  /** From 1 to 200 characters. Null clears it; left out, it stays. */
  alias?: InputMaybe<Scalars['String']['input']>;
};

/** Every given field must match. Empty `ids` match nothing. */
export type EncounterFilter = {
  /** True lists the hidden ones and no others, and is for moderators only. False leaves them all out. */
  hidden?: InputMaybe<Scalars['Boolean']['input']>;
  ids?: InputMaybe<Array<Scalars['Int']['input']>>;
  likedBy?: InputMaybe<Scalars['Address']['input']>;
  /** Plain text, whatever its letter case, accents, ligatures and kinds of quote or dash. */
  nameContains?: InputMaybe<Scalars['String']['input']>;
  /** This user has not won it. */
  notWonBy?: InputMaybe<Scalars['Address']['input']>;
  owner?: InputMaybe<Scalars['Address']['input']>;
  /** It has this key with exactly this value. */
  parameter?: InputMaybe<ParameterInput>;
  proven?: InputMaybe<Scalars['Boolean']['input']>;
};

export const EncounterOrder = {
  /** Encounters without players come before the easiest, so `DESC` has them last. */
  Difficulty: 'DIFFICULTY',
  Id: 'ID',
  Likes: 'LIKES',
  /** Ignores letter case, accents, ligatures and kinds of quote or dash. Nameless encounters come first. */
  Name: 'NAME',
  Players: 'PLAYERS'
} as const;

export type EncounterOrder = typeof EncounterOrder[keyof typeof EncounterOrder];
export type EndTurnInput = {
  /** The turn that is ending, so that a retry cannot end two. */
  turn: Scalars['Int']['input'];
};

export type EraseUserInput = {
  user: Scalars['Address']['input'];
};

/** The values of `extensions.code`, beside Apollo Server's own for a request that is not valid GraphQL. */
export const ErrorCode = {
  /** The address or the identity already has a user, or the designer a card with that key. */
  AlreadyExists: 'ALREADY_EXISTS',
  /** An argument is malformed or out of range. `extensions.field` names it, unless GraphQL's own types refused it. */
  BadUserInput: 'BAD_USER_INPUT',
  /** `editCard` and `deleteCard` take only drafts, and `reviseCards` only cards with a verdict. */
  CardNotEditable: 'CARD_NOT_EDITABLE',
  /** The feed cannot go on from this cursor: events after it have expired, or it is from beyond a restored backup. */
  CursorExpired: 'CURSOR_EXPIRED',
  /** The user has no open match of this encounter. */
  EncounterNotOpen: 'ENCOUNTER_NOT_OPEN',
  /** The caller lacks the role, or is not the owner. Also for a like by the owner, or by a user without a result. */
  Forbidden: 'FORBIDDEN',
  /** A moderator has taken the encounter or the adventure down, so it gets no new match, enters no adventure and cannot be replaced. */
  Hidden: 'HIDDEN',
  /** The key was used before with other input, or for a card or a picture that has been deleted since. */
  IdempotencyKeyReused: 'IDEMPOTENCY_KEY_REUSED',
  /** A match rule forbids it. `extensions.reason`, an `IllegalActionReason`, says which. */
  IllegalAction: 'ILLEGAL_ACTION',
  /** A bug, which the log has under the answer's `X-Request-Id`. The call may have been applied. */
  InternalServerError: 'INTERNAL_SERVER_ERROR',
  /** `extensions.problems` lists what is wrong with the drawlist, as `checkDrawlist` does. */
  InvalidDrawlist: 'INVALID_DRAWLIST',
  /** The status of the card or the match does not allow this, or the encounter or the adventure has been replaced. Also for purging what is not hidden. */
  InvalidStatus: 'INVALID_STATUS',
  /** The request or its answer is too large, deep or costly. See `extensions.limit`. */
  LimitExceeded: 'LIMIT_EXCEEDED',
  /** The match or the run has finished. */
  MatchClosed: 'MATCH_CLOSED',
  /** The user has an open match that is in the way. `extensions.matchId` names it. */
  MatchOpen: 'MATCH_OPEN',
  /** A mutation, a subscription or `checkStack` names something that does not exist. */
  NotFound: 'NOT_FOUND',
  /** The user holds too many cards, encounters, adventures, tokens, identities or open reports, or too much text or artwork; or their network has had its sign-ups. See `extensions.limit`, and for a sign-up `retryAfter`. */
  QuotaExceeded: 'QUOTA_EXCEEDED',
  /** Too many requests, with HTTP 429. Wait for the seconds in `Retry-After` or `extensions.retryAfter`. */
  RateLimited: 'RATE_LIMITED',
  /** The caller, or the player of a new match, is suspended. */
  Suspended: 'SUSPENDED',
  /** A token is needed, or the token or signature is bad. */
  Unauthenticated: 'UNAUTHENTICATED',
  /** The database or the sign-in provider did not answer, the server is starting, its disk is low, or an erasure is in the way. The call may have been applied: retry with the same key. */
  Unavailable: 'UNAVAILABLE',
  /** `expectedVersion` is stale. `extensions.version` is the current one. */
  VersionConflict: 'VERSION_CONFLICT'
} as const;

export type ErrorCode = typeof ErrorCode[keyof typeof ErrorCode];
/** What happened. Each value names the keys of the event's `data`. */
export const FeedEventType = {
  /** `cardId` and `revision`. A patch makes one for each card that it changes. */
  CardRevised: 'CARD_REVISED',
  /** The `kind` and the `key` of the case's subject. A case about a draft makes none. */
  CaseOpened: 'CASE_OPENED',
  /** `challengeId`. It comes once, when the challenge becomes `final`. */
  ChallengeEnded: 'CHALLENGE_ENDED',
  /** `encounterId` and `owner`. */
  EncounterCreated: 'ENCOUNTER_CREATED',
  /** `encounterId`, `owner`, `user`, and `liked`, which is false when the like is taken back. */
  EncounterLiked: 'ENCOUNTER_LIKED',
  /** `encounterId`, `owner`, and the `user` and `matchId` of the proof. It comes again when a voided proof is replaced. */
  EncounterProven: 'ENCOUNTER_PROVEN',
  /**
   * A match was won, lost or abandoned. `matchId`, `encounterId`, `owner`, `user`, `status`, `score`, `runId`, and `firstWin`:
   * whether it is a win by someone other than the owner, who has no other win of the encounter.
   */
  MatchClosed: 'MATCH_CLOSED',
  /** `matchId`, `encounterId`, `user`, its earlier status as `was`, and `stillWon`: whether the user has a win of the encounter left. */
  MatchVoided: 'MATCH_VOIDED',
  /** `runId`, `adventureId`, `user` and `status`. It comes again if the run is voided afterwards. */
  RunEnded: 'RUN_ENDED',
  /** `user`. */
  UserCreated: 'USER_CREATED',
  /** `user` and `identities`. It is the only event that still names an erased user. */
  UserErased: 'USER_ERASED',
  /** `user`. A suspension that lapses makes no event. */
  UserReinstated: 'USER_REINSTATED',
  /** `user`, and `until`, which is null for a suspension without an end. */
  UserSuspended: 'USER_SUSPENDED'
} as const;

export type FeedEventType = typeof FeedEventType[keyof typeof FeedEventType];
export type FinishProviderSignInInput = {
  /** The query string of the URL that the browser came back to. */
  query: Scalars['String']['input'];
  /** The one from `beginProviderSignIn`. */
  secret: Scalars['String']['input'];
};

export const GlobalEffectKind = {
  /** Each card used this turn is worth 1 more. */
  FlashyShow: 'FLASHY_SHOW',
  /** For each card used this turn, 1 swaps with 5 and 2 with 4. */
  PracticalValues: 'PRACTICAL_VALUES'
} as const;

export type GlobalEffectKind = typeof GlobalEffectKind[keyof typeof GlobalEffectKind];
export type GrantCardsInput = {
  /** A card that is named twice adds up. */
  cards: Array<CardCopiesInput>;
  /** Makes a retry safe: for 45 days, which is longer than an event stays in `feed`, the same key and input take effect once. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  user: Scalars['Address']['input'];
};

/** The values of `extensions.reason` on an `ILLEGAL_ACTION`. */
export const IllegalActionReason = {
  /** The card is in a stack already. */
  AlreadyStacked: 'ALREADY_STACKED',
  /** The call has drawn from a pile that it shuffled, and this action names a card of that pile, arranges a pile that has one, or adds a modifier when the draw may have ended one. A refusal could betray the order, so send the action in the next call. */
  BlindDraw: 'BLIND_DRAW',
  /** The deck has fewer cards than are drawn. */
  DeckEmpty: 'DECK_EMPTY',
  /** A draft can still change, so it cannot enter a match. */
  DraftCard: 'DRAFT_CARD',
  /** The encounter's main deck cannot be arranged or shuffled. */
  FixedOrder: 'FIXED_ORDER',
  /** A match holds 500 instances, 64 named piles, and 100 effects a turn. */
  MatchFull: 'MATCH_FULL',
  /** The card cannot copy. */
  NotAChameleon: 'NOT_A_CHAMELEON',
  /** Only techniques enter the schedule. */
  NotATechnique: 'NOT_A_TECHNIQUE',
  /** The card is not in the schedule. */
  NotScheduled: 'NOT_SCHEDULED',
  /** The card lacks the passive's trait. */
  NoPassive: 'NO_PASSIVE',
  /** The match was dealt without a seed, under data format 1 or 2. */
  NoSeed: 'NO_SEED',
  /** The passive has been used already. */
  PassiveUsed: 'PASSIVE_USED',
  /** A card cannot copy itself. */
  SelfTarget: 'SELF_TARGET',
  /** The values miss the target. */
  StackValue: 'STACK_VALUE',
  /** An instance holds 32 modifiers, and a match 1,000. */
  TooManyModifiers: 'TOO_MANY_MODIFIERS',
  /** A value, or the amount of a modifier, would pass ±1,000,000. */
  ValueOutOfRange: 'VALUE_OUT_OF_RANGE',
  /** The ids are not exactly the pile's cards. */
  WrongCards: 'WRONG_CARDS',
  /** The match is in another turn. */
  WrongTurn: 'WRONG_TURN'
} as const;

export type IllegalActionReason = typeof IllegalActionReason[keyof typeof IllegalActionReason];
export type LinkIdentityInput = {
  provider: Scalars['String']['input'];
  subject: Scalars['String']['input'];
  user: Scalars['Address']['input'];
};

/** Exactly one action. Where there is a mutation of its name, it does what that does. */
export type MatchActionInput =
  { addCards: AddCardsInput; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect: AddGlobalEffectInput; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier: AddModifierInput; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone: ArrangeZoneInput; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack: StackInput; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards: DrawCardsInput; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn: EndTurnInput; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue: ModifyValueInput; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard: MoveCardInput; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards: MoveCardsInput; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards: RemoveCardsInput; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers: RemoveModifiersInput; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique: ResolveTechniqueInput; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards: RevealCardsInput; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState: SetSecretStateInput; setState?: never; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState: SetStateInput; shuffleZone?: never; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone: ShuffleZoneInput; useCard?: never; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard: UseCardInput; usePassive?: never; }
  |  { addCards?: never; addGlobalEffect?: never; addModifier?: never; arrangeZone?: never; buildStack?: never; drawCards?: never; endTurn?: never; modifyValue?: never; moveCard?: never; moveCards?: never; removeCards?: never; removeModifiers?: never; resolveTechnique?: never; revealCards?: never; setSecretState?: never; setState?: never; shuffleZone?: never; useCard?: never; usePassive: UsePassiveInput; };

/** What made a version. */
export const MatchEventKind = {
  /** `closeEncounter` or `abandonMatch`. */
  Closed: 'CLOSED',
  /** It stands for all that happened under data format 1. An undo can go back as far as this. */
  Migrated: 'MIGRATED',
  /** `doEncounter` dealt the match. */
  Opened: 'OPENED',
  /** An action, or `applyActions`. */
  Played: 'PLAYED',
  /** `revertMatch`. */
  Reverted: 'REVERTED',
  /** `voidMatch`. */
  Voided: 'VOIDED'
} as const;

export type MatchEventKind = typeof MatchEventKind[keyof typeof MatchEventKind];
/** Every given field must match. Empty `statuses` are no filter. */
export type MatchFilter = {
  /** Only those being played now, or only the others: open, and changed or resumed in the last 10 minutes. */
  active?: InputMaybe<Scalars['Boolean']['input']>;
  /** Closed at or after this time. With this or `closedBefore`, the latest close comes first. */
  closedAfter?: InputMaybe<Scalars['DateTime']['input']>;
  /** Closed before this time. */
  closedBefore?: InputMaybe<Scalars['DateTime']['input']>;
  /** Who closed or abandoned it. */
  closedBy?: InputMaybe<Scalars['Address']['input']>;
  encounterId?: InputMaybe<Scalars['Int']['input']>;
  gameserver?: InputMaybe<Scalars['Address']['input']>;
  statuses?: InputMaybe<Array<MatchStatus>>;
  /** Finds matches that have gone quiet: neither changed nor resumed since. */
  updatedBefore?: InputMaybe<Scalars['DateTime']['input']>;
  user?: InputMaybe<Scalars['Address']['input']>;
};

/** How a match stands, from the player's side. */
export const MatchStatus = {
  /** Closed without a result. */
  Abandoned: 'ABANDONED',
  Lost: 'LOST',
  Open: 'OPEN',
  /** An admin has struck out its result. */
  Voided: 'VOIDED',
  Won: 'WON'
} as const;

export type MatchStatus = typeof MatchStatus[keyof typeof MatchStatus];
/** What ends a modifier. */
export const ModifierEnd = {
  /** The end of its `lastTurn`, in any zone. */
  EndOfTurn: 'END_OF_TURN',
  /** Only `removeModifiers` ends it. */
  Removed: 'REMOVED',
  /** The source leaves its zone, or the table. */
  SourceLeft: 'SOURCE_LEFT',
  /** The card's side or zone changes. A change of pile or of place is no leaving. */
  ZoneLeft: 'ZONE_LEFT'
} as const;

export type ModifierEnd = typeof ModifierEnd[keyof typeof ModifierEnd];
export type ModifyValueInput = {
  /** From -1,000,000 to 1,000,000. */
  amount: Scalars['Int']['input'];
  instanceId: Scalars['Int']['input'];
  operation: ValueOperation;
};

export type MoveCardInput = {
  /** Hides it until the close: on the `PLAYER` side from all but the player and gameservers, and on another from the player too. */
  faceDown?: InputMaybe<Scalars['Boolean']['input']>;
  instanceId: Scalars['Int']['input'];
  /** From 1 to 32 characters, which anyone can read. The zone's main pile when left out. */
  pile?: InputMaybe<Scalars['String']['input']>;
  /** When left out: the top of `DISCARD`, the bottom of any other zone. */
  placement?: InputMaybe<Placement>;
  /** Its side stays when left out. */
  side?: InputMaybe<Side>;
  zone: Zone;
};

export type MoveCardsInput = {
  /** Hides it until the close: on the `PLAYER` side from all but the player and gameservers, and on another from the player too. */
  faceDown?: InputMaybe<Scalars['Boolean']['input']>;
  /** At least one, and each once. */
  instanceIds: Array<Scalars['Int']['input']>;
  /** From 1 to 32 characters, which anyone can read. The zone's main pile when left out. */
  pile?: InputMaybe<Scalars['String']['input']>;
  /** Where each enters, one after another. When left out: the top of `DISCARD`, the bottom of any other zone. */
  placement?: InputMaybe<Placement>;
  /** Each card's side stays when left out. */
  side?: InputMaybe<Side>;
  zone: Zone;
};

export type ParameterInput = {
  /** From 1 to 128 characters. */
  key: Scalars['String']['input'];
  /** Up to 4,096 characters. */
  value: Scalars['String']['input'];
};

/** Which of a card's two passive abilities is meant. */
export const Passive = {
  /** That of a card with the trait `GOOD_OLD_TIMES`. */
  GoodOldTimes: 'GOOD_OLD_TIMES',
  /** That of a card with the trait `PASSIVE`. */
  Own: 'OWN'
} as const;

export type Passive = typeof Passive[keyof typeof Passive];
/** Where a card enters a zone. */
export const Placement = {
  Bottom: 'BOTTOM',
  Top: 'TOP'
} as const;

export type Placement = typeof Placement[keyof typeof Placement];
export type PurgeAllInput = {
  /** From 1 to 1,000 characters, for the audit log. */
  reason: Scalars['String']['input'];
  /** A user, or the stand-in of an erased one. */
  user: Scalars['Address']['input'];
};

export type PurgeInput = {
  /** From 1 to 1,000 characters, for the audit log. */
  reason: Scalars['String']['input'];
  subject: SubjectInput;
};

export type ReinstateUserInput = {
  /** Undoes `hideAll`, also when the suspension has ended already. */
  unhideAll?: Scalars['Boolean']['input'];
  user: Scalars['Address']['input'];
};

export type RemoveCardsInput = {
  /** At least one, and each once. */
  instanceIds: Array<Scalars['Int']['input']>;
};

/** Removes those that fit every given field, which may be none. With `instanceId` alone, it is a silence. */
export type RemoveModifiersInput = {
  instanceId: Scalars['Int']['input'];
  label?: InputMaybe<Scalars['String']['input']>;
  modifierId?: InputMaybe<Scalars['Int']['input']>;
  stat?: InputMaybe<Scalars['String']['input']>;
};

export type ReportInput = {
  /** From 1 to 1,000 characters. Only moderators see it. */
  reason: Scalars['String']['input'];
  subject: SubjectInput;
};

export type RequestSignInInput = {
  address: Scalars['Address']['input'];
};

export type ResolveTechniqueInput = {
  instanceId: Scalars['Int']['input'];
};

/** Who has been shown a card, beside those who see it anyway. */
export const Reveal = {
  Everyone: 'EVERYONE',
  Nobody: 'NOBODY',
  /** The match's player. */
  Player: 'PLAYER'
} as const;

export type Reveal = typeof Reveal[keyof typeof Reveal];
export type RevealCardsInput = {
  /** At least one, and each once. */
  instanceIds: Array<Scalars['Int']['input']>;
  /** `NOBODY` ends a reveal. It never hides a card that is visible anyway. */
  to: Reveal;
};

export type RevertMatchInput = {
  /** From the match's `firstVersion` to its `version`. */
  toVersion: Scalars['Int']['input'];
};

export type ReviseCardsInput = {
  /**
   * From 1 to 500, each once, with up to 2 MiB of text together, before and after. A draft or an adventure item is
   * `CARD_NOT_EDITABLE`. A type cannot change to or from `HEADQUARTER`. A change of `key` alone makes no revision.
   */
  cards: Array<EditCardInput>;
  /** Makes a retry safe: for 14 days, the same key and input take effect once. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** Why, in up to 1,000 characters. Anyone can read it. */
  note?: InputMaybe<Scalars['String']['input']>;
};

export type RevokeAllTokensInput = {
  user: Scalars['Address']['input'];
};

export type RevokeTokenInput = {
  id: Scalars['ID']['input'];
  /** Also ends the tokens that it made or signed in, and theirs. Then `id` may name a token that has ended. Other users' tokens end only at an admin's call, unless a backend signed them in. A token that is being made meanwhile ends too. */
  withDescendants?: Scalars['Boolean']['input'];
};

/** What a user may do beyond designing. */
export const Role = {
  /** Manages users, tokens, identities, card statuses, patches and purchases. It purges, voids, erases, abandons matches and runs, and may do all that a moderator may. It does not include `GAMESERVER`. */
  Admin: 'ADMIN',
  /** The studio's own backend: signs players in, reads the feed, grants and takes copies, and erases players. */
  Backend: 'BACKEND',
  /** Opens, plays and closes any user's matches, and sees their hidden cards. */
  Gameserver: 'GAMESERVER',
  /** Hides content, suspends users, and reads reports and the audit log. It does not lift the rate limit. */
  Moderator: 'MODERATOR'
} as const;

export type Role = typeof Role[keyof typeof Role];
export type SetCardStatusInput = {
  id: Scalars['Int']['input'];
  /** `TRIAL`, `PERMANENT`, `SUSPENDED` or `BANNED`. */
  status: CardStatus;
};

export type SetHiddenInput = {
  hidden: Scalars['Boolean']['input'];
  /** From 1 to 1,000 characters. The owner sees it. */
  reason?: InputMaybe<Scalars['String']['input']>;
  subject: SubjectInput;
};

export type SetLikedInput = {
  encounterId: Scalars['Int']['input'];
  liked: Scalars['Boolean']['input'];
};

/** Keeps data that only gameservers can ever read. Others get this action without its `state`. */
export type SetSecretStateInput = {
  /** Replaces what was there; null clears it, and so does leaving it out. Up to 16 KiB. */
  state?: InputMaybe<Scalars['JSON']['input']>;
};

export type SetStateInput = {
  /** The match itself when left out. */
  instanceId?: InputMaybe<Scalars['Int']['input']>;
  /** Replaces what was there; null clears it, and so does leaving it out. Up to 16 KiB for the match, and 1 KiB for an instance. */
  state?: InputMaybe<Scalars['JSON']['input']>;
};

export type SetUserRolesInput = {
  /** Replaces the user's roles. */
  roles: Array<Role>;
  user: Scalars['Address']['input'];
};

/** Shuffles a pile by the match's seed, so that anyone can check it after the close. It ends the pile's reveals. To shuffle discards into a deck, play `moveCards` first. */
export type ShuffleZoneInput = {
  /** The main one when left out. */
  pile?: InputMaybe<Scalars['String']['input']>;
  side: Side;
  zone: Zone;
};

/** Whose zones a card is in. */
export const Side = {
  Encounter: 'ENCOUNTER',
  Player: 'PLAYER',
  /** Nobody's, such as the market and its supply. */
  Shared: 'SHARED'
} as const;

export type Side = typeof Side[keyof typeof Side];
export type SignInAsInput = {
  /** Used only when the user is new. */
  alias?: InputMaybe<Scalars['String']['input']>;
  provider: Scalars['String']['input'];
  subject: Scalars['String']['input'];
};

export type SignInInput = {
  address: Scalars['Address']['input'];
  /** The one from `requestSignIn`. */
  message: Scalars['String']['input'];
  /** Base64, compressed secp256k1. */
  publicKey: Scalars['String']['input'];
  /** Base64, 64 bytes. */
  signature: Scalars['String']['input'];
};

export type SignInWithIdTokenInput = {
  idToken: Scalars['String']['input'];
};

export type StackInput = {
  /** At least one, and each once. */
  instanceIds: Array<Scalars['Int']['input']>;
  /** What the values must add up to, give or take one for each accordion. */
  target: Scalars['Int']['input'];
};

export type StatInput = {
  /** A letter, then up to 31 letters, digits or underscores. Not `value` or `cost`. */
  name: Scalars['String']['input'];
  /** From -1,000,000 to 1,000,000. */
  value: Scalars['Int']['input'];
};

/** Something that users wrote. For a user, that is the alias. */
export type SubjectInput =
  { adventure: Scalars['Int']['input']; card?: never; encounter?: never; user?: never; }
  |  { adventure?: never; card: Scalars['Int']['input']; encounter?: never; user?: never; }
  |  { adventure?: never; card?: never; encounter: Scalars['Int']['input']; user?: never; }
  |  { adventure?: never; card?: never; encounter?: never; user: Scalars['Address']['input']; };

export const SubjectKind = {
  Adventure: 'ADVENTURE',
  Card: 'CARD',
  /** Only in the audit log. */
  Challenge: 'CHALLENGE',
  Encounter: 'ENCOUNTER',
  User: 'USER'
} as const;

export type SubjectKind = typeof SubjectKind[keyof typeof SubjectKind];
export type SuspendUserInput = {
  /** Also hides their alias and all that they own, but for permanent cards, and takes them off the leaderboards. That follows within seconds. */
  hideAll?: Scalars['Boolean']['input'];
  /** From 1 to 1,000 characters. The user sees it. */
  reason: Scalars['String']['input'];
  /** For good, when left out. */
  until?: InputMaybe<Scalars['DateTime']['input']>;
  user: Scalars['Address']['input'];
};

export type TakeCardsInput = {
  /** A card that is named twice adds up. */
  cards: Array<CardCopiesInput>;
  /** Makes a retry safe: for 45 days, which is longer than an event stays in `feed`, the same key and input take effect once. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  user: Scalars['Address']['input'];
};

export type UnlinkIdentityInput = {
  provider: Scalars['String']['input'];
  subject: Scalars['String']['input'];
};

export type UploadImageInput = {
  /** PNG, JPEG or WebP, in base64. Up to 1.4 MB before encoding, and 25 megapixels. One that is damaged, or takes over 10 s to decode, is refused. */
  data: Scalars['String']['input'];
  /** A retry with the same key stores nothing twice. */
  idempotencyKey?: InputMaybe<Scalars['String']['input']>;
  /** The SHA-256 of the file that `data` was made from, as 64 lowercase hex digits. It is only kept, for `Image.sourceHash`. */
  sourceHash?: InputMaybe<Scalars['String']['input']>;
};

export type UseCardInput = {
  instanceId: Scalars['Int']['input'];
  /** The instance that a chameleon copies. */
  targetInstanceId?: InputMaybe<Scalars['Int']['input']>;
};

export type UsePassiveInput = {
  instanceId: Scalars['Int']['input'];
  passive?: Passive;
};

export const ValueCause = {
  Add: 'ADD',
  Copy: 'COPY',
  FlashyShow: 'FLASHY_SHOW',
  Multiply: 'MULTIPLY',
  PracticalValues: 'PRACTICAL_VALUES',
  Set: 'SET'
} as const;

export type ValueCause = typeof ValueCause[keyof typeof ValueCause];
export const ValueOperation = {
  Add: 'ADD',
  Multiply: 'MULTIPLY',
  Set: 'SET'
} as const;

export type ValueOperation = typeof ValueOperation[keyof typeof ValueOperation];
export type VoidMatchInput = {
  matchId: Scalars['ID']['input'];
  /** From 1 to 1,000 characters, for the audit log. */
  reason: Scalars['String']['input'];
};

/** A place on one side. It has a main pile, and may have named ones. */
export const Zone = {
  Board: 'BOARD',
  /** While the match is open, only gameservers see the player's and the shared one. */
  Deck: 'DECK',
  Discard: 'DISCARD',
  /** Hidden like the deck, except that the player sees their own. The encounter's is public, unless face down. */
  Hand: 'HAND',
  Market: 'MARKET',
  /** Techniques that wait to resolve. */
  Schedule: 'SCHEDULE',
  /** Where `buildStack` puts cards. */
  Stack: 'STACK'
} as const;

export type Zone = typeof Zone[keyof typeof Zone];
export type OwnAdventuresQueryVariables = Exact<{
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type OwnAdventuresQuery = { viewer: { ownedAdventures: { nodes: Array<{ id: number, name: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type DesignedAdventureQueryVariables = Exact<{
  id: Scalars['Int']['input'];
}>;


export type DesignedAdventureQuery = { adventure: { name: string, description: string | null, imageUrl: string | null, lives: number | null, listed: boolean, parameters: Array<{ key: string, value: string }>, chapters: Array<{ story: string | null, encounter: { id: number } }> } | null };

export type CreateAdventureMutationVariables = Exact<{
  input: CreateAdventureInput;
}>;


export type CreateAdventureMutation = { createAdventure: { adventure: { id: number } } | null };

export type LoggedMatchQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type LoggedMatchQuery = { match: { id: string, status: MatchStatus, version: number, encounter: { id: number, name: string | null }, user: { address: string, alias: string | null } } | null };

export type EventRecordFragment = { version: number, turn: number, kind: MatchEventKind, createdAt: string, note: string | null, actions: Array<unknown> | null, revertedTo: number | null, by: { address: string } | null };

export type LoggedEventsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type LoggedEventsQuery = { match: { events: { nodes: Array<{ gone: Array<number>, version: number, turn: number, kind: MatchEventKind, createdAt: string, note: string | null, actions: Array<unknown> | null, revertedTo: number | null, changed: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, stats: Array<{ name: string, value: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, stats: Array<{ name: string, value: number }> } }>, table: { status: MatchStatus, turn: number }, by: { address: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

type ComparedTable_Match_Fragment = { status: MatchStatus, version: number, turn: number, state: unknown | null, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, value: number, state: unknown | null, revealedTo: Reveal, stack: number | null, pile: string | null, faceDown: boolean, printedCard: { id: number }, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number, steps: Array<{ cause: ValueCause, value: number }> } | null }> };

type ComparedTable_MatchSnapshot_Fragment = { status: MatchStatus, version: number, turn: number, state: unknown | null, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, value: number, state: unknown | null, revealedTo: Reveal, stack: number | null, pile: string | null, faceDown: boolean, printedCard: { id: number }, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number, steps: Array<{ cause: ValueCause, value: number }> } | null }> };

export type ComparedTableFragment =
  | ComparedTable_Match_Fragment
  | ComparedTable_MatchSnapshot_Fragment
;

export type VerifiedMatchQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type VerifiedMatchQuery = { match: { seed: string | null, seedHash: string | null, status: MatchStatus, version: number, turn: number, state: unknown | null, encounter: { drawlistIds: Array<number> }, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, value: number, state: unknown | null, revealedTo: Reveal, stack: number | null, pile: string | null, faceDown: boolean, printedCard: { id: number }, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number, steps: Array<{ cause: ValueCause, value: number }> } | null }> } | null };

export type ReplayedEventsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ReplayedEventsQuery = { match: { events: { nodes: Array<{ version: number, actions: Array<unknown> | null, revertedTo: number | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type RecordedTablesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type RecordedTablesQuery = { match: { events: { nodes: Array<{ table: { status: MatchStatus, version: number, turn: number, state: unknown | null, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, value: number, state: unknown | null, revealedTo: Reveal, stack: number | null, pile: string | null, faceDown: boolean, printedCard: { id: number }, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number, steps: Array<{ cause: ValueCause, value: number }> } | null }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type PrintedCardsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  ids: Array<Scalars['Int']['input']> | Scalars['Int']['input'];
}>;


export type PrintedCardsQuery = { cards: { nodes: Array<{ id: number, hidden: boolean, revisionIn: { value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> } | null }> } };

export type ExportedMatchFragment = { id: string, status: MatchStatus, score: number | null, turn: number, version: number, openedAt: string, closedAt: string | null, state: unknown | null, encounter: { id: number }, user: { address: string }, run: { id: string } | null, chapter: { number: number } | null, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, value: number, printedCard: { id: number } }> };

export type ExportedMatchesQueryVariables = Exact<{
  filter: MatchFilter;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ExportedMatchesQuery = { matches: { nodes: Array<{ id: string, status: MatchStatus, score: number | null, turn: number, version: number, openedAt: string, closedAt: string | null, state: unknown | null, encounter: { id: number }, user: { address: string }, run: { id: string } | null, chapter: { number: number } | null, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, value: number, printedCard: { id: number } }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ExportedEventsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ExportedEventsQuery = { match: { events: { nodes: Array<{ version: number, turn: number, kind: MatchEventKind, createdAt: string, note: string | null, actions: Array<unknown> | null, revertedTo: number | null, by: { address: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type CallerQueryVariables = Exact<{ [key: string]: never; }>;


export type CallerQuery = { viewer: { address: string, roles: Array<Role>, textBytes: number | null } | null, rules: { quota: number | null, textQuota: number | null, imageQuota: number | null, minDrawlistLength: number, drawlistLength: number } };

export type DesignedCardFragment = { id: number, status: CardStatus, name: string, type: CardType, value: number, cost: number, rarity: CardRarity, classes: Array<string>, traits: Array<CardTrait>, text: string | null, imageUrl: string | null, content: unknown | null, key: string | null, parameters: Array<{ key: string, value: string }>, stats: Array<{ name: string, value: number }> };

export type NamedCardFragment = { id: number, name: string, key: string | null, type: CardType, status: CardStatus, owner: { address: string } };

export type OnwardFragment = { hasNextPage: boolean, endCursor: string | null };

export type DesignedCardsQueryVariables = Exact<{
  filter: CardFilter;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type DesignedCardsQuery = { cards: { nodes: Array<{ id: number, status: CardStatus, name: string, type: CardType, value: number, cost: number, rarity: CardRarity, classes: Array<string>, traits: Array<CardTrait>, text: string | null, imageUrl: string | null, content: unknown | null, key: string | null, parameters: Array<{ key: string, value: string }>, stats: Array<{ name: string, value: number }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type NamedCardsQueryVariables = Exact<{
  filter: CardFilter;
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type NamedCardsQuery = { cards: { nodes: Array<{ id: number, name: string, key: string | null, type: CardType, status: CardStatus, owner: { address: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type HeldCardsQueryVariables = Exact<{
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type HeldCardsQuery = { viewer: { collection: { nodes: Array<{ card: { id: number, name: string, key: string | null, type: CardType, status: CardStatus, owner: { address: string } } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type LatestCardQueryVariables = Exact<{
  owner: Scalars['Address']['input'];
}>;


export type LatestCardQuery = { cards: { nodes: Array<{ id: number }> } };

export type CreateCardsMutationVariables = Exact<{
  input: CreateCardsInput;
}>;


export type CreateCardsMutation = { createCards: { cards: Array<{ id: number }> } | null };

export type EditCardMutationVariables = Exact<{
  input: EditCardInput;
}>;


export type EditCardMutation = { editCard: { card: { id: number } } | null };

export type ReviseCardsMutationVariables = Exact<{
  input: ReviseCardsInput;
}>;


export type ReviseCardsMutation = { reviseCards: { __typename: 'CardsPayload' } | null };

export type SetCardStatusMutationVariables = Exact<{
  input: SetCardStatusInput;
}>;


export type SetCardStatusMutation = { setCardStatus: { __typename: 'CardPayload' } | null };

export type OwnPicturesQueryVariables = Exact<{
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type OwnPicturesQuery = { viewer: { images: { nodes: Array<{ url: string, sourceHash: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null } | null };

export type UploadPictureMutationVariables = Exact<{
  input: UploadImageInput;
}>;


export type UploadPictureMutation = { uploadImage: { url: string } | null };

export type OwnEncounterFragment = { id: number, name: string | null, replacedBy: { id: number } | null };

export type OwnEncountersQueryVariables = Exact<{
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type OwnEncountersQuery = { viewer: { ownedEncounters: { nodes: Array<{ id: number, name: string | null, replacedBy: { id: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type EncounterCardsQueryVariables = Exact<{
  id: Scalars['Int']['input'];
}>;


export type EncounterCardsQuery = { encounter: { id: number, name: string | null, listed: boolean, drawlist: Array<{ id: number, name: string, key: string | null, type: CardType, status: CardStatus, owner: { address: string } }>, extraCards: Array<{ id: number, name: string, key: string | null, type: CardType, status: CardStatus, owner: { address: string } }> } | null };

export type CheckDrawlistQueryVariables = Exact<{
  owner: Scalars['Address']['input'];
  drawlist: Array<Scalars['Int']['input']> | Scalars['Int']['input'];
  extraCards: Array<Scalars['Int']['input']> | Scalars['Int']['input'];
  replaces?: InputMaybe<Scalars['Int']['input']>;
}>;


export type CheckDrawlistQuery = { checkDrawlist: { problems: Array<{ code: DrawlistProblemCode, message: string, index: number | null, cardId: number | null }>, spentCopies: Array<{ count: number, card: { id: number, name: string } }>, frozenCards: Array<{ id: number, name: string }> } };

export type CreateEncounterMutationVariables = Exact<{
  input: CreateEncounterInput;
}>;


export type CreateEncounterMutation = { createEncounter: { encounter: { id: number, awaitsProof: boolean }, spentCopies: Array<{ count: number, card: { id: number, name: string } }>, frozenCards: Array<{ id: number, name: string }> } | null };

export type CreateUserMutationVariables = Exact<{
  input: CreateUserInput;
}>;


export type CreateUserMutation = { createUser: { secret: string, user: { address: string, alias: string | null, roles: Array<Role> } } | null };

export type FeedPageQueryVariables = Exact<{
  types?: InputMaybe<Array<FeedEventType> | FeedEventType>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type FeedPageQuery = { feed: { edges: Array<{ cursor: string, node: { id: string, type: FeedEventType, createdAt: string, data: unknown } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };

export type GrantCardsMutationVariables = Exact<{
  input: GrantCardsInput;
}>;


export type GrantCardsMutation = { grantCards: { user: { address: string } } | null };

export type SignInAsMutationVariables = Exact<{
  input: SignInAsInput;
}>;


export type SignInAsMutation = { signInAs: { secret: string, user: { address: string } } | null };

export type PrintedCardFragment = { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> };

export type EffectiveCardFragment = { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> };

type WholeTable_Match_Fragment = { status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> };

type WholeTable_MatchSnapshot_Fragment = { status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> };

export type WholeTableFragment =
  | WholeTable_Match_Fragment
  | WholeTable_MatchSnapshot_Fragment
;

export type WholeRunFragment = { id: string, status: MatchStatus, livesLeft: number | null, state: unknown | null, adventure: { id: number }, chapter: { number: number, encounter: { id: number } } };

export type WholeMatchFragment = { id: string, nextInstanceId: number, score: number | null, secretState: unknown | null, seedHash: string | null, seed: string | null, status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, user: { address: string }, encounter: { id: number }, run: { id: string, status: MatchStatus, livesLeft: number | null, state: unknown | null, adventure: { id: number }, chapter: { number: number, encounter: { id: number } } } | null, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> };

export type ReadMatchQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type ReadMatchQuery = { match: { id: string, nextInstanceId: number, score: number | null, secretState: unknown | null, seedHash: string | null, seed: string | null, status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, user: { address: string }, encounter: { id: number }, run: { id: string, status: MatchStatus, livesLeft: number | null, state: unknown | null, adventure: { id: number }, chapter: { number: number, encounter: { id: number } } } | null, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> } | null };

export type OwnAddressQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnAddressQuery = { viewer: { address: string } | null };

export type OpenMatchesQueryVariables = Exact<{
  gameserver: Scalars['Address']['input'];
  first: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type OpenMatchesQuery = { matches: { nodes: Array<{ id: string, nextInstanceId: number, score: number | null, secretState: unknown | null, seedHash: string | null, seed: string | null, status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, user: { address: string }, encounter: { id: number }, run: { id: string, status: MatchStatus, livesLeft: number | null, state: unknown | null, adventure: { id: number }, chapter: { number: number, encounter: { id: number } } } | null, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OpenMatchMutationVariables = Exact<{
  input: DoEncounterInput;
}>;


export type OpenMatchMutation = { doEncounter: { match: { id: string, nextInstanceId: number, score: number | null, secretState: unknown | null, seedHash: string | null, seed: string | null, status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, user: { address: string }, encounter: { id: number }, run: { id: string, status: MatchStatus, livesLeft: number | null, state: unknown | null, adventure: { id: number }, chapter: { number: number, encounter: { id: number } } } | null, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> } } | null };

export type OpenRunMutationVariables = Exact<{
  input: DoAdventureInput;
}>;


export type OpenRunMutation = { doAdventure: { match: { id: string, nextInstanceId: number, score: number | null, secretState: unknown | null, seedHash: string | null, seed: string | null, status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, user: { address: string }, encounter: { id: number }, run: { id: string, status: MatchStatus, livesLeft: number | null, state: unknown | null, adventure: { id: number }, chapter: { number: number, encounter: { id: number } } } | null, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> } } | null };

export type PlayActionsMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
  key: Scalars['String']['input'];
  actions: Array<MatchActionInput> | MatchActionInput;
  note?: InputMaybe<Scalars['String']['input']>;
}>;


export type PlayActionsMutation = { applyActions: { match: { id: string, nextInstanceId: number, score: number | null, secretState: unknown | null, seedHash: string | null, seed: string | null, status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, user: { address: string }, encounter: { id: number }, run: { id: string, status: MatchStatus, livesLeft: number | null, state: unknown | null, adventure: { id: number }, chapter: { number: number, encounter: { id: number } } } | null, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> }, changed: Array<{ instanceId: number }> } | null };

export type RevertMatchMutationVariables = Exact<{
  id: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
  key: Scalars['String']['input'];
  toVersion: Scalars['Int']['input'];
}>;


export type RevertMatchMutation = { revertMatch: { match: { id: string, nextInstanceId: number, score: number | null, secretState: unknown | null, seedHash: string | null, seed: string | null, status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, user: { address: string }, encounter: { id: number }, run: { id: string, status: MatchStatus, livesLeft: number | null, state: unknown | null, adventure: { id: number }, chapter: { number: number, encounter: { id: number } } } | null, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> } } | null };

export type CloseMatchMutationVariables = Exact<{
  input: CloseEncounterInput;
}>;


export type CloseMatchMutation = { closeEncounter: { match: { id: string, nextInstanceId: number, score: number | null, secretState: unknown | null, seedHash: string | null, seed: string | null, status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, user: { address: string }, encounter: { id: number }, run: { id: string, status: MatchStatus, livesLeft: number | null, state: unknown | null, adventure: { id: number }, chapter: { number: number, encounter: { id: number } } } | null, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> } } | null };

export type AbandonMatchMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type AbandonMatchMutation = { abandonMatch: { match: { id: string, nextInstanceId: number, score: number | null, secretState: unknown | null, seedHash: string | null, seed: string | null, status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, user: { address: string }, encounter: { id: number }, run: { id: string, status: MatchStatus, livesLeft: number | null, state: unknown | null, adventure: { id: number }, chapter: { number: number, encounter: { id: number } } } | null, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> } } | null };

export type AbandonRunMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type AbandonRunMutation = { abandonRun: { run: { id: string } } | null };

export type RunStatusQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RunStatusQuery = { run: { status: MatchStatus } | null };

export type MatchProgressQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MatchProgressQuery = { match: { status: MatchStatus, version: number } | null };

export type WatchMatchSubscriptionVariables = Exact<{
  id: Scalars['ID']['input'];
  afterVersion: Scalars['Int']['input'];
}>;


export type WatchMatchSubscription = { matchEvents: { kind: MatchEventKind, note: string | null, table: { status: MatchStatus, version: number, turn: number, state: unknown | null, cardCount: number, encounterDeckCount: number, piles: Array<{ side: Side, zone: Zone, name: string, cardCount: number }>, effects: Array<{ kind: GlobalEffectKind }>, cards: Array<{ instanceId: number, side: Side, zone: Zone, pile: string | null, faceDown: boolean, value: number, valueIfUsed: number, state: unknown | null, revealedTo: Reveal, stack: number | null, stats: Array<{ name: string, value: number }>, modifiers: Array<{ modifierId: number, stat: string, operation: ValueOperation, amount: number, until: ModifierEnd, lastTurn: number | null, sourceInstanceId: number | null, label: string | null, result: number }>, printedCard: { id: number }, printedRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, effectiveRevision: { name: string, value: number, cost: number, traits: Array<CardTrait>, stats: Array<{ name: string, value: number }> }, modification: { effectiveCardId: number | null, chameleonTargetId: number | null, value: number | null, passiveUsed: boolean, goodOldTimesPassiveUsed: boolean, expiresOnResolve: boolean, effectPointer: number } | null }> } } };

export const EventRecordFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EventRecord"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MatchEvent"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"by"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"note"}},{"kind":"Field","name":{"kind":"Name","value":"actions"}},{"kind":"Field","name":{"kind":"Name","value":"revertedTo"}}]}}]} as unknown as DocumentNode<EventRecordFragment, unknown>;
export const ComparedTableFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ComparedTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}},{"kind":"Field","name":{"kind":"Name","value":"steps"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cause"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]}}]}}]} as unknown as DocumentNode<ComparedTableFragment, unknown>;
export const ExportedMatchFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ExportedMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}}]}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"openedAt"}},{"kind":"Field","name":{"kind":"Name","value":"closedAt"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]} as unknown as DocumentNode<ExportedMatchFragment, unknown>;
export const DesignedCardFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DesignedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Card"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"rarity"}},{"kind":"Field","name":{"kind":"Name","value":"classes"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"imageUrl"}},{"kind":"Field","name":{"kind":"Name","value":"content"}},{"kind":"Field","name":{"kind":"Name","value":"parameters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"key"}}]}}]} as unknown as DocumentNode<DesignedCardFragment, unknown>;
export const NamedCardFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"NamedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Card"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}}]} as unknown as DocumentNode<NamedCardFragment, unknown>;
export const OnwardFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<OnwardFragment, unknown>;
export const OwnEncounterFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnEncounter"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Encounter"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"replacedBy"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<OwnEncounterFragment, unknown>;
export const WholeRunFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeRun"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Run"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"livesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<WholeRunFragment, unknown>;
export const PrintedCardFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]} as unknown as DocumentNode<PrintedCardFragment, unknown>;
export const EffectiveCardFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]} as unknown as DocumentNode<EffectiveCardFragment, unknown>;
export const WholeTableFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}}]} as unknown as DocumentNode<WholeTableFragment, unknown>;
export const WholeMatchFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"nextInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"secretState"}},{"kind":"Field","name":{"kind":"Name","value":"seedHash"}},{"kind":"Field","name":{"kind":"Name","value":"seed"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeRun"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeTable"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeRun"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Run"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"livesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}}]} as unknown as DocumentNode<WholeMatchFragment, unknown>;
export const OwnAdventuresDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OwnAdventures"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ownedAdventures"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<OwnAdventuresQuery, OwnAdventuresQueryVariables>;
export const DesignedAdventureDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"DesignedAdventure"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adventure"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"description"}},{"kind":"Field","name":{"kind":"Name","value":"imageUrl"}},{"kind":"Field","name":{"kind":"Name","value":"lives"}},{"kind":"Field","name":{"kind":"Name","value":"listed"}},{"kind":"Field","name":{"kind":"Name","value":"parameters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"story"}}]}}]}}]}}]} as unknown as DocumentNode<DesignedAdventureQuery, DesignedAdventureQueryVariables>;
export const CreateAdventureDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateAdventure"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateAdventureInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createAdventure"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<CreateAdventureMutation, CreateAdventureMutationVariables>;
export const LoggedMatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LoggedMatch"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"alias"}}]}}]}}]}}]} as unknown as DocumentNode<LoggedMatchQuery, LoggedMatchQueryVariables>;
export const LoggedEventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LoggedEvents"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"events"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EventRecord"}},{"kind":"Field","name":{"kind":"Name","value":"gone"}},{"kind":"Field","name":{"kind":"Name","value":"changed"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"table"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EventRecord"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MatchEvent"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"by"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"note"}},{"kind":"Field","name":{"kind":"Name","value":"actions"}},{"kind":"Field","name":{"kind":"Name","value":"revertedTo"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<LoggedEventsQuery, LoggedEventsQueryVariables>;
export const VerifiedMatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"VerifiedMatch"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"drawlistIds"}}]}},{"kind":"Field","name":{"kind":"Name","value":"seed"}},{"kind":"Field","name":{"kind":"Name","value":"seedHash"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"ComparedTable"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ComparedTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}},{"kind":"Field","name":{"kind":"Name","value":"steps"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cause"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]}}]}}]} as unknown as DocumentNode<VerifiedMatchQuery, VerifiedMatchQueryVariables>;
export const ReplayedEventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ReplayedEvents"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"events"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"actions"}},{"kind":"Field","name":{"kind":"Name","value":"revertedTo"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<ReplayedEventsQuery, ReplayedEventsQueryVariables>;
export const RecordedTablesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"RecordedTables"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"events"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"table"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ComparedTable"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ComparedTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}},{"kind":"Field","name":{"kind":"Name","value":"steps"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cause"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<RecordedTablesQuery, RecordedTablesQueryVariables>;
export const PrintedCardsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PrintedCards"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"ids"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cards"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"ids"},"value":{"kind":"Variable","name":{"kind":"Name","value":"ids"}}}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"100"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"hidden"}},{"kind":"Field","name":{"kind":"Name","value":"revisionIn"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"matchId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}}]}}]}}]}}]} as unknown as DocumentNode<PrintedCardsQuery, PrintedCardsQueryVariables>;
export const ExportedMatchesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ExportedMatches"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"MatchFilter"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"matches"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ExportedMatch"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ExportedMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}}]}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"openedAt"}},{"kind":"Field","name":{"kind":"Name","value":"closedAt"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<ExportedMatchesQuery, ExportedMatchesQueryVariables>;
export const ExportedEventsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ExportedEvents"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"events"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EventRecord"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EventRecord"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"MatchEvent"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"by"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"note"}},{"kind":"Field","name":{"kind":"Name","value":"actions"}},{"kind":"Field","name":{"kind":"Name","value":"revertedTo"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<ExportedEventsQuery, ExportedEventsQueryVariables>;
export const CallerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Caller"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}},{"kind":"Field","name":{"kind":"Name","value":"textBytes"}}]}},{"kind":"Field","name":{"kind":"Name","value":"rules"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"quota"}},{"kind":"Field","name":{"kind":"Name","value":"textQuota"}},{"kind":"Field","name":{"kind":"Name","value":"imageQuota"}},{"kind":"Field","name":{"kind":"Name","value":"minDrawlistLength"}},{"kind":"Field","name":{"kind":"Name","value":"drawlistLength"}}]}}]}}]} as unknown as DocumentNode<CallerQuery, CallerQueryVariables>;
export const DesignedCardsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"DesignedCards"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CardFilter"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cards"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"DesignedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"DesignedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Card"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"rarity"}},{"kind":"Field","name":{"kind":"Name","value":"classes"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"text"}},{"kind":"Field","name":{"kind":"Name","value":"imageUrl"}},{"kind":"Field","name":{"kind":"Name","value":"content"}},{"kind":"Field","name":{"kind":"Name","value":"parameters"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"key"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<DesignedCardsQuery, DesignedCardsQueryVariables>;
export const NamedCardsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"NamedCards"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CardFilter"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cards"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"NamedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"NamedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Card"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<NamedCardsQuery, NamedCardsQueryVariables>;
export const HeldCardsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"HeldCards"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"collection"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"card"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"NamedCard"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"NamedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Card"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<HeldCardsQuery, HeldCardsQueryVariables>;
export const LatestCardDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LatestCard"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"owner"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Address"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cards"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"owner"},"value":{"kind":"Variable","name":{"kind":"Name","value":"owner"}}}]}},{"kind":"Argument","name":{"kind":"Name","value":"direction"},"value":{"kind":"EnumValue","value":"DESC"}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<LatestCardQuery, LatestCardQueryVariables>;
export const CreateCardsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateCards"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateCardsInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createCards"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<CreateCardsMutation, CreateCardsMutationVariables>;
export const EditCardDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"EditCard"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"EditCardInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"editCard"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"card"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<EditCardMutation, EditCardMutationVariables>;
export const ReviseCardsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ReviseCards"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ReviseCardsInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"reviseCards"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}}]}}]}}]} as unknown as DocumentNode<ReviseCardsMutation, ReviseCardsMutationVariables>;
export const SetCardStatusDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SetCardStatus"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"SetCardStatusInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"setCardStatus"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"__typename"}}]}}]}}]} as unknown as DocumentNode<SetCardStatusMutation, SetCardStatusMutationVariables>;
export const OwnPicturesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OwnPictures"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"images"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"url"}},{"kind":"Field","name":{"kind":"Name","value":"sourceHash"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<OwnPicturesQuery, OwnPicturesQueryVariables>;
export const UploadPictureDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UploadPicture"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UploadImageInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"uploadImage"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"url"}}]}}]}}]} as unknown as DocumentNode<UploadPictureMutation, UploadPictureMutationVariables>;
export const OwnEncountersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OwnEncounters"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"ownedEncounters"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OwnEncounter"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Onward"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnEncounter"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Encounter"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"replacedBy"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Onward"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<OwnEncountersQuery, OwnEncountersQueryVariables>;
export const EncounterCardsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"EncounterCards"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"encounter"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"listed"}},{"kind":"Field","name":{"kind":"Name","value":"drawlist"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"NamedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"extraCards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"NamedCard"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"NamedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Card"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"key"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}}]} as unknown as DocumentNode<EncounterCardsQuery, EncounterCardsQueryVariables>;
export const CheckDrawlistDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"CheckDrawlist"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"owner"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Address"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"drawlist"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"extraCards"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"replaces"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"checkDrawlist"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"owner"},"value":{"kind":"Variable","name":{"kind":"Name","value":"owner"}}},{"kind":"Argument","name":{"kind":"Name","value":"drawlist"},"value":{"kind":"Variable","name":{"kind":"Name","value":"drawlist"}}},{"kind":"Argument","name":{"kind":"Name","value":"extraCards"},"value":{"kind":"Variable","name":{"kind":"Name","value":"extraCards"}}},{"kind":"Argument","name":{"kind":"Name","value":"replaces"},"value":{"kind":"Variable","name":{"kind":"Name","value":"replaces"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"problems"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"code"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"index"}},{"kind":"Field","name":{"kind":"Name","value":"cardId"}}]}},{"kind":"Field","name":{"kind":"Name","value":"spentCopies"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"count"}},{"kind":"Field","name":{"kind":"Name","value":"card"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"frozenCards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<CheckDrawlistQuery, CheckDrawlistQueryVariables>;
export const CreateEncounterDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateEncounter"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateEncounterInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createEncounter"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"awaitsProof"}}]}},{"kind":"Field","name":{"kind":"Name","value":"spentCopies"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"count"}},{"kind":"Field","name":{"kind":"Name","value":"card"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"frozenCards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]} as unknown as DocumentNode<CreateEncounterMutation, CreateEncounterMutationVariables>;
export const CreateUserDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateUser"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateUserInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createUser"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"secret"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"alias"}},{"kind":"Field","name":{"kind":"Name","value":"roles"}}]}}]}}]}}]} as unknown as DocumentNode<CreateUserMutation, CreateUserMutationVariables>;
export const FeedPageDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"FeedPage"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"types"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"FeedEventType"}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"feed"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"types"},"value":{"kind":"Variable","name":{"kind":"Name","value":"types"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"100"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"edges"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"node"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"data"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]} as unknown as DocumentNode<FeedPageQuery, FeedPageQueryVariables>;
export const GrantCardsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"GrantCards"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"GrantCardsInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"grantCards"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}}]}}]} as unknown as DocumentNode<GrantCardsMutation, GrantCardsMutationVariables>;
export const SignInAsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SignInAs"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"SignInAsInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"signInAs"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"secret"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}}]}}]} as unknown as DocumentNode<SignInAsMutation, SignInAsMutationVariables>;
export const ReadMatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ReadMatch"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeMatch"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeRun"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Run"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"livesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"nextInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"secretState"}},{"kind":"Field","name":{"kind":"Name","value":"seedHash"}},{"kind":"Field","name":{"kind":"Name","value":"seed"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeRun"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeTable"}}]}}]} as unknown as DocumentNode<ReadMatchQuery, ReadMatchQueryVariables>;
export const OwnAddressDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OwnAddress"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}}]}}]} as unknown as DocumentNode<OwnAddressQuery, OwnAddressQueryVariables>;
export const OpenMatchesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OpenMatches"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"gameserver"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Address"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"matches"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"gameserver"},"value":{"kind":"Variable","name":{"kind":"Name","value":"gameserver"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"statuses"},"value":{"kind":"ListValue","values":[{"kind":"EnumValue","value":"OPEN"}]}}]}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeMatch"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeRun"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Run"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"livesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"nextInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"secretState"}},{"kind":"Field","name":{"kind":"Name","value":"seedHash"}},{"kind":"Field","name":{"kind":"Name","value":"seed"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeRun"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeTable"}}]}}]} as unknown as DocumentNode<OpenMatchesQuery, OpenMatchesQueryVariables>;
export const OpenMatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"OpenMatch"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"DoEncounterInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"doEncounter"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeMatch"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeRun"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Run"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"livesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"nextInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"secretState"}},{"kind":"Field","name":{"kind":"Name","value":"seedHash"}},{"kind":"Field","name":{"kind":"Name","value":"seed"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeRun"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeTable"}}]}}]} as unknown as DocumentNode<OpenMatchMutation, OpenMatchMutationVariables>;
export const OpenRunDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"OpenRun"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"DoAdventureInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"doAdventure"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeMatch"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeRun"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Run"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"livesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"nextInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"secretState"}},{"kind":"Field","name":{"kind":"Name","value":"seedHash"}},{"kind":"Field","name":{"kind":"Name","value":"seed"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeRun"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeTable"}}]}}]} as unknown as DocumentNode<OpenRunMutation, OpenRunMutationVariables>;
export const PlayActionsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PlayActions"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"version"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"key"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"actions"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"MatchActionInput"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"note"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"applyActions"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"matchId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"expectedVersion"},"value":{"kind":"Variable","name":{"kind":"Name","value":"version"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"key"}}},{"kind":"Argument","name":{"kind":"Name","value":"actions"},"value":{"kind":"Variable","name":{"kind":"Name","value":"actions"}}},{"kind":"Argument","name":{"kind":"Name","value":"note"},"value":{"kind":"Variable","name":{"kind":"Name","value":"note"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeMatch"}}]}},{"kind":"Field","name":{"kind":"Name","value":"changed"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeRun"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Run"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"livesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"nextInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"secretState"}},{"kind":"Field","name":{"kind":"Name","value":"seedHash"}},{"kind":"Field","name":{"kind":"Name","value":"seed"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeRun"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeTable"}}]}}]} as unknown as DocumentNode<PlayActionsMutation, PlayActionsMutationVariables>;
export const RevertMatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RevertMatch"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"version"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"key"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"toVersion"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"revertMatch"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"matchId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"expectedVersion"},"value":{"kind":"Variable","name":{"kind":"Name","value":"version"}}},{"kind":"Argument","name":{"kind":"Name","value":"idempotencyKey"},"value":{"kind":"Variable","name":{"kind":"Name","value":"key"}}},{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"toVersion"},"value":{"kind":"Variable","name":{"kind":"Name","value":"toVersion"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeMatch"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeRun"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Run"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"livesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"nextInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"secretState"}},{"kind":"Field","name":{"kind":"Name","value":"seedHash"}},{"kind":"Field","name":{"kind":"Name","value":"seed"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeRun"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeTable"}}]}}]} as unknown as DocumentNode<RevertMatchMutation, RevertMatchMutationVariables>;
export const CloseMatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CloseMatch"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CloseEncounterInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"closeEncounter"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeMatch"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeRun"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Run"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"livesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"nextInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"secretState"}},{"kind":"Field","name":{"kind":"Name","value":"seedHash"}},{"kind":"Field","name":{"kind":"Name","value":"seed"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeRun"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeTable"}}]}}]} as unknown as DocumentNode<CloseMatchMutation, CloseMatchMutationVariables>;
export const AbandonMatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AbandonMatch"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"abandonMatch"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"matchId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeMatch"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeRun"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Run"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"livesLeft"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"adventure"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"chapter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeMatch"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Match"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"nextInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"score"}},{"kind":"Field","name":{"kind":"Name","value":"secretState"}},{"kind":"Field","name":{"kind":"Name","value":"seedHash"}},{"kind":"Field","name":{"kind":"Name","value":"seed"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}}]}},{"kind":"Field","name":{"kind":"Name","value":"encounter"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeRun"}}]}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeTable"}}]}}]} as unknown as DocumentNode<AbandonMatchMutation, AbandonMatchMutationVariables>;
export const AbandonRunDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AbandonRun"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"abandonRun"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"run"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]} as unknown as DocumentNode<AbandonRunMutation, AbandonRunMutationVariables>;
export const RunStatusDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"RunStatus"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"run"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}}]}}]}}]} as unknown as DocumentNode<RunStatusQuery, RunStatusQueryVariables>;
export const MatchProgressDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MatchProgress"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"match"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}}]}}]}}]} as unknown as DocumentNode<MatchProgressQuery, MatchProgressQueryVariables>;
export const WatchMatchDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"WatchMatch"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"afterVersion"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"matchEvents"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"afterVersion"},"value":{"kind":"Variable","name":{"kind":"Name","value":"afterVersion"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"note"}},{"kind":"Field","name":{"kind":"Name","value":"table"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"WholeTable"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"PrintedCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"cost"}},{"kind":"Field","name":{"kind":"Name","value":"traits"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"EffectiveCard"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"CardRevision"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"WholeTable"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Table"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"version"}},{"kind":"Field","name":{"kind":"Name","value":"turn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}},{"kind":"Field","alias":{"kind":"Name","value":"encounterDeckCount"},"name":{"kind":"Name","value":"cardCount"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"side"},"value":{"kind":"EnumValue","value":"ENCOUNTER"}},{"kind":"Argument","name":{"kind":"Name","value":"zone"},"value":{"kind":"EnumValue","value":"DECK"}}]},{"kind":"Field","name":{"kind":"Name","value":"piles"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"cardCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"kind"}}]}},{"kind":"Field","name":{"kind":"Name","value":"cards"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"instanceId"}},{"kind":"Field","name":{"kind":"Name","value":"side"}},{"kind":"Field","name":{"kind":"Name","value":"zone"}},{"kind":"Field","name":{"kind":"Name","value":"pile"}},{"kind":"Field","name":{"kind":"Name","value":"faceDown"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"valueIfUsed"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"revealedTo"}},{"kind":"Field","name":{"kind":"Name","value":"stack"}},{"kind":"Field","name":{"kind":"Name","value":"stats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"value"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modifiers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"modifierId"}},{"kind":"Field","name":{"kind":"Name","value":"stat"}},{"kind":"Field","name":{"kind":"Name","value":"operation"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"until"}},{"kind":"Field","name":{"kind":"Name","value":"lastTurn"}},{"kind":"Field","name":{"kind":"Name","value":"sourceInstanceId"}},{"kind":"Field","name":{"kind":"Name","value":"label"}},{"kind":"Field","name":{"kind":"Name","value":"result"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedCard"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}},{"kind":"Field","name":{"kind":"Name","value":"printedRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"PrintedCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effectiveRevision"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"EffectiveCard"}}]}},{"kind":"Field","name":{"kind":"Name","value":"modification"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"effectiveCardId"}},{"kind":"Field","name":{"kind":"Name","value":"chameleonTargetId"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"passiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"goodOldTimesPassiveUsed"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOnResolve"}},{"kind":"Field","name":{"kind":"Name","value":"effectPointer"}}]}}]}}]}}]} as unknown as DocumentNode<WatchMatchSubscription, WatchMatchSubscriptionVariables>;