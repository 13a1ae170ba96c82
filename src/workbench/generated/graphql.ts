/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** What became of a revision. */
export type ApprovalStatus =
  /** Approved, exactly as it is. */
  | 'APPROVED'
  /** Waiting for a person. */
  | 'PENDING'
  /** Refused, with its season. */
  | 'REJECTED'
  /** Sent back to the writer with notes. */
  | 'REVISION_REQUESTED'
  /** A newer revision took its place. */
  | 'VOID';

/** One value that a beat sets. The fields that its type does not use are null. */
export type BeatEffectInput = {
  /** The new mood, one of the game profile's. */
  mood?: string | null | undefined;
  /** Whom it changes, or who gets the thing. */
  npcId?: string | null | undefined;
  /** The quest that opens or closes. */
  questKey?: string | null | undefined;
  /** The new home, whom the feeling is about, or the thing. */
  targetId?: string | null | undefined;
  /** The new feeling, from -100 for devotion to 200 for hatred. Above 50 is a feud. */
  tension?: number | null | undefined;
  /** The new goal, role or faction. A null faction is none. In an edit, also the name of a new thing. */
  text?: string | null | undefined;
  /** What it changes. */
  type: BeatEffectType;
};

/** What an effect of a beat changes. */
export type BeatEffectType =
  /** A quest is offered no longer. */
  | 'CLOSE_QUEST'
  /** A character's faction. */
  | 'FACTION'
  /** How one character feels about another. */
  | 'FEELING'
  /** A character's goal. */
  | 'GOAL'
  /** Where a character lives. */
  | 'HOME'
  /** A character leaves the story for good. */
  | 'LEAVE'
  /** A character's mood. */
  | 'MOOD'
  /** A quest is offered. */
  | 'OPEN_QUEST'
  /** A character's role. */
  | 'ROLE'
  /** Who has a thing of the story. */
  | 'THING';

/** A new beat needs a chapter and a text. Only a chapter's own beat has a week, chapter, branch or privacy to set. */
export type BeatInput = {
  /** Earlier beats' ids, a chapter's or option's id, or a quest's key. */
  causeIds?: Array<string> | null | undefined;
  /** The chapter that it is a step of. */
  chapterId?: string | null | undefined;
  /** Options of earlier decisions. It is in the story only if all of them win. */
  dependsOn?: Array<string> | null | undefined;
  /** What it changes, in order. */
  effects?: Array<BeatEffectInput> | null | undefined;
  /** Who knows of it, beside its people. Null for everyone. */
  knownBy?: Array<string> | null | undefined;
  /** Where it happens. */
  locationId?: string | null | undefined;
  /** Its people. */
  npcIds?: Array<string> | null | undefined;
  /** Whether it changes only hidden fields, and is in no package. */
  private?: boolean | null | undefined;
  /** What happens. */
  text?: string | null | undefined;
  /** The week that it happens in. A chapter's beats move with it. */
  week?: number | null | undefined;
};

/** What part of the story a beat is. The outline fixes the first three, and a week plans the others. */
export type BeatKind =
  /** A step of a chapter. */
  | 'CHAPTER'
  /** A feud starts or ends. */
  | 'FEUD'
  /** Something gives a character a new goal. */
  | 'GOAL'
  /** What comes of a decision's option. */
  | 'OUTCOME'
  /** A secret comes out. */
  | 'REVEAL'
  /** A subplot opens, turns or ends. */
  | 'SUBPLOT';

/** Their leanings, each from 0 to 100. */
export type BehaviorProfileInput = {
  /** How readily they fight. */
  aggression: number;
  /** How readily they back away. */
  caution: number;
  /** How readily they seek company. */
  sociability: number;
};

/** What a season is to be. */
export type BriefInput = {
  /** Words that no text may hold. */
  bannedWords?: Array<string> | null | undefined;
  /** Who must and must not appear. */
  cast?: CastInput | null | undefined;
  /** How large it is. */
  counts?: CountsInput | null | undefined;
  /** Default: English. Another needs a model. */
  language?: string | null | undefined;
  /** The lore sources, or folders of them, to write from. Default: all. */
  loreSourceNames?: Array<string> | null | undefined;
  /** All or part of the plot, in the shape of a brief file's `outline`. */
  outline?: unknown;
  /** Or the outline as YAML, with or without its `outline:` line. */
  outlineYaml?: string | null | undefined;
  /** The target curve. Default: an arc over its weeks. */
  pacing?: Array<CurvePointInput> | null | undefined;
  /** The keys of the truths that it builds on. */
  requiredTruths: Array<string>;
  /** The secrets that it tells. */
  reveals?: Array<RevealInput> | null | undefined;
  /** What it is about. */
  theme: string;
  /** How it should sound. */
  toneGuide: string;
  /** The weeks over which its chapters open. Default 12. */
  weeks?: number | null | undefined;
};

/** A condition or action of the game profile. */
export type CallInput = {
  /** The NPC or location that it takes, if any. */
  args?: Array<string>;
  /** Its name. */
  name: string;
};

/** Why an approval for later did not go live. */
export type CancellationCause =
  /** Someone cancelled it, and did nothing else. */
  | 'CANCELLED'
  /** An edit made a new revision. */
  | 'EDITED'
  /** Its time came, and it could not go live. */
  | 'FAILED'
  /** It was approved again, for another time or at once. */
  | 'REAPPROVED'
  /** The draft was rejected. */
  | 'REJECTED'
  /** The draft was sent back to the writer. */
  | 'REVISED';

/** Who must and must not appear. */
export type CastInput = {
  /** NPCs of earlier seasons to keep, with their history, by name or id. */
  carryOver?: Array<string> | null | undefined;
  /** People of the lore to leave out. */
  exclude?: Array<string> | null | undefined;
  /** People of the lore to cast. */
  include?: Array<string> | null | undefined;
};

/** How an entity differs between two snapshots. */
export type ChangeKind =
  /** Only the second has it. */
  | 'ADDED'
  /** Some fields differ. */
  | 'CHANGED'
  /** Only the first has it. */
  | 'REMOVED';

/** A new chapter needs all of these. `completeDraft`, or the next week, writes its quest. */
export type ChapterInput = {
  /** Where it is set. */
  locationId?: string | null | undefined;
  /** The lead, the opponent, then a witness. */
  npcIds?: Array<string> | null | undefined;
  /** The first week that ships it. Fixed once it has opened. */
  opensInWeek?: number | null | undefined;
  /** The set-ups of earlier chapters that it pays off. */
  paysOff?: Array<string> | null | undefined;
  /** What it sets up for a later chapter, each by a name such as "the green wax". */
  plants?: Array<string> | null | undefined;
  /** What the player does in it. */
  playerPart?: string | null | undefined;
  /** What happens. */
  summary?: string | null | undefined;
  /** What players see it called. */
  title?: string | null | undefined;
  /** What it establishes. That becomes canon when it opens. */
  truth?: string | null | undefined;
};

/** What a conversation is for. */
export type ConversationKind =
  /** Someone remembers how this player voted. */
  | 'AFTERMATH'
  /** Each side makes its case, and the player votes. */
  | 'DECISION'
  /** Someone tells a fact that a quest needs. */
  | 'INFORM'
  /** Someone speaks of what has just happened to them. */
  | 'NEWS'
  /** A quest is offered. */
  | 'OFFER'
  /** A conversation that an author added. */
  | 'SCENE'
  /** A quest is turned in. */
  | 'TURN_IN';

/** Why a week got another package. */
export type CorrectionKind =
  /** New canon contradicted what players had. */
  | 'CANON'
  /** Passed edits were published, or one was sent alone. */
  | 'EDITS'
  /** One line's new text. */
  | 'HOTFIX'
  /** Later weeks were undone. */
  | 'ROLLBACK';

/** How large a season is. */
export type CountsInput = {
  /** Default 10. */
  chapters?: number | null | undefined;
  /** Default 8. */
  locations?: number | null | undefined;
  /** Default 40. */
  npcs?: number | null | undefined;
  /** Default 12. May be 0. */
  vassalsPerClass?: number | null | undefined;
};

/** How one week should feel. Each feeling is from 0 to 1, by default 0, and together they come to about 1. */
export type CurvePointInput = {
  /** An unwanted outcome comes about. */
  distress?: number | null | undefined;
  /** An unwanted outcome is in prospect. */
  fear?: number | null | undefined;
  /** A wanted outcome is in prospect. */
  hope?: number | null | undefined;
  /** A wanted outcome comes about. */
  joy?: number | null | undefined;
  /** The week. */
  week: number;
};

/** A new decision needs all of these. A chapter has at most one. */
export type DecisionInput = {
  /** The chapter that asks it. */
  chapterId?: string | null | undefined;
  /** Two or three, the default first. One that is left out is removed, with its outcome and all that depends on it. */
  options?: Array<DecisionOptionInput> | null | undefined;
  /** What players are asked. */
  question?: string | null | undefined;
};

/** One way that a decision can go. A new one needs a text and an outcome. */
export type DecisionOptionInput = {
  /** Up to two options of earlier decisions. It is offered only if they win. */
  dependsOn?: Array<string> | null | undefined;
  /** An option that the decision has. Leave it out for a new one. */
  id?: string | null | undefined;
  /** What comes of it. A new one needs a text, and has by default the chapter's lead, opponent and location. */
  outcome?: BeatInput | null | undefined;
  /** What the player chooses. */
  text?: string | null | undefined;
};

/** Whether votes on a decision still count. */
export type DecisionState =
  /** Votes count, from the week that its chapter opens. */
  | 'OPEN'
  /** An option has won. */
  | 'SETTLED';

/** What a week is to do with an NPC. */
export type DirectionKind =
  /** Go by their score after all. */
  | 'CLEAR'
  /** Change them, whatever their score. */
  | 'FORCE'
  /** Leave them as they are. */
  | 'SPARE';

/** What comes of an NPC direction. */
export type DirectionStatus =
  /** It cannot change them, since that week brings a person's edit of their goal. */
  | 'EDITED'
  /** The held week does as it says. */
  | 'FOLLOWED'
  /** It cannot change them, since their goal is locked. */
  | 'LOCKED'
  /** The held week does not: the change was refused, dropped or edited. */
  | 'UNMET'
  /** Its week will follow it. */
  | 'WAITING';

/** What an edit is made to. */
export type EditState =
  /** A season that has not gone live. */
  | 'DRAFT'
  /** The week that is built and not released. */
  | 'HELD_WEEK'
  /** What players have. */
  | 'LIVE';

/** What can be changed of the fact. */
export type FactInput = {
  /** Who can tell it. */
  knownBy?: Array<string> | null | undefined;
  /** What is learnt. */
  text?: string | null | undefined;
};

/** A file to import. Give `content` or `base64`. */
export type FileInput = {
  /** The file's bytes, for Word, PDF, Excel, a zip of lore, or text in any encoding. */
  base64?: string | null | undefined;
  /** The file's text. */
  content?: string | null | undefined;
  /** Such as `people/Mara.md`. Its extension says the format, and for lore it names the lore source. It is never opened. */
  name: string;
  /** For lore: where you keep the file. It replaces a lore source of that origin. */
  origin?: string | null | undefined;
};

/** What to change in an entry. Whatever is left out stays as it is. */
export type GlossaryChanges = {
  /** These go before the lore's own. */
  add?: Array<GlossaryStatementInput> | null | undefined;
  /** Other names for it. Writers are given them. */
  addAliases?: Array<string> | null | undefined;
  /** Settles what it is. */
  kind?: GlossaryKind | null | undefined;
  /** Settles whether it lives. */
  living?: boolean | null | undefined;
  /** These leave the sheet, whoever made them. */
  remove?: Array<GlossaryStatementInput> | null | undefined;
  /** Names that are not its own. */
  removeAliases?: Array<string> | null | undefined;
  /** Takes the place of the lore's. Writers are given it. */
  summary?: string | null | undefined;
};

/** What the rules could not settle. */
export type GlossaryDoubt =
  /** Whether it is of this kind. */
  | 'KIND'
  /** Whether they still live. */
  | 'LIFE';

/** What a name in the lore stands for. */
export type GlossaryKind =
  /** Something of the real world, such as an inspiration. */
  | 'ASIDE'
  /** A kind of animal or monster. */
  | 'CREATURE'
  /** A god, who is mentioned and never cast. */
  | 'DEITY'
  /** A group that people belong to. */
  | 'FACTION'
  /** A race, species or culture. */
  | 'PEOPLE'
  /** One individual, who can be cast if living. */
  | 'PERSON'
  /** Somewhere that one can stand, which can be a location. */
  | 'PLACE'
  /** A country, sea or world: too large to be a location. */
  | 'REGION'
  /** An object with a name. */
  | 'THING'
  /** An event, a language, an idea, or a note that the rules could not place. */
  | 'TOPIC';

/** Who made a statement. */
export type GlossaryReader =
  /** An author said so. */
  | 'AUTHOR'
  /** A model read it in the lore. */
  | 'MODEL'
  /** The rules read it in the lore. */
  | 'RULES';

/** A line of an entry's sheet. */
export type GlossaryStatementInput = {
  /** In `add`, keeps it from writers. Default: hidden only if it is now. */
  hidden?: boolean | null | undefined;
  /** What it is about. */
  trait: GlossaryTrait;
  /** A few words. */
  value: string;
};

/** What a statement on a sheet is about. */
export type GlossaryTrait =
  /** A faction that they belong to. */
  | 'FACTION'
  /** Where it lives, sits or lies. */
  | 'HOME'
  /** The work that they do. */
  | 'JOB'
  /** A relative. */
  | 'KIN'
  /** "alive" or "dead". */
  | 'LIFE'
  /** A person's species or culture. */
  | 'PEOPLE'
  /** A title or standing. */
  | 'RANK'
  /** What anything other than a person is called, such as "port town". */
  | 'SORT';

/** What replaces the public goal and faction when a secret is revealed. */
export type HiddenNpcInput = {
  /** Their true faction. */
  faction?: string | null | undefined;
  /** Their true goal. */
  goal?: string | null | undefined;
  /** The secret. */
  truthKey: string;
};

/** The scores that replace the public ones when a secret is revealed. */
export type HiddenRelationshipInput = {
  /** From 0 to 100. */
  resentment: number;
  /** From 0 to 100. */
  rivalry: number;
  /** From 0 to 100. */
  trust: number;
  /** The secret. */
  truthKey: string;
};

/** What has become of a hotfix that went out on the rules alone. */
export type HotfixOutcome =
  /** It is on the live season's list of doubts. */
  | 'DOUBTED'
  /** It was replaced before the judge was back. */
  | 'GONE'
  /** The judge found nothing against it. */
  | 'PASSED'
  /** The judge refused it, and so it is written again. */
  | 'REFUSED'
  /** The judge has yet to read it. */
  | 'WAITING';

/** What can be changed of the item. */
export type ItemInput = {
  /** The game's own name for it, such as a prefab's. */
  gameKey?: string | null | undefined;
  /** Who carries it. */
  holderId?: string | null | undefined;
  /** One of the game profile's items. */
  kind?: string | null | undefined;
  /** Where it lies. */
  locationId?: string | null | undefined;
  /** What it lies behind. */
  lockId?: string | null | undefined;
  /** What players see it called. If you change it, all text that uses it is changed too. */
  name?: string | null | undefined;
};

/** How far a job has come. */
export type JobStatus =
  /** Stopped on request. Steps that it had finished are kept. */
  | 'CANCELLED'
  /** Finished, with a failure. It will not run again. */
  | 'FAILED'
  /** Waiting to start, or to start again. */
  | 'QUEUED'
  /** Being worked on. */
  | 'RUNNING'
  /** Finished, with a result. */
  | 'SUCCEEDED';

/** A new line needs a speaker and a text. */
export type LineInput = {
  /** The voice direction: a note for its actor, such as "under her breath". */
  direction?: string | null | undefined;
  /** Whether it is their own words, as a new line is by default, or a rumour. */
  kind?: LineKind | null | undefined;
  /** Who says it. */
  npcId?: string | null | undefined;
  /** The words. When they change, so does the id. */
  text?: string | null | undefined;
  /** When it is said. For a new line, the default is in passing. */
  trigger?: Trigger | null | undefined;
  /** Whether it is a rumour that is false on purpose. */
  untrue?: boolean | null | undefined;
};

/** Whether a line is in the words of its speaker, or a rumour. */
export type LineKind =
  /** Their own words. */
  | 'LINE'
  /** Hearsay. */
  | 'RUMOUR';

/** A locale for a model to keep translated. */
export type ListedLocaleInput = {
  /** Such as `de` or `pt-BR`. `en-XA` is the pseudo-locale. */
  locale: string;
  /** For the model that translates: the form of address, and how to put the terms of your world. */
  notes?: string;
  /** Whether it ships only what people have passed, and none of a model's translations. Default: false. */
  passedOnly?: boolean;
};

/** A new location needs a name, kind, description and a connection. */
export type LocationInput = {
  /** Where its roads lead. Every road runs both ways. */
  connections?: Array<string> | null | undefined;
  /** What it is like. */
  description?: string | null | undefined;
  /** The game's own name for it, such as a prefab's. */
  gameKey?: string | null | undefined;
  /** One of the game scenes, which are the game profile's `scenes`. */
  kind?: string | null | undefined;
  /** What players call it. If you change it, all text that uses it is changed too. */
  name?: string | null | undefined;
};

/** What can be changed of the quest lock. */
export type LockInput = {
  /** The fact that opens it. */
  factId?: string | null | undefined;
  /** The item that opens it. */
  keyItemId?: string | null | undefined;
  /** What players see it called. If you change it, all text that uses it is changed too. */
  name?: string | null | undefined;
};

/** What an import did with one file. */
export type LoreImportOutcome =
  /** It is a new lore source. */
  | 'ADDED'
  /** It is in a copy, such as `lore (1)`, of something else in this import, and was left out. */
  | 'COPY'
  /** It holds no lore. A lore source of that name is removed. */
  | 'EMPTY'
  /** It could not be read, and changed nothing. */
  | 'FAILED'
  /** It replaced the lore source named in `movedFrom`, and may have changed too. */
  | 'MOVED'
  /** It replaced the lore source of that name. */
  | 'REPLACED'
  /** It is a picture or an attachment in a zip, or a zip in a folder that is no tool's export. */
  | 'SKIPPED'
  /** The lore source of that name is the same file. */
  | 'UNCHANGED';

/** What stands on a map. */
export type MapObjectType =
  /** A quest lock that is drawn as a chest, since the map had no room left for a door. */
  | 'CHEST'
  /** A quest lock that shuts a room. */
  | 'DOOR'
  /** The road to another location. */
  | 'EXIT'
  /** An item that nobody carries. */
  | 'ITEM'
  /** One of the cast, at their post. */
  | 'NPC'
  /** Someone to hire. */
  | 'VASSAL';

/** How deeply a week may change something. */
export type MutationLevel =
  /** A new aim too. */
  | 'MAJOR'
  /** Mood, tactics, and a next step in the same aim. */
  | 'MINOR'
  /** Role and personality too. */
  | 'REWRITE';

/** What became of a proposed change. */
export type MutationStatus =
  /** It is part of the week. */
  | 'ACCEPTED'
  /** A person took it out of the held week. */
  | 'DROPPED'
  /** It was refused, and changed nothing. */
  | 'REFUSED'
  /** It was refused, and a later try was accepted. */
  | 'REPAIRED';

/** A new NPC needs a name, role, personality, voice, goal and location. */
export type NpcInput = {
  /** What they are after in the long run. */
  aim?: string | null | undefined;
  /** One of the game profile's archetypes. */
  archetype?: string | null | undefined;
  /** Their leanings, each from 0 to 100. */
  behavior?: BehaviorProfileInput | null | undefined;
  /** Their people. */
  culture?: string | null | undefined;
  /** Whom they are known to serve. Null for nobody. */
  faction?: string | null | undefined;
  /** The game's own name for it, such as a prefab's. */
  gameKey?: string | null | undefined;
  /** Their present step towards their aim, as an order to themselves: "Win back the ferry licence". */
  goal?: string | null | undefined;
  /** What they hide. Null for nothing. */
  hidden?: HiddenNpcInput | null | undefined;
  /** Where they are. */
  locationId?: string | null | undefined;
  /** One of the game profile's moods. */
  mood?: string | null | undefined;
  /** The deepest change that a week may make. */
  mutationLevel?: MutationLevel | null | undefined;
  /** If you change it, all text that uses it is changed too. */
  name?: string | null | undefined;
  /** What they are like. */
  personality?: string | null | undefined;
  /** What they are in the story. */
  role?: string | null | undefined;
  /** Their behaviour tree, most urgent branch first. */
  routines?: Array<RoutineInput> | null | undefined;
  /** How they speak. */
  voice?: string | null | undefined;
};

/** Something that an access role may do. */
export type Permission =
  /** Manage tokens and supersede canon. */
  | 'ADMINISTER'
  /** Comment, lock text, and send notes to the writer. */
  | 'ADVISE'
  /** Run weeks and change what is live. */
  | 'OPERATE'
  /** See the world, its drafts and its jobs. */
  | 'READ'
  /** Record player events. */
  | 'REPORT'
  /** Approve and reject. */
  | 'REVIEW'
  /** See unrevealed truths and unreleased weeks. */
  | 'SECRETS'
  /** Load the staging channel. */
  | 'TEST'
  /** Import lore and canon, generate seasons and edit them. */
  | 'WRITE';

/** Where a playable week comes from. */
export type PlaySource =
  /** A draft's opening week, as approving it would publish it. */
  | 'DRAFT'
  /** The held week, as testers have it. */
  | 'HELD'
  /** The last package that players had of the week. */
  | 'PUBLISHED'
  /** The weekly cycle, run on a copy. The procedural writer stands in for any model. */
  | 'REHEARSED';

/** The planner's answer. Only `SOLVABLE` may be approved or published. */
export type ProofVerdict =
  /** There is a walkthrough. */
  | 'SOLVABLE'
  /** The search spent its budget. */
  | 'UNKNOWN'
  /** It is proved that there is none. */
  | 'UNSOLVABLE';

/** What a proposal changes. */
export type ProposalKind =
  /** The live season or its held week: an edit, an addition, a removal or a season file. */
  | 'EDIT'
  /** The example levels. */
  | 'LEVELS'
  /** One location's map. */
  | 'MAP'
  /** The translations of one locale. */
  | 'TRANSLATIONS';

/** Where a proposal stands. */
export type ProposalStatus =
  /** Its season ended, or its week was discarded, before players had it. */
  | 'LAPSED'
  /** Passed and never sent: the next release no longer had what it changed. */
  | 'OVERTAKEN'
  /** The next release carries it, unless `notInNextWeek` says otherwise. */
  | 'PASSED'
  /** No release carries it until someone who may approve passes it. */
  | 'PROPOSED'
  /** A later edit has set all that it set. */
  | 'REPLACED'
  /** A package has carried it. */
  | 'SENT'
  /** Taken back before players had it. */
  | 'WITHDRAWN';

/** What can be changed of the quest. */
export type QuestInput = {
  /** What the player's journal says. */
  journal?: string | null | undefined;
  /** What finishing it brings. */
  reward?: string | null | undefined;
  /** What players see it called. */
  title?: string | null | undefined;
};

/** Where a quest is in its life. */
export type QuestState =
  /** No longer offered, and still finishable. */
  | 'CLOSING'
  /** Offered to players. */
  | 'OPEN'
  /** No longer playable. It is listed only for saves that hold its key. */
  | 'RETIRED';

/** A band of percentages. */
export type RateInput = {
  /** The lower bound. */
  least: number;
  /** The upper bound. */
  most: number;
};

/** A new relationship needs `sourceId`, `targetId` and `reason`. */
export type RelationshipInput = {
  /** What it hides. Null for nothing. */
  hidden?: HiddenRelationshipInput | null | undefined;
  /** Why they feel so. */
  reason?: string | null | undefined;
  /** From 0 to 100. */
  resentment?: number | null | undefined;
  /** From 0 to 100. */
  rivalry?: number | null | undefined;
  /** Who feels it. */
  sourceId?: string | null | undefined;
  /** About whom. */
  targetId?: string | null | undefined;
  /** From 0 to 100. */
  trust?: number | null | undefined;
};

/** What can be changed of the remark. */
export type RemarkInput = {
  /** The voice direction: a note for its actor, such as "under her breath". */
  direction?: string | null | undefined;
  /** The words. */
  text?: string | null | undefined;
};

/** Something that can be done about a failure. */
export type RemedyAction =
  /** Accept the soft lock whose id is `subjectId`. */
  | 'ACCEPT_SOFT_LOCK'
  /** Cancel the approval for later whose id is `subjectId`. */
  | 'CANCEL_APPROVAL'
  /** Wait for the job `subjectId`, or cancel it. */
  | 'CANCEL_JOB'
  /** Set another packages folder, or have an admin claim this one. */
  | 'CLAIM_FOLDER'
  /** Have the gaps of the draft filled, with `completeDraft`. */
  | 'COMPLETE_DRAFT'
  /** Have the server's operator change a setting, or look at a service that it uses. */
  | 'CONFIGURE_SERVER'
  /** Release or discard the held week. */
  | 'DECIDE_HELD_WEEK'
  /** Pass or withdraw the proposals of the season `subjectId`. */
  | 'DECIDE_PROPOSALS'
  /** Generate a season. */
  | 'GENERATE_SEASON'
  /** Get a new sign-in link. */
  | 'GET_SIGN_IN_LINK'
  /** Import some lore. */
  | 'IMPORT_LORE'
  /** Look through the locations. */
  | 'LIST_MAPS'
  /** If the judge is wrong, have a reviewer overrule the finding `subjectId`. */
  | 'OVERRULE_JUDGE'
  /** Call `refreshWeek`, or reword or confirm the held week's `staleTexts`. */
  | 'REFRESH_HELD_WEEK'
  /** Look through the truths, or add one. */
  | 'REVIEW_CANON'
  /** Decide on the draft that is waiting. */
  | 'REVIEW_DRAFT'
  /** Look at the judge's exam. */
  | 'REVIEW_JUDGE'
  /** Look through the lore sources and their secrecy. */
  | 'REVIEW_LORE'
  /** Read the draft's `staleTexts`, and have each rewritten or confirm it. */
  | 'REVIEW_STALE_TEXT'
  /** Send the hotfix again on the rules alone. */
  | 'SEND_ON_RULES'
  /** Read the `staleTexts` of the season `subjectId`, and reword or confirm each. */
  | 'SETTLE_STALE_TEXT'
  /** Build the next week and hold it. */
  | 'STAGE_WEEK'
  /** Have an admin supersede the truth whose key is `subjectId`. */
  | 'SUPERSEDE_TRUTH';

/** When to tell a secret. */
export type RevealInput = {
  /** The secret. */
  truthKey: string;
  /** The week that tells it, from 1. */
  week: number;
};

/** Whose tension to compare. */
export type Rivals =
  /** Each faction: the relationships of those known to serve it in the last of the weeks. */
  | 'FACTIONS'
  /** Each two NPCs with a relationship, in both directions. */
  | 'PAIRS';

/** An access role: what a token may do. */
export type Role =
  /** Everything. */
  | 'ADMIN'
  /** Reads all but secrets and unreleased weeks. */
  | 'ANALYST'
  /** Reads, imports lore and canon, and generates and edits seasons. */
  | 'AUTHOR'
  /** Records player events. For a game's backend, never its builds. */
  | 'GAME'
  /** Reads, and decides what is approved. */
  | 'REVIEWER'
  /** Loads what is staged, and nothing else. For test builds. */
  | 'TESTER';

/** Who a route is for. */
export type RouteKind =
  /** Across the map from an exit, with turns that a cart can take. */
  | 'CARAVAN'
  /** Across the map in wide curves, over whatever is not tall. */
  | 'FLIGHT'
  /** A round that ends where it began. */
  | 'PATROL';

/** One branch of a behaviour tree. */
export type RoutineInput = {
  /** Done in order. */
  perform: Array<CallInput>;
  /** All of these must hold. */
  when?: Array<CallInput>;
};

/** How a printed script is laid out. */
export type ScriptOrder =
  /** Each actor's part on sheets of its own. */
  | 'CHARACTER'
  /** In reading order, with the player's choices. */
  | 'SCENE';

/** What is left out stays as it is, and null puts back the default. */
export type SeasonSettingsInput = {
  /** How many days before its release a week is built and staged. Default 0. */
  buildDaysAhead?: number | null | undefined;
  /** When weeks are released, as a cron expression. Default: the server's. */
  cron?: string | null | undefined;
  /** Whether each week waits for a person to release it. */
  holdWeeks?: boolean | null | undefined;
  /** The least percentage of everyday lines that a week replaces. Default 50. */
  lineRate?: number | null | undefined;
  /** The locales that a model keeps translated. Default: none. */
  locales?: Array<ListedLocaleInput> | null | undefined;
  /** The percentage of NPCs that a week changes. Default 10 to 15. */
  npcRate?: RateInput | null | undefined;
  /** Whether the schedule is stopped. Weeks can still be run by hand. */
  paused?: boolean | null | undefined;
  /** The oldest client version that loads its packages. Default 1.0.0. */
  requiredClientVersion?: string | null | undefined;
  /** The percentage of minor subplots that a week moves. Default 20 to 40. */
  subplotRate?: RateInput | null | undefined;
  /** The zone of that time. Default: the server's. */
  timezone?: string | null | undefined;
};

/** Where a season is in its life. */
export type SeasonStatus =
  /** Was live, until the next one was approved. */
  | 'ARCHIVED'
  /** Waiting for a person, or for its go-live time. */
  | 'DRAFT'
  /** Being written for the first time. */
  | 'GENERATING'
  /** In the game. At most one season is. */
  | 'LIVE'
  /** Will never go live. */
  | 'REJECTED';

/** A stale text that you have read. */
export type StaleTextInput = {
  /** Its `basis`. If the text, or what it was written from, has changed since, you get STALE_VERSION. */
  basis?: string | null | undefined;
  /** Its entity's id, or the key of a line or quest. */
  identity: string;
};

/** What a text can be held against. The first two are canon. */
export type StatementKind =
  /** A beat that has happened. */
  | 'BEAT'
  /** A timeline fact. */
  | 'FACT'
  /** A sentence of public lore. */
  | 'PASSAGE'
  /** A truth that has not been revealed. */
  | 'SECRET'
  /** What the cast or the glossary says of someone or somewhere. */
  | 'SHEET'
  /** A public truth. */
  | 'TRUTH';

/** What a player does in one step. */
export type StepVerb =
  /** Takes a quest from its giver. */
  | 'ACCEPT'
  /** Turns a quest in. */
  | 'COMPLETE'
  /** Beats an NPC, who tells them nothing after that. */
  | 'DEFEAT'
  /** Hands an item over, for good. */
  | 'DELIVER'
  /** Hires a vassal. */
  | 'HIRE'
  /** Learns a fact from an NPC. */
  | 'LEARN'
  /** Gets an item. */
  | 'OBTAIN'
  /** Follows one road. */
  | 'REACH'
  /** Opens a quest lock, with a fact or with a key, which is used up. */
  | 'UNLOCK';

/** What can be changed of the story. */
export type StoryInput = {
  /** What its last chapters answer. */
  answer?: string | null | undefined;
  /** What the season asks. Empty if it has no plot. */
  question?: string | null | undefined;
  /** The story so far, for players who join late. */
  recap?: string | null | undefined;
  /** What changed this week. */
  transitionNarrative?: string | null | undefined;
};

/** What a story event, a telling or a question is about. */
export type StoryMatter =
  /** A chapter. */
  | 'CHAPTER'
  /** A relationship that turned tense, or calmed. */
  | 'FEUD'
  /** What an NPC is after. */
  | 'GOAL'
  /** What came of a decision. */
  | 'OUTCOME'
  /** A secret truth. */
  | 'SECRET'
  /** A subplot. */
  | 'SUBPLOT';

/** What sort of thing a failure names. */
export type SubjectKind =
  /** An entity, by its identity. */
  | 'ENTITY'
  /** A field of the input, by its path. */
  | 'FIELD'
  /** A job, by its id. */
  | 'JOB'
  /** A field of this schema, such as `Query.loreSources`. */
  | 'OPERATION'
  /** A rule or a failure, by its code. */
  | 'RULE'
  /** A truth of the canon, by its key. */
  | 'TRUTH';

/** What can be changed of the subplot. */
export type SubplotInput = {
  /** Deeper ones are moved first. */
  mutationLevel?: MutationLevel | null | undefined;
  /** Where it stands. */
  summary?: string | null | undefined;
  /** What players see it called. */
  title?: string | null | undefined;
};

/** How much of the story a subplot carries. */
export type SubplotScale =
  /** A long thread among the leads. */
  | 'MAJOR'
  /** A quarrel of a few weeks. */
  | 'MINOR';

/** What happens to a subplot in a week. */
export type SubplotTurn =
  /** It ends well for them. */
  | 'END'
  /** It ends badly for them. */
  | 'FAIL'
  /** Things look better for them. */
  | 'IMPROVE'
  /** Things look worse for the one who wants something. */
  | 'WORSEN';

/** What a step does to the audience's beliefs. */
export type TellingAct =
  /** Takes a false rumour back. */
  | 'CORRECT'
  /** Tells a secret, in the author's words. */
  | 'REVEAL'
  /** Repeats something as hearsay, which may be false. */
  | 'RUMOUR'
  /** Opens a question: hints at a secret, or at the next chapter. */
  | 'TEASE'
  /** States as fact something that happened. */
  | 'TELL';

/** How a step reaches players. */
export type TellingChannel =
  /** In an NPC's line. */
  | 'DIALOGUE'
  /** In the transition narrative. */
  | 'NEWS';

/** The translation of one row of the string table. */
export type TranslationInput = {
  /** The row's `lineId`. */
  lineId: string;
  /** The translation. */
  text: string;
};

/** Where a text stands in one locale. */
export type TranslationStatus =
  /** Translated or passed by a person, as it reads now. */
  | 'CURRENT'
  /** Translated by a model, and passed by nobody. It ships unless the locale is `passedOnly`. */
  | 'MACHINE'
  /** Never translated. Players get the source text. */
  | 'MISSING'
  /** Translated before its text changed, or refused since. Players get the source text. */
  | 'STALE';

/** When a line is said. */
export type Trigger =
  /** In passing. */
  | 'BARK'
  /** On parting. */
  | 'FAREWELL'
  /** When asked for news. */
  | 'GOSSIP'
  /** On meeting the player. */
  | 'GREET'
  /** To offer a quest. */
  | 'OFFER'
  /** While the quest is under way. */
  | 'REMINDER'
  /** When its objectives are met. */
  | 'TURN_IN';

/** What a vassal is hired for. */
export type VassalClass =
  /** Making and mending. */
  | 'CRAFTSMAN'
  /** Fighting. */
  | 'DEFENDER'
  /** Learning. */
  | 'SAGE'
  /** Finding the way. */
  | 'SCOUT'
  /** Buying and selling. */
  | 'TRADER';

/** A new vassal needs a name, class, description and location. */
export type VassalInput = {
  /** What they are hired for. */
  class?: VassalClass | null | undefined;
  /** What a player reads before hiring them. */
  description?: string | null | undefined;
  /** The game's own name for it, such as a prefab's. */
  gameKey?: string | null | undefined;
  /** Where they can be hired. */
  locationId?: string | null | undefined;
  /** No other character has it. If you change it, all text that uses it is changed too. */
  name?: string | null | undefined;
};

/** Whether players have had a week. */
export type WeekStatus =
  /** Thrown away while it was held. */
  | 'DISCARDED'
  /** Built and on the staging channel, waiting for its release. */
  | 'HELD'
  /** Released. */
  | 'PUBLISHED';

/** Who or what writes. */
export type WriterKind =
  /** A language model. */
  | 'MODEL'
  /** Someone on the team. */
  | 'PERSON'
  /** A seeded grammar over the lore's names. */
  | 'PROCEDURAL';

export type PlayedSeasonsQueryVariables = Exact<{ [key: string]: never; }>;


export type PlayedSeasonsQuery = { live: { nodes: Array<{ id: string, number: number | null, week: { number: number } | null }> }, archived: { nodes: Array<{ id: string, number: number | null, week: { number: number } | null }> } };

export type ChoicesMadeQueryVariables = Exact<{
  id: string;
}>;


export type ChoicesMadeQuery = { season: { choiceReport: { csv: string, seasonPlayers: number, decisions: Array<{ decisionId: string, question: string, settled: boolean, players: number, leaderId: string | null, overruling: { createdBy: string } | null, options: Array<{ optionId: string, text: string, players: number }> }>, conversations: Array<{ conversationKey: string, label: string, opening: string, firstWeek: number, lastWeek: number, players: number, options: Array<{ optionId: string, text: string, players: number }> }> } } | null };

export type NpcMeetingsQueryVariables = Exact<{
  id: string;
  from: number;
  to: number;
}>;


export type NpcMeetingsQuery = { season: { npcReport: { csv: string, seasonPlayers: number, weeks: Array<{ week: number, players: number, undone: boolean, afterRollback: boolean }>, npcs: Array<{ npcId: string, name: string, seasonPlayers: number, weeks: Array<{ week: number, players: number, share: number }> }> } } | null };

export type QuestFunnelsQueryVariables = Exact<{
  id: string;
  from: number;
  to: number;
}>;


export type QuestFunnelsQuery = { season: { questReport: { csv: string, quests: Array<{ questKey: string, title: string, taken: number, finished: number, abandoned: number, underWay: number, steps: Array<{ number: number, text: string, passed: number, abandoned: number, underWay: number }> }> } } | null };

export type TensionRisesQueryVariables = Exact<{
  id: string;
  of: Rivals;
  from: number;
  to: number;
}>;


export type TensionRisesQuery = { season: { riseReport: { csv: string, rises: Array<{ name: string, memberNames: Array<string>, afterRollback: boolean, from: number, to: number, rise: number, otherwise: number, beats: Array<{ by: number, beat: { id: string, week: number, text: string, undone: boolean } }> }> } } | null };

export type UnmatchedEventsQueryVariables = Exact<{
  id: string;
  from: number;
  to: number;
}>;


export type UnmatchedEventsQuery = { season: { unmatchedReport: { csv: string, events: number, faults: Array<{ message: string, events: number, players: number, lastAt: string, lastEventId: string }> } } | null };

export type UnmatchedCountQueryVariables = Exact<{
  id: string;
  from: number;
  to: number;
}>;


export type UnmatchedCountQuery = { season: { unmatchedReport: { events: number } } | null };

export type ApprovalChangedSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type ApprovalChangedSubscription = { approvalChanged: { id: string } | null };

export type WeekChangedSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WeekChangedSubscription = { weekChanged: { id: string } | null };

export type AnnotationChangedSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type AnnotationChangedSubscription = { annotationChanged: { id: string } | null };

export type ProposalChangedSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type ProposalChangedSubscription = { proposalChanged: string | null };

export type SoftLockAcceptedSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type SoftLockAcceptedSubscription = { softLockAccepted: string | null };

export type PackageReadySubscriptionVariables = Exact<{ [key: string]: never; }>;


export type PackageReadySubscription = { packageReady: { version: number } };

export type ProblemFragment = { code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null };

export type CrowdQueryVariables = Exact<{
  week: number;
}>;


export type CrowdQuery = { liveSeason: { week: { crowd: { players: number, style: { fighter: number, methodActor: number, storyteller: number, tactician: number, powerGamer: number }, pursuits: Array<{ players: number, quest: { key: string, title: string } | null, nextSteps: Array<{ step: { text: string } }> }>, paths: Array<{ npc: { id: string, name: string } | null }>, threats: Array<{ warning: string }> } } | null } | null };

type Topic_OpenQuestion_Fragment = { matter: StoryMatter, truthKey: string | null, about:
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
   | null };

type Topic_Telling_Fragment = { matter: StoryMatter, truthKey: string | null, about:
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
   | null };

type Topic_UntoldEvent_Fragment = { matter: StoryMatter, truthKey: string | null, about:
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
    | { identity: string, label: string }
   | null };

export type TopicFragment =
  | Topic_OpenQuestion_Fragment
  | Topic_Telling_Fragment
  | Topic_UntoldEvent_Fragment
;

export type NarrationQueryVariables = Exact<{
  week: number;
}>;


export type NarrationQuery = { liveSeason: { week: { narration: { tellings: Array<{ act: TellingAct, purpose: string, channel: TellingChannel, matter: StoryMatter, truthKey: string | null, line: { text: string, speaker: { name: string } } | null, heardFrom: { name: string } | null, about:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, questions: Array<{ openedInWeek: number, dueInWeek: number | null, matter: StoryMatter, truthKey: string | null, about:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, untold: Array<{ matter: StoryMatter, truthKey: string | null, about:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }> } | null } | null } | null };

export type FeelingsFragment = { hope: number, fear: number, joy: number, distress: number };

export type CurvesQueryVariables = Exact<{ [key: string]: never; }>;


export type CurvesQuery = { liveSeason: { pacing: Array<{ week: number, target: { hope: number, fear: number, joy: number, distress: number }, predicted: { hope: number, fear: number, joy: number, distress: number } | null }> } | null };

export type TurnsQueryVariables = Exact<{
  week: number;
}>;


export type TurnsQuery = { liveSeason: { week: { pacing: { target: { hope: number, fear: number, joy: number, distress: number }, predicted: { hope: number, fear: number, joy: number, distress: number } | null, choices: Array<{ subplotId: string, title: string, headedOff: boolean, taken: SubplotTurn, candidates: Array<{ turn: SubplotTurn, predicted: { hope: number, fear: number, joy: number, distress: number } }> }> } | null } | null } | null };

export type CorrectGlossaryEntryMutationVariables = Exact<{
  name: string;
  changes: GlossaryChanges;
}>;


export type CorrectGlossaryEntryMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'GlossaryEntry', name: string }
   };

export type MergeGlossaryEntriesMutationVariables = Exact<{
  name: string;
  into: string;
}>;


export type MergeGlossaryEntriesMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'GlossaryEntry', name: string }
   };

export type SplitGlossaryEntryMutationVariables = Exact<{
  name: string;
  newName: string;
  sourceNames: Array<string> | string;
}>;


export type SplitGlossaryEntryMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'GlossaryEntry', name: string }
   };

export type ExcludeGlossaryEntryMutationVariables = Exact<{
  name: string;
  excluded: boolean;
}>;


export type ExcludeGlossaryEntryMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'GlossaryEntry' }
   };

export type ResetGlossaryEntryMutationVariables = Exact<{
  name: string;
}>;


export type ResetGlossaryEntryMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'ResetGlossaryEntrySuccess' }
   };

export type GlossaryRowFragment = { name: string, kind: GlossaryKind, aliases: Array<string>, role: string | null, living: boolean, doubt: GlossaryDoubt | null, usable: boolean, secret: boolean, excluded: boolean, corrected: boolean };

export type GlossaryEntriesQueryVariables = Exact<{
  secrets: boolean;
}>;


export type GlossaryEntriesQuery = { glossary: Array<{ name: string, kind: GlossaryKind, aliases: Array<string>, role: string | null, living: boolean, doubt: GlossaryDoubt | null, usable: boolean, secret: boolean, excluded: boolean, corrected: boolean }> };

export type UnreadLoreQueryVariables = Exact<{ [key: string]: never; }>;


export type UnreadLoreQuery = { unreadLore: number | null };

export type ReadLoreMutationVariables = Exact<{ [key: string]: never; }>;


export type ReadLoreMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type GlossarySheetFragment = { summary: string, mentions: number, name: string, kind: GlossaryKind, aliases: Array<string>, role: string | null, living: boolean, doubt: GlossaryDoubt | null, usable: boolean, secret: boolean, excluded: boolean, corrected: boolean, sheet: Array<{ trait: GlossaryTrait, value: string, by: GlossaryReader, hidden: boolean | null, passage: { id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean } | null }> };

export type GlossarySheetOfQueryVariables = Exact<{
  name: string;
  secrets: boolean;
}>;


export type GlossarySheetOfQuery = { glossary: Array<{ summary: string, mentions: number, name: string, kind: GlossaryKind, aliases: Array<string>, role: string | null, living: boolean, doubt: GlossaryDoubt | null, usable: boolean, secret: boolean, excluded: boolean, corrected: boolean, sheet: Array<{ trait: GlossaryTrait, value: string, by: GlossaryReader, hidden: boolean | null, passage: { id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean } | null }> }> };

export type ExamFragment = { passed: boolean, caught: number, badLines: number, falseRefusals: number, goodLines: number, satAt: string, acceptedBy: string | null, acceptedBecause: string | null };

export type JudgeExamQueryVariables = Exact<{ [key: string]: never; }>;


export type JudgeExamQuery = { installation: { judgeModel: string | null }, judgeExam: { passed: boolean, caught: number, badLines: number, falseRefusals: number, goodLines: number, satAt: string, acceptedBy: string | null, acceptedBecause: string | null } | null };

export type ExamineJudgeMutationVariables = Exact<{
  again: boolean;
}>;


export type ExamineJudgeMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type AcceptJudgeMutationVariables = Exact<{
  reason: string;
}>;


export type AcceptJudgeMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'JudgeExam' }
   };

export type GroundsFragment = { kind: StatementKind, source: string, text: string };

export type FindingFragment = { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } };

export type NamedFindingQueryVariables = Exact<{
  id: string;
}>;


export type NamedFindingQuery = { judgeFinding: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } | null };

export type OverruleJudgeMutationVariables = Exact<{
  id: string;
  reason: string;
}>;


export type OverruleJudgeMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'JudgeOverruling' }
   };

export type JudgeRecordQueryVariables = Exact<{ [key: string]: never; }>;


export type JudgeRecordQuery = { judgeOverrulings: Array<{ text: string, reason: string, by: string, at: string, statement: { kind: StatementKind, source: string, text: string } | null }>, unjudgedHotfixes: Array<{ id: string, text: string, reason: string, by: string, at: string, outcome: HotfixOutcome, findings: Array<{ message: string }> }> };

export type JudgeHotfixesMutationVariables = Exact<{ [key: string]: never; }>;


export type JudgeHotfixesMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'JudgeHotfixesSuccess' }
   };

export type CanonOutcomeFragment = { unchanged: number, added: Array<{ id: string }>, contradictedLines: Array<{ current: boolean }> };

export type ImportCanonMutationVariables = Exact<{
  content: string;
}>;


export type ImportCanonMutation = { result:
    | { __typename: 'CanonChange', unchanged: number, added: Array<{ id: string }>, contradictedLines: Array<{ current: boolean }> }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type SupersedeTruthMutationVariables = Exact<{
  key: string;
  content: string;
  reason: string;
}>;


export type SupersedeTruthMutation = { result:
    | { __typename: 'CanonChange', unchanged: number, added: Array<{ id: string }>, contradictedLines: Array<{ current: boolean }> }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type UploadLoreMutationVariables = Exact<{
  files: Array<FileInput> | FileInput;
  uploadId?: string | null | undefined;
}>;


export type UploadLoreMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'LoreUpload', id: string }
   };

export type PreviewImportQueryVariables = Exact<{
  uploadId?: string | null | undefined;
  folders: Array<string> | string;
  unsent: Array<string> | string;
}>;


export type PreviewImportQuery = { preview: { removed: Array<string>, kept: Array<string>, hiddenNames: Array<string>, uncoveredNames: Array<string>, namesStillTold: Array<string>, truthsSetAside: Array<string>, id: string, files: Array<{ name: string, outcome: LoreImportOutcome, movedFrom: string | null, problem: string | null, doubt: string | null, leftOut: Array<{ kind: string, count: number, example: string }> }>, madeSecret: Array<{ sourceName: string, heading: string | null, because: string }>, madePublic: Array<{ sourceName: string, heading: string | null, because: string }>, hiddenPassages: Array<{ heading: string, text: string }>, uncoveredPassages: Array<{ heading: string, text: string }>, uses: Array<{ live: boolean, label: string, field: string, text: string, reason: string }> } };

export type ImportLoreMutationVariables = Exact<{
  uploadId?: string | null | undefined;
  folders: Array<string> | string;
  unsent: Array<string> | string;
  previewId: string;
}>;


export type ImportLoreMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'LoreImport', removed: Array<string>, files: Array<{ name: string, outcome: LoreImportOutcome, movedFrom: string | null, problem: string | null, doubt: string | null, leftOut: Array<{ kind: string, count: number, example: string }> }>, job: { id: string } | null }
   };

export type SearchLoreQueryVariables = Exact<{
  query: string;
  secrets: boolean;
}>;


export type SearchLoreQuery = { searchLore: Array<{ passage: { id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean } }> };

export type GlossaryQueryVariables = Exact<{ [key: string]: never; }>;


export type GlossaryQuery = { glossary: Array<{ name: string, kind: GlossaryKind }> };

export type ImportedFileFragment = { name: string, outcome: LoreImportOutcome, movedFrom: string | null, problem: string | null, doubt: string | null, leftOut: Array<{ kind: string, count: number, example: string }> };

export type SecretLoreUseFragment = { live: boolean, label: string, field: string, text: string, reason: string };

export type LorePreviewFragment = { removed: Array<string>, kept: Array<string>, hiddenNames: Array<string>, uncoveredNames: Array<string>, namesStillTold: Array<string>, truthsSetAside: Array<string>, id: string, files: Array<{ name: string, outcome: LoreImportOutcome, movedFrom: string | null, problem: string | null, doubt: string | null, leftOut: Array<{ kind: string, count: number, example: string }> }>, madeSecret: Array<{ sourceName: string, heading: string | null, because: string }>, madePublic: Array<{ sourceName: string, heading: string | null, because: string }>, hiddenPassages: Array<{ heading: string, text: string }>, uncoveredPassages: Array<{ heading: string, text: string }>, uses: Array<{ live: boolean, label: string, field: string, text: string, reason: string }> };

export type SourcesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type SourcesQuery = { page: { nodes: Array<{ name: string, title: string, secret: boolean, hasSecretParts: boolean, held: boolean, passageCount: number }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type SourceQueryVariables = Exact<{
  name: string;
}>;


export type SourceQuery = { loreSources: { nodes: Array<{ name: string, title: string, secret: boolean, secretBecause: string | null, importedAt: string, passages: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> }> } };

export type PreviewSecrecyQueryVariables = Exact<{
  sourceNames?: Array<string> | string;
  passageIds?: Array<string> | string;
  secret: boolean;
}>;


export type PreviewSecrecyQuery = { preview: { removed: Array<string>, kept: Array<string>, hiddenNames: Array<string>, uncoveredNames: Array<string>, namesStillTold: Array<string>, truthsSetAside: Array<string>, id: string, files: Array<{ name: string, outcome: LoreImportOutcome, movedFrom: string | null, problem: string | null, doubt: string | null, leftOut: Array<{ kind: string, count: number, example: string }> }>, madeSecret: Array<{ sourceName: string, heading: string | null, because: string }>, madePublic: Array<{ sourceName: string, heading: string | null, because: string }>, hiddenPassages: Array<{ heading: string, text: string }>, uncoveredPassages: Array<{ heading: string, text: string }>, uses: Array<{ live: boolean, label: string, field: string, text: string, reason: string }> } };

export type SetSecrecyMutationVariables = Exact<{
  sourceNames?: Array<string> | string;
  passageIds?: Array<string> | string;
  secret: boolean;
  previewId: string;
}>;


export type SetSecrecyMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'SetLoreSecrecySuccess' }
   };

export type PreviewRemovalQueryVariables = Exact<{
  name: string;
}>;


export type PreviewRemovalQuery = { preview: { removed: Array<string>, kept: Array<string>, hiddenNames: Array<string>, uncoveredNames: Array<string>, namesStillTold: Array<string>, truthsSetAside: Array<string>, id: string, files: Array<{ name: string, outcome: LoreImportOutcome, movedFrom: string | null, problem: string | null, doubt: string | null, leftOut: Array<{ kind: string, count: number, example: string }> }>, madeSecret: Array<{ sourceName: string, heading: string | null, because: string }>, madePublic: Array<{ sourceName: string, heading: string | null, because: string }>, hiddenPassages: Array<{ heading: string, text: string }>, uncoveredPassages: Array<{ heading: string, text: string }>, uses: Array<{ live: boolean, label: string, field: string, text: string, reason: string }> } };

export type RemoveSourceMutationVariables = Exact<{
  name: string;
  previewId: string;
}>;


export type RemoveSourceMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'RemoveLoreSuccess' }
   };

export type TruthsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type TruthsQuery = { page: { nodes: Array<{ id: string, key: string, statement: string, secret: boolean, forbids: Array<string>, terms: Array<Array<string>>, revealedInWeek: number | null, establishedInWeek: number | null, predecessor: { statement: string } | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type CheckTextQueryVariables = Exact<{
  text: string;
  speaker?: string | null | undefined;
  seasonId?: string | null | undefined;
}>;


export type CheckTextQuery = { checkText: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, violations: Array<{ code: string, message: string, findingId: string | null, span: { start: number, end: number } | null, truth: { statement: string } | null, statement: { kind: StatementKind, source: string, text: string } | null }>, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }>, shown: Array<{ kind: StatementKind, source: string, text: string }> | null } };

export type PlayLocalesQueryVariables = Exact<{ [key: string]: never; }>;


export type PlayLocalesQuery = { locales: Array<string> };

export type PlayableSeasonsQueryVariables = Exact<{ [key: string]: never; }>;


export type PlayableSeasonsQuery = { seasons: { nodes: Array<{ id: string, number: number | null, theme: string, status: SeasonStatus, week: { number: number } | null, heldWeek: { number: number } | null }> } };

export type PlayableWeekQueryVariables = Exact<{
  seasonId: string;
  week?: number | null | undefined;
  winners: Array<string> | string;
  held?: Array<string> | string | null | undefined;
  pseudoLocale?: boolean | null | undefined;
}>;


export type PlayableWeekQuery = { playableWeek: { number: number, source: PlaySource, mainBeatIds: Array<string>, standIns: Array<string>, nextChapterWeek: number | null, comingChapters: Array<{ number: number, title: string, week: number }> | null, base: { number: number, source: PlaySource }, starts: Array<{ number: number, source: PlaySource }>, deadlines: Array<{ decisionId: string, week: number }> | null, files: Array<{ name: string, sha256: string, base64: string | null }> } };

export type RehearseQueryVariables = Exact<{
  seasonId: string;
  week?: number | null | undefined;
  winners: Array<string> | string;
}>;


export type RehearseQuery = { playableWeek: { number: number } };

export type ApprovalEffectQueryVariables = Exact<{
  approvalId: string;
}>;


export type ApprovalEffectQuery = { approvalEffect: { basis: string, seasonNumber: number, obstacle: { code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null } | null, carriedOver: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> }, renames: Array<{ from: string, to: string }>, archives: { number: number | null } | null, discards: { number: number } | null, unsent: Array<{ id: string, createdBy: string, status: ProposalStatus, diff: { changes: Array<{ label: string }> } }>, passed: Array<{ id: string, createdBy: string, status: ProposalStatus, diff: { changes: Array<{ label: string }> } }>, settings: Array<{ name: string, value: unknown }>, openComments: Array<{ id: string, text: string, createdBy: string, entity:
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
        | { label: string }
       | null }>, scheduled: Array<{ id: string, decidedBy: string | null, goLiveAt: string | null, season: { theme: string } }> } };

export type ApproveMutationVariables = Exact<{
  approvalId: string;
  basis: string;
  notes?: string | null | undefined;
  goLiveAt?: string | null | undefined;
}>;


export type ApproveMutation = { result:
    | { __typename: 'Approval' }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

type Marks_Beat_Fragment = { __typename: 'Beat', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Chapter_Fragment = { __typename: 'Chapter', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Conversation_Fragment = { __typename: 'Conversation', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Decision_Fragment = { __typename: 'Decision', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Fact_Fragment = { __typename: 'Fact', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Item_Fragment = { __typename: 'Item', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Line_Fragment = { __typename: 'Line', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Location_Fragment = { __typename: 'Location', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Lock_Fragment = { __typename: 'Lock', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Npc_Fragment = { __typename: 'Npc', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Quest_Fragment = { __typename: 'Quest', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Relationship_Fragment = { __typename: 'Relationship', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Remark_Fragment = { __typename: 'Remark', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Story_Fragment = { __typename: 'Story', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Subplot_Fragment = { __typename: 'Subplot', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

type Marks_Vassal_Fragment = { __typename: 'Vassal', identity: string, version: string, read: boolean, lockedFields: Array<string>, comments: Array<{ id: string, resolvedBy: string | null }> };

export type MarksFragment =
  | Marks_Beat_Fragment
  | Marks_Chapter_Fragment
  | Marks_Conversation_Fragment
  | Marks_Decision_Fragment
  | Marks_Fact_Fragment
  | Marks_Item_Fragment
  | Marks_Line_Fragment
  | Marks_Location_Fragment
  | Marks_Lock_Fragment
  | Marks_Npc_Fragment
  | Marks_Quest_Fragment
  | Marks_Relationship_Fragment
  | Marks_Remark_Fragment
  | Marks_Story_Fragment
  | Marks_Subplot_Fragment
  | Marks_Vassal_Fragment
;

export type BibleQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek: boolean;
}>;


export type BibleQuery = { season: { id: string, number: number | null, theme: string, status: SeasonStatus, model: string | null, brief: { toneGuide: string, weeks: number }, profile: { moods: Array<string> }, approval: { id: string, revision: number, status: ApprovalStatus, goLiveAt: string | null, decidedBy: string | null, gaps: Array<{ message: string }> } | null, cancelledApprovals: Array<{ id: string, approvedBy: string, goLiveAt: string, cause: CancellationCause, cancelledBy: string, cancelledAt: string, reason: string | null, approval: { revision: number } }>, heldWeek: { id: string, number: number, version: string, clearedBy: string | null } | null } | null, world:
    | { story: { __typename: 'Story', week: number, transitionNarrative: string, recap: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, revelations: Array<{ text: string, week: number }>, comments: Array<{ id: string, resolvedBy: string | null }> }, npcs: Array<{ __typename: 'Npc', name: string, role: string, faction: string | null, personality: string, voice: string, aim: string, goal: string, mood: string, mutationLevel: MutationLevel, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, hidden: { goal: string | null, faction: string | null } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, vassals: Array<{ __typename: 'Vassal', name: string, class: VassalClass, description: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, comments: Array<{ id: string, resolvedBy: string | null }> }>, chapters: Array<{ __typename: 'Chapter', number: number, title: string, summary: string, truth: string, playerPart: string, opensInWeek: number, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, npcs: Array<{ id: string, name: string }>, plants: Array<{ name: string, paidOffIn: Array<{ id: string }> }>, paysOff: Array<{ name: string, plantedIn: { id: string } | null }>, reveals: Array<{ week: number, truth: { key: string, statement: string } | null }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, beats: Array<{ __typename: 'Beat', identity: string, version: string, read: boolean, lockedFields: Array<string>, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, comments: Array<{ id: string, resolvedBy: string | null }>, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }>, decisions: Array<{ __typename: 'Decision', question: string, state: DecisionState, settlesInWeek: number | null, identity: string, version: string, read: boolean, lockedFields: Array<string>, chapter: { id: string } | null, options: Array<{ players: number | null, won: boolean, id: string, code: string, text: string, dependsOn: Array<{ id: string, code: string, text: string }> }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, subplots: Array<{ __typename: 'Subplot', title: string, summary: string, scale: SubplotScale, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, npcs: Array<{ id: string, name: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, quests: Array<{ __typename: 'Quest', title: string, journal: string, reward: string, state: QuestState, identity: string, version: string, read: boolean, lockedFields: Array<string>, giver: { name: string } | null, chapter: { id: string } | null, subplot: { id: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, facts: Array<{ __typename: 'Fact', text: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, knownBy: Array<{ name: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, items: Array<{ __typename: 'Item', name: string, kind: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, holder: { name: string } | null, lock: { name: string } | null, location: { name: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, locks: Array<{ __typename: 'Lock', name: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, keyItem: { name: string } | null, fact: { text: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, locations: Array<{ __typename: 'Location', name: string, kind: string, description: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, connections: Array<{ id: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, lines: Array<{ __typename: 'Line', text: string, direction: string | null, kind: LineKind, trigger: Trigger, untrue: boolean, identity: string, version: string, read: boolean, lockedFields: Array<string>, speaker: { id: string, name: string }, quest: { title: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, conversations: Array<{ __typename: 'Conversation', label: string, kind: ConversationKind, plain: boolean, inPackage: boolean, identity: string, version: string, read: boolean, lockedFields: Array<string>, npc: { name: string }, quest: { identity: string, title: string } | null, decision: { identity: string, question: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, remarks: Array<{ __typename: 'Remark', text: string, direction: string | null, identity: string, version: string, read: boolean, lockedFields: Array<string>, speaker: { name: string } | null, conversation: { identity: string }, comments: Array<{ id: string, resolvedBy: string | null }> }>, relationships: Array<{ __typename: 'Relationship', reason: string, trust: number, rivalry: number, resentment: number, tension: number, identity: string, version: string, read: boolean, lockedFields: Array<string>, source: { id: string, name: string }, target: { id: string, name: string }, comments: Array<{ id: string, resolvedBy: string | null }> }> }
    | { story: { __typename: 'Story', week: number, transitionNarrative: string, recap: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, revelations: Array<{ text: string, week: number }>, comments: Array<{ id: string, resolvedBy: string | null }> }, npcs: Array<{ __typename: 'Npc', name: string, role: string, faction: string | null, personality: string, voice: string, aim: string, goal: string, mood: string, mutationLevel: MutationLevel, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, hidden: { goal: string | null, faction: string | null } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, vassals: Array<{ __typename: 'Vassal', name: string, class: VassalClass, description: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, comments: Array<{ id: string, resolvedBy: string | null }> }>, chapters: Array<{ __typename: 'Chapter', number: number, title: string, summary: string, truth: string, playerPart: string, opensInWeek: number, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, npcs: Array<{ id: string, name: string }>, plants: Array<{ name: string, paidOffIn: Array<{ id: string }> }>, paysOff: Array<{ name: string, plantedIn: { id: string } | null }>, reveals: Array<{ week: number, truth: { key: string, statement: string } | null }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, beats: Array<{ __typename: 'Beat', identity: string, version: string, read: boolean, lockedFields: Array<string>, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, comments: Array<{ id: string, resolvedBy: string | null }>, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }>, decisions: Array<{ __typename: 'Decision', question: string, state: DecisionState, settlesInWeek: number | null, identity: string, version: string, read: boolean, lockedFields: Array<string>, chapter: { id: string } | null, options: Array<{ players: number | null, won: boolean, id: string, code: string, text: string, dependsOn: Array<{ id: string, code: string, text: string }> }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, subplots: Array<{ __typename: 'Subplot', title: string, summary: string, scale: SubplotScale, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, npcs: Array<{ id: string, name: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, quests: Array<{ __typename: 'Quest', title: string, journal: string, reward: string, state: QuestState, identity: string, version: string, read: boolean, lockedFields: Array<string>, giver: { name: string } | null, chapter: { id: string } | null, subplot: { id: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, facts: Array<{ __typename: 'Fact', text: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, knownBy: Array<{ name: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, items: Array<{ __typename: 'Item', name: string, kind: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, holder: { name: string } | null, lock: { name: string } | null, location: { name: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, locks: Array<{ __typename: 'Lock', name: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, keyItem: { name: string } | null, fact: { text: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, locations: Array<{ __typename: 'Location', name: string, kind: string, description: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, connections: Array<{ id: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, lines: Array<{ __typename: 'Line', text: string, direction: string | null, kind: LineKind, trigger: Trigger, untrue: boolean, identity: string, version: string, read: boolean, lockedFields: Array<string>, speaker: { id: string, name: string }, quest: { title: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, conversations: Array<{ __typename: 'Conversation', label: string, kind: ConversationKind, plain: boolean, inPackage: boolean, identity: string, version: string, read: boolean, lockedFields: Array<string>, npc: { name: string }, quest: { identity: string, title: string } | null, decision: { identity: string, question: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, remarks: Array<{ __typename: 'Remark', text: string, direction: string | null, identity: string, version: string, read: boolean, lockedFields: Array<string>, speaker: { name: string } | null, conversation: { identity: string }, comments: Array<{ id: string, resolvedBy: string | null }> }>, relationships: Array<{ __typename: 'Relationship', reason: string, trust: number, rivalry: number, resentment: number, tension: number, identity: string, version: string, read: boolean, lockedFields: Array<string>, source: { id: string, name: string }, target: { id: string, name: string }, comments: Array<{ id: string, resolvedBy: string | null }> }> }
    | { story: { __typename: 'Story', week: number, transitionNarrative: string, recap: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, revelations: Array<{ text: string, week: number }>, comments: Array<{ id: string, resolvedBy: string | null }> }, npcs: Array<{ __typename: 'Npc', name: string, role: string, faction: string | null, personality: string, voice: string, aim: string, goal: string, mood: string, mutationLevel: MutationLevel, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, hidden: { goal: string | null, faction: string | null } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, vassals: Array<{ __typename: 'Vassal', name: string, class: VassalClass, description: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, comments: Array<{ id: string, resolvedBy: string | null }> }>, chapters: Array<{ __typename: 'Chapter', number: number, title: string, summary: string, truth: string, playerPart: string, opensInWeek: number, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, npcs: Array<{ id: string, name: string }>, plants: Array<{ name: string, paidOffIn: Array<{ id: string }> }>, paysOff: Array<{ name: string, plantedIn: { id: string } | null }>, reveals: Array<{ week: number, truth: { key: string, statement: string } | null }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, beats: Array<{ __typename: 'Beat', identity: string, version: string, read: boolean, lockedFields: Array<string>, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, comments: Array<{ id: string, resolvedBy: string | null }>, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }>, decisions: Array<{ __typename: 'Decision', question: string, state: DecisionState, settlesInWeek: number | null, identity: string, version: string, read: boolean, lockedFields: Array<string>, chapter: { id: string } | null, options: Array<{ players: number | null, won: boolean, id: string, code: string, text: string, dependsOn: Array<{ id: string, code: string, text: string }> }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, subplots: Array<{ __typename: 'Subplot', title: string, summary: string, scale: SubplotScale, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, npcs: Array<{ id: string, name: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, quests: Array<{ __typename: 'Quest', title: string, journal: string, reward: string, state: QuestState, identity: string, version: string, read: boolean, lockedFields: Array<string>, giver: { name: string } | null, chapter: { id: string } | null, subplot: { id: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, facts: Array<{ __typename: 'Fact', text: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, knownBy: Array<{ name: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, items: Array<{ __typename: 'Item', name: string, kind: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, holder: { name: string } | null, lock: { name: string } | null, location: { name: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, locks: Array<{ __typename: 'Lock', name: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, keyItem: { name: string } | null, fact: { text: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, locations: Array<{ __typename: 'Location', name: string, kind: string, description: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, connections: Array<{ id: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, lines: Array<{ __typename: 'Line', text: string, direction: string | null, kind: LineKind, trigger: Trigger, untrue: boolean, identity: string, version: string, read: boolean, lockedFields: Array<string>, speaker: { id: string, name: string }, quest: { title: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, conversations: Array<{ __typename: 'Conversation', label: string, kind: ConversationKind, plain: boolean, inPackage: boolean, identity: string, version: string, read: boolean, lockedFields: Array<string>, npc: { name: string }, quest: { identity: string, title: string } | null, decision: { identity: string, question: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, remarks: Array<{ __typename: 'Remark', text: string, direction: string | null, identity: string, version: string, read: boolean, lockedFields: Array<string>, speaker: { name: string } | null, conversation: { identity: string }, comments: Array<{ id: string, resolvedBy: string | null }> }>, relationships: Array<{ __typename: 'Relationship', reason: string, trust: number, rivalry: number, resentment: number, tension: number, identity: string, version: string, read: boolean, lockedFields: Array<string>, source: { id: string, name: string }, target: { id: string, name: string }, comments: Array<{ id: string, resolvedBy: string | null }> }> }
    | { story: { __typename: 'Story', week: number, transitionNarrative: string, recap: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, revelations: Array<{ text: string, week: number }>, comments: Array<{ id: string, resolvedBy: string | null }> }, npcs: Array<{ __typename: 'Npc', name: string, role: string, faction: string | null, personality: string, voice: string, aim: string, goal: string, mood: string, mutationLevel: MutationLevel, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, hidden: { goal: string | null, faction: string | null } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, vassals: Array<{ __typename: 'Vassal', name: string, class: VassalClass, description: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, comments: Array<{ id: string, resolvedBy: string | null }> }>, chapters: Array<{ __typename: 'Chapter', number: number, title: string, summary: string, truth: string, playerPart: string, opensInWeek: number, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, npcs: Array<{ id: string, name: string }>, plants: Array<{ name: string, paidOffIn: Array<{ id: string }> }>, paysOff: Array<{ name: string, plantedIn: { id: string } | null }>, reveals: Array<{ week: number, truth: { key: string, statement: string } | null }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, beats: Array<{ __typename: 'Beat', identity: string, version: string, read: boolean, lockedFields: Array<string>, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, comments: Array<{ id: string, resolvedBy: string | null }>, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }>, decisions: Array<{ __typename: 'Decision', question: string, state: DecisionState, settlesInWeek: number | null, identity: string, version: string, read: boolean, lockedFields: Array<string>, chapter: { id: string } | null, options: Array<{ players: number | null, won: boolean, id: string, code: string, text: string, dependsOn: Array<{ id: string, code: string, text: string }> }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, subplots: Array<{ __typename: 'Subplot', title: string, summary: string, scale: SubplotScale, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, npcs: Array<{ id: string, name: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, quests: Array<{ __typename: 'Quest', title: string, journal: string, reward: string, state: QuestState, identity: string, version: string, read: boolean, lockedFields: Array<string>, giver: { name: string } | null, chapter: { id: string } | null, subplot: { id: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, facts: Array<{ __typename: 'Fact', text: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, knownBy: Array<{ name: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, items: Array<{ __typename: 'Item', name: string, kind: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, holder: { name: string } | null, lock: { name: string } | null, location: { name: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, locks: Array<{ __typename: 'Lock', name: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, location: { id: string, name: string }, keyItem: { name: string } | null, fact: { text: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, locations: Array<{ __typename: 'Location', name: string, kind: string, description: string, identity: string, version: string, read: boolean, lockedFields: Array<string>, connections: Array<{ id: string }>, comments: Array<{ id: string, resolvedBy: string | null }> }>, lines: Array<{ __typename: 'Line', text: string, direction: string | null, kind: LineKind, trigger: Trigger, untrue: boolean, identity: string, version: string, read: boolean, lockedFields: Array<string>, speaker: { id: string, name: string }, quest: { title: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, conversations: Array<{ __typename: 'Conversation', label: string, kind: ConversationKind, plain: boolean, inPackage: boolean, identity: string, version: string, read: boolean, lockedFields: Array<string>, npc: { name: string }, quest: { identity: string, title: string } | null, decision: { identity: string, question: string } | null, comments: Array<{ id: string, resolvedBy: string | null }> }>, remarks: Array<{ __typename: 'Remark', text: string, direction: string | null, identity: string, version: string, read: boolean, lockedFields: Array<string>, speaker: { name: string } | null, conversation: { identity: string }, comments: Array<{ id: string, resolvedBy: string | null }> }>, relationships: Array<{ __typename: 'Relationship', reason: string, trust: number, rivalry: number, resentment: number, tension: number, identity: string, version: string, read: boolean, lockedFields: Array<string>, source: { id: string, name: string }, target: { id: string, name: string }, comments: Array<{ id: string, resolvedBy: string | null }> }> }
   | null, plot:
    | { outline: { question: string, answer: string | null, faults: Array<{ message: string }> | null }, staleTexts: Array<{ field: string, text: string, basis: string, entity:
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
        , reasons: Array<{ message: string }> }> | null }
    | { outline: { question: string, answer: string | null, faults: Array<{ message: string }> | null }, staleTexts: Array<{ field: string, text: string, basis: string, entity:
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
        , reasons: Array<{ message: string }> }> | null }
    | { outline: { question: string, answer: string | null, faults: Array<{ message: string }> | null }, staleTexts: Array<{ field: string, text: string, basis: string, entity:
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
        , reasons: Array<{ message: string }> }> | null }
    | { outline: { question: string, answer: string | null, faults: Array<{ message: string }> | null }, staleTexts: Array<{ field: string, text: string, basis: string, entity:
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
        , reasons: Array<{ message: string }> }> | null }
   | null };

export type RevisionsQueryVariables = Exact<{
  seasonId: string;
}>;


export type RevisionsQuery = { season: { approvals: { nodes: Array<{ id: string, revision: number, status: ApprovalStatus, notes: string | null, answers: number, createdBy: string, createdAt: string, decidedBy: string | null, decidedAt: string | null, goLiveAt: string | null }> } } | null };

export type CompareQueryVariables = Exact<{
  id: string;
  from: number;
}>;


export type CompareQuery = { approval: { diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> } } | null };

export type CompleteDraftMutationVariables = Exact<{
  approvalId: string;
}>;


export type CompleteDraftMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type ConversationGraphQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek: boolean;
  identity: string;
}>;


export type ConversationGraphQuery = { world:
    | { entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation', firstWeek: number, branch: Array<string>, requires: Array<{ summary: string }>, dependsOn: Array<{ id: string, code: string, text: string }>, nodes: Array<{ next: number | null, remark: { identity: string, dependsOn: Array<{ id: string, code: string, text: string }> }, options: Array<{ next: number | null, remark: { identity: string, dependsOn: Array<{ id: string, code: string, text: string }> }, requires: Array<{ summary: string }>, effects: Array<{ summary: string, recalledIn: Array<{ identity: string, label: string }> }> }> }> }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location' }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest' }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
    | { entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation', firstWeek: number, branch: Array<string>, requires: Array<{ summary: string }>, dependsOn: Array<{ id: string, code: string, text: string }>, nodes: Array<{ next: number | null, remark: { identity: string, dependsOn: Array<{ id: string, code: string, text: string }> }, options: Array<{ next: number | null, remark: { identity: string, dependsOn: Array<{ id: string, code: string, text: string }> }, requires: Array<{ summary: string }>, effects: Array<{ summary: string, recalledIn: Array<{ identity: string, label: string }> }> }> }> }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location' }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest' }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
    | { entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation', firstWeek: number, branch: Array<string>, requires: Array<{ summary: string }>, dependsOn: Array<{ id: string, code: string, text: string }>, nodes: Array<{ next: number | null, remark: { identity: string, dependsOn: Array<{ id: string, code: string, text: string }> }, options: Array<{ next: number | null, remark: { identity: string, dependsOn: Array<{ id: string, code: string, text: string }> }, requires: Array<{ summary: string }>, effects: Array<{ summary: string, recalledIn: Array<{ identity: string, label: string }> }> }> }> }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location' }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest' }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
    | { entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation', firstWeek: number, branch: Array<string>, requires: Array<{ summary: string }>, dependsOn: Array<{ id: string, code: string, text: string }>, nodes: Array<{ next: number | null, remark: { identity: string, dependsOn: Array<{ id: string, code: string, text: string }> }, options: Array<{ next: number | null, remark: { identity: string, dependsOn: Array<{ id: string, code: string, text: string }> }, requires: Array<{ summary: string }>, effects: Array<{ summary: string, recalledIn: Array<{ identity: string, label: string }> }> }> }> }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location' }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest' }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
   | null };

export type RejectMutationVariables = Exact<{
  approvalId: string;
  notes?: string | null | undefined;
}>;


export type RejectMutation = { result:
    | { __typename: 'Approval' }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type RequestRevisionMutationVariables = Exact<{
  approvalId: string;
  notes: string;
  items?: Array<string> | string | null | undefined;
}>;


export type RequestRevisionMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type ReleaseWeekMutationVariables = Exact<{
  weekId: string;
  version: string;
  basis: string;
  onSchedule?: boolean | null | undefined;
}>;


export type ReleaseWeekMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Week', rebuild: { id: string } | null }
   };

export type DiscardWeekMutationVariables = Exact<{
  weekId: string;
  version: string;
}>;


export type DiscardWeekMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Week' }
   };

export type DoubtsQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek: boolean;
}>;


export type DoubtsQuery = { season: { heldWeek: { failedJudge: string | null } | null } | null, world:
    | { doubts: Array<{ field: string, entity:
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
         | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> }
    | { doubts: Array<{ field: string, entity:
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
         | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> }
    | { doubts: Array<{ field: string, entity:
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
         | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> }
    | { doubts: Array<{ field: string, entity:
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
          | { identity: string }
         | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> }
   | null };

export type SavedFragment = { proposal: { status: ProposalStatus, notInNextWeek: string | null } | null };

export type EditNpcMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: NpcInput;
}>;


export type EditNpcMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditVassalMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: VassalInput;
}>;


export type EditVassalMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditChapterMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: ChapterInput;
}>;


export type EditChapterMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditBeatMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: BeatInput;
}>;


export type EditBeatMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditDecisionMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: DecisionInput;
}>;


export type EditDecisionMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditSubplotMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: SubplotInput;
}>;


export type EditSubplotMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditQuestMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: QuestInput;
}>;


export type EditQuestMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditLocationMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: LocationInput;
}>;


export type EditLocationMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditLineMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: LineInput;
}>;


export type EditLineMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditRemarkMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: RemarkInput;
}>;


export type EditRemarkMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditRelationshipMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: RelationshipInput;
}>;


export type EditRelationshipMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditFactMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: FactInput;
}>;


export type EditFactMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditItemMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: ItemInput;
}>;


export type EditItemMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditLockMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: LockInput;
}>;


export type EditLockMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type EditStoryMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  changes: StoryInput;
}>;


export type EditStoryMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type HiddenJobsQueryVariables = Exact<{
  id: string;
}>;


export type HiddenJobsQuery = { approval: { id: string, hiddenJobs: Array<{ name: string, cover: string, job: { value: string } }> | null } | null };

export type HotfixLineMutationVariables = Exact<{
  key: string;
  version: string;
  text: string;
  rulesAlone?: string | null | undefined;
}>;


export type HotfixLineMutation = { result:
    | { __typename: 'Edited', unjudged: boolean }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type HotfixJudgeQueryVariables = Exact<{ [key: string]: never; }>;


export type HotfixJudgeQuery = { installation: { judgeModel: string | null } };

export type StoredFragment = { entity:
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
    | { version: string, read: boolean, lockedFields: Array<string> }
   | null };

export type MarkReadMutationVariables = Exact<{
  seasonId: string;
  inHeldWeek?: boolean | null | undefined;
  identity: string;
  version: string;
  read: boolean;
}>;


export type MarkReadMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Marked', entity:
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
       | null }
   };

export type LockMutationVariables = Exact<{
  seasonId: string;
  inHeldWeek?: boolean | null | undefined;
  identity: string;
  field: string;
}>;


export type LockMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Marked', entity:
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
       | null }
   };

export type UnlockMutationVariables = Exact<{
  seasonId: string;
  inHeldWeek?: boolean | null | undefined;
  identity: string;
  field: string;
}>;


export type UnlockMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Marked', entity:
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
        | { version: string, read: boolean, lockedFields: Array<string> }
       | null }
   };

export type PlaceQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek: boolean;
  identity: string;
}>;


export type PlaceQuery = { tileset: { image: string, columns: number, tileSize: number }, world:
    | { quests: Array<{ key: string, title: string, chapter: { id: string } | null, walk: { problem: string | null, legs: Array<{ text: string, location: { id: string }, waypoints: Array<{ x: number, y: number }> }> } | null }>, entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation' }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location', name: string, description: string, map: { width: number, height: number, picture: Array<Array<number>>, faults: Array<string>, imported: boolean, objects: Array<{ entityId: string, name: string, type: MapObjectType, tile: number, x: number, y: number }>, routes: Array<{ kind: RouteKind, waypoints: Array<{ x: number, y: number }> }> }, level: { width: number, height: number, picture: Array<Array<number>>, gaps: number, enemies: number, rewards: number, path: Array<{ x: number, y: number }> } | null }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest' }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
    | { quests: Array<{ key: string, title: string, chapter: { id: string } | null, walk: { problem: string | null, legs: Array<{ text: string, location: { id: string }, waypoints: Array<{ x: number, y: number }> }> } | null }>, entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation' }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location', name: string, description: string, map: { width: number, height: number, picture: Array<Array<number>>, faults: Array<string>, imported: boolean, objects: Array<{ entityId: string, name: string, type: MapObjectType, tile: number, x: number, y: number }>, routes: Array<{ kind: RouteKind, waypoints: Array<{ x: number, y: number }> }> }, level: { width: number, height: number, picture: Array<Array<number>>, gaps: number, enemies: number, rewards: number, path: Array<{ x: number, y: number }> } | null }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest' }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
    | { quests: Array<{ key: string, title: string, chapter: { id: string } | null, walk: { problem: string | null, legs: Array<{ text: string, location: { id: string }, waypoints: Array<{ x: number, y: number }> }> } | null }>, entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation' }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location', name: string, description: string, map: { width: number, height: number, picture: Array<Array<number>>, faults: Array<string>, imported: boolean, objects: Array<{ entityId: string, name: string, type: MapObjectType, tile: number, x: number, y: number }>, routes: Array<{ kind: RouteKind, waypoints: Array<{ x: number, y: number }> }> }, level: { width: number, height: number, picture: Array<Array<number>>, gaps: number, enemies: number, rewards: number, path: Array<{ x: number, y: number }> } | null }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest' }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
    | { quests: Array<{ key: string, title: string, chapter: { id: string } | null, walk: { problem: string | null, legs: Array<{ text: string, location: { id: string }, waypoints: Array<{ x: number, y: number }> }> } | null }>, entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation' }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location', name: string, description: string, map: { width: number, height: number, picture: Array<Array<number>>, faults: Array<string>, imported: boolean, objects: Array<{ entityId: string, name: string, type: MapObjectType, tile: number, x: number, y: number }>, routes: Array<{ kind: RouteKind, waypoints: Array<{ x: number, y: number }> }> }, level: { width: number, height: number, picture: Array<Array<number>>, gaps: number, enemies: number, rewards: number, path: Array<{ x: number, y: number }> } | null }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest' }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
   | null };

export type ProofsQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek: boolean;
}>;


export type ProofsQuery = { world:
    | { proofs: Array<{ verdict: ProofVerdict, quest: { key: string, title: string }, faults: Array<{ message: string }> }> }
    | { proofs: Array<{ verdict: ProofVerdict, quest: { key: string, title: string }, faults: Array<{ message: string }> }> }
    | { proofs: Array<{ verdict: ProofVerdict, quest: { key: string, title: string }, faults: Array<{ message: string }> }> }
    | { proofs: Array<{ verdict: ProofVerdict, quest: { key: string, title: string }, faults: Array<{ message: string }> }> }
   | null };

export type ProposalsQueryVariables = Exact<{ [key: string]: never; }>;


export type ProposalsQuery = { proposals: { nodes: Array<{ id: string, kind: ProposalKind, status: ProposalStatus, createdBy: string, createdAt: string, decidedBy: string | null, outdated: string | null, notInNextWeek: string | null, identities: Array<string>, week: { number: number, status: WeekStatus } | null, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> } }>, pageInfo: { hasNextPage: boolean } }, overtaken: { nodes: Array<{ id: string, status: ProposalStatus, createdBy: string, overtaken: string | null, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> } }> } };

export type PassProposalMutationVariables = Exact<{
  id: string;
}>;


export type PassProposalMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Proposal' }
   };

export type SendProposalMutationVariables = Exact<{
  id: string;
}>;


export type SendProposalMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Package' }
   };

export type WithdrawProposalMutationVariables = Exact<{
  id: string;
}>;


export type WithdrawProposalMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Proposal' }
   };

export type PublishEditsMutationVariables = Exact<{
  basis: string;
}>;


export type PublishEditsMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Package' }
   };

export type QuestQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek: boolean;
  identity: string;
}>;


export type QuestQuery = { world:
    | { entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation' }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location' }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest', title: string, journal: string, walk: { length: number, problem: string | null } | null, proof: { verdict: ProofVerdict, faults: Array<{ message: string, identities: Array<string> }>, walkthrough: Array<{ text: string, verb: StepVerb, locationId: string }>, links: Array<{ condition: string, consumer: number, producer: number | null }>, softLocks: { exhaustive: boolean, wayIn: Array<{ text: string }> | null, faults: Array<{ message: string }> } | null, graph: Array<{ label: string, alternative: boolean, from:
                | { __typename: 'Beat', identity: string, label: string }
                | { __typename: 'Chapter', identity: string, label: string }
                | { __typename: 'Conversation', identity: string, label: string }
                | { __typename: 'Decision', identity: string, label: string }
                | { __typename: 'Fact', identity: string, label: string }
                | { __typename: 'Item', identity: string, label: string }
                | { __typename: 'Line', identity: string, label: string }
                | { __typename: 'Location', identity: string, label: string }
                | { __typename: 'Lock', identity: string, label: string }
                | { __typename: 'Npc', identity: string, label: string }
                | { __typename: 'Quest', identity: string, label: string }
                | { __typename: 'Relationship', identity: string, label: string }
                | { __typename: 'Remark', identity: string, label: string }
                | { __typename: 'Story', identity: string, label: string }
                | { __typename: 'Subplot', identity: string, label: string }
                | { __typename: 'Vassal', identity: string, label: string }
              , to:
                | { __typename: 'Beat', identity: string, label: string }
                | { __typename: 'Chapter', identity: string, label: string }
                | { __typename: 'Conversation', identity: string, label: string }
                | { __typename: 'Decision', identity: string, label: string }
                | { __typename: 'Fact', identity: string, label: string }
                | { __typename: 'Item', identity: string, label: string }
                | { __typename: 'Line', identity: string, label: string }
                | { __typename: 'Location', identity: string, label: string }
                | { __typename: 'Lock', identity: string, label: string }
                | { __typename: 'Npc', identity: string, label: string }
                | { __typename: 'Quest', identity: string, label: string }
                | { __typename: 'Relationship', identity: string, label: string }
                | { __typename: 'Remark', identity: string, label: string }
                | { __typename: 'Story', identity: string, label: string }
                | { __typename: 'Subplot', identity: string, label: string }
                | { __typename: 'Vassal', identity: string, label: string }
               }> } | null }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
    | { entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation' }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location' }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest', title: string, journal: string, walk: { length: number, problem: string | null } | null, proof: { verdict: ProofVerdict, faults: Array<{ message: string, identities: Array<string> }>, walkthrough: Array<{ text: string, verb: StepVerb, locationId: string }>, links: Array<{ condition: string, consumer: number, producer: number | null }>, softLocks: { exhaustive: boolean, wayIn: Array<{ text: string }> | null, faults: Array<{ message: string }> } | null, graph: Array<{ label: string, alternative: boolean, from:
                | { __typename: 'Beat', identity: string, label: string }
                | { __typename: 'Chapter', identity: string, label: string }
                | { __typename: 'Conversation', identity: string, label: string }
                | { __typename: 'Decision', identity: string, label: string }
                | { __typename: 'Fact', identity: string, label: string }
                | { __typename: 'Item', identity: string, label: string }
                | { __typename: 'Line', identity: string, label: string }
                | { __typename: 'Location', identity: string, label: string }
                | { __typename: 'Lock', identity: string, label: string }
                | { __typename: 'Npc', identity: string, label: string }
                | { __typename: 'Quest', identity: string, label: string }
                | { __typename: 'Relationship', identity: string, label: string }
                | { __typename: 'Remark', identity: string, label: string }
                | { __typename: 'Story', identity: string, label: string }
                | { __typename: 'Subplot', identity: string, label: string }
                | { __typename: 'Vassal', identity: string, label: string }
              , to:
                | { __typename: 'Beat', identity: string, label: string }
                | { __typename: 'Chapter', identity: string, label: string }
                | { __typename: 'Conversation', identity: string, label: string }
                | { __typename: 'Decision', identity: string, label: string }
                | { __typename: 'Fact', identity: string, label: string }
                | { __typename: 'Item', identity: string, label: string }
                | { __typename: 'Line', identity: string, label: string }
                | { __typename: 'Location', identity: string, label: string }
                | { __typename: 'Lock', identity: string, label: string }
                | { __typename: 'Npc', identity: string, label: string }
                | { __typename: 'Quest', identity: string, label: string }
                | { __typename: 'Relationship', identity: string, label: string }
                | { __typename: 'Remark', identity: string, label: string }
                | { __typename: 'Story', identity: string, label: string }
                | { __typename: 'Subplot', identity: string, label: string }
                | { __typename: 'Vassal', identity: string, label: string }
               }> } | null }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
    | { entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation' }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location' }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest', title: string, journal: string, walk: { length: number, problem: string | null } | null, proof: { verdict: ProofVerdict, faults: Array<{ message: string, identities: Array<string> }>, walkthrough: Array<{ text: string, verb: StepVerb, locationId: string }>, links: Array<{ condition: string, consumer: number, producer: number | null }>, softLocks: { exhaustive: boolean, wayIn: Array<{ text: string }> | null, faults: Array<{ message: string }> } | null, graph: Array<{ label: string, alternative: boolean, from:
                | { __typename: 'Beat', identity: string, label: string }
                | { __typename: 'Chapter', identity: string, label: string }
                | { __typename: 'Conversation', identity: string, label: string }
                | { __typename: 'Decision', identity: string, label: string }
                | { __typename: 'Fact', identity: string, label: string }
                | { __typename: 'Item', identity: string, label: string }
                | { __typename: 'Line', identity: string, label: string }
                | { __typename: 'Location', identity: string, label: string }
                | { __typename: 'Lock', identity: string, label: string }
                | { __typename: 'Npc', identity: string, label: string }
                | { __typename: 'Quest', identity: string, label: string }
                | { __typename: 'Relationship', identity: string, label: string }
                | { __typename: 'Remark', identity: string, label: string }
                | { __typename: 'Story', identity: string, label: string }
                | { __typename: 'Subplot', identity: string, label: string }
                | { __typename: 'Vassal', identity: string, label: string }
              , to:
                | { __typename: 'Beat', identity: string, label: string }
                | { __typename: 'Chapter', identity: string, label: string }
                | { __typename: 'Conversation', identity: string, label: string }
                | { __typename: 'Decision', identity: string, label: string }
                | { __typename: 'Fact', identity: string, label: string }
                | { __typename: 'Item', identity: string, label: string }
                | { __typename: 'Line', identity: string, label: string }
                | { __typename: 'Location', identity: string, label: string }
                | { __typename: 'Lock', identity: string, label: string }
                | { __typename: 'Npc', identity: string, label: string }
                | { __typename: 'Quest', identity: string, label: string }
                | { __typename: 'Relationship', identity: string, label: string }
                | { __typename: 'Remark', identity: string, label: string }
                | { __typename: 'Story', identity: string, label: string }
                | { __typename: 'Subplot', identity: string, label: string }
                | { __typename: 'Vassal', identity: string, label: string }
               }> } | null }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
    | { entity:
        | { __typename: 'Beat' }
        | { __typename: 'Chapter' }
        | { __typename: 'Conversation' }
        | { __typename: 'Decision' }
        | { __typename: 'Fact' }
        | { __typename: 'Item' }
        | { __typename: 'Line' }
        | { __typename: 'Location' }
        | { __typename: 'Lock' }
        | { __typename: 'Npc' }
        | { __typename: 'Quest', title: string, journal: string, walk: { length: number, problem: string | null } | null, proof: { verdict: ProofVerdict, faults: Array<{ message: string, identities: Array<string> }>, walkthrough: Array<{ text: string, verb: StepVerb, locationId: string }>, links: Array<{ condition: string, consumer: number, producer: number | null }>, softLocks: { exhaustive: boolean, wayIn: Array<{ text: string }> | null, faults: Array<{ message: string }> } | null, graph: Array<{ label: string, alternative: boolean, from:
                | { __typename: 'Beat', identity: string, label: string }
                | { __typename: 'Chapter', identity: string, label: string }
                | { __typename: 'Conversation', identity: string, label: string }
                | { __typename: 'Decision', identity: string, label: string }
                | { __typename: 'Fact', identity: string, label: string }
                | { __typename: 'Item', identity: string, label: string }
                | { __typename: 'Line', identity: string, label: string }
                | { __typename: 'Location', identity: string, label: string }
                | { __typename: 'Lock', identity: string, label: string }
                | { __typename: 'Npc', identity: string, label: string }
                | { __typename: 'Quest', identity: string, label: string }
                | { __typename: 'Relationship', identity: string, label: string }
                | { __typename: 'Remark', identity: string, label: string }
                | { __typename: 'Story', identity: string, label: string }
                | { __typename: 'Subplot', identity: string, label: string }
                | { __typename: 'Vassal', identity: string, label: string }
              , to:
                | { __typename: 'Beat', identity: string, label: string }
                | { __typename: 'Chapter', identity: string, label: string }
                | { __typename: 'Conversation', identity: string, label: string }
                | { __typename: 'Decision', identity: string, label: string }
                | { __typename: 'Fact', identity: string, label: string }
                | { __typename: 'Item', identity: string, label: string }
                | { __typename: 'Line', identity: string, label: string }
                | { __typename: 'Location', identity: string, label: string }
                | { __typename: 'Lock', identity: string, label: string }
                | { __typename: 'Npc', identity: string, label: string }
                | { __typename: 'Quest', identity: string, label: string }
                | { __typename: 'Relationship', identity: string, label: string }
                | { __typename: 'Remark', identity: string, label: string }
                | { __typename: 'Story', identity: string, label: string }
                | { __typename: 'Subplot', identity: string, label: string }
                | { __typename: 'Vassal', identity: string, label: string }
               }> } | null }
        | { __typename: 'Relationship' }
        | { __typename: 'Remark' }
        | { __typename: 'Story' }
        | { __typename: 'Subplot' }
        | { __typename: 'Vassal' }
       | null }
   | null };

export type RecordQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek: boolean;
  identity: string;
}>;


export type RecordQuery = { world:
    | { entity:
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
       | null }
    | { entity:
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
       | null }
    | { entity:
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
       | null }
    | { entity:
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { comments: Array<{ id: string, text: string, createdBy: string, createdAt: string, resolvedBy: string | null }>, provenance: { writer: WriterKind, by: string | null, week: number, cites: Array<{ id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean }> } | null, texts: Array<{ verdict: { passed: boolean, judge: string | null, exam: { passed: boolean } | null, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
       | null }
   | null };

export type CommentMutationVariables = Exact<{
  seasonId: string;
  inHeldWeek?: boolean | null | undefined;
  identity: string;
  text: string;
}>;


export type CommentMutation = { result:
    | { __typename: 'Comment' }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type ResolveCommentMutationVariables = Exact<{
  id: string;
}>;


export type ResolveCommentMutation = { result:
    | { __typename: 'Comment' }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type AddLineMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  fields: LineInput;
}>;


export type AddLineMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type RemoveMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  identity: string;
  version: string;
  successorId?: string | null | undefined;
}>;


export type RemoveMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type RevisionFragment = { id: string, revision: number, status: ApprovalStatus, notes: string | null, answers: number, createdBy: string, createdAt: string, decidedBy: string | null, decidedAt: string | null, goLiveAt: string | null };

export type CancelledFragment = { id: string, approvedBy: string, goLiveAt: string, cause: CancellationCause, cancelledBy: string, cancelledAt: string, reason: string | null, approval: { revision: number } };

export type ObstacleQueryVariables = Exact<{
  id: string;
}>;


export type ObstacleQuery = { approval: { obstacle: { code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null } | null } | null };

export type CancelApprovalMutationVariables = Exact<{
  approvalId: string;
  reason?: string | null | undefined;
}>;


export type CancelApprovalMutation = { result:
    | { __typename: 'Approval' }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type SeasonsQueryVariables = Exact<{ [key: string]: never; }>;


export type SeasonsQuery = { seasons: { nodes: Array<{ id: string, number: number | null, theme: string, status: SeasonStatus, model: string | null, createdAt: string, createdBy: string }> }, jobs: { nodes: Array<{ id: string, kind: string }> } };

export type SecretLoreUsesQueryVariables = Exact<{
  id: string;
}>;


export type SecretLoreUsesQuery = { approval: { secretLoreUses: Array<{ live: boolean, label: string, field: string, text: string, reason: string }> } | null };

export type StuckFragment = { id: string, questTitle: string, summary: string, steps: Array<string>, shipped: boolean | null, acceptedBy: string | null, acceptedAt: string | null, reason: string | null };

export type SoftLocksQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek: boolean;
}>;


export type SoftLocksQuery = { world:
    | { softLocks: Array<{ id: string, questTitle: string, summary: string, steps: Array<string>, shipped: boolean | null, acceptedBy: string | null, acceptedAt: string | null, reason: string | null }> }
    | { softLocks: Array<{ id: string, questTitle: string, summary: string, steps: Array<string>, shipped: boolean | null, acceptedBy: string | null, acceptedAt: string | null, reason: string | null }> }
    | { softLocks: Array<{ id: string, questTitle: string, summary: string, steps: Array<string>, shipped: boolean | null, acceptedBy: string | null, acceptedAt: string | null, reason: string | null }> }
    | { softLocks: Array<{ id: string, questTitle: string, summary: string, steps: Array<string>, shipped: boolean | null, acceptedBy: string | null, acceptedAt: string | null, reason: string | null }> }
   | null };

export type SoftLockQueryVariables = Exact<{
  id: string;
}>;


export type SoftLockQuery = { softLock: { id: string, questTitle: string, summary: string, steps: Array<string>, shipped: boolean | null, acceptedBy: string | null, acceptedAt: string | null, reason: string | null } | null };

export type AcceptSoftLockMutationVariables = Exact<{
  id: string;
  reason: string;
}>;


export type AcceptSoftLockMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'SoftLock' }
   };

export type LostPackagesQueryVariables = Exact<{ [key: string]: never; }>;


export type LostPackagesQuery = { packagesFolder: { lostPackages: Array<{ name: string, version: number, withdrawnAt: string | null }> } };

export type WithdrawLostPackageMutationVariables = Exact<{
  name: string;
  reason: string;
}>;


export type WithdrawLostPackageMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'LostPackage' }
   };

export type ReadCronQueryVariables = Exact<{
  cron: string;
}>;


export type ReadCronQuery = { readCron: { expression: string | null, problem: string | null } };

export type ScheduleQueryVariables = Exact<{ [key: string]: never; }>;


export type ScheduleQuery = { liveSeason: { id: string, nextWeekAt: string | null, settings: { cron: string, timezone: string, paused: boolean, holdWeeks: boolean, buildDaysAhead: number } } | null };

export type ChangeScheduleMutationVariables = Exact<{
  seasonId: string;
  changes: SeasonSettingsInput;
}>;


export type ChangeScheduleMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Season' }
   };

export type InUseQueryVariables = Exact<{ [key: string]: never; }>;


export type InUseQuery = { installation: { model: string | null, judgeModel: string | null, translationModel: string | null, embeddingModel: string | null, usesQdrant: boolean, usesDatabaseServer: boolean }, liveSeason: { model: string | null } | null };

export type TokensQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type TokensQuery = { page: { nodes: Array<{ id: string, name: string, role: Role, createdAt: string, expiresAt: string | null, revokedAt: string | null }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } };

export type CreateTokenMutationVariables = Exact<{
  name: string;
  role: Role;
}>;


export type CreateTokenMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'IssuedToken', secret: string }
   };

export type CreateSignInCodeMutationVariables = Exact<{
  name: string;
  role: Role;
}>;


export type CreateSignInCodeMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'SignInCode', code: string }
   };

export type RevokeTokenMutationVariables = Exact<{
  id: string;
}>;


export type RevokeTokenMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Token' }
   };

export type SignInLinksQueryVariables = Exact<{ [key: string]: never; }>;


export type SignInLinksQuery = { signInLinks: Array<{ id: string, name: string, role: Role, createdBy: string | null, expiresAt: string }> };

export type WithdrawSignInLinkMutationVariables = Exact<{
  id: string;
}>;


export type WithdrawSignInLinkMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'SignInLink' }
   };

export type FolderProblemQueryVariables = Exact<{ [key: string]: never; }>;


export type FolderProblemQuery = { packagesFolder: { problem: { code: string, message: string } | null } };

export type MendPackagesFolderMutationVariables = Exact<{ [key: string]: never; }>;


export type MendPackagesFolderMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'PackagesFolder' }
   };

export type ClaimPackagesFolderMutationVariables = Exact<{ [key: string]: never; }>;


export type ClaimPackagesFolderMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'PackagesFolder' }
   };

export type SignInMutationVariables = Exact<{
  code: string;
}>;


export type SignInMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'IssuedToken', secret: string }
   };

export type TryTokenQueryVariables = Exact<{ [key: string]: never; }>;


export type TryTokenQuery = { viewer: { name: string } | null };

export type InviteeQueryVariables = Exact<{
  code: string;
}>;


export type InviteeQuery = { viewer: { name: string, role: Role } | null, invitee: { name: string, role: Role } | null };

export type SignOutMutationVariables = Exact<{ [key: string]: never; }>;


export type SignOutMutation = { signOut:
    | { __typename: 'Failure' }
    | { __typename: 'Viewer' }
   | null };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { name: string, role: Role, permissions: Array<Permission> } | null };

export type StandingQueryVariables = Exact<{ [key: string]: never; }>;


export type StandingQuery = { liveSeason: { id: string, number: number | null, theme: string, nextWeekAt: string | null, settings: { paused: boolean, holdWeeks: boolean }, week: { number: number } | null, heldWeek: { number: number, clearedBy: string | null } | null } | null, drafts: { nodes: Array<{ id: string, theme: string, approval: { id: string, revision: number, status: ApprovalStatus, goLiveAt: string | null } | null }> } };

export type WaitingEditsQueryVariables = Exact<{ [key: string]: never; }>;


export type WaitingEditsQuery = { proposals: { nodes: Array<{ status: ProposalStatus }> } };

export type GenerateSeasonMutationVariables = Exact<{
  brief?: BriefInput | null | undefined;
  briefFile?: string | null | undefined;
}>;


export type GenerateSeasonMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type ForgingQueryVariables = Exact<{
  id: string;
}>;


export type ForgingQuery = { job: { id: string } | null, installation: { model: string | null } };

export type HomeQueryVariables = Exact<{ [key: string]: never; }>;


export type HomeQuery = { liveSeason: { id: string, tensionReport: { points: Array<{ week: number, tension: number, peak: number }> }, week: { number: number, newGoals: Array<{ id: string, name: string, goal: string }>, packages: Array<{ version: number, releasedAt: string, correction: { kind: CorrectionKind, toWeek: number | null, by: string | null } | null }>, latestPackage: { npcs: Array<{ id: string }>, chapters: Array<{ open: boolean }>, quests: Array<{ state: QuestState, inPackage: boolean }>, subplots: Array<{ id: string }>, feuds: Array<{ id: string, tension: number, tense: boolean, reason: string, source: { id: string, name: string }, target: { id: string, name: string } }>, story: { transitionNarrative: string } } | null } | null } | null };

export type OutlineSeasonMutationVariables = Exact<{
  brief?: BriefInput | null | undefined;
}>;


export type OutlineSeasonMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type AddBeatMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  fields: BeatInput;
}>;


export type AddBeatMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type BranchFragment = { id: string, code: string, text: string };

export type BeatFragment = { __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
      | { identity: string, label: string }
     | null }>, causes: Array<
    | { __typename: 'Beat', identity: string, label: string }
    | { __typename: 'Chapter', identity: string, label: string }
    | { __typename: 'DecisionOption', id: string, code: string, text: string }
    | { __typename: 'Quest', identity: string, label: string }
  > };

export type AddChapterMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  fields: ChapterInput;
}>;


export type AddChapterMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type AddDecisionMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  fields: DecisionInput;
}>;


export type AddDecisionMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type ReadAheadQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek: boolean;
  choose?: Array<string> | string | null | undefined;
}>;


export type ReadAheadQuery = { world:
    | { reading: Array<{ number: number, settled: Array<{ winner: { id: string } | null }>, chapters: Array<{ id: string, number: number, title: string, summary: string }>, beats: Array<{ id: string, kind: BeatKind, text: string, option: { text: string } | null, effects: Array<{ type: BeatEffectType, summary: string }> }>, quests: Array<{ key: string, title: string, journal: string, giver: { name: string } | null, lines: Array<{ key: string, trigger: Trigger, text: string }> }>, asked: Array<{ id: string, question: string, options: Array<{ id: string, code: string, text: string }> }> }> }
    | { reading: Array<{ number: number, settled: Array<{ winner: { id: string } | null }>, chapters: Array<{ id: string, number: number, title: string, summary: string }>, beats: Array<{ id: string, kind: BeatKind, text: string, option: { text: string } | null, effects: Array<{ type: BeatEffectType, summary: string }> }>, quests: Array<{ key: string, title: string, journal: string, giver: { name: string } | null, lines: Array<{ key: string, trigger: Trigger, text: string }> }>, asked: Array<{ id: string, question: string, options: Array<{ id: string, code: string, text: string }> }> }> }
    | { reading: Array<{ number: number, settled: Array<{ winner: { id: string } | null }>, chapters: Array<{ id: string, number: number, title: string, summary: string }>, beats: Array<{ id: string, kind: BeatKind, text: string, option: { text: string } | null, effects: Array<{ type: BeatEffectType, summary: string }> }>, quests: Array<{ key: string, title: string, journal: string, giver: { name: string } | null, lines: Array<{ key: string, trigger: Trigger, text: string }> }>, asked: Array<{ id: string, question: string, options: Array<{ id: string, code: string, text: string }> }> }> }
    | { reading: Array<{ number: number, settled: Array<{ winner: { id: string } | null }>, chapters: Array<{ id: string, number: number, title: string, summary: string }>, beats: Array<{ id: string, kind: BeatKind, text: string, option: { text: string } | null, effects: Array<{ type: BeatEffectType, summary: string }> }>, quests: Array<{ key: string, title: string, journal: string, giver: { name: string } | null, lines: Array<{ key: string, trigger: Trigger, text: string }> }>, asked: Array<{ id: string, question: string, options: Array<{ id: string, code: string, text: string }> }> }> }
   | null };

export type ConfirmStaleTextMutationVariables = Exact<{
  seasonId: string;
  madeFor: EditState;
  weekId?: string | null | undefined;
  texts?: Array<StaleTextInput> | StaleTextInput | null | undefined;
}>;


export type ConfirmStaleTextMutation = { result:
    | { __typename: 'Edited', proposal: { status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type RewriteStaleTextMutationVariables = Exact<{
  approvalId: string;
  items?: Array<string> | string | null | undefined;
}>;


export type RewriteStaleTextMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type RefreshWeekMutationVariables = Exact<{
  weekId: string;
}>;


export type RefreshWeekMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type OpenTalliesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type OpenTalliesSubscription = { openTallies: Array<{ decisionId: string, question: string, settlesInWeek: number, players: number, leaderId: string | null, options: Array<{ optionId: string, text: string, players: number }>, overruling: { createdBy: string, reason: string | null } | null }> };

export type OverruleDecisionMutationVariables = Exact<{
  optionId: string;
  reason: string;
}>;


export type OverruleDecisionMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Tally' }
   };

export type WithdrawOverrulingMutationVariables = Exact<{
  decisionId: string;
}>;


export type WithdrawOverrulingMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Tally' }
   };

export type TimelineQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek: boolean;
  week: number;
  npcId?: string | null | undefined;
  kinds?: Array<BeatKind> | BeatKind | null | undefined;
  before?: string | null | undefined;
}>;


export type TimelineQuery = { season: { timeline: { nodes: Array<{ __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, lines: Array<{ key: string, text: string, speaker: { name: string } }>, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }>, pageInfo: { hasPreviousPage: boolean, startCursor: string | null } } } | null, world:
    | { present?: Array<{ __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, lines: Array<{ key: string, text: string, speaker: { name: string } }>, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }>, coming: Array<{ __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }> }
    | { present?: Array<{ __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, lines: Array<{ key: string, text: string, speaker: { name: string } }>, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }>, coming: Array<{ __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }> }
    | { present?: Array<{ __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, lines: Array<{ key: string, text: string, speaker: { name: string } }>, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }>, coming: Array<{ __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }> }
    | { present?: Array<{ __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, lines: Array<{ key: string, text: string, speaker: { name: string } }>, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }>, coming: Array<{ __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }> }
   | null };

export type CoverageFragment = { locale: string, total: number, current: number, machine: number, stale: number, missing: number, shipping: number, coming: number, comingCurrent: number, listed: { locale: string, passedOnly: boolean, notes: string } | null };

export type StringRowFragment = { key: string, lineId: string, scene: string, speaker: string, context: string, source: string, maxLength: number, week: number | null, secret: boolean, status: TranslationStatus, translation: string | null, earlierSource: string | null, translatedBy: string | null, model: string | null, problem: string | null, proposed: string | null };

export type CoverageQueryVariables = Exact<{
  id: string;
  held: boolean;
}>;


export type CoverageQuery = { season: { localeCoverage?: Array<{ locale: string, total: number, current: number, machine: number, stale: number, missing: number, shipping: number, coming: number, comingCurrent: number, listed: { locale: string, passedOnly: boolean, notes: string } | null }>, heldWeek?: { localeCoverage: Array<{ locale: string, total: number, current: number, machine: number, stale: number, missing: number, shipping: number, coming: number, comingCurrent: number, listed: { locale: string, passedOnly: boolean, notes: string } | null }> } | null } | null };

export type StringRowsQueryVariables = Exact<{
  id: string;
  held: boolean;
  locale: string;
}>;


export type StringRowsQuery = { season: { strings?: { rows: Array<{ key: string, lineId: string, scene: string, speaker: string, context: string, source: string, maxLength: number, week: number | null, secret: boolean, status: TranslationStatus, translation: string | null, earlierSource: string | null, translatedBy: string | null, model: string | null, problem: string | null, proposed: string | null }> }, heldWeek?: { strings: { rows: Array<{ key: string, lineId: string, scene: string, speaker: string, context: string, source: string, maxLength: number, week: number | null, secret: boolean, status: TranslationStatus, translation: string | null, earlierSource: string | null, translatedBy: string | null, model: string | null, problem: string | null, proposed: string | null }> } } | null } | null };

export type TranslationModelsQueryVariables = Exact<{ [key: string]: never; }>;


export type TranslationModelsQuery = { installation: { translationModel: string | null, judgeModel: string | null } };

export type StringFileFragment = { csv?: string, xliff?: string, po?: string };

export type ExportStringsQueryVariables = Exact<{
  id: string;
  held: boolean;
  locale: string;
  status?: Array<TranslationStatus> | TranslationStatus | null | undefined;
  secrets?: boolean | null | undefined;
  csv: boolean;
  xliff: boolean;
  po: boolean;
}>;


export type ExportStringsQuery = { season: { strings?: { csv?: string, xliff?: string, po?: string }, heldWeek?: { strings: { csv?: string, xliff?: string, po?: string } } | null } | null };

export type ImportTranslationsMutationVariables = Exact<{
  seasonId: string;
  locale: string;
  file: FileInput;
}>;


export type ImportTranslationsMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'TranslationImport', imported: number, blank: number, problems: Array<{ row: number, message: string }> }
   };

export type ListLocalesMutationVariables = Exact<{
  seasonId: string;
  locales: Array<ListedLocaleInput> | ListedLocaleInput;
}>;


export type ListLocalesMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Season' }
   };

export type TranslateSeasonMutationVariables = Exact<{
  seasonId: string;
}>;


export type TranslateSeasonMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

type RecordingFile_Approval_Fragment = { recordingScript: { withheld: number, xlsx?: string, html?: string } };

type RecordingFile_Package_Fragment = { recordingScript: { withheld: number, xlsx?: string, html?: string } };

type RecordingFile_Season_Fragment = { recordingScript: { withheld: number, xlsx?: string, html?: string } };

type RecordingFile_Week_Fragment = { recordingScript: { withheld: number, xlsx?: string, html?: string } };

export type RecordingFileFragment =
  | RecordingFile_Approval_Fragment
  | RecordingFile_Package_Fragment
  | RecordingFile_Season_Fragment
  | RecordingFile_Week_Fragment
;

export type ExportRecordingQueryVariables = Exact<{
  id: string;
  held: boolean;
  workbook: boolean;
  by: ScriptOrder;
  since?: number | null | undefined;
  onlyChanges?: boolean | null | undefined;
  ahead?: boolean | null | undefined;
  secrets?: boolean | null | undefined;
}>;


export type ExportRecordingQuery = { season: { heldWeek?: { recordingScript: { withheld: number, xlsx?: string, html?: string } } | null } & { recordingScript?: { withheld: number, xlsx?: string, html?: string } } | null };

export type EditTranslationsMutationVariables = Exact<{
  seasonId: string;
  locale: string;
  translations: Array<TranslationInput> | TranslationInput;
}>;


export type EditTranslationsMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'TranslationImport', problems: Array<{ message: string }> }
   };

export type PassTranslationsMutationVariables = Exact<{
  seasonId: string;
  locale: string;
  translations: Array<TranslationInput> | TranslationInput;
}>;


export type PassTranslationsMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'TranslationImport', problems: Array<{ message: string }> }
   };

export type ChangesFragment = { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> };

export type FollowJobSubscriptionVariables = Exact<{
  id: string;
}>;


export type FollowJobSubscription = { jobProgress: { id: string, status: JobStatus, createdBy: string, finishedAt: string | null, result: unknown, outline: string | null, failure: { code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null } | null, progress: { message: string, done: number | null, total: number | null } | null, modelUsage: { total: { calls: number, inputTokens: number, outputTokens: number, cost: number | null } } } };

export type PassageFragment = { id: string, heading: string, text: string, sourceName: string, secret: boolean, secretBecause: string | null, current: boolean };

export type CancelJobMutationVariables = Exact<{
  id: string;
}>;


export type CancelJobMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job' }
   };

export type CorrectedFragment = { version: number, releasedAt: string, correction: { kind: CorrectionKind, toWeek: number | null, by: string | null } | null };

export type CorrectionsQueryVariables = Exact<{
  number: number;
}>;


export type CorrectionsQuery = { liveSeason: { week: { packages: Array<{ name: string, version: number, releasedAt: string, correction: { kind: CorrectionKind, toWeek: number | null, by: string | null, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> } } | null }> } | null } | null };

export type DirectionsQueryVariables = Exact<{ [key: string]: never; }>;


export type DirectionsQuery = { liveSeason: { directions: Array<{ week: number, force: boolean, status: DirectionStatus | null, note: string | null, createdBy: string, npc: { id: string, name: string } | null }> } | null };

export type DirectNpcMutationVariables = Exact<{
  npcId: string;
  to: DirectionKind;
  note?: string | null | undefined;
  week: number;
}>;


export type DirectNpcMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Season' }
   };

type ReleasePreview_PackageEffect_Fragment = { basis: string, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, kind: ProposalKind, createdBy: string }>, leftOut: Array<{ id: string, kind: ProposalKind, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string, createdBy: string } }> };

type ReleasePreview_RollbackEffect_Fragment = { basis: string, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, kind: ProposalKind, createdBy: string }>, leftOut: Array<{ id: string, kind: ProposalKind, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string, createdBy: string } }> };

type ReleasePreview_RunEffect_Fragment = { basis: string, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, kind: ProposalKind, createdBy: string }>, leftOut: Array<{ id: string, kind: ProposalKind, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string, createdBy: string } }> };

export type ReleasePreviewFragment =
  | ReleasePreview_PackageEffect_Fragment
  | ReleasePreview_RollbackEffect_Fragment
  | ReleasePreview_RunEffect_Fragment
;

export type RunEffectQueryVariables = Exact<{
  stage: boolean;
}>;


export type RunEffectQuery = { effect: { week: number, holds: boolean, opens: Array<string>, tells: Array<string>, basis: string, settles: Array<{ decisionId: string, question: string, leaderId: string | null, options: Array<{ optionId: string, text: string }> }>, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, kind: ProposalKind, createdBy: string }>, leftOut: Array<{ id: string, kind: ProposalKind, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string, createdBy: string } }> } };

export type ReleaseEffectQueryVariables = Exact<{
  weekId: string;
}>;


export type ReleaseEffectQuery = { effect: { staleTexts: Array<string>, basis: string, overturned: Array<{ question: string, winner: string }>, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, kind: ProposalKind, createdBy: string }>, leftOut: Array<{ id: string, kind: ProposalKind, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string, createdBy: string } }> } };

export type PublishEffectQueryVariables = Exact<{ [key: string]: never; }>;


export type PublishEffectQuery = { effect: { week: number, changedFiles: Array<string>, staleTexts: Array<string>, basis: string, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, kind: ProposalKind, createdBy: string }>, leftOut: Array<{ id: string, kind: ProposalKind, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string, createdBy: string } }> } };

export type RollbackEffectQueryVariables = Exact<{
  toWeek: number;
}>;


export type RollbackEffectQuery = { effect: { retracts: Array<string>, staleTexts: Array<string>, basis: string, discards: { number: number } | null, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, kind: ProposalKind, createdBy: string }>, leftOut: Array<{ id: string, kind: ProposalKind, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string, createdBy: string } }> } };

type Gist_Beat_Fragment = { __typename: 'Beat', identity: string, label: string };

type Gist_Chapter_Fragment = { __typename: 'Chapter', identity: string, label: string };

type Gist_Conversation_Fragment = { __typename: 'Conversation', identity: string, label: string };

type Gist_Decision_Fragment = { __typename: 'Decision', identity: string, label: string };

type Gist_Fact_Fragment = { __typename: 'Fact', identity: string, label: string };

type Gist_Item_Fragment = { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null };

type Gist_Line_Fragment = { __typename: 'Line', identity: string, label: string, speaker: { name: string } };

type Gist_Location_Fragment = { __typename: 'Location', identity: string, label: string };

type Gist_Lock_Fragment = { __typename: 'Lock', identity: string, label: string };

type Gist_Npc_Fragment = { __typename: 'Npc', goal: string, identity: string, label: string };

type Gist_Quest_Fragment = { __typename: 'Quest', journal: string, identity: string, label: string };

type Gist_Relationship_Fragment = { __typename: 'Relationship', reason: string, identity: string, label: string };

type Gist_Remark_Fragment = { __typename: 'Remark', identity: string, label: string };

type Gist_Story_Fragment = { __typename: 'Story', identity: string, label: string };

type Gist_Subplot_Fragment = { __typename: 'Subplot', summary: string, identity: string, label: string };

type Gist_Vassal_Fragment = { __typename: 'Vassal', identity: string, label: string };

export type GistFragment =
  | Gist_Beat_Fragment
  | Gist_Chapter_Fragment
  | Gist_Conversation_Fragment
  | Gist_Decision_Fragment
  | Gist_Fact_Fragment
  | Gist_Item_Fragment
  | Gist_Line_Fragment
  | Gist_Location_Fragment
  | Gist_Lock_Fragment
  | Gist_Npc_Fragment
  | Gist_Quest_Fragment
  | Gist_Relationship_Fragment
  | Gist_Remark_Fragment
  | Gist_Story_Fragment
  | Gist_Subplot_Fragment
  | Gist_Vassal_Fragment
;

export type WeekMutationFragment = { id: string, pass: string, status: MutationStatus, attempt: number, reviewedBy: string | null, proposal: unknown, ending: string | null, keptBecause: string | null, before:
    | { __typename: 'Beat', identity: string, label: string }
    | { __typename: 'Chapter', identity: string, label: string }
    | { __typename: 'Conversation', identity: string, label: string }
    | { __typename: 'Decision', identity: string, label: string }
    | { __typename: 'Fact', identity: string, label: string }
    | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
    | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
    | { __typename: 'Location', identity: string, label: string }
    | { __typename: 'Lock', identity: string, label: string }
    | { __typename: 'Npc', goal: string, identity: string, label: string }
    | { __typename: 'Quest', journal: string, identity: string, label: string }
    | { __typename: 'Relationship', reason: string, identity: string, label: string }
    | { __typename: 'Remark', identity: string, label: string }
    | { __typename: 'Story', identity: string, label: string }
    | { __typename: 'Subplot', summary: string, identity: string, label: string }
    | { __typename: 'Vassal', identity: string, label: string }
   | null, after:
    | { __typename: 'Beat', identity: string, label: string }
    | { __typename: 'Chapter', identity: string, label: string }
    | { __typename: 'Conversation', identity: string, label: string }
    | { __typename: 'Decision', identity: string, label: string }
    | { __typename: 'Fact', identity: string, label: string }
    | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
    | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
    | { __typename: 'Location', identity: string, label: string }
    | { __typename: 'Lock', identity: string, label: string }
    | { __typename: 'Npc', goal: string, identity: string, label: string }
    | { __typename: 'Quest', journal: string, identity: string, label: string }
    | { __typename: 'Relationship', reason: string, identity: string, label: string }
    | { __typename: 'Remark', identity: string, label: string }
    | { __typename: 'Story', identity: string, label: string }
    | { __typename: 'Subplot', summary: string, identity: string, label: string }
    | { __typename: 'Vassal', identity: string, label: string }
   | null, built:
    | { __typename: 'Beat', identity: string, label: string }
    | { __typename: 'Chapter', identity: string, label: string }
    | { __typename: 'Conversation', identity: string, label: string }
    | { __typename: 'Decision', identity: string, label: string }
    | { __typename: 'Fact', identity: string, label: string }
    | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
    | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
    | { __typename: 'Location', identity: string, label: string }
    | { __typename: 'Lock', identity: string, label: string }
    | { __typename: 'Npc', goal: string, identity: string, label: string }
    | { __typename: 'Quest', journal: string, identity: string, label: string }
    | { __typename: 'Relationship', reason: string, identity: string, label: string }
    | { __typename: 'Remark', identity: string, label: string }
    | { __typename: 'Story', identity: string, label: string }
    | { __typename: 'Subplot', summary: string, identity: string, label: string }
    | { __typename: 'Vassal', identity: string, label: string }
   | null, violations: Array<{ code: string, field: string | null, message: string }> };

export type AcceptMutationMutationVariables = Exact<{
  id: string;
}>;


export type AcceptMutationMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'WeekMutation' }
   };

export type DropMutationMutationVariables = Exact<{
  id: string;
}>;


export type DropMutationMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type PreviewWeeksMutationVariables = Exact<{
  seasonId: string;
  weeks: number;
  players: number;
  crowd: number;
}>;


export type PreviewWeeksMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type PreviewQueryVariables = Exact<{
  id: string;
}>;


export type PreviewQuery = { job: { preview: { newLines: number, linesWithOldSentence: number, longestWaits: Array<{ name: string, weeks: number }>, weeks: Array<{ week: number, transitionNarrative: string, npcRate: number, lineRate: number, refused: number, beats: Array<string>, changed: Array<{ name: string, goal: string }>, tension: { week: number, tension: number, peak: number } | null, decisions: Array<{ question: string, options: Array<{ optionId: string, text: string, players: number | null, won: boolean }> }> }> } | null } | null };

export type RunningQueryVariables = Exact<{ [key: string]: never; }>;


export type RunningQuery = { running: { nodes: Array<{ id: string, kind: string }> }, queued: { nodes: Array<{ id: string, kind: string }> } };

export type UndoneQueryVariables = Exact<{ [key: string]: never; }>;


export type UndoneQuery = { liveSeason: { undoneWeeks: Array<{ number: number, undoneBy: { week: number, correction: { toWeek: number | null, by: string | null } | null } | null }> } | null };

export type WeekChangesQueryVariables = Exact<{
  number: number;
}>;


export type WeekChangesQuery = { liveSeason: { id: string, week: { status: WeekStatus, diff: { changes: Array<{ identity: string, type: string, label: string, kind: ChangeKind, script: string | null, conversationKey: string | null, conversationLabel: string | null, fields: Array<{ field: string, before: string, after: string }> }> }, accepted: { nodes: Array<{ id: string, pass: string, status: MutationStatus, attempt: number, reviewedBy: string | null, proposal: unknown, ending: string | null, keptBecause: string | null, before:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, after:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, built:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, violations: Array<{ code: string, field: string | null, message: string }> }> }, refused: { nodes: Array<{ id: string, pass: string, status: MutationStatus, attempt: number, reviewedBy: string | null, proposal: unknown, ending: string | null, keptBecause: string | null, before:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, after:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, built:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, violations: Array<{ code: string, field: string | null, message: string }> }> }, repaired: { nodes: Array<{ id: string, pass: string, status: MutationStatus, attempt: number, reviewedBy: string | null, proposal: unknown, ending: string | null, keptBecause: string | null, before:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, after:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, built:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, violations: Array<{ code: string, field: string | null, message: string }> }> }, dropped: { nodes: Array<{ id: string, pass: string, status: MutationStatus, attempt: number, reviewedBy: string | null, proposal: unknown, ending: string | null, keptBecause: string | null, before:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, after:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, built:
            | { __typename: 'Beat', identity: string, label: string }
            | { __typename: 'Chapter', identity: string, label: string }
            | { __typename: 'Conversation', identity: string, label: string }
            | { __typename: 'Decision', identity: string, label: string }
            | { __typename: 'Fact', identity: string, label: string }
            | { __typename: 'Item', identity: string, label: string, holder: { name: string } | null, location: { name: string } | null }
            | { __typename: 'Line', identity: string, label: string, speaker: { name: string } }
            | { __typename: 'Location', identity: string, label: string }
            | { __typename: 'Lock', identity: string, label: string }
            | { __typename: 'Npc', goal: string, identity: string, label: string }
            | { __typename: 'Quest', journal: string, identity: string, label: string }
            | { __typename: 'Relationship', reason: string, identity: string, label: string }
            | { __typename: 'Remark', identity: string, label: string }
            | { __typename: 'Story', identity: string, label: string }
            | { __typename: 'Subplot', summary: string, identity: string, label: string }
            | { __typename: 'Vassal', identity: string, label: string }
           | null, violations: Array<{ code: string, field: string | null, message: string }> }> } } | null } | null };

export type WeekRowFragment = { id: string, number: number, status: WeekStatus, publishedAt: string | null, clearedBy: string | null, story: { transitionNarrative: string }, latestPackage: { story: { transitionNarrative: string } } | null, packages: Array<{ version: number, releasedAt: string, correction: { kind: CorrectionKind, toWeek: number | null, by: string | null } | null }> };

export type WeekQueryVariables = Exact<{
  number: number;
}>;


export type WeekQuery = { liveSeason: { week: { status: WeekStatus, publishedAt: string | null, clearedBy: string | null, story: { transitionNarrative: string }, newBeats: Array<{ __typename: 'Beat', identity: string, version: string, kind: BeatKind, week: number, text: string, private: boolean, happened: boolean, chapter: { id: string } | null, option: { id: string, code: string, text: string } | null, dependsOn: Array<{ id: string, code: string, text: string }>, npcs: Array<{ id: string, name: string }>, knownBy: Array<{ id: string, name: string }> | null, location: { id: string, name: string } | null, effects: Array<{ type: BeatEffectType, summary: string, questKey: string | null, text: string | null, mood: string | null, tension: number | null, npc: { id: string } | null, target:
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
            | { identity: string, label: string }
           | null }>, causes: Array<
          | { __typename: 'Beat', identity: string, label: string }
          | { __typename: 'Chapter', identity: string, label: string }
          | { __typename: 'DecisionOption', id: string, code: string, text: string }
          | { __typename: 'Quest', identity: string, label: string }
        > }>, latestPackage: { story: { transitionNarrative: string, revelations: Array<{ week: number, text: string }> } } | null, selections: Array<{ chosen: boolean, outcome: MutationStatus | null, reason: string, rank: number, score: number, tension: number, usage: number, relevance: number, instability: number, npc: { id: string, name: string } | null, pressure: Array<{ name: string, value: number }> }>, packages: Array<{ name: string, version: number, releasedAt: string, manifestUrl: string, withdrawnAt: string | null, exportProblem: string | null, files: Array<{ name: string, bytes: number }> }> } | null } | null };

export type RollBackMutationVariables = Exact<{
  toWeek: number;
  basis: string;
}>;


export type RollBackMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Package', version: number, week: number }
   };

export type WeeksQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type WeeksQuery = { liveSeason: { npcs: Array<{ id: string, name: string, departing: boolean }>, weeks: { nodes: Array<{ id: string, number: number, status: WeekStatus, publishedAt: string | null, clearedBy: string | null, story: { transitionNarrative: string }, latestPackage: { story: { transitionNarrative: string } } | null, packages: Array<{ version: number, releasedAt: string, correction: { kind: CorrectionKind, toWeek: number | null, by: string | null } | null }> }>, pageInfo: { endCursor: string | null, hasNextPage: boolean } } } | null };

export type RunWeekMutationVariables = Exact<{
  basis: string;
}>;


export type RunWeekMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type StageWeekMutationVariables = Exact<{
  basis: string;
}>;


export type StageWeekMutation = { result:
    | { __typename: 'Failure', code: string, message: string, parts: Array<{ text: string, subject: { kind: SubjectKind, label: string | null, id: string } | null }>, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type NpcQueryVariables = Exact<{
  id: string;
}>;


export type NpcQuery = { package: { season: { id: string, number: number | null }, npc: { id: string, name: string, role: string, faction: string | null, culture: string, personality: string, voice: string, aim: string, mood: string, mutationLevel: MutationLevel, departing: boolean, location: { id: string, name: string }, hidden: { goal: string | null, faction: string | null } | null, holds: Array<{ name: string, inPackage: boolean }>, tensionHistory: Array<{ week: number, tension: number, peak: number }>, goalHistory: Array<{ season: number, week: number, goal: string, mood: string }>, relationships: Array<{ id: string, tension: number, tense: boolean, reason: string, source: { id: string, name: string }, target: { id: string, name: string } }>, incomingRelationships: Array<{ id: string, tension: number, tense: boolean, reason: string, source: { id: string, name: string }, target: { id: string, name: string } }>, lines: Array<{ key: string, text: string, kind: LineKind, trigger: Trigger, inPackage: boolean, quest: { key: string } | null }>, behaviorTree: Array<{ type: string, name: string, children: Array<number>, targets: Array<
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
          | { label: string }
        > }>, selections: Array<{ chosen: boolean, outcome: MutationStatus | null, reason: string, rank: number, score: number, tension: number, usage: number, relevance: number, instability: number, week: { number: number }, pressure: Array<{ name: string, value: number }> }> } | null } | null };

export type ScoreFragment = { chosen: boolean, outcome: MutationStatus | null, reason: string, rank: number, score: number, tension: number, usage: number, relevance: number, instability: number, pressure: Array<{ name: string, value: number }> };

export type FeelingFragment = { trust: number, rivalry: number, resentment: number, id: string, tension: number, tense: boolean, reason: string, tensionHistory: Array<{ week: number, tension: number, moves: Array<{ by: number, beat: { id: string, week: number, text: string } | null }> }>, reasonHistory: Array<{ week: number, reason: string, tension: number }>, source: { id: string, name: string }, target: { id: string, name: string } };

export type TieQueryVariables = Exact<{
  id: string;
}>;


export type TieQuery = { package: { entity:
      | { __typename: 'Beat' }
      | { __typename: 'Chapter' }
      | { __typename: 'Conversation' }
      | { __typename: 'Decision' }
      | { __typename: 'Fact' }
      | { __typename: 'Item' }
      | { __typename: 'Line' }
      | { __typename: 'Location' }
      | { __typename: 'Lock' }
      | { __typename: 'Npc' }
      | { __typename: 'Quest' }
      | { __typename: 'Relationship', trust: number, rivalry: number, resentment: number, id: string, tension: number, tense: boolean, reason: string, reverse: { trust: number, rivalry: number, resentment: number, id: string, tension: number, tense: boolean, reason: string, tensionHistory: Array<{ week: number, tension: number, moves: Array<{ by: number, beat: { id: string, week: number, text: string } | null }> }>, reasonHistory: Array<{ week: number, reason: string, tension: number }>, source: { id: string, name: string }, target: { id: string, name: string } } | null, source: { id: string, name: string, subplots: Array<{ id: string, title: string, summary: string, npcs: Array<{ id: string }> }> }, tensionHistory: Array<{ week: number, tension: number, moves: Array<{ by: number, beat: { id: string, week: number, text: string } | null }> }>, reasonHistory: Array<{ week: number, reason: string, tension: number }>, target: { id: string, name: string } }
      | { __typename: 'Remark' }
      | { __typename: 'Story' }
      | { __typename: 'Subplot' }
      | { __typename: 'Vassal' }
     | null } | null };

export type TieRowFragment = { id: string, tension: number, tense: boolean, reason: string, source: { id: string, name: string }, target: { id: string, name: string } };

export type TiesQueryVariables = Exact<{
  week: number;
}>;


export type TiesQuery = { liveSeason: { week: { newGoals: Array<{ id: string }>, latestPackage: { npcs: Array<{ id: string, name: string, role: string, faction: string | null, location: { id: string, name: string } }>, relationships: Array<{ id: string, tension: number, tense: boolean, reason: string, source: { id: string, name: string }, target: { id: string, name: string } }> } | null } | null } | null };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const ProblemFragmentDoc = new TypedDocumentString(`
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
    `, {"fragmentName":"Problem"}) as unknown as TypedDocumentString<ProblemFragment, unknown>;
export const TopicFragmentDoc = new TypedDocumentString(`
    fragment Topic on StoryTopic {
  matter
  truthKey
  about {
    identity
    label
  }
}
    `, {"fragmentName":"Topic"}) as unknown as TypedDocumentString<TopicFragment, unknown>;
export const FeelingsFragmentDoc = new TypedDocumentString(`
    fragment Feelings on Emotion {
  hope
  fear
  joy
  distress
}
    `, {"fragmentName":"Feelings"}) as unknown as TypedDocumentString<FeelingsFragment, unknown>;
export const GlossaryRowFragmentDoc = new TypedDocumentString(`
    fragment GlossaryRow on GlossaryEntry {
  name
  kind
  aliases
  role
  living
  doubt
  usable
  secret
  excluded
  corrected
}
    `, {"fragmentName":"GlossaryRow"}) as unknown as TypedDocumentString<GlossaryRowFragment, unknown>;
export const PassageFragmentDoc = new TypedDocumentString(`
    fragment Passage on LorePassage {
  id
  heading
  text
  sourceName
  secret
  secretBecause
  current
}
    `, {"fragmentName":"Passage"}) as unknown as TypedDocumentString<PassageFragment, unknown>;
export const GlossarySheetFragmentDoc = new TypedDocumentString(`
    fragment GlossarySheet on GlossaryEntry {
  ...GlossaryRow
  summary
  mentions
  sheet {
    trait
    value
    by
    hidden
    passage {
      ...Passage
    }
  }
}
    fragment GlossaryRow on GlossaryEntry {
  name
  kind
  aliases
  role
  living
  doubt
  usable
  secret
  excluded
  corrected
}
fragment Passage on LorePassage {
  id
  heading
  text
  sourceName
  secret
  secretBecause
  current
}`, {"fragmentName":"GlossarySheet"}) as unknown as TypedDocumentString<GlossarySheetFragment, unknown>;
export const ExamFragmentDoc = new TypedDocumentString(`
    fragment Exam on JudgeExam {
  passed
  caught
  badLines
  falseRefusals
  goodLines
  satAt
  acceptedBy
  acceptedBecause
}
    `, {"fragmentName":"Exam"}) as unknown as TypedDocumentString<ExamFragment, unknown>;
export const GroundsFragmentDoc = new TypedDocumentString(`
    fragment Grounds on Statement {
  kind
  source
  text
}
    `, {"fragmentName":"Grounds"}) as unknown as TypedDocumentString<GroundsFragment, unknown>;
export const FindingFragmentDoc = new TypedDocumentString(`
    fragment Finding on JudgeFinding {
  id
  text
  mayOverrule
  statement {
    ...Grounds
  }
}
    fragment Grounds on Statement {
  kind
  source
  text
}`, {"fragmentName":"Finding"}) as unknown as TypedDocumentString<FindingFragment, unknown>;
export const CanonOutcomeFragmentDoc = new TypedDocumentString(`
    fragment CanonOutcome on CanonChange {
  added {
    id
  }
  unchanged
  contradictedLines {
    current
  }
}
    `, {"fragmentName":"CanonOutcome"}) as unknown as TypedDocumentString<CanonOutcomeFragment, unknown>;
export const ImportedFileFragmentDoc = new TypedDocumentString(`
    fragment ImportedFile on ImportedLoreFile {
  name
  outcome
  movedFrom
  problem
  doubt
  leftOut {
    kind
    count
    example
  }
}
    `, {"fragmentName":"ImportedFile"}) as unknown as TypedDocumentString<ImportedFileFragment, unknown>;
export const SecretLoreUseFragmentDoc = new TypedDocumentString(`
    fragment SecretLoreUse on SecretLoreUse {
  live
  label
  field
  text
  reason
}
    `, {"fragmentName":"SecretLoreUse"}) as unknown as TypedDocumentString<SecretLoreUseFragment, unknown>;
export const LorePreviewFragmentDoc = new TypedDocumentString(`
    fragment LorePreview on LorePreview {
  id: previewId
  removed
  kept
  hiddenNames
  uncoveredNames
  namesStillTold
  truthsSetAside
  files {
    ...ImportedFile
  }
  madeSecret {
    sourceName
    heading
    because
  }
  madePublic {
    sourceName
    heading
    because
  }
  hiddenPassages {
    heading
    text
  }
  uncoveredPassages {
    heading
    text
  }
  uses {
    ...SecretLoreUse
  }
}
    fragment ImportedFile on ImportedLoreFile {
  name
  outcome
  movedFrom
  problem
  doubt
  leftOut {
    kind
    count
    example
  }
}
fragment SecretLoreUse on SecretLoreUse {
  live
  label
  field
  text
  reason
}`, {"fragmentName":"LorePreview"}) as unknown as TypedDocumentString<LorePreviewFragment, unknown>;
export const MarksFragmentDoc = new TypedDocumentString(`
    fragment Marks on Entity {
  __typename
  identity
  version
  read
  lockedFields
  comments {
    id
    resolvedBy
  }
}
    `, {"fragmentName":"Marks"}) as unknown as TypedDocumentString<MarksFragment, unknown>;
export const SavedFragmentDoc = new TypedDocumentString(`
    fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}
    `, {"fragmentName":"Saved"}) as unknown as TypedDocumentString<SavedFragment, unknown>;
export const StoredFragmentDoc = new TypedDocumentString(`
    fragment Stored on Marked {
  entity {
    version
    read
    lockedFields
  }
}
    `, {"fragmentName":"Stored"}) as unknown as TypedDocumentString<StoredFragment, unknown>;
export const RevisionFragmentDoc = new TypedDocumentString(`
    fragment Revision on Approval {
  id
  revision
  status
  notes
  answers
  createdBy
  createdAt
  decidedBy
  decidedAt
  goLiveAt
}
    `, {"fragmentName":"Revision"}) as unknown as TypedDocumentString<RevisionFragment, unknown>;
export const CancelledFragmentDoc = new TypedDocumentString(`
    fragment Cancelled on CancelledApproval {
  id
  approvedBy
  goLiveAt
  cause
  cancelledBy
  cancelledAt
  reason
  approval {
    revision
  }
}
    `, {"fragmentName":"Cancelled"}) as unknown as TypedDocumentString<CancelledFragment, unknown>;
export const StuckFragmentDoc = new TypedDocumentString(`
    fragment Stuck on SoftLock {
  id
  questTitle
  summary
  steps
  shipped
  acceptedBy
  acceptedAt
  reason
}
    `, {"fragmentName":"Stuck"}) as unknown as TypedDocumentString<StuckFragment, unknown>;
export const BranchFragmentDoc = new TypedDocumentString(`
    fragment Branch on DecisionOption {
  id
  code
  text
}
    `, {"fragmentName":"Branch"}) as unknown as TypedDocumentString<BranchFragment, unknown>;
export const BeatFragmentDoc = new TypedDocumentString(`
    fragment Beat on Beat {
  __typename
  identity
  version
  kind
  week
  text
  private
  happened
  chapter {
    id
  }
  option {
    ...Branch
  }
  dependsOn {
    ...Branch
  }
  npcs {
    id
    name
  }
  knownBy {
    id
    name
  }
  location {
    id
    name
  }
  effects {
    type
    summary
    npc {
      id
    }
    target {
      identity
      label
    }
    questKey
    text
    mood
    tension
  }
  causes {
    __typename
    ... on Entity {
      identity
      label
    }
    ... on DecisionOption {
      ...Branch
    }
  }
}
    fragment Branch on DecisionOption {
  id
  code
  text
}`, {"fragmentName":"Beat"}) as unknown as TypedDocumentString<BeatFragment, unknown>;
export const CoverageFragmentDoc = new TypedDocumentString(`
    fragment Coverage on LocaleCoverage {
  locale
  listed {
    locale
    passedOnly
    notes
  }
  total
  current
  machine
  stale
  missing
  shipping
  coming
  comingCurrent
}
    `, {"fragmentName":"Coverage"}) as unknown as TypedDocumentString<CoverageFragment, unknown>;
export const StringRowFragmentDoc = new TypedDocumentString(`
    fragment StringRow on StringRow {
  key
  lineId
  scene
  speaker
  context
  source
  maxLength
  week
  secret
  status
  translation
  earlierSource
  translatedBy
  model
  problem
  proposed
}
    `, {"fragmentName":"StringRow"}) as unknown as TypedDocumentString<StringRowFragment, unknown>;
export const StringFileFragmentDoc = new TypedDocumentString(`
    fragment StringFile on StringTable {
  csv @include(if: $csv)
  xliff @include(if: $xliff)
  po @include(if: $po)
}
    `, {"fragmentName":"StringFile"}) as unknown as TypedDocumentString<StringFileFragment, unknown>;
export const RecordingFileFragmentDoc = new TypedDocumentString(`
    fragment RecordingFile on World {
  recordingScript(
    since: $since
    onlyChanges: $onlyChanges
    ahead: $ahead
    secrets: $secrets
  ) {
    withheld
    xlsx @include(if: $workbook)
    html(by: $by) @skip(if: $workbook)
  }
}
    `, {"fragmentName":"RecordingFile"}) as unknown as TypedDocumentString<RecordingFileFragment, unknown>;
export const ChangesFragmentDoc = new TypedDocumentString(`
    fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}
    `, {"fragmentName":"Changes"}) as unknown as TypedDocumentString<ChangesFragment, unknown>;
export const ReleasePreviewFragmentDoc = new TypedDocumentString(`
    fragment ReleasePreview on ReleasePreview {
  basis
  diff {
    ...Changes
  }
  passed {
    id
    kind
    createdBy
  }
  leftOut {
    id
    kind
    createdBy
  }
  overtaken {
    proposal {
      id
      createdBy
    }
    reason
  }
}
    fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}`, {"fragmentName":"ReleasePreview"}) as unknown as TypedDocumentString<ReleasePreviewFragment, unknown>;
export const GistFragmentDoc = new TypedDocumentString(`
    fragment Gist on Entity {
  __typename
  identity
  label
  ... on Line {
    speaker {
      name
    }
  }
  ... on Item {
    holder {
      name
    }
    location {
      name
    }
  }
  ... on Npc {
    goal
  }
  ... on Subplot {
    summary
  }
  ... on Relationship {
    reason
  }
  ... on Quest {
    journal
  }
}
    `, {"fragmentName":"Gist"}) as unknown as TypedDocumentString<GistFragment, unknown>;
export const WeekMutationFragmentDoc = new TypedDocumentString(`
    fragment WeekMutation on WeekMutation {
  id
  pass
  status
  attempt
  reviewedBy
  proposal
  ending
  keptBecause
  before {
    ...Gist
  }
  after {
    ...Gist
  }
  built {
    ...Gist
  }
  violations {
    code
    field
    message
  }
}
    fragment Gist on Entity {
  __typename
  identity
  label
  ... on Line {
    speaker {
      name
    }
  }
  ... on Item {
    holder {
      name
    }
    location {
      name
    }
  }
  ... on Npc {
    goal
  }
  ... on Subplot {
    summary
  }
  ... on Relationship {
    reason
  }
  ... on Quest {
    journal
  }
}`, {"fragmentName":"WeekMutation"}) as unknown as TypedDocumentString<WeekMutationFragment, unknown>;
export const CorrectedFragmentDoc = new TypedDocumentString(`
    fragment Corrected on Package {
  version
  releasedAt
  correction {
    kind
    toWeek
    by
  }
}
    `, {"fragmentName":"Corrected"}) as unknown as TypedDocumentString<CorrectedFragment, unknown>;
export const WeekRowFragmentDoc = new TypedDocumentString(`
    fragment WeekRow on Week {
  id
  number
  status
  publishedAt
  clearedBy
  story {
    transitionNarrative
  }
  latestPackage {
    story {
      transitionNarrative
    }
  }
  packages {
    ...Corrected
  }
}
    fragment Corrected on Package {
  version
  releasedAt
  correction {
    kind
    toWeek
    by
  }
}`, {"fragmentName":"WeekRow"}) as unknown as TypedDocumentString<WeekRowFragment, unknown>;
export const ScoreFragmentDoc = new TypedDocumentString(`
    fragment Score on Selection {
  chosen
  outcome
  reason
  rank
  score
  tension
  usage
  relevance
  instability
  pressure {
    name
    value
  }
}
    `, {"fragmentName":"Score"}) as unknown as TypedDocumentString<ScoreFragment, unknown>;
export const TieRowFragmentDoc = new TypedDocumentString(`
    fragment TieRow on Relationship {
  id
  tension
  tense
  reason
  source {
    id
    name
  }
  target {
    id
    name
  }
}
    `, {"fragmentName":"TieRow"}) as unknown as TypedDocumentString<TieRowFragment, unknown>;
export const FeelingFragmentDoc = new TypedDocumentString(`
    fragment Feeling on Relationship {
  ...TieRow
  trust
  rivalry
  resentment
  tensionHistory {
    week
    tension
    moves {
      by
      beat {
        id
        week
        text
      }
    }
  }
  reasonHistory {
    week
    reason
    tension
  }
}
    fragment TieRow on Relationship {
  id
  tension
  tense
  reason
  source {
    id
    name
  }
  target {
    id
    name
  }
}`, {"fragmentName":"Feeling"}) as unknown as TypedDocumentString<FeelingFragment, unknown>;
export const PlayedSeasonsDocument = new TypedDocumentString(`
    query PlayedSeasons {
  live: seasons(status: LIVE) {
    nodes {
      id
      number
      week {
        number
      }
    }
  }
  archived: seasons(status: ARCHIVED, first: 500) {
    nodes {
      id
      number
      week {
        number
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PlayedSeasonsQuery, PlayedSeasonsQueryVariables>;
export const ChoicesMadeDocument = new TypedDocumentString(`
    query ChoicesMade($id: ID!) {
  season(id: $id) {
    choiceReport {
      csv
      seasonPlayers
      decisions {
        decisionId
        question
        settled
        players
        leaderId
        overruling {
          createdBy
        }
        options {
          optionId
          text
          players
        }
      }
      conversations {
        conversationKey
        label
        opening
        firstWeek
        lastWeek
        players
        options {
          optionId
          text
          players
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ChoicesMadeQuery, ChoicesMadeQueryVariables>;
export const NpcMeetingsDocument = new TypedDocumentString(`
    query NpcMeetings($id: ID!, $from: Int!, $to: Int!) {
  season(id: $id) {
    npcReport(fromWeek: $from, toWeek: $to) {
      csv
      seasonPlayers
      weeks {
        week
        players
        undone
        afterRollback
      }
      npcs {
        npcId
        name
        seasonPlayers
        weeks {
          week
          players
          share
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<NpcMeetingsQuery, NpcMeetingsQueryVariables>;
export const QuestFunnelsDocument = new TypedDocumentString(`
    query QuestFunnels($id: ID!, $from: Int!, $to: Int!) {
  season(id: $id) {
    questReport(fromWeek: $from, toWeek: $to) {
      csv
      quests {
        questKey
        title
        taken
        finished
        abandoned
        underWay
        steps {
          number
          text
          passed
          abandoned
          underWay
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<QuestFunnelsQuery, QuestFunnelsQueryVariables>;
export const TensionRisesDocument = new TypedDocumentString(`
    query TensionRises($id: ID!, $of: Rivals!, $from: Int!, $to: Int!) {
  season(id: $id) {
    riseReport(among: $of, fromWeek: $from, toWeek: $to) {
      csv
      rises(first: 30) {
        name
        memberNames
        afterRollback
        from
        to
        rise
        otherwise
        beats {
          by
          beat {
            id
            week
            text
            undone
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TensionRisesQuery, TensionRisesQueryVariables>;
export const UnmatchedEventsDocument = new TypedDocumentString(`
    query UnmatchedEvents($id: ID!, $from: Int!, $to: Int!) {
  season(id: $id) {
    unmatchedReport(fromWeek: $from, toWeek: $to) {
      csv
      events
      faults {
        message
        events
        players
        lastAt
        lastEventId
      }
    }
  }
}
    `) as unknown as TypedDocumentString<UnmatchedEventsQuery, UnmatchedEventsQueryVariables>;
export const UnmatchedCountDocument = new TypedDocumentString(`
    query UnmatchedCount($id: ID!, $from: Int!, $to: Int!) {
  season(id: $id) {
    unmatchedReport(fromWeek: $from, toWeek: $to) {
      events
    }
  }
}
    `) as unknown as TypedDocumentString<UnmatchedCountQuery, UnmatchedCountQueryVariables>;
export const ApprovalChangedDocument = new TypedDocumentString(`
    subscription ApprovalChanged {
  approvalChanged {
    id
  }
}
    `) as unknown as TypedDocumentString<ApprovalChangedSubscription, ApprovalChangedSubscriptionVariables>;
export const WeekChangedDocument = new TypedDocumentString(`
    subscription WeekChanged {
  weekChanged {
    id
  }
}
    `) as unknown as TypedDocumentString<WeekChangedSubscription, WeekChangedSubscriptionVariables>;
export const AnnotationChangedDocument = new TypedDocumentString(`
    subscription AnnotationChanged {
  annotationChanged {
    id
  }
}
    `) as unknown as TypedDocumentString<AnnotationChangedSubscription, AnnotationChangedSubscriptionVariables>;
export const ProposalChangedDocument = new TypedDocumentString(`
    subscription ProposalChanged {
  proposalChanged
}
    `) as unknown as TypedDocumentString<ProposalChangedSubscription, ProposalChangedSubscriptionVariables>;
export const SoftLockAcceptedDocument = new TypedDocumentString(`
    subscription SoftLockAccepted {
  softLockAccepted
}
    `) as unknown as TypedDocumentString<SoftLockAcceptedSubscription, SoftLockAcceptedSubscriptionVariables>;
export const PackageReadyDocument = new TypedDocumentString(`
    subscription PackageReady {
  packageReady {
    version
  }
}
    `) as unknown as TypedDocumentString<PackageReadySubscription, PackageReadySubscriptionVariables>;
export const CrowdDocument = new TypedDocumentString(`
    query Crowd($week: Int!) {
  liveSeason {
    week(number: $week) {
      crowd {
        players
        style {
          fighter
          methodActor
          storyteller
          tactician
          powerGamer
        }
        pursuits {
          players
          quest {
            key
            title
          }
          nextSteps {
            step {
              text
            }
          }
        }
        paths {
          npc {
            id
            name
          }
        }
        threats {
          warning
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<CrowdQuery, CrowdQueryVariables>;
export const NarrationDocument = new TypedDocumentString(`
    query Narration($week: Int!) {
  liveSeason {
    week(number: $week) {
      narration {
        tellings {
          ...Topic
          act
          purpose
          channel
          line {
            text
            speaker {
              name
            }
          }
          heardFrom {
            name
          }
        }
        questions {
          ...Topic
          openedInWeek
          dueInWeek
        }
        untold {
          ...Topic
        }
      }
    }
  }
}
    fragment Topic on StoryTopic {
  matter
  truthKey
  about {
    identity
    label
  }
}`) as unknown as TypedDocumentString<NarrationQuery, NarrationQueryVariables>;
export const CurvesDocument = new TypedDocumentString(`
    query Curves {
  liveSeason {
    pacing {
      week
      target {
        ...Feelings
      }
      predicted {
        ...Feelings
      }
    }
  }
}
    fragment Feelings on Emotion {
  hope
  fear
  joy
  distress
}`) as unknown as TypedDocumentString<CurvesQuery, CurvesQueryVariables>;
export const TurnsDocument = new TypedDocumentString(`
    query Turns($week: Int!) {
  liveSeason {
    week(number: $week) {
      pacing {
        target {
          ...Feelings
        }
        predicted {
          ...Feelings
        }
        choices {
          subplotId
          title
          headedOff
          taken
          candidates {
            turn
            predicted {
              ...Feelings
            }
          }
        }
      }
    }
  }
}
    fragment Feelings on Emotion {
  hope
  fear
  joy
  distress
}`) as unknown as TypedDocumentString<TurnsQuery, TurnsQueryVariables>;
export const CorrectGlossaryEntryDocument = new TypedDocumentString(`
    mutation CorrectGlossaryEntry($name: String!, $changes: GlossaryChanges!) {
  result: correctGlossaryEntry(name: $name, changes: $changes) {
    __typename
    ... on GlossaryEntry {
      name
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CorrectGlossaryEntryMutation, CorrectGlossaryEntryMutationVariables>;
export const MergeGlossaryEntriesDocument = new TypedDocumentString(`
    mutation MergeGlossaryEntries($name: String!, $into: String!) {
  result: mergeGlossaryEntries(name: $name, into: $into) {
    __typename
    ... on GlossaryEntry {
      name
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<MergeGlossaryEntriesMutation, MergeGlossaryEntriesMutationVariables>;
export const SplitGlossaryEntryDocument = new TypedDocumentString(`
    mutation SplitGlossaryEntry($name: String!, $newName: String!, $sourceNames: [String!]!) {
  result: splitGlossaryEntry(
    name: $name
    newName: $newName
    sourceNames: $sourceNames
  ) {
    __typename
    ... on GlossaryEntry {
      name
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<SplitGlossaryEntryMutation, SplitGlossaryEntryMutationVariables>;
export const ExcludeGlossaryEntryDocument = new TypedDocumentString(`
    mutation ExcludeGlossaryEntry($name: String!, $excluded: Boolean!) {
  result: excludeGlossaryEntry(name: $name, excluded: $excluded) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ExcludeGlossaryEntryMutation, ExcludeGlossaryEntryMutationVariables>;
export const ResetGlossaryEntryDocument = new TypedDocumentString(`
    mutation ResetGlossaryEntry($name: String!) {
  result: resetGlossaryEntry(name: $name) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ResetGlossaryEntryMutation, ResetGlossaryEntryMutationVariables>;
export const GlossaryEntriesDocument = new TypedDocumentString(`
    query GlossaryEntries($secrets: Boolean!) {
  glossary(secrets: $secrets) {
    ...GlossaryRow
  }
}
    fragment GlossaryRow on GlossaryEntry {
  name
  kind
  aliases
  role
  living
  doubt
  usable
  secret
  excluded
  corrected
}`) as unknown as TypedDocumentString<GlossaryEntriesQuery, GlossaryEntriesQueryVariables>;
export const UnreadLoreDocument = new TypedDocumentString(`
    query UnreadLore {
  unreadLore
}
    `) as unknown as TypedDocumentString<UnreadLoreQuery, UnreadLoreQueryVariables>;
export const ReadLoreDocument = new TypedDocumentString(`
    mutation ReadLore {
  result: readLore {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ReadLoreMutation, ReadLoreMutationVariables>;
export const GlossarySheetOfDocument = new TypedDocumentString(`
    query GlossarySheetOf($name: String!, $secrets: Boolean!) {
  glossary(name: $name, secrets: $secrets) {
    ...GlossarySheet
  }
}
    fragment GlossaryRow on GlossaryEntry {
  name
  kind
  aliases
  role
  living
  doubt
  usable
  secret
  excluded
  corrected
}
fragment GlossarySheet on GlossaryEntry {
  ...GlossaryRow
  summary
  mentions
  sheet {
    trait
    value
    by
    hidden
    passage {
      ...Passage
    }
  }
}
fragment Passage on LorePassage {
  id
  heading
  text
  sourceName
  secret
  secretBecause
  current
}`) as unknown as TypedDocumentString<GlossarySheetOfQuery, GlossarySheetOfQueryVariables>;
export const JudgeExamDocument = new TypedDocumentString(`
    query JudgeExam {
  installation {
    judgeModel
  }
  judgeExam {
    ...Exam
  }
}
    fragment Exam on JudgeExam {
  passed
  caught
  badLines
  falseRefusals
  goodLines
  satAt
  acceptedBy
  acceptedBecause
}`) as unknown as TypedDocumentString<JudgeExamQuery, JudgeExamQueryVariables>;
export const ExamineJudgeDocument = new TypedDocumentString(`
    mutation ExamineJudge($again: Boolean!) {
  result: examineJudge(again: $again) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ExamineJudgeMutation, ExamineJudgeMutationVariables>;
export const AcceptJudgeDocument = new TypedDocumentString(`
    mutation AcceptJudge($reason: String!) {
  result: acceptJudge(reason: $reason) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<AcceptJudgeMutation, AcceptJudgeMutationVariables>;
export const NamedFindingDocument = new TypedDocumentString(`
    query NamedFinding($id: ID!) {
  judgeFinding(id: $id) {
    ...Finding
  }
}
    fragment Grounds on Statement {
  kind
  source
  text
}
fragment Finding on JudgeFinding {
  id
  text
  mayOverrule
  statement {
    ...Grounds
  }
}`) as unknown as TypedDocumentString<NamedFindingQuery, NamedFindingQueryVariables>;
export const OverruleJudgeDocument = new TypedDocumentString(`
    mutation OverruleJudge($id: ID!, $reason: String!) {
  result: overruleJudge(findingId: $id, reason: $reason) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<OverruleJudgeMutation, OverruleJudgeMutationVariables>;
export const JudgeRecordDocument = new TypedDocumentString(`
    query JudgeRecord {
  judgeOverrulings {
    text
    reason
    by
    at
    statement {
      ...Grounds
    }
  }
  unjudgedHotfixes {
    id
    text
    reason
    by
    at
    outcome
    findings {
      message
    }
  }
}
    fragment Grounds on Statement {
  kind
  source
  text
}`) as unknown as TypedDocumentString<JudgeRecordQuery, JudgeRecordQueryVariables>;
export const JudgeHotfixesDocument = new TypedDocumentString(`
    mutation JudgeHotfixes {
  result: judgeHotfixes {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<JudgeHotfixesMutation, JudgeHotfixesMutationVariables>;
export const ImportCanonDocument = new TypedDocumentString(`
    mutation ImportCanon($content: String!) {
  result: importCanon(content: $content) {
    __typename
    ...CanonOutcome
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment CanonOutcome on CanonChange {
  added {
    id
  }
  unchanged
  contradictedLines {
    current
  }
}`) as unknown as TypedDocumentString<ImportCanonMutation, ImportCanonMutationVariables>;
export const SupersedeTruthDocument = new TypedDocumentString(`
    mutation SupersedeTruth($key: String!, $content: String!, $reason: String!) {
  result: supersedeTruth(key: $key, content: $content, reason: $reason) {
    __typename
    ...CanonOutcome
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment CanonOutcome on CanonChange {
  added {
    id
  }
  unchanged
  contradictedLines {
    current
  }
}`) as unknown as TypedDocumentString<SupersedeTruthMutation, SupersedeTruthMutationVariables>;
export const UploadLoreDocument = new TypedDocumentString(`
    mutation UploadLore($files: [FileInput!]!, $uploadId: ID) {
  result: uploadLore(files: $files, uploadId: $uploadId) {
    __typename
    ... on LoreUpload {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<UploadLoreMutation, UploadLoreMutationVariables>;
export const PreviewImportDocument = new TypedDocumentString(`
    query PreviewImport($uploadId: ID, $folders: [String!]!, $unsent: [String!]!) {
  preview: previewLoreImport(
    uploadId: $uploadId
    folders: $folders
    unsent: $unsent
  ) {
    ...LorePreview
  }
}
    fragment ImportedFile on ImportedLoreFile {
  name
  outcome
  movedFrom
  problem
  doubt
  leftOut {
    kind
    count
    example
  }
}
fragment SecretLoreUse on SecretLoreUse {
  live
  label
  field
  text
  reason
}
fragment LorePreview on LorePreview {
  id: previewId
  removed
  kept
  hiddenNames
  uncoveredNames
  namesStillTold
  truthsSetAside
  files {
    ...ImportedFile
  }
  madeSecret {
    sourceName
    heading
    because
  }
  madePublic {
    sourceName
    heading
    because
  }
  hiddenPassages {
    heading
    text
  }
  uncoveredPassages {
    heading
    text
  }
  uses {
    ...SecretLoreUse
  }
}`) as unknown as TypedDocumentString<PreviewImportQuery, PreviewImportQueryVariables>;
export const ImportLoreDocument = new TypedDocumentString(`
    mutation ImportLore($uploadId: ID, $folders: [String!]!, $unsent: [String!]!, $previewId: ID!) {
  result: importLore(
    uploadId: $uploadId
    folders: $folders
    unsent: $unsent
    previewId: $previewId
  ) {
    __typename
    ... on LoreImport {
      files {
        ...ImportedFile
      }
      removed
      job {
        id
      }
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment ImportedFile on ImportedLoreFile {
  name
  outcome
  movedFrom
  problem
  doubt
  leftOut {
    kind
    count
    example
  }
}`) as unknown as TypedDocumentString<ImportLoreMutation, ImportLoreMutationVariables>;
export const SearchLoreDocument = new TypedDocumentString(`
    query SearchLore($query: String!, $secrets: Boolean!) {
  searchLore(query: $query, secrets: $secrets, limit: 12) {
    passage {
      ...Passage
    }
  }
}
    fragment Passage on LorePassage {
  id
  heading
  text
  sourceName
  secret
  secretBecause
  current
}`) as unknown as TypedDocumentString<SearchLoreQuery, SearchLoreQueryVariables>;
export const GlossaryDocument = new TypedDocumentString(`
    query Glossary {
  glossary {
    name
    kind
  }
}
    `) as unknown as TypedDocumentString<GlossaryQuery, GlossaryQueryVariables>;
export const SourcesDocument = new TypedDocumentString(`
    query Sources($after: String) {
  page: loreSources(first: 500, after: $after) {
    nodes {
      name
      title
      secret
      hasSecretParts
      held
      passageCount
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<SourcesQuery, SourcesQueryVariables>;
export const SourceDocument = new TypedDocumentString(`
    query Source($name: String!) {
  loreSources(name: $name) {
    nodes {
      name
      title
      secret
      secretBecause
      importedAt
      passages {
        ...Passage
      }
    }
  }
}
    fragment Passage on LorePassage {
  id
  heading
  text
  sourceName
  secret
  secretBecause
  current
}`) as unknown as TypedDocumentString<SourceQuery, SourceQueryVariables>;
export const PreviewSecrecyDocument = new TypedDocumentString(`
    query PreviewSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!) {
  preview: previewLoreSecrecy(
    sourceNames: $sourceNames
    passageIds: $passageIds
    secret: $secret
  ) {
    ...LorePreview
  }
}
    fragment ImportedFile on ImportedLoreFile {
  name
  outcome
  movedFrom
  problem
  doubt
  leftOut {
    kind
    count
    example
  }
}
fragment SecretLoreUse on SecretLoreUse {
  live
  label
  field
  text
  reason
}
fragment LorePreview on LorePreview {
  id: previewId
  removed
  kept
  hiddenNames
  uncoveredNames
  namesStillTold
  truthsSetAside
  files {
    ...ImportedFile
  }
  madeSecret {
    sourceName
    heading
    because
  }
  madePublic {
    sourceName
    heading
    because
  }
  hiddenPassages {
    heading
    text
  }
  uncoveredPassages {
    heading
    text
  }
  uses {
    ...SecretLoreUse
  }
}`) as unknown as TypedDocumentString<PreviewSecrecyQuery, PreviewSecrecyQueryVariables>;
export const SetSecrecyDocument = new TypedDocumentString(`
    mutation SetSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!, $previewId: ID!) {
  result: setLoreSecrecy(
    sourceNames: $sourceNames
    passageIds: $passageIds
    secret: $secret
    previewId: $previewId
  ) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<SetSecrecyMutation, SetSecrecyMutationVariables>;
export const PreviewRemovalDocument = new TypedDocumentString(`
    query PreviewRemoval($name: String!) {
  preview: previewLoreRemoval(sourceNames: [$name]) {
    ...LorePreview
  }
}
    fragment ImportedFile on ImportedLoreFile {
  name
  outcome
  movedFrom
  problem
  doubt
  leftOut {
    kind
    count
    example
  }
}
fragment SecretLoreUse on SecretLoreUse {
  live
  label
  field
  text
  reason
}
fragment LorePreview on LorePreview {
  id: previewId
  removed
  kept
  hiddenNames
  uncoveredNames
  namesStillTold
  truthsSetAside
  files {
    ...ImportedFile
  }
  madeSecret {
    sourceName
    heading
    because
  }
  madePublic {
    sourceName
    heading
    because
  }
  hiddenPassages {
    heading
    text
  }
  uncoveredPassages {
    heading
    text
  }
  uses {
    ...SecretLoreUse
  }
}`) as unknown as TypedDocumentString<PreviewRemovalQuery, PreviewRemovalQueryVariables>;
export const RemoveSourceDocument = new TypedDocumentString(`
    mutation RemoveSource($name: String!, $previewId: ID!) {
  result: removeLore(sourceNames: [$name], previewId: $previewId) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RemoveSourceMutation, RemoveSourceMutationVariables>;
export const TruthsDocument = new TypedDocumentString(`
    query Truths($after: String) {
  page: truths(first: 500, after: $after) {
    nodes {
      id
      key
      statement
      secret
      forbids
      terms
      revealedInWeek
      establishedInWeek
      predecessor {
        statement
      }
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<TruthsQuery, TruthsQueryVariables>;
export const CheckTextDocument = new TypedDocumentString(`
    query CheckText($text: String!, $speaker: String, $seasonId: ID) {
  checkText(text: $text, speaker: $speaker, seasonId: $seasonId) {
    passed
    judge
    exam {
      passed
    }
    violations {
      code
      message
      findingId
      span {
        start
        end
      }
      truth {
        statement
      }
      statement {
        ...Grounds
      }
    }
    doubts {
      ...Finding
    }
    shown {
      ...Grounds
    }
  }
}
    fragment Grounds on Statement {
  kind
  source
  text
}
fragment Finding on JudgeFinding {
  id
  text
  mayOverrule
  statement {
    ...Grounds
  }
}`) as unknown as TypedDocumentString<CheckTextQuery, CheckTextQueryVariables>;
export const PlayLocalesDocument = new TypedDocumentString(`
    query PlayLocales {
  locales
}
    `) as unknown as TypedDocumentString<PlayLocalesQuery, PlayLocalesQueryVariables>;
export const PlayableSeasonsDocument = new TypedDocumentString(`
    query PlayableSeasons {
  seasons {
    nodes {
      id
      number
      theme
      status
      week {
        number
      }
      heldWeek {
        number
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PlayableSeasonsQuery, PlayableSeasonsQueryVariables>;
export const PlayableWeekDocument = new TypedDocumentString(`
    query PlayableWeek($seasonId: ID!, $week: Int, $winners: [ID!]!, $held: [String!], $pseudoLocale: Boolean) {
  playableWeek(seasonId: $seasonId, week: $week, winners: $winners) {
    number
    source
    mainBeatIds
    standIns
    nextChapterWeek
    comingChapters {
      number
      title
      week
    }
    base {
      number
      source
    }
    starts {
      number
      source
    }
    deadlines {
      decisionId
      week
    }
    files(pseudoLocale: $pseudoLocale) {
      name
      sha256
      base64(unless: $held)
    }
  }
}
    `) as unknown as TypedDocumentString<PlayableWeekQuery, PlayableWeekQueryVariables>;
export const RehearseDocument = new TypedDocumentString(`
    query Rehearse($seasonId: ID!, $week: Int, $winners: [ID!]!) {
  playableWeek(seasonId: $seasonId, week: $week, winners: $winners) {
    number
  }
}
    `) as unknown as TypedDocumentString<RehearseQuery, RehearseQueryVariables>;
export const ApprovalEffectDocument = new TypedDocumentString(`
    query ApprovalEffect($approvalId: ID!) {
  approvalEffect(approvalId: $approvalId) {
    basis
    seasonNumber
    obstacle {
      ...Problem
    }
    carriedOver {
      ...Changes
    }
    renames {
      from
      to
    }
    archives {
      number
    }
    discards {
      number
    }
    unsent {
      id
      createdBy
      status
      diff {
        changes {
          label
        }
      }
    }
    passed {
      id
      createdBy
      status
      diff {
        changes {
          label
        }
      }
    }
    settings {
      name
      value
    }
    openComments {
      id
      text
      createdBy
      entity {
        label
      }
    }
    scheduled {
      id
      decidedBy
      goLiveAt
      season {
        theme
      }
    }
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}`) as unknown as TypedDocumentString<ApprovalEffectQuery, ApprovalEffectQueryVariables>;
export const ApproveDocument = new TypedDocumentString(`
    mutation Approve($approvalId: ID!, $basis: ID!, $notes: String, $goLiveAt: DateTime) {
  result: approve(
    approvalId: $approvalId
    basis: $basis
    notes: $notes
    goLiveAt: $goLiveAt
  ) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ApproveMutation, ApproveMutationVariables>;
export const BibleDocument = new TypedDocumentString(`
    query Bible($seasonId: ID!, $inHeldWeek: Boolean!) {
  season(id: $seasonId) {
    id
    number
    theme
    status
    model
    brief {
      toneGuide
      weeks
    }
    profile {
      moods
    }
    approval {
      id
      revision
      status
      goLiveAt
      decidedBy
      gaps {
        message
      }
    }
    cancelledApprovals {
      ...Cancelled
    }
    heldWeek {
      id
      number
      version
      clearedBy
    }
  }
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    story {
      ...Marks
      week
      transitionNarrative
      recap
      revelations {
        text
        week
      }
    }
    npcs {
      ...Marks
      name
      role
      faction
      personality
      voice
      aim
      goal
      mood
      mutationLevel
      location {
        id
        name
      }
      hidden {
        goal
        faction
      }
    }
    vassals {
      ...Marks
      name
      class
      description
      location {
        id
        name
      }
    }
    chapters {
      ...Marks
      number
      title
      summary
      truth
      playerPart
      opensInWeek
      location {
        id
        name
      }
      npcs {
        id
        name
      }
      plants {
        name
        paidOffIn {
          id
        }
      }
      paysOff {
        name
        plantedIn {
          id
        }
      }
      reveals {
        week
        truth {
          key
          statement
        }
      }
    }
    beats(kinds: [CHAPTER, OUTCOME, REVEAL]) {
      ...Marks
      ...Beat
    }
    decisions {
      ...Marks
      question
      state
      settlesInWeek
      chapter {
        id
      }
      options {
        ...Branch
        players
        won
        dependsOn {
          ...Branch
        }
      }
    }
    subplots {
      ...Marks
      title
      summary
      scale
      location {
        id
        name
      }
      npcs {
        id
        name
      }
    }
    quests {
      ...Marks
      title
      journal
      reward
      state
      giver {
        name
      }
      chapter {
        id
      }
      subplot {
        id
      }
    }
    facts {
      ...Marks
      text
      knownBy {
        name
      }
    }
    items {
      ...Marks
      name
      kind
      holder {
        name
      }
      lock {
        name
      }
      location {
        name
      }
    }
    locks {
      ...Marks
      name
      location {
        id
        name
      }
      keyItem {
        name
      }
      fact {
        text
      }
    }
    locations {
      ...Marks
      name
      kind
      description
      connections {
        id
      }
    }
    lines {
      ...Marks
      text
      direction
      kind
      trigger
      untrue
      speaker {
        id
        name
      }
      quest {
        title
      }
    }
    conversations {
      ...Marks
      label
      kind
      plain
      inPackage
      npc {
        name
      }
      quest {
        identity
        title
      }
      decision {
        identity
        question
      }
    }
    remarks {
      ...Marks
      text
      direction
      speaker {
        name
      }
      conversation {
        identity
      }
    }
    relationships {
      ...Marks
      reason
      trust
      rivalry
      resentment
      tension
      source {
        id
        name
      }
      target {
        id
        name
      }
    }
  }
  plot: world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    outline {
      question
      answer
      faults {
        message
      }
    }
    staleTexts {
      entity {
        identity
      }
      field
      text
      basis
      reasons {
        message
      }
    }
  }
}
    fragment Marks on Entity {
  __typename
  identity
  version
  read
  lockedFields
  comments {
    id
    resolvedBy
  }
}
fragment Cancelled on CancelledApproval {
  id
  approvedBy
  goLiveAt
  cause
  cancelledBy
  cancelledAt
  reason
  approval {
    revision
  }
}
fragment Branch on DecisionOption {
  id
  code
  text
}
fragment Beat on Beat {
  __typename
  identity
  version
  kind
  week
  text
  private
  happened
  chapter {
    id
  }
  option {
    ...Branch
  }
  dependsOn {
    ...Branch
  }
  npcs {
    id
    name
  }
  knownBy {
    id
    name
  }
  location {
    id
    name
  }
  effects {
    type
    summary
    npc {
      id
    }
    target {
      identity
      label
    }
    questKey
    text
    mood
    tension
  }
  causes {
    __typename
    ... on Entity {
      identity
      label
    }
    ... on DecisionOption {
      ...Branch
    }
  }
}`) as unknown as TypedDocumentString<BibleQuery, BibleQueryVariables>;
export const RevisionsDocument = new TypedDocumentString(`
    query Revisions($seasonId: ID!) {
  season(id: $seasonId) {
    approvals(first: 500) {
      nodes {
        ...Revision
      }
    }
  }
}
    fragment Revision on Approval {
  id
  revision
  status
  notes
  answers
  createdBy
  createdAt
  decidedBy
  decidedAt
  goLiveAt
}`) as unknown as TypedDocumentString<RevisionsQuery, RevisionsQueryVariables>;
export const CompareDocument = new TypedDocumentString(`
    query Compare($id: ID!, $from: Int!) {
  approval(id: $id) {
    diff(fromRevision: $from) {
      ...Changes
    }
  }
}
    fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}`) as unknown as TypedDocumentString<CompareQuery, CompareQueryVariables>;
export const CompleteDraftDocument = new TypedDocumentString(`
    mutation CompleteDraft($approvalId: ID!) {
  result: completeDraft(approvalId: $approvalId) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CompleteDraftMutation, CompleteDraftMutationVariables>;
export const ConversationGraphDocument = new TypedDocumentString(`
    query ConversationGraph($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    entity(identity: $identity) {
      __typename
      ... on Conversation {
        firstWeek
        branch
        requires {
          summary
        }
        dependsOn {
          ...Branch
        }
        nodes {
          next
          remark {
            identity
            dependsOn {
              ...Branch
            }
          }
          options {
            next
            remark {
              identity
              dependsOn {
                ...Branch
              }
            }
            requires {
              summary
            }
            effects {
              summary
              recalledIn {
                identity
                label
              }
            }
          }
        }
      }
    }
  }
}
    fragment Branch on DecisionOption {
  id
  code
  text
}`) as unknown as TypedDocumentString<ConversationGraphQuery, ConversationGraphQueryVariables>;
export const RejectDocument = new TypedDocumentString(`
    mutation Reject($approvalId: ID!, $notes: String) {
  result: reject(approvalId: $approvalId, notes: $notes) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RejectMutation, RejectMutationVariables>;
export const RequestRevisionDocument = new TypedDocumentString(`
    mutation RequestRevision($approvalId: ID!, $notes: String!, $items: [ID!]) {
  result: requestRevision(approvalId: $approvalId, notes: $notes, items: $items) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RequestRevisionMutation, RequestRevisionMutationVariables>;
export const ReleaseWeekDocument = new TypedDocumentString(`
    mutation ReleaseWeek($weekId: ID!, $version: ID!, $basis: ID!, $onSchedule: Boolean) {
  result: releaseWeek(
    weekId: $weekId
    version: $version
    basis: $basis
    onSchedule: $onSchedule
  ) {
    __typename
    ... on Week {
      rebuild {
        id
      }
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ReleaseWeekMutation, ReleaseWeekMutationVariables>;
export const DiscardWeekDocument = new TypedDocumentString(`
    mutation DiscardWeek($weekId: ID!, $version: ID!) {
  result: discardWeek(weekId: $weekId, version: $version) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<DiscardWeekMutation, DiscardWeekMutationVariables>;
export const DoubtsDocument = new TypedDocumentString(`
    query Doubts($seasonId: ID!, $inHeldWeek: Boolean!) {
  season(id: $seasonId) {
    heldWeek {
      failedJudge
    }
  }
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    doubts {
      field
      entity {
        identity
      }
      doubt {
        ...Finding
      }
    }
  }
}
    fragment Grounds on Statement {
  kind
  source
  text
}
fragment Finding on JudgeFinding {
  id
  text
  mayOverrule
  statement {
    ...Grounds
  }
}`) as unknown as TypedDocumentString<DoubtsQuery, DoubtsQueryVariables>;
export const EditNpcDocument = new TypedDocumentString(`
    mutation EditNpc($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: NpcInput!) {
  result: editNpc(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditNpcMutation, EditNpcMutationVariables>;
export const EditVassalDocument = new TypedDocumentString(`
    mutation EditVassal($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: VassalInput!) {
  result: editVassal(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditVassalMutation, EditVassalMutationVariables>;
export const EditChapterDocument = new TypedDocumentString(`
    mutation EditChapter($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: ChapterInput!) {
  result: editChapter(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditChapterMutation, EditChapterMutationVariables>;
export const EditBeatDocument = new TypedDocumentString(`
    mutation EditBeat($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: BeatInput!) {
  result: editBeat(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditBeatMutation, EditBeatMutationVariables>;
export const EditDecisionDocument = new TypedDocumentString(`
    mutation EditDecision($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: DecisionInput!) {
  result: editDecision(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditDecisionMutation, EditDecisionMutationVariables>;
export const EditSubplotDocument = new TypedDocumentString(`
    mutation EditSubplot($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: SubplotInput!) {
  result: editSubplot(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditSubplotMutation, EditSubplotMutationVariables>;
export const EditQuestDocument = new TypedDocumentString(`
    mutation EditQuest($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: QuestInput!) {
  result: editQuest(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditQuestMutation, EditQuestMutationVariables>;
export const EditLocationDocument = new TypedDocumentString(`
    mutation EditLocation($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LocationInput!) {
  result: editLocation(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditLocationMutation, EditLocationMutationVariables>;
export const EditLineDocument = new TypedDocumentString(`
    mutation EditLine($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LineInput!) {
  result: editLine(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditLineMutation, EditLineMutationVariables>;
export const EditRemarkDocument = new TypedDocumentString(`
    mutation EditRemark($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: RemarkInput!) {
  result: editRemark(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditRemarkMutation, EditRemarkMutationVariables>;
export const EditRelationshipDocument = new TypedDocumentString(`
    mutation EditRelationship($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: RelationshipInput!) {
  result: editRelationship(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditRelationshipMutation, EditRelationshipMutationVariables>;
export const EditFactDocument = new TypedDocumentString(`
    mutation EditFact($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: FactInput!) {
  result: editFact(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditFactMutation, EditFactMutationVariables>;
export const EditItemDocument = new TypedDocumentString(`
    mutation EditItem($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: ItemInput!) {
  result: editItem(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditItemMutation, EditItemMutationVariables>;
export const EditLockDocument = new TypedDocumentString(`
    mutation EditLock($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LockInput!) {
  result: editLock(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditLockMutation, EditLockMutationVariables>;
export const EditStoryDocument = new TypedDocumentString(`
    mutation EditStory($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: StoryInput!) {
  result: editStory(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    changes: $changes
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<EditStoryMutation, EditStoryMutationVariables>;
export const HiddenJobsDocument = new TypedDocumentString(`
    query HiddenJobs($id: ID!) {
  approval(id: $id) {
    id
    hiddenJobs {
      name
      cover
      job {
        value
      }
    }
  }
}
    `) as unknown as TypedDocumentString<HiddenJobsQuery, HiddenJobsQueryVariables>;
export const HotfixLineDocument = new TypedDocumentString(`
    mutation HotfixLine($key: ID!, $version: ID!, $text: String!, $rulesAlone: String) {
  result: hotfixLine(
    key: $key
    version: $version
    text: $text
    rulesAlone: $rulesAlone
  ) {
    __typename
    ... on Edited {
      unjudged
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<HotfixLineMutation, HotfixLineMutationVariables>;
export const HotfixJudgeDocument = new TypedDocumentString(`
    query HotfixJudge {
  installation {
    judgeModel
  }
}
    `) as unknown as TypedDocumentString<HotfixJudgeQuery, HotfixJudgeQueryVariables>;
export const MarkReadDocument = new TypedDocumentString(`
    mutation MarkRead($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $read: Boolean!) {
  result: markRead(
    seasonId: $seasonId
    inHeldWeek: $inHeldWeek
    identity: $identity
    version: $version
    read: $read
  ) {
    __typename
    ...Stored
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Stored on Marked {
  entity {
    version
    read
    lockedFields
  }
}`) as unknown as TypedDocumentString<MarkReadMutation, MarkReadMutationVariables>;
export const LockDocument = new TypedDocumentString(`
    mutation Lock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $field: String!) {
  result: lock(
    seasonId: $seasonId
    inHeldWeek: $inHeldWeek
    identity: $identity
    field: $field
  ) {
    __typename
    ...Stored
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Stored on Marked {
  entity {
    version
    read
    lockedFields
  }
}`) as unknown as TypedDocumentString<LockMutation, LockMutationVariables>;
export const UnlockDocument = new TypedDocumentString(`
    mutation Unlock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $field: String!) {
  result: unlock(
    seasonId: $seasonId
    inHeldWeek: $inHeldWeek
    identity: $identity
    field: $field
  ) {
    __typename
    ...Stored
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Stored on Marked {
  entity {
    version
    read
    lockedFields
  }
}`) as unknown as TypedDocumentString<UnlockMutation, UnlockMutationVariables>;
export const PlaceDocument = new TypedDocumentString(`
    query Place($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {
  tileset {
    image
    columns
    tileSize
  }
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    quests {
      key
      title
      chapter {
        id
      }
      walk {
        problem
        legs {
          text
          location {
            id
          }
          waypoints {
            x
            y
          }
        }
      }
    }
    entity(identity: $identity) {
      __typename
      ... on Location {
        name
        description
        map {
          width
          height
          picture
          faults
          imported
          objects {
            entityId
            name
            type
            tile
            x
            y
          }
          routes {
            kind
            waypoints {
              x
              y
            }
          }
        }
        level {
          width
          height
          picture
          gaps
          enemies
          rewards
          path {
            x
            y
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PlaceQuery, PlaceQueryVariables>;
export const ProofsDocument = new TypedDocumentString(`
    query Proofs($seasonId: ID!, $inHeldWeek: Boolean!) {
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    proofs {
      verdict
      quest {
        key
        title
      }
      faults {
        message
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ProofsQuery, ProofsQueryVariables>;
export const ProposalsDocument = new TypedDocumentString(`
    query Proposals {
  proposals(first: 100) {
    nodes {
      id
      kind
      status
      createdBy
      createdAt
      decidedBy
      outdated
      notInNextWeek
      identities
      week {
        number
        status
      }
      diff {
        ...Changes
      }
    }
    pageInfo {
      hasNextPage
    }
  }
  overtaken: proposals(overtaken: true, first: 10) {
    nodes {
      id
      status
      createdBy
      overtaken
      diff {
        ...Changes
      }
    }
  }
}
    fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}`) as unknown as TypedDocumentString<ProposalsQuery, ProposalsQueryVariables>;
export const PassProposalDocument = new TypedDocumentString(`
    mutation PassProposal($id: ID!) {
  result: passProposal(id: $id) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<PassProposalMutation, PassProposalMutationVariables>;
export const SendProposalDocument = new TypedDocumentString(`
    mutation SendProposal($id: ID!) {
  result: sendProposal(id: $id) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<SendProposalMutation, SendProposalMutationVariables>;
export const WithdrawProposalDocument = new TypedDocumentString(`
    mutation WithdrawProposal($id: ID!) {
  result: withdrawProposal(id: $id) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<WithdrawProposalMutation, WithdrawProposalMutationVariables>;
export const PublishEditsDocument = new TypedDocumentString(`
    mutation PublishEdits($basis: ID!) {
  result: publishEdits(basis: $basis) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<PublishEditsMutation, PublishEditsMutationVariables>;
export const QuestDocument = new TypedDocumentString(`
    query Quest($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    entity(identity: $identity) {
      __typename
      ... on Quest {
        title
        journal
        walk {
          length
          problem
        }
        proof {
          verdict
          faults {
            message
            identities
          }
          walkthrough {
            text
            verb
            locationId
          }
          links {
            condition
            consumer
            producer
          }
          softLocks {
            exhaustive
            wayIn {
              text
            }
            faults {
              message
            }
          }
          graph {
            label
            alternative
            from {
              __typename
              identity
              label
            }
            to {
              __typename
              identity
              label
            }
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<QuestQuery, QuestQueryVariables>;
export const RecordDocument = new TypedDocumentString(`
    query Record($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    entity(identity: $identity) {
      comments {
        id
        text
        createdBy
        createdAt
        resolvedBy
      }
      provenance {
        writer
        by
        week
        cites {
          ...Passage
        }
      }
      texts {
        verdict {
          passed
          judge
          exam {
            passed
          }
          doubts {
            ...Finding
          }
        }
      }
    }
  }
}
    fragment Grounds on Statement {
  kind
  source
  text
}
fragment Finding on JudgeFinding {
  id
  text
  mayOverrule
  statement {
    ...Grounds
  }
}
fragment Passage on LorePassage {
  id
  heading
  text
  sourceName
  secret
  secretBecause
  current
}`) as unknown as TypedDocumentString<RecordQuery, RecordQueryVariables>;
export const CommentDocument = new TypedDocumentString(`
    mutation Comment($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $text: String!) {
  result: comment(
    seasonId: $seasonId
    inHeldWeek: $inHeldWeek
    identity: $identity
    text: $text
  ) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CommentMutation, CommentMutationVariables>;
export const ResolveCommentDocument = new TypedDocumentString(`
    mutation ResolveComment($id: ID!) {
  result: resolveComment(id: $id) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ResolveCommentMutation, ResolveCommentMutationVariables>;
export const AddLineDocument = new TypedDocumentString(`
    mutation AddLine($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: LineInput!) {
  result: addLine(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    fields: $fields
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<AddLineMutation, AddLineMutationVariables>;
export const RemoveDocument = new TypedDocumentString(`
    mutation Remove($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $successorId: ID) {
  result: remove(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    identity: $identity
    version: $version
    successorId: $successorId
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<RemoveMutation, RemoveMutationVariables>;
export const ObstacleDocument = new TypedDocumentString(`
    query Obstacle($id: ID!) {
  approval(id: $id) {
    obstacle {
      ...Problem
    }
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ObstacleQuery, ObstacleQueryVariables>;
export const CancelApprovalDocument = new TypedDocumentString(`
    mutation CancelApproval($approvalId: ID!, $reason: String) {
  result: cancelApproval(approvalId: $approvalId, reason: $reason) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CancelApprovalMutation, CancelApprovalMutationVariables>;
export const SeasonsDocument = new TypedDocumentString(`
    query Seasons {
  seasons(first: 500) {
    nodes {
      id
      number
      theme
      status
      model
      createdAt
      createdBy
    }
  }
  jobs(status: RUNNING) {
    nodes {
      id
      kind
    }
  }
}
    `) as unknown as TypedDocumentString<SeasonsQuery, SeasonsQueryVariables>;
export const SecretLoreUsesDocument = new TypedDocumentString(`
    query SecretLoreUses($id: ID!) {
  approval(id: $id) {
    secretLoreUses {
      ...SecretLoreUse
    }
  }
}
    fragment SecretLoreUse on SecretLoreUse {
  live
  label
  field
  text
  reason
}`) as unknown as TypedDocumentString<SecretLoreUsesQuery, SecretLoreUsesQueryVariables>;
export const SoftLocksDocument = new TypedDocumentString(`
    query SoftLocks($seasonId: ID!, $inHeldWeek: Boolean!) {
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    softLocks {
      ...Stuck
    }
  }
}
    fragment Stuck on SoftLock {
  id
  questTitle
  summary
  steps
  shipped
  acceptedBy
  acceptedAt
  reason
}`) as unknown as TypedDocumentString<SoftLocksQuery, SoftLocksQueryVariables>;
export const SoftLockDocument = new TypedDocumentString(`
    query SoftLock($id: ID!) {
  softLock(id: $id) {
    ...Stuck
  }
}
    fragment Stuck on SoftLock {
  id
  questTitle
  summary
  steps
  shipped
  acceptedBy
  acceptedAt
  reason
}`) as unknown as TypedDocumentString<SoftLockQuery, SoftLockQueryVariables>;
export const AcceptSoftLockDocument = new TypedDocumentString(`
    mutation AcceptSoftLock($id: ID!, $reason: String!) {
  result: acceptSoftLock(id: $id, reason: $reason) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<AcceptSoftLockMutation, AcceptSoftLockMutationVariables>;
export const LostPackagesDocument = new TypedDocumentString(`
    query LostPackages {
  packagesFolder {
    lostPackages {
      name
      version
      withdrawnAt
    }
  }
}
    `) as unknown as TypedDocumentString<LostPackagesQuery, LostPackagesQueryVariables>;
export const WithdrawLostPackageDocument = new TypedDocumentString(`
    mutation WithdrawLostPackage($name: String!, $reason: String!) {
  result: withdrawLostPackage(name: $name, reason: $reason) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<WithdrawLostPackageMutation, WithdrawLostPackageMutationVariables>;
export const ReadCronDocument = new TypedDocumentString(`
    query ReadCron($cron: String!) {
  readCron(cron: $cron) {
    expression
    problem
  }
}
    `) as unknown as TypedDocumentString<ReadCronQuery, ReadCronQueryVariables>;
export const ScheduleDocument = new TypedDocumentString(`
    query Schedule {
  liveSeason {
    id
    nextWeekAt
    settings {
      cron
      timezone
      paused
      holdWeeks
      buildDaysAhead
    }
  }
}
    `) as unknown as TypedDocumentString<ScheduleQuery, ScheduleQueryVariables>;
export const ChangeScheduleDocument = new TypedDocumentString(`
    mutation ChangeSchedule($seasonId: ID!, $changes: SeasonSettingsInput!) {
  result: changeSeasonSettings(seasonId: $seasonId, changes: $changes) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ChangeScheduleMutation, ChangeScheduleMutationVariables>;
export const InUseDocument = new TypedDocumentString(`
    query InUse {
  installation {
    model
    judgeModel
    translationModel
    embeddingModel
    usesQdrant
    usesDatabaseServer
  }
  liveSeason {
    model
  }
}
    `) as unknown as TypedDocumentString<InUseQuery, InUseQueryVariables>;
export const TokensDocument = new TypedDocumentString(`
    query Tokens($after: String) {
  page: tokens(first: 500, after: $after) {
    nodes {
      id
      name
      role
      createdAt
      expiresAt
      revokedAt
    }
    pageInfo {
      endCursor
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<TokensQuery, TokensQueryVariables>;
export const CreateTokenDocument = new TypedDocumentString(`
    mutation CreateToken($name: String!, $role: Role!) {
  result: createToken(name: $name, role: $role) {
    __typename
    ... on IssuedToken {
      secret
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CreateTokenMutation, CreateTokenMutationVariables>;
export const CreateSignInCodeDocument = new TypedDocumentString(`
    mutation CreateSignInCode($name: String!, $role: Role!) {
  result: createSignInCode(name: $name, role: $role) {
    __typename
    ... on SignInCode {
      code
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CreateSignInCodeMutation, CreateSignInCodeMutationVariables>;
export const RevokeTokenDocument = new TypedDocumentString(`
    mutation RevokeToken($id: ID!) {
  result: revokeToken(id: $id) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RevokeTokenMutation, RevokeTokenMutationVariables>;
export const SignInLinksDocument = new TypedDocumentString(`
    query SignInLinks {
  signInLinks {
    id
    name
    role
    createdBy
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<SignInLinksQuery, SignInLinksQueryVariables>;
export const WithdrawSignInLinkDocument = new TypedDocumentString(`
    mutation WithdrawSignInLink($id: ID!) {
  result: withdrawSignInLink(id: $id) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<WithdrawSignInLinkMutation, WithdrawSignInLinkMutationVariables>;
export const FolderProblemDocument = new TypedDocumentString(`
    query FolderProblem {
  packagesFolder {
    problem {
      code
      message
    }
  }
}
    `) as unknown as TypedDocumentString<FolderProblemQuery, FolderProblemQueryVariables>;
export const MendPackagesFolderDocument = new TypedDocumentString(`
    mutation MendPackagesFolder {
  result: mendPackagesFolder {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<MendPackagesFolderMutation, MendPackagesFolderMutationVariables>;
export const ClaimPackagesFolderDocument = new TypedDocumentString(`
    mutation ClaimPackagesFolder {
  result: claimPackagesFolder {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ClaimPackagesFolderMutation, ClaimPackagesFolderMutationVariables>;
export const SignInDocument = new TypedDocumentString(`
    mutation SignIn($code: String!) {
  result: signIn(code: $code) {
    __typename
    ... on IssuedToken {
      secret
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<SignInMutation, SignInMutationVariables>;
export const TryTokenDocument = new TypedDocumentString(`
    query TryToken {
  viewer {
    name
  }
}
    `) as unknown as TypedDocumentString<TryTokenQuery, TryTokenQueryVariables>;
export const InviteeDocument = new TypedDocumentString(`
    query Invitee($code: String!) {
  viewer {
    name
    role
  }
  invitee(code: $code) {
    name
    role
  }
}
    `) as unknown as TypedDocumentString<InviteeQuery, InviteeQueryVariables>;
export const SignOutDocument = new TypedDocumentString(`
    mutation SignOut {
  signOut {
    __typename
  }
}
    `) as unknown as TypedDocumentString<SignOutMutation, SignOutMutationVariables>;
export const ViewerDocument = new TypedDocumentString(`
    query Viewer {
  viewer {
    name
    role
    permissions
  }
}
    `) as unknown as TypedDocumentString<ViewerQuery, ViewerQueryVariables>;
export const StandingDocument = new TypedDocumentString(`
    query Standing {
  liveSeason {
    id
    number
    theme
    nextWeekAt
    settings {
      paused
      holdWeeks
    }
    week {
      number
    }
    heldWeek {
      number
      clearedBy
    }
  }
  drafts: seasons(status: DRAFT) {
    nodes {
      id
      theme
      approval {
        id
        revision
        status
        goLiveAt
      }
    }
  }
}
    `) as unknown as TypedDocumentString<StandingQuery, StandingQueryVariables>;
export const WaitingEditsDocument = new TypedDocumentString(`
    query WaitingEdits {
  proposals(first: 500) {
    nodes {
      status
    }
  }
}
    `) as unknown as TypedDocumentString<WaitingEditsQuery, WaitingEditsQueryVariables>;
export const GenerateSeasonDocument = new TypedDocumentString(`
    mutation GenerateSeason($brief: BriefInput, $briefFile: String) {
  result: generateSeason(brief: $brief, briefFile: $briefFile) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<GenerateSeasonMutation, GenerateSeasonMutationVariables>;
export const ForgingDocument = new TypedDocumentString(`
    query Forging($id: ID!) {
  job(id: $id) {
    id
  }
  installation {
    model
  }
}
    `) as unknown as TypedDocumentString<ForgingQuery, ForgingQueryVariables>;
export const HomeDocument = new TypedDocumentString(`
    query Home {
  liveSeason {
    id
    tensionReport {
      points {
        week
        tension
        peak
      }
    }
    week {
      number
      newGoals {
        id
        name
        goal
      }
      packages {
        ...Corrected
      }
      latestPackage {
        npcs {
          id
        }
        chapters {
          open
        }
        quests {
          state
          inPackage
        }
        subplots {
          id
        }
        feuds: relationships(minTension: 51) {
          ...TieRow
        }
        story {
          transitionNarrative
        }
      }
    }
  }
}
    fragment Corrected on Package {
  version
  releasedAt
  correction {
    kind
    toWeek
    by
  }
}
fragment TieRow on Relationship {
  id
  tension
  tense
  reason
  source {
    id
    name
  }
  target {
    id
    name
  }
}`) as unknown as TypedDocumentString<HomeQuery, HomeQueryVariables>;
export const OutlineSeasonDocument = new TypedDocumentString(`
    mutation OutlineSeason($brief: BriefInput) {
  result: outlineSeason(brief: $brief) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<OutlineSeasonMutation, OutlineSeasonMutationVariables>;
export const AddBeatDocument = new TypedDocumentString(`
    mutation AddBeat($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: BeatInput!) {
  result: addBeat(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    fields: $fields
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<AddBeatMutation, AddBeatMutationVariables>;
export const AddChapterDocument = new TypedDocumentString(`
    mutation AddChapter($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: ChapterInput!) {
  result: addChapter(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    fields: $fields
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<AddChapterMutation, AddChapterMutationVariables>;
export const AddDecisionDocument = new TypedDocumentString(`
    mutation AddDecision($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: DecisionInput!) {
  result: addDecision(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    fields: $fields
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<AddDecisionMutation, AddDecisionMutationVariables>;
export const ReadAheadDocument = new TypedDocumentString(`
    query ReadAhead($seasonId: ID!, $inHeldWeek: Boolean!, $choose: [String!]) {
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    reading(choose: $choose) {
      number
      settled {
        winner {
          id
        }
      }
      chapters {
        id
        number
        title
        summary
      }
      beats {
        id
        kind
        text
        option {
          text
        }
        effects {
          type
          summary
        }
      }
      quests {
        key
        title
        journal
        giver {
          name
        }
        lines {
          key
          trigger
          text
        }
      }
      asked {
        id
        question
        options {
          id
          code
          text
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ReadAheadQuery, ReadAheadQueryVariables>;
export const ConfirmStaleTextDocument = new TypedDocumentString(`
    mutation ConfirmStaleText($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $texts: [StaleTextInput!]) {
  result: confirmStaleText(
    seasonId: $seasonId
    madeFor: $madeFor
    weekId: $weekId
    texts: $texts
  ) {
    __typename
    ...Saved
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}
fragment Saved on Edited {
  proposal {
    status
    notInNextWeek
  }
}`) as unknown as TypedDocumentString<ConfirmStaleTextMutation, ConfirmStaleTextMutationVariables>;
export const RewriteStaleTextDocument = new TypedDocumentString(`
    mutation RewriteStaleText($approvalId: ID!, $items: [ID!]) {
  result: rewriteStaleText(approvalId: $approvalId, items: $items) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RewriteStaleTextMutation, RewriteStaleTextMutationVariables>;
export const RefreshWeekDocument = new TypedDocumentString(`
    mutation RefreshWeek($weekId: ID!) {
  result: refreshWeek(weekId: $weekId) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RefreshWeekMutation, RefreshWeekMutationVariables>;
export const OpenTalliesDocument = new TypedDocumentString(`
    subscription OpenTallies {
  openTallies {
    decisionId
    question
    settlesInWeek
    players
    leaderId
    options {
      optionId
      text
      players
    }
    overruling {
      createdBy
      reason
    }
  }
}
    `) as unknown as TypedDocumentString<OpenTalliesSubscription, OpenTalliesSubscriptionVariables>;
export const OverruleDecisionDocument = new TypedDocumentString(`
    mutation OverruleDecision($optionId: ID!, $reason: String!) {
  result: overruleDecision(optionId: $optionId, reason: $reason) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<OverruleDecisionMutation, OverruleDecisionMutationVariables>;
export const WithdrawOverrulingDocument = new TypedDocumentString(`
    mutation WithdrawOverruling($decisionId: ID!) {
  result: withdrawOverruling(decisionId: $decisionId) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<WithdrawOverrulingMutation, WithdrawOverrulingMutationVariables>;
export const TimelineDocument = new TypedDocumentString(`
    query Timeline($seasonId: ID!, $inHeldWeek: Boolean!, $week: Int!, $npcId: ID, $kinds: [BeatKind!], $before: String) {
  season(id: $seasonId) {
    timeline(last: 60, before: $before, npcId: $npcId, kinds: $kinds) {
      nodes {
        ...Beat
        lines {
          key
          text
          speaker {
            name
          }
        }
      }
      pageInfo {
        hasPreviousPage
        startCursor
      }
    }
  }
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    present: beats(week: $week, happened: true, npcId: $npcId, kinds: $kinds) @include(if: $inHeldWeek) {
      ...Beat
      lines {
        key
        text
        speaker {
          name
        }
      }
    }
    coming: beats(happened: false, npcId: $npcId, kinds: $kinds) {
      ...Beat
    }
  }
}
    fragment Branch on DecisionOption {
  id
  code
  text
}
fragment Beat on Beat {
  __typename
  identity
  version
  kind
  week
  text
  private
  happened
  chapter {
    id
  }
  option {
    ...Branch
  }
  dependsOn {
    ...Branch
  }
  npcs {
    id
    name
  }
  knownBy {
    id
    name
  }
  location {
    id
    name
  }
  effects {
    type
    summary
    npc {
      id
    }
    target {
      identity
      label
    }
    questKey
    text
    mood
    tension
  }
  causes {
    __typename
    ... on Entity {
      identity
      label
    }
    ... on DecisionOption {
      ...Branch
    }
  }
}`) as unknown as TypedDocumentString<TimelineQuery, TimelineQueryVariables>;
export const CoverageDocument = new TypedDocumentString(`
    query Coverage($id: ID!, $held: Boolean!) {
  season(id: $id) {
    localeCoverage @skip(if: $held) {
      ...Coverage
    }
    heldWeek @include(if: $held) {
      localeCoverage {
        ...Coverage
      }
    }
  }
}
    fragment Coverage on LocaleCoverage {
  locale
  listed {
    locale
    passedOnly
    notes
  }
  total
  current
  machine
  stale
  missing
  shipping
  coming
  comingCurrent
}`) as unknown as TypedDocumentString<CoverageQuery, CoverageQueryVariables>;
export const StringRowsDocument = new TypedDocumentString(`
    query StringRows($id: ID!, $held: Boolean!, $locale: String!) {
  season(id: $id) {
    strings(locale: $locale, secrets: true) @skip(if: $held) {
      rows {
        ...StringRow
      }
    }
    heldWeek @include(if: $held) {
      strings(locale: $locale, secrets: true) {
        rows {
          ...StringRow
        }
      }
    }
  }
}
    fragment StringRow on StringRow {
  key
  lineId
  scene
  speaker
  context
  source
  maxLength
  week
  secret
  status
  translation
  earlierSource
  translatedBy
  model
  problem
  proposed
}`) as unknown as TypedDocumentString<StringRowsQuery, StringRowsQueryVariables>;
export const TranslationModelsDocument = new TypedDocumentString(`
    query TranslationModels {
  installation {
    translationModel
    judgeModel
  }
}
    `) as unknown as TypedDocumentString<TranslationModelsQuery, TranslationModelsQueryVariables>;
export const ExportStringsDocument = new TypedDocumentString(`
    query ExportStrings($id: ID!, $held: Boolean!, $locale: String!, $status: [TranslationStatus!], $secrets: Boolean, $csv: Boolean!, $xliff: Boolean!, $po: Boolean!) {
  season(id: $id) {
    strings(locale: $locale, status: $status, secrets: $secrets) @skip(if: $held) {
      ...StringFile
    }
    heldWeek @include(if: $held) {
      strings(locale: $locale, status: $status, secrets: $secrets) {
        ...StringFile
      }
    }
  }
}
    fragment StringFile on StringTable {
  csv @include(if: $csv)
  xliff @include(if: $xliff)
  po @include(if: $po)
}`) as unknown as TypedDocumentString<ExportStringsQuery, ExportStringsQueryVariables>;
export const ImportTranslationsDocument = new TypedDocumentString(`
    mutation ImportTranslations($seasonId: ID!, $locale: String!, $file: FileInput!) {
  result: importTranslations(seasonId: $seasonId, locale: $locale, file: $file) {
    __typename
    ... on TranslationImport {
      imported
      blank
      problems {
        row
        message
      }
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ImportTranslationsMutation, ImportTranslationsMutationVariables>;
export const ListLocalesDocument = new TypedDocumentString(`
    mutation ListLocales($seasonId: ID!, $locales: [ListedLocaleInput!]!) {
  result: changeSeasonSettings(seasonId: $seasonId, changes: {locales: $locales}) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ListLocalesMutation, ListLocalesMutationVariables>;
export const TranslateSeasonDocument = new TypedDocumentString(`
    mutation TranslateSeason($seasonId: ID!) {
  result: translateSeason(seasonId: $seasonId) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<TranslateSeasonMutation, TranslateSeasonMutationVariables>;
export const ExportRecordingDocument = new TypedDocumentString(`
    query ExportRecording($id: ID!, $held: Boolean!, $workbook: Boolean!, $by: ScriptOrder!, $since: Int, $onlyChanges: Boolean, $ahead: Boolean, $secrets: Boolean) {
  season(id: $id) {
    ...RecordingFile @skip(if: $held)
    heldWeek @include(if: $held) {
      ...RecordingFile
    }
  }
}
    fragment RecordingFile on World {
  recordingScript(
    since: $since
    onlyChanges: $onlyChanges
    ahead: $ahead
    secrets: $secrets
  ) {
    withheld
    xlsx @include(if: $workbook)
    html(by: $by) @skip(if: $workbook)
  }
}`) as unknown as TypedDocumentString<ExportRecordingQuery, ExportRecordingQueryVariables>;
export const EditTranslationsDocument = new TypedDocumentString(`
    mutation EditTranslations($seasonId: ID!, $locale: String!, $translations: [TranslationInput!]!) {
  result: editTranslations(
    seasonId: $seasonId
    locale: $locale
    translations: $translations
  ) {
    __typename
    ... on TranslationImport {
      problems {
        message
      }
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<EditTranslationsMutation, EditTranslationsMutationVariables>;
export const PassTranslationsDocument = new TypedDocumentString(`
    mutation PassTranslations($seasonId: ID!, $locale: String!, $translations: [TranslationInput!]!) {
  result: passTranslations(
    seasonId: $seasonId
    locale: $locale
    translations: $translations
  ) {
    __typename
    ... on TranslationImport {
      problems {
        message
      }
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<PassTranslationsMutation, PassTranslationsMutationVariables>;
export const FollowJobDocument = new TypedDocumentString(`
    subscription FollowJob($id: ID!) {
  jobProgress(id: $id) {
    id
    status
    createdBy
    finishedAt
    result
    outline
    failure {
      ...Problem
    }
    progress {
      message
      done
      total
    }
    modelUsage {
      total {
        calls
        inputTokens
        outputTokens
        cost
      }
    }
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<FollowJobSubscription, FollowJobSubscriptionVariables>;
export const CancelJobDocument = new TypedDocumentString(`
    mutation CancelJob($id: ID!) {
  result: cancelJob(id: $id) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CancelJobMutation, CancelJobMutationVariables>;
export const CorrectionsDocument = new TypedDocumentString(`
    query Corrections($number: Int!) {
  liveSeason {
    week(number: $number) {
      packages {
        ...Corrected
        name
        correction {
          diff {
            ...Changes
          }
        }
      }
    }
  }
}
    fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}
fragment Corrected on Package {
  version
  releasedAt
  correction {
    kind
    toWeek
    by
  }
}`) as unknown as TypedDocumentString<CorrectionsQuery, CorrectionsQueryVariables>;
export const DirectionsDocument = new TypedDocumentString(`
    query Directions {
  liveSeason {
    directions {
      week
      force
      status
      note
      createdBy
      npc {
        id
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<DirectionsQuery, DirectionsQueryVariables>;
export const DirectNpcDocument = new TypedDocumentString(`
    mutation DirectNpc($npcId: ID!, $to: DirectionKind!, $note: String, $week: Int!) {
  result: directNpc(npcId: $npcId, to: $to, note: $note, week: $week) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<DirectNpcMutation, DirectNpcMutationVariables>;
export const RunEffectDocument = new TypedDocumentString(`
    query RunEffect($stage: Boolean!) {
  effect: runEffect(stage: $stage) {
    ...ReleasePreview
    week
    holds
    opens
    tells
    settles {
      decisionId
      question
      leaderId
      options {
        optionId
        text
      }
    }
  }
}
    fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}
fragment ReleasePreview on ReleasePreview {
  basis
  diff {
    ...Changes
  }
  passed {
    id
    kind
    createdBy
  }
  leftOut {
    id
    kind
    createdBy
  }
  overtaken {
    proposal {
      id
      createdBy
    }
    reason
  }
}`) as unknown as TypedDocumentString<RunEffectQuery, RunEffectQueryVariables>;
export const ReleaseEffectDocument = new TypedDocumentString(`
    query ReleaseEffect($weekId: ID!) {
  effect: releaseEffect(weekId: $weekId) {
    ...ReleasePreview
    staleTexts
    overturned {
      question
      winner
    }
  }
}
    fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}
fragment ReleasePreview on ReleasePreview {
  basis
  diff {
    ...Changes
  }
  passed {
    id
    kind
    createdBy
  }
  leftOut {
    id
    kind
    createdBy
  }
  overtaken {
    proposal {
      id
      createdBy
    }
    reason
  }
}`) as unknown as TypedDocumentString<ReleaseEffectQuery, ReleaseEffectQueryVariables>;
export const PublishEffectDocument = new TypedDocumentString(`
    query PublishEffect {
  effect: publishEffect {
    ...ReleasePreview
    week
    changedFiles
    staleTexts
  }
}
    fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}
fragment ReleasePreview on ReleasePreview {
  basis
  diff {
    ...Changes
  }
  passed {
    id
    kind
    createdBy
  }
  leftOut {
    id
    kind
    createdBy
  }
  overtaken {
    proposal {
      id
      createdBy
    }
    reason
  }
}`) as unknown as TypedDocumentString<PublishEffectQuery, PublishEffectQueryVariables>;
export const RollbackEffectDocument = new TypedDocumentString(`
    query RollbackEffect($toWeek: Int!) {
  effect: rollbackEffect(toWeek: $toWeek) {
    ...ReleasePreview
    discards {
      number
    }
    retracts
    staleTexts
  }
}
    fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}
fragment ReleasePreview on ReleasePreview {
  basis
  diff {
    ...Changes
  }
  passed {
    id
    kind
    createdBy
  }
  leftOut {
    id
    kind
    createdBy
  }
  overtaken {
    proposal {
      id
      createdBy
    }
    reason
  }
}`) as unknown as TypedDocumentString<RollbackEffectQuery, RollbackEffectQueryVariables>;
export const AcceptMutationDocument = new TypedDocumentString(`
    mutation AcceptMutation($id: ID!) {
  result: acceptMutation(mutationId: $id) {
    __typename
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<AcceptMutationMutation, AcceptMutationMutationVariables>;
export const DropMutationDocument = new TypedDocumentString(`
    mutation DropMutation($id: ID!) {
  result: dropMutation(mutationId: $id) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<DropMutationMutation, DropMutationMutationVariables>;
export const PreviewWeeksDocument = new TypedDocumentString(`
    mutation PreviewWeeks($seasonId: ID!, $weeks: Int!, $players: Int!, $crowd: Int!) {
  result: previewWeeks(
    seasonId: $seasonId
    weeks: $weeks
    players: $players
    crowd: $crowd
  ) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<PreviewWeeksMutation, PreviewWeeksMutationVariables>;
export const PreviewDocument = new TypedDocumentString(`
    query Preview($id: ID!) {
  job(id: $id) {
    preview {
      newLines
      linesWithOldSentence
      longestWaits {
        name
        weeks
      }
      weeks {
        week
        transitionNarrative
        npcRate
        lineRate
        refused
        changed {
          name
          goal
        }
        tension {
          week
          tension
          peak
        }
        beats
        decisions {
          question
          options {
            optionId
            text
            players
            won
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PreviewQuery, PreviewQueryVariables>;
export const RunningDocument = new TypedDocumentString(`
    query Running {
  running: jobs(status: RUNNING) {
    nodes {
      id
      kind
    }
  }
  queued: jobs(status: QUEUED) {
    nodes {
      id
      kind
    }
  }
}
    `) as unknown as TypedDocumentString<RunningQuery, RunningQueryVariables>;
export const UndoneDocument = new TypedDocumentString(`
    query Undone {
  liveSeason {
    undoneWeeks {
      number
      undoneBy {
        week
        correction {
          toWeek
          by
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<UndoneQuery, UndoneQueryVariables>;
export const WeekChangesDocument = new TypedDocumentString(`
    query WeekChanges($number: Int!) {
  liveSeason {
    id
    week(number: $number) {
      status
      diff {
        ...Changes
      }
      accepted: mutations(first: 500, status: ACCEPTED) {
        nodes {
          ...WeekMutation
        }
      }
      refused: mutations(first: 500, status: REFUSED) {
        nodes {
          ...WeekMutation
        }
      }
      repaired: mutations(first: 500, status: REPAIRED) {
        nodes {
          ...WeekMutation
        }
      }
      dropped: mutations(first: 500, status: DROPPED) {
        nodes {
          ...WeekMutation
        }
      }
    }
  }
}
    fragment Changes on Diff {
  changes {
    identity
    type
    label
    kind
    script
    conversationKey
    conversationLabel
    fields {
      field
      before
      after
    }
  }
}
fragment Gist on Entity {
  __typename
  identity
  label
  ... on Line {
    speaker {
      name
    }
  }
  ... on Item {
    holder {
      name
    }
    location {
      name
    }
  }
  ... on Npc {
    goal
  }
  ... on Subplot {
    summary
  }
  ... on Relationship {
    reason
  }
  ... on Quest {
    journal
  }
}
fragment WeekMutation on WeekMutation {
  id
  pass
  status
  attempt
  reviewedBy
  proposal
  ending
  keptBecause
  before {
    ...Gist
  }
  after {
    ...Gist
  }
  built {
    ...Gist
  }
  violations {
    code
    field
    message
  }
}`) as unknown as TypedDocumentString<WeekChangesQuery, WeekChangesQueryVariables>;
export const WeekDocument = new TypedDocumentString(`
    query Week($number: Int!) {
  liveSeason {
    week(number: $number) {
      status
      publishedAt
      clearedBy
      story {
        transitionNarrative
      }
      newBeats {
        ...Beat
      }
      latestPackage {
        story {
          transitionNarrative
          revelations {
            week
            text
          }
        }
      }
      selections(chosen: true) {
        ...Score
        npc {
          id
          name
        }
      }
      packages {
        name
        version
        releasedAt
        manifestUrl
        withdrawnAt
        exportProblem
        files {
          name
          bytes
        }
      }
    }
  }
}
    fragment Branch on DecisionOption {
  id
  code
  text
}
fragment Beat on Beat {
  __typename
  identity
  version
  kind
  week
  text
  private
  happened
  chapter {
    id
  }
  option {
    ...Branch
  }
  dependsOn {
    ...Branch
  }
  npcs {
    id
    name
  }
  knownBy {
    id
    name
  }
  location {
    id
    name
  }
  effects {
    type
    summary
    npc {
      id
    }
    target {
      identity
      label
    }
    questKey
    text
    mood
    tension
  }
  causes {
    __typename
    ... on Entity {
      identity
      label
    }
    ... on DecisionOption {
      ...Branch
    }
  }
}
fragment Score on Selection {
  chosen
  outcome
  reason
  rank
  score
  tension
  usage
  relevance
  instability
  pressure {
    name
    value
  }
}`) as unknown as TypedDocumentString<WeekQuery, WeekQueryVariables>;
export const RollBackDocument = new TypedDocumentString(`
    mutation RollBack($toWeek: Int!, $basis: ID!) {
  result: rollBack(toWeek: $toWeek, basis: $basis) {
    __typename
    ... on Package {
      version
      week
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RollBackMutation, RollBackMutationVariables>;
export const WeeksDocument = new TypedDocumentString(`
    query Weeks($after: String) {
  liveSeason {
    npcs {
      id
      name
      departing
    }
    weeks(first: 12, after: $after) {
      nodes {
        ...WeekRow
      }
      pageInfo {
        endCursor
        hasNextPage
      }
    }
  }
}
    fragment Corrected on Package {
  version
  releasedAt
  correction {
    kind
    toWeek
    by
  }
}
fragment WeekRow on Week {
  id
  number
  status
  publishedAt
  clearedBy
  story {
    transitionNarrative
  }
  latestPackage {
    story {
      transitionNarrative
    }
  }
  packages {
    ...Corrected
  }
}`) as unknown as TypedDocumentString<WeeksQuery, WeeksQueryVariables>;
export const RunWeekDocument = new TypedDocumentString(`
    mutation RunWeek($basis: ID!) {
  result: runWeek(basis: $basis) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RunWeekMutation, RunWeekMutationVariables>;
export const StageWeekDocument = new TypedDocumentString(`
    mutation StageWeek($basis: ID!) {
  result: stageWeek(basis: $basis) {
    __typename
    ... on Job {
      id
    }
    ...Problem
  }
}
    fragment Problem on Failure {
  code
  message
  parts {
    text
    subject {
      kind
      id: ref
      label
    }
  }
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<StageWeekMutation, StageWeekMutationVariables>;
export const NpcDocument = new TypedDocumentString(`
    query Npc($id: ID!) {
  package {
    season {
      id
      number
    }
    npc(id: $id) {
      id
      name
      role
      faction
      culture
      personality
      voice
      aim
      mood
      mutationLevel
      departing
      location {
        id
        name
      }
      hidden {
        goal
        faction
      }
      holds {
        name
        inPackage
      }
      tensionHistory {
        week
        tension
        peak
      }
      goalHistory {
        season
        week
        goal
        mood
      }
      relationships {
        ...TieRow
      }
      incomingRelationships {
        ...TieRow
      }
      lines {
        key
        text
        kind
        trigger
        inPackage
        quest {
          key
        }
      }
      behaviorTree {
        type
        name
        children
        targets {
          label
        }
      }
      selections {
        ...Score
        week {
          number
        }
      }
    }
  }
}
    fragment Score on Selection {
  chosen
  outcome
  reason
  rank
  score
  tension
  usage
  relevance
  instability
  pressure {
    name
    value
  }
}
fragment TieRow on Relationship {
  id
  tension
  tense
  reason
  source {
    id
    name
  }
  target {
    id
    name
  }
}`) as unknown as TypedDocumentString<NpcQuery, NpcQueryVariables>;
export const TieDocument = new TypedDocumentString(`
    query Tie($id: ID!) {
  package {
    entity(identity: $id) {
      __typename
      ... on Relationship {
        ...Feeling
        reverse {
          ...Feeling
        }
        source {
          subplots {
            id
            title
            summary
            npcs {
              id
            }
          }
        }
      }
    }
  }
}
    fragment Feeling on Relationship {
  ...TieRow
  trust
  rivalry
  resentment
  tensionHistory {
    week
    tension
    moves {
      by
      beat {
        id
        week
        text
      }
    }
  }
  reasonHistory {
    week
    reason
    tension
  }
}
fragment TieRow on Relationship {
  id
  tension
  tense
  reason
  source {
    id
    name
  }
  target {
    id
    name
  }
}`) as unknown as TypedDocumentString<TieQuery, TieQueryVariables>;
export const TiesDocument = new TypedDocumentString(`
    query Ties($week: Int!) {
  liveSeason {
    week(number: $week) {
      newGoals {
        id
      }
      latestPackage {
        npcs {
          id
          name
          role
          faction
          location {
            id
            name
          }
        }
        relationships {
          ...TieRow
        }
      }
    }
  }
}
    fragment TieRow on Relationship {
  id
  tension
  tense
  reason
  source {
    id
    name
  }
  target {
    id
    name
  }
}`) as unknown as TypedDocumentString<TiesQuery, TiesQueryVariables>;