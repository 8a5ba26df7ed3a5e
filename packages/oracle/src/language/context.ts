import type { Amount, Duration, Effect, Effects, Face, Filter, Ref, Script, TargetSpec } from '@uhrwerk/engine/cards';
import type { Meaning } from './phrase.ts';

/** Something that the text has named, and that a pronoun may stand for. */
export interface Mention {
  readonly ref: Ref;
  /** The default is `object`. `either` is "any target". */
  readonly sort?: 'object' | 'player' | 'either';
  readonly plural?: boolean;
  /** The nouns that it answers to after "that": `creature`, `card`, `spell`, `Goblin`. */
  readonly nouns?: readonly string[];
  /** What was done to it, for "the sacrificed creature" and "cards exiled this way". */
  readonly done?: string;
  /** It answers to its `done` alone, and to no pronoun. */
  readonly silent?: boolean;
  /** A pronoun stands for it only where there is nothing else. */
  readonly isFaint?: boolean;
  /** It has been put onto the battlefield, whatever it was called before. */
  readonly hasEntered?: boolean;
  /** The pronoun with which the text has come back to it. */
  readonly recalled?: string;
  /** It is each of these in turn: the "that player" after "each player". */
  readonly memberOf?: Ref;
  /** "Any opponent": what follows happens once, however many of them act. */
  readonly isAnybody?: true;
  /** Of such a group, you act first. */
  readonly youFirst?: true;
  /** Cards to pick from, of which "the rest" are left. */
  readonly isPool?: boolean;
}

/** The words parse, but mean nothing here, or nothing that the engine can enforce exactly. */
export class Senseless {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

type Setting =
  | 'actor'
  | 'said'
  | 'subject'
  | 'isInfinitive'
  | 'duration'
  | 'prelude'
  | 'mentions'
  | 'x'
  | 'wantsPermanent'
  | 'spellText'
  | 'partner'
  | 'place'
  | 'latest'
  | 'asked';

/** More than any printed line needs, and little enough that no line can hang the compiler. */
const MAX_RETRIES = 2_000;

/** What the words of one ability have established so far. Every field is replaced and never changed in place. */
export class Context {
  private readonly printed: Face;
  targets: readonly TargetSpec[] = [];
  /** The latest last. */
  mentions: readonly Mention[] = [];
  /** The members of groups, until the instructions about them have been spelled out. */
  members: readonly Mention[] = [];
  /** Who does what a verb says. */
  actor: Ref = 'you';
  /** What "X" stands for: `x` once a cost has it, or what the text defines. */
  x: Amount | undefined;
  /** What "that much" and "that many" stand for. */
  thatMuch: Amount | undefined;
  /** What "the difference" stands for. */
  difference: Amount | undefined;
  /** Where objects are, or whose, if the verb or the end of a list says it. */
  place: Filter | undefined;
  /** Choices that come before the instruction that is being read: "a land you control". */
  prelude: readonly Effect[] = [];
  /** The instructions so far, sentence by sentence. It is `null` outside instructions. */
  said: readonly Effects[] | null = null;
  /** The last sentence, if it stands by itself, though it may have been put into a branch of an earlier one. */
  latest: Effects = [];
  /** What was known after the last sentence's "if", where that asked about something: the next "if" asks about the same. */
  asked: readonly Mention[] | undefined;
  /** The objects that a verb without a subject of its own speaks of. */
  subject: Ref | undefined;
  /** Set after "may" and "have", where a verb's form does not tell who acts. */
  isInfinitive = false;
  /** The duration that the sentence began with. */
  duration: Duration | undefined;
  /** What else the verb concerns. In "attach ~ to it" the pronoun stands for something other than that. */
  partner: Ref | undefined;
  /** The verb makes sense of permanents, so a pronoun rather stands for one. */
  wantsPermanent = false;
  /** What the paragraphs of a spell have said so far. */
  spellText: readonly Effects[] = [];
  #looks = 0;
  #names = 0;
  #retries = 0;

  constructor(face: Face) {
    this.printed = face;
  }

  /** The face that is being read, without its abilities. */
  get face(): Face {
    this.#looks++;
    return this.printed;
  }

  /** How often a meaning has asked for the face. One that never does is the same on every card. */
  get looks(): number {
    return this.#looks;
  }

  get isSpell(): boolean {
    return this.printed.types.includes('instant') || this.printed.types.includes('sorcery');
  }

  get isQuoted(): boolean {
    return this.printed.types.length === 0;
  }

  /** Gives up this reading. */
  refuse(reason: string): never {
    throw new Senseless(reason);
  }

  mention(ref: Ref, about?: Omit<Mention, 'ref'>): Ref {
    this.mentions = [...this.mentions, { ...about, ref }];
    return ref;
  }

  /** The latest mention that fits. */
  recall(fits: (mention: Mention) => boolean): Mention | undefined {
    return this.mentions.findLast(fits);
  }

  target(spec: TargetSpec, about?: Omit<Mention, 'ref'>): Ref {
    this.targets = [...this.targets, spec];
    return this.mention({ kind: 'target', index: this.targets.length - 1 }, about);
  }

  /** A name for an `as`, mentioned as `about`. Names that nothing refers to are dropped in the end. */
  bind(about?: Omit<Mention, 'ref'>): string {
    const name = `#${++this.#names}`;
    if (about) this.mention({ kind: 'bound', name }, about);
    return name;
  }

  /** Instructions with targets of their own. What they mention is forgotten afterwards. */
  script(effects: Meaning<readonly Effect[]>): Script {
    return this.aside(() => {
      this.targets = [];
      const read = effects(this);
      return this.targets.length > 0 ? { targets: this.targets, effects: read } : { effects: read };
    });
  }

  /** Works out a meaning, and forgets all that it established. */
  aside<Value>(meaning: Meaning<Value>): Value {
    const before = { ...this };
    const value = meaning(this);
    Object.assign(this, before);
    return value;
  }

  /** Works out a meaning with some fields set for that long. */
  having<Value>(fields: Partial<Pick<Context, Setting>>, meaning: Meaning<Value>): Value {
    const before: Record<string, unknown> = {};
    for (const key in fields) before[key] = this[key as Setting];
    Object.assign(this, fields);
    const value = meaning(this);
    Object.assign(this, before);
    return value;
  }

  /** An ability in quotation marks knows nothing of the text around it. */
  quoted<Value>(meaning: Meaning<Value>): Value {
    return this.aside(() => {
      Object.assign(this, { ...new Context({ ...this.printed, manaCost: null, types: [] }) });
      return meaning(this);
    });
  }

  either<Value>(first: Meaning<Value>, second: Meaning<Value>): Value {
    const before = { ...this };
    try {
      return first(this);
    } catch (error) {
      if (!(error instanceof Senseless) || ++this.#retries > MAX_RETRIES) throw error;
      Object.assign(this, before);
      return second(this);
    }
  }
}
