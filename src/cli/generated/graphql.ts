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

/** How an entity differs between two snapshots. */
export type ChangeKind =
  /** Only the second has it. */
  | 'ADDED'
  /** Some fields differ. */
  | 'CHANGED'
  /** Only the first has it. */
  | 'REMOVED';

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

/** What an edit is made to. */
export type EditState =
  /** A season that has not gone live. */
  | 'DRAFT'
  /** The week that is built and not released. */
  | 'HELD_WEEK'
  /** What players have. */
  | 'LIVE';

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

/** How the packages folder differs from the database. */
export type FolderDifferenceKind =
  /** A package lacks a file, or has one with other bytes. */
  | 'ALTERED'
  /** A package that this world did not release. It is never removed for you. */
  | 'FOREIGN'
  /** `latest.json` is not what the server answers. */
  | 'LATEST'
  /** A released package is not there. */
  | 'MISSING'
  /** The folder is not this world’s to use. */
  | 'REFUSED'
  /** The folder cannot be read. */
  | 'UNREADABLE'
  /** A withdrawn package is still there. */
  | 'WITHDRAWN';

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

/** One example level. */
export type LevelFile = {
  /** A line of text for each row, and a character for each tile. */
  content: string;
  /** What to call it in an error. */
  name: string;
};

/** A locale for a model to keep translated. */
export type ListedLocaleInput = {
  /** Such as `de` or `pt-BR`. `en-XA` is the pseudo-locale. */
  locale: string;
  /** For the model that translates: the form of address, and how to put the terms of your world. */
  notes?: string;
  /** Whether it ships only what people have passed, and none of a model's translations. Default: false. */
  passedOnly?: boolean;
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

/** How passages are matched. */
export type LoreSearchMode =
  /** By meaning. Needs an embedding model. */
  | 'DENSE'
  /** By words and meaning, or by words alone without an embedding model. */
  | 'HYBRID'
  /** By words. */
  | 'KEYWORD';

/** One of Tiled's file formats. */
export type MapFormat =
  /** JSON. */
  | 'TMJ'
  /** XML. */
  | 'TMX';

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

/** A way for a quest to be broken. */
export type QuestFaultKind =
  /** It has no giver, or an objective names nothing. */
  | 'INCOMPLETE'
  /** An item has no location and no holder. */
  | 'ITEM_NOWHERE'
  /** A key is behind the quest lock that it opens, directly or not. */
  | 'KEY_BEHIND_LOCK'
  /** A fact has nobody to tell it. */
  | 'NOBODY_KNOWS'
  /** No vassal has the class. */
  | 'NOBODY_TO_HIRE'
  /** A quest lock has no key and no fact. */
  | 'NOTHING_OPENS'
  /** Each objective can be met, but not all together. */
  | 'NO_ORDER_WORKS'
  /** A location cannot be reached, or cannot be left. */
  | 'NO_ROAD'
  /** Someone who is needed has been defeated by then. */
  | 'NPC_DEFEATED'
  /** Someone who is needed has left the story by then. */
  | 'NPC_LEFT'
  /** It waits for itself. */
  | 'PREREQUISITE_LOOP'
  /** A coming beat leaves a player who is partway through with no way on. */
  | 'STRANDS_PLAYERS'
  /** The search spent its budget without an answer. */
  | 'TOO_LARGE'
  /** An item is needed again after it is spent. */
  | 'USED_UP';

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

/** Whether players have had a week. */
export type WeekStatus =
  /** Thrown away while it was held. */
  | 'DISCARDED'
  /** Built and on the staging channel, waiting for its release. */
  | 'HELD'
  /** Released. */
  | 'PUBLISHED';

/** A part of a snapshot that can be had as a table. */
export type WorldTable =
  /** The beats that it holds, with their effects. */
  | 'BEATS'
  /** Dialogue. */
  | 'LINES'
  /** The cast, with goals and locations. */
  | 'NPCS'
  /** Scores and reasons. */
  | 'RELATIONSHIPS';

export type ObstaclesQueryVariables = Exact<{ [key: string]: never; }>;


export type ObstaclesQuery = { seasons: { nodes: Array<{ theme: string, approval: { goLiveAt: string | null, obstacle: { code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null } | null } | null }> } };

export type FolderDifferencesQueryVariables = Exact<{ [key: string]: never; }>;


export type FolderDifferencesQuery = { packagesFolder: { differences: Array<{ kind: FolderDifferenceKind, name: string | null, message: string }> } };

export type ApproveMutationVariables = Exact<{
  id: string;
  notes?: string | null | undefined;
  at?: string | null | undefined;
  basis?: string | null | undefined;
}>;


export type ApproveMutation = { approve:
    | { __typename: 'Approval', id: string, revision: number, goLiveAt: string | null, season: { id: string, number: number | null, week: { packages: Array<{ name: string, version: number, exportProblem: string | null }> } | null } }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type ApprovalEffectQueryVariables = Exact<{
  id: string;
}>;


export type ApprovalEffectQuery = { approvalEffect: { basis: string, seasonNumber: number, obstacle: { code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null } | null, carriedOver: { changes: Array<{ type: string, label: string, kind: ChangeKind, fields: Array<{ field: string, before: string, after: string }> }> }, renames: Array<{ from: string, to: string }>, archives: { number: number | null } | null, discards: { number: number } | null, unsent: Array<{ kind: ProposalKind, createdBy: string, status: ProposalStatus, diff: { changes: Array<{ label: string, fields: Array<{ field: string }> }> } }>, passed: Array<{ kind: ProposalKind, createdBy: string, status: ProposalStatus, diff: { changes: Array<{ label: string, fields: Array<{ field: string }> }> } }>, settings: Array<{ name: string, value: unknown }>, openComments: Array<{ text: string, createdBy: string, entity:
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

export type CancelApprovalMutationVariables = Exact<{
  id: string;
  reason?: string | null | undefined;
}>;


export type CancelApprovalMutation = { cancelApproval:
    | { __typename: 'Approval', id: string, revision: number, status: ApprovalStatus }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type CanonChangedFragment = { unchanged: number, added: Array<{ key: string, secret: boolean }>, contradictedLines: Array<{ key: string, text: string, week: number, current: boolean, violations: Array<{ code: string, truth: { key: string } | null }> }> };

export type ImportCanonMutationVariables = Exact<{
  content: string;
}>;


export type ImportCanonMutation = { importCanon:
    | { __typename: 'CanonChange', unchanged: number, added: Array<{ key: string, secret: boolean }>, contradictedLines: Array<{ key: string, text: string, week: number, current: boolean, violations: Array<{ code: string, truth: { key: string } | null }> }> }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type SupersedeTruthMutationVariables = Exact<{
  key: string;
  content: string;
  reason: string;
}>;


export type SupersedeTruthMutation = { supersedeTruth:
    | { __typename: 'CanonChange', unchanged: number, added: Array<{ key: string, secret: boolean }>, contradictedLines: Array<{ key: string, text: string, week: number, current: boolean, violations: Array<{ code: string, truth: { key: string } | null }> }> }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type ListTruthsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ListTruthsQuery = { truths: { nodes: Array<{ key: string, statement: string, forbids: Array<string>, secret: boolean, terms: Array<Array<string>>, revealedInWeek: number | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CheckTextQueryVariables = Exact<{
  text: string;
  speaker?: string | null | undefined;
  season?: string | null | undefined;
  shown: boolean;
}>;


export type CheckTextQuery = { checkText: { passed: boolean, canonVersion: number, judge: string | null, exam: { model: string, promptVersion: string, passed: boolean, caught: number, badLines: number, falseRefusals: number, goodLines: number, acceptedBy: string | null, acceptedBecause: string | null } | null, violations: Array<{ code: string, message: string, findingId: string | null, truth: { key: string } | null, span: { start: number, end: number, text: string } | null, statement: { kind: StatementKind, source: string, text: string, ref: string } | null }>, doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }>, shown?: Array<{ kind: StatementKind, source: string, text: string }> | null } };

export type TalliedFragment = { decisionId: string, question: string, settled: boolean, settlesInWeek: number, leaderId: string | null, options: Array<{ optionId: string, text: string, players: number }>, overruling: { createdBy: string, reason: string | null } | null };

export type ListDecisionsQueryVariables = Exact<{ [key: string]: never; }>;


export type ListDecisionsQuery = { tallies: Array<{ decisionId: string, question: string, settled: boolean, settlesInWeek: number, leaderId: string | null, options: Array<{ optionId: string, text: string, players: number }>, overruling: { createdBy: string, reason: string | null } | null }> };

export type OverruleDecisionMutationVariables = Exact<{
  optionId: string;
  reason: string;
}>;


export type OverruleDecisionMutation = { overruleDecision:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Tally', decisionId: string, question: string, settled: boolean, settlesInWeek: number, leaderId: string | null, options: Array<{ optionId: string, text: string, players: number }>, overruling: { createdBy: string, reason: string | null } | null }
   };

export type WithdrawOverrulingMutationVariables = Exact<{
  decisionId: string;
}>;


export type WithdrawOverrulingMutation = { withdrawOverruling:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Tally', decisionId: string, question: string, settled: boolean, settlesInWeek: number, leaderId: string | null, options: Array<{ optionId: string, text: string, players: number }>, overruling: { createdBy: string, reason: string | null } | null }
   };

export type DemoStateQueryVariables = Exact<{ [key: string]: never; }>;


export type DemoStateQuery = { liveSeason: { story: { week: number } } | null, approvals: { nodes: Array<{ id: string, status: ApprovalStatus }> } };

export type DescribeDraftQueryVariables = Exact<{
  id: string;
}>;


export type DescribeDraftQuery = { approval: { id: string, revision: number, answers: number, accepted: number, gaps: Array<{ message: string }>, secretLoreUses: Array<{ label: string, field: string, reason: string }>, hiddenJobs: Array<{ name: string, cover: string, job: { value: string } }> | null, staleTexts: Array<{ field: string }> | null, doubts: Array<{ field: string }>, season: { id: string, theme: string, model: string | null, seed: number, cancelledApprovals: Array<{ approvedBy: string, goLiveAt: string, cause: CancellationCause, approval: { revision: number } }> }, npcs: Array<{ id: string }>, vassals: Array<{ id: string }>, chapters: Array<{ id: string }>, locations: Array<{ id: string }>, quests: Array<{ key: string }>, lines: Array<{ key: string }> } | null };

export type WaitingDraftsQueryVariables = Exact<{ [key: string]: never; }>;


export type WaitingDraftsQuery = { seasons: { nodes: Array<{ approval: { id: string, status: ApprovalStatus, decidedBy: string | null, goLiveAt: string | null, season: { id: string, theme: string } } | null }> } };

export type NamedSeasonsQueryVariables = Exact<{ [key: string]: never; }>;


export type NamedSeasonsQuery = { seasons: { nodes: Array<{ id: string, status: SeasonStatus, approval: { id: string } | null }> } };

export type ChangeListFragment = { changes: Array<{ label: string, kind: ChangeKind, fields: Array<{ field: string, before: string, after: string }> }> };

type Previewed_PackageEffect_Fragment = { basis: string, diff: { changes: Array<{ label: string, kind: ChangeKind, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, createdBy: string }>, leftOut: Array<{ id: string, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string } }> };

type Previewed_RollbackEffect_Fragment = { basis: string, diff: { changes: Array<{ label: string, kind: ChangeKind, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, createdBy: string }>, leftOut: Array<{ id: string, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string } }> };

type Previewed_RunEffect_Fragment = { basis: string, diff: { changes: Array<{ label: string, kind: ChangeKind, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, createdBy: string }>, leftOut: Array<{ id: string, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string } }> };

export type PreviewedFragment =
  | Previewed_PackageEffect_Fragment
  | Previewed_RollbackEffect_Fragment
  | Previewed_RunEffect_Fragment
;

export type RunEffectQueryVariables = Exact<{
  count: number;
  stage: boolean;
}>;


export type RunEffectQuery = { runEffect: { week: number, holds: boolean, opens: Array<string>, tells: Array<string>, basis: string, settles: Array<{ decisionId: string, question: string, settled: boolean, settlesInWeek: number, leaderId: string | null, options: Array<{ optionId: string, text: string, players: number }>, overruling: { createdBy: string, reason: string | null } | null }>, diff: { changes: Array<{ label: string, kind: ChangeKind, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, createdBy: string }>, leftOut: Array<{ id: string, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string } }> } };

export type ReleaseEffectQueryVariables = Exact<{ [key: string]: never; }>;


export type ReleaseEffectQuery = { releaseEffect: { week: number, changedFiles: Array<string>, staleTexts: Array<string>, basis: string, overturned: Array<{ question: string, winner: string }>, diff: { changes: Array<{ label: string, kind: ChangeKind, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, createdBy: string }>, leftOut: Array<{ id: string, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string } }> } };

export type PublishEffectQueryVariables = Exact<{ [key: string]: never; }>;


export type PublishEffectQuery = { publishEffect: { week: number, changedFiles: Array<string>, staleTexts: Array<string>, basis: string, diff: { changes: Array<{ label: string, kind: ChangeKind, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, createdBy: string }>, leftOut: Array<{ id: string, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string } }> } };

export type RollbackEffectQueryVariables = Exact<{
  week: number;
}>;


export type RollbackEffectQuery = { rollbackEffect: { retracts: Array<string>, staleTexts: Array<string>, basis: string, discards: { number: number } | null, diff: { changes: Array<{ label: string, kind: ChangeKind, fields: Array<{ field: string, before: string, after: string }> }> }, passed: Array<{ id: string, createdBy: string }>, leftOut: Array<{ id: string, createdBy: string }>, overtaken: Array<{ reason: string, proposal: { id: string } }> } };

export type EntrySheetFragment = { name: string, kind: GlossaryKind, aliases: Array<string>, living: boolean, role: string | null, culture: string | null, faction: string | null, place: string | null, summary: string, mentions: number, doubt: GlossaryDoubt | null, usable: boolean, ownNote: boolean, secret: boolean, excluded: boolean, sheet: Array<{ trait: GlossaryTrait, value: string, by: GlossaryReader, hidden: boolean | null, passage: { id: string, sourceName: string } | null }> };

export type ListGlossaryQueryVariables = Exact<{
  name?: string | null | undefined;
  kind?: GlossaryKind | null | undefined;
  sourceNames?: Array<string> | string | null | undefined;
  secrets: boolean;
}>;


export type ListGlossaryQuery = { glossary: Array<{ name: string, kind: GlossaryKind, aliases: Array<string>, living: boolean, role: string | null, culture: string | null, faction: string | null, place: string | null, summary: string, mentions: number, doubt: GlossaryDoubt | null, usable: boolean, ownNote: boolean, secret: boolean, excluded: boolean, sheet: Array<{ trait: GlossaryTrait, value: string, by: GlossaryReader, hidden: boolean | null, passage: { id: string, sourceName: string } | null }> }> };

export type CorrectEntryMutationVariables = Exact<{
  name: string;
  changes: GlossaryChanges;
}>;


export type CorrectEntryMutation = { result:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'GlossaryEntry', name: string, kind: GlossaryKind, aliases: Array<string>, living: boolean, role: string | null, culture: string | null, faction: string | null, place: string | null, summary: string, mentions: number, doubt: GlossaryDoubt | null, usable: boolean, ownNote: boolean, secret: boolean, excluded: boolean, sheet: Array<{ trait: GlossaryTrait, value: string, by: GlossaryReader, hidden: boolean | null, passage: { id: string, sourceName: string } | null }> }
   };

export type MergeEntriesMutationVariables = Exact<{
  name: string;
  into: string;
}>;


export type MergeEntriesMutation = { result:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'GlossaryEntry', name: string, kind: GlossaryKind, aliases: Array<string>, living: boolean, role: string | null, culture: string | null, faction: string | null, place: string | null, summary: string, mentions: number, doubt: GlossaryDoubt | null, usable: boolean, ownNote: boolean, secret: boolean, excluded: boolean, sheet: Array<{ trait: GlossaryTrait, value: string, by: GlossaryReader, hidden: boolean | null, passage: { id: string, sourceName: string } | null }> }
   };

export type SplitEntryMutationVariables = Exact<{
  name: string;
  newName: string;
  sourceNames: Array<string> | string;
}>;


export type SplitEntryMutation = { result:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'GlossaryEntry', name: string, kind: GlossaryKind, aliases: Array<string>, living: boolean, role: string | null, culture: string | null, faction: string | null, place: string | null, summary: string, mentions: number, doubt: GlossaryDoubt | null, usable: boolean, ownNote: boolean, secret: boolean, excluded: boolean, sheet: Array<{ trait: GlossaryTrait, value: string, by: GlossaryReader, hidden: boolean | null, passage: { id: string, sourceName: string } | null }> }
   };

export type ExcludeEntryMutationVariables = Exact<{
  name: string;
  excluded: boolean;
}>;


export type ExcludeEntryMutation = { result:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'GlossaryEntry', name: string, kind: GlossaryKind, aliases: Array<string>, living: boolean, role: string | null, culture: string | null, faction: string | null, place: string | null, summary: string, mentions: number, doubt: GlossaryDoubt | null, usable: boolean, ownNote: boolean, secret: boolean, excluded: boolean, sheet: Array<{ trait: GlossaryTrait, value: string, by: GlossaryReader, hidden: boolean | null, passage: { id: string, sourceName: string } | null }> }
   };

export type ResetEntryMutationVariables = Exact<{
  name: string;
}>;


export type ResetEntryMutation = { result:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'ResetGlossaryEntrySuccess', data: string }
   };

export type ReadLoreMutationVariables = Exact<{
  afresh: boolean;
}>;


export type ReadLoreMutation = { readLore:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type ListJobsQueryVariables = Exact<{ [key: string]: never; }>;


export type ListJobsQuery = { jobs: { nodes: Array<{ id: string, kind: string, status: JobStatus, createdBy: string, createdAt: string, progress: { message: string } | null, failure: { code: string, message: string } | null }> } };

export type ReadExamQueryVariables = Exact<{ [key: string]: never; }>;


export type ReadExamQuery = { installation: { judgeModel: string | null }, judgeExam: { model: string, promptVersion: string, passed: boolean, caught: number, badLines: number, falseRefusals: number, goodLines: number, acceptedBy: string | null, acceptedBecause: string | null } | null };

export type ExamineJudgeMutationVariables = Exact<{
  again?: boolean | null | undefined;
}>;


export type ExamineJudgeMutation = { examineJudge:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type AcceptJudgeMutationVariables = Exact<{
  reason: string;
}>;


export type AcceptJudgeMutation = { acceptJudge:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'JudgeExam', model: string, promptVersion: string, passed: boolean, caught: number, badLines: number, falseRefusals: number, goodLines: number, acceptedBy: string | null, acceptedBecause: string | null }
   };

type ListedDoubts_Approval_Fragment = { doubts: Array<{ field: string, entity:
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
     | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> };

type ListedDoubts_Package_Fragment = { doubts: Array<{ field: string, entity:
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
     | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> };

type ListedDoubts_Season_Fragment = { doubts: Array<{ field: string, entity:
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
     | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> };

type ListedDoubts_Week_Fragment = { doubts: Array<{ field: string, entity:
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
     | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> };

export type ListedDoubtsFragment =
  | ListedDoubts_Approval_Fragment
  | ListedDoubts_Package_Fragment
  | ListedDoubts_Season_Fragment
  | ListedDoubts_Week_Fragment
;

export type ListDoubtsQueryVariables = Exact<{ [key: string]: never; }>;


export type ListDoubtsQuery = { liveSeason: { id: string, heldWeek: { number: number, doubts: Array<{ field: string, entity:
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
         | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> } | null, doubts: Array<{ field: string, entity:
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
       | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> } | null, seasons: { nodes: Array<{ id: string, theme: string, doubts: Array<{ field: string, entity:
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
         | null, doubt: { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } } }> }> } };

export type JudgeOverruledFragment = { text: string, reason: string, by: string, at: string, statement: { kind: StatementKind, source: string, text: string } | null };

export type OverruleJudgeMutationVariables = Exact<{
  id: string;
  reason: string;
}>;


export type OverruleJudgeMutation = { overruleJudge:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'JudgeOverruling', text: string, reason: string, by: string, at: string, statement: { kind: StatementKind, source: string, text: string } | null }
   };

export type ListJudgeOverrulingsQueryVariables = Exact<{ [key: string]: never; }>;


export type ListJudgeOverrulingsQuery = { judgeOverrulings: Array<{ text: string, reason: string, by: string, at: string, statement: { kind: StatementKind, source: string, text: string } | null }> };

export type ListUnjudgedQueryVariables = Exact<{ [key: string]: never; }>;


export type ListUnjudgedQuery = { unjudgedHotfixes: Array<{ lineKey: string, text: string, reason: string, by: string, at: string, outcome: HotfixOutcome, findings: Array<{ message: string, findingId: string | null }> }> };

export type JudgeHotfixesMutationVariables = Exact<{ [key: string]: never; }>;


export type JudgeHotfixesMutation = { judgeHotfixes:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'JudgeHotfixesSuccess' }
   };

export type ReleasedFragment = { name: string, version: number, exportProblem: string | null };

export type FindLineQueryVariables = Exact<{
  key: string;
}>;


export type FindLineQuery = { liveSeason: { entity:
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
      | { version: string }
     | null } | null };

export type HotfixMutationVariables = Exact<{
  key: string;
  version: string;
  text: string;
  rulesAlone?: string | null | undefined;
}>;


export type HotfixMutation = { hotfixLine:
    | { __typename: 'Edited', unjudged: boolean, package: { name: string, version: number, exportProblem: string | null } | null, entity:
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
        | { texts: Array<{ verdict: { doubts: Array<{ id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } }> } | null }> }
       | null }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type PublishEditsMutationVariables = Exact<{
  basis?: string | null | undefined;
}>;


export type PublishEditsMutation = { publishEdits:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Package', name: string, version: number, exportProblem: string | null }
   };

export type RollBackMutationVariables = Exact<{
  week: number;
  basis?: string | null | undefined;
}>;


export type RollBackMutation = { rollBack:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Package', name: string, version: number, exportProblem: string | null }
   };

export type HeldWeekNumberQueryVariables = Exact<{ [key: string]: never; }>;


export type HeldWeekNumberQuery = { liveSeason: { heldWeek: { number: number } | null } | null };

export type WithdrawMutationVariables = Exact<{
  version: number;
  reason: string;
  base?: string | null | undefined;
}>;


export type WithdrawMutation = { withdrawPackage:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Package', name: string, exportProblem: string | null, urls: Array<string> }
   };

export type SeasonNumbersQueryVariables = Exact<{ [key: string]: never; }>;


export type SeasonNumbersQuery = { live: { nodes: Array<{ id: string, number: number | null }> }, archived: { nodes: Array<{ id: string, number: number | null }> } };

export type LiveSeasonIdQueryVariables = Exact<{ [key: string]: never; }>;


export type LiveSeasonIdQuery = { liveSeason: { id: string } | null };

export type PauseMutationVariables = Exact<{
  id: string;
  paused: boolean;
}>;


export type PauseMutation = { changeSeasonSettings:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Season', nextWeekAt: string | null }
   };

export type LocaleCoverageQueryVariables = Exact<{
  id: string;
}>;


export type LocaleCoverageQuery = { season: { heldWeek: { number: number, localeCoverage: Array<{ locale: string, total: number, current: number, machine: number, stale: number, missing: number, shipping: number, coming: number, comingCurrent: number, listed: { locale: string, passedOnly: boolean, notes: string } | null }> } | null, localeCoverage: Array<{ locale: string, total: number, current: number, machine: number, stale: number, missing: number, shipping: number, coming: number, comingCurrent: number, listed: { locale: string, passedOnly: boolean, notes: string } | null }> } | null };

type Covered_Approval_Fragment = { localeCoverage: Array<{ locale: string, total: number, current: number, machine: number, stale: number, missing: number, shipping: number, coming: number, comingCurrent: number, listed: { locale: string, passedOnly: boolean, notes: string } | null }> };

type Covered_Package_Fragment = { localeCoverage: Array<{ locale: string, total: number, current: number, machine: number, stale: number, missing: number, shipping: number, coming: number, comingCurrent: number, listed: { locale: string, passedOnly: boolean, notes: string } | null }> };

type Covered_Season_Fragment = { localeCoverage: Array<{ locale: string, total: number, current: number, machine: number, stale: number, missing: number, shipping: number, coming: number, comingCurrent: number, listed: { locale: string, passedOnly: boolean, notes: string } | null }> };

type Covered_Week_Fragment = { localeCoverage: Array<{ locale: string, total: number, current: number, machine: number, stale: number, missing: number, shipping: number, coming: number, comingCurrent: number, listed: { locale: string, passedOnly: boolean, notes: string } | null }> };

export type CoveredFragment =
  | Covered_Approval_Fragment
  | Covered_Package_Fragment
  | Covered_Season_Fragment
  | Covered_Week_Fragment
;

export type ListLocalesMutationVariables = Exact<{
  id: string;
  locales: Array<ListedLocaleInput> | ListedLocaleInput;
}>;


export type ListLocalesMutation = { changeSeasonSettings:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Season' }
   };

export type TranslateSeasonMutationVariables = Exact<{
  id: string;
  locale?: string | null | undefined;
}>;


export type TranslateSeasonMutation = { translateSeason:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type ImportedLoreFragment = { name: string, outcome: LoreImportOutcome, movedFrom: string | null, problem: string | null, doubt: string | null, passages: number, secretBecause: string | null, secretParts: Array<string>, leftOut: Array<{ kind: string, count: number, example: string }> };

export type UploadLoreMutationVariables = Exact<{
  files: Array<FileInput> | FileInput;
  uploadId?: string | null | undefined;
}>;


export type UploadLoreMutation = { uploadLore:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'LoreUpload', id: string }
   };

export type PreviewLoreImportQueryVariables = Exact<{
  uploadId?: string | null | undefined;
  folders: Array<string> | string;
  unsent: Array<string> | string;
}>;


export type PreviewLoreImportQuery = { previewLoreImport: { removed: Array<string>, kept: Array<string>, hiddenNames: Array<string>, uncoveredNames: Array<string>, namesStillTold: Array<string>, truthsSetAside: Array<string>, id: string, files: Array<{ name: string, outcome: LoreImportOutcome, movedFrom: string | null, problem: string | null, doubt: string | null, passages: number, secretBecause: string | null, secretParts: Array<string>, leftOut: Array<{ kind: string, count: number, example: string }> }>, madeSecret: Array<{ sourceName: string, heading: string | null, because: string }>, madePublic: Array<{ sourceName: string, heading: string | null, because: string }>, hiddenPassages: Array<{ sourceName: string, heading: string, text: string }>, uncoveredPassages: Array<{ sourceName: string, heading: string, text: string }>, uses: Array<{ seasonId: string, live: boolean, identity: string, label: string, field: string, text: string, reason: string }> } };

export type ImportLoreMutationVariables = Exact<{
  uploadId?: string | null | undefined;
  folders: Array<string> | string;
  unsent: Array<string> | string;
  previewId?: string | null | undefined;
}>;


export type ImportLoreMutation = { importLore:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'LoreImport', removed: Array<string>, kept: Array<string>, files: Array<{ name: string, outcome: LoreImportOutcome, movedFrom: string | null, problem: string | null, doubt: string | null, passages: number, secretBecause: string | null, secretParts: Array<string>, leftOut: Array<{ kind: string, count: number, example: string }> }>, job: { id: string } | null }
   };

export type LoreSourceNamesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type LoreSourceNamesQuery = { loreSources: { nodes: Array<{ name: string, origin: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type LoreEffectsFragment = { hiddenNames: Array<string>, uncoveredNames: Array<string>, namesStillTold: Array<string>, truthsSetAside: Array<string>, id: string, madeSecret: Array<{ sourceName: string, heading: string | null, because: string }>, madePublic: Array<{ sourceName: string, heading: string | null, because: string }>, hiddenPassages: Array<{ sourceName: string, heading: string, text: string }>, uncoveredPassages: Array<{ sourceName: string, heading: string, text: string }>, uses: Array<{ seasonId: string, live: boolean, identity: string, label: string, field: string, text: string, reason: string }> };

export type PreviewLoreRemovalQueryVariables = Exact<{
  sourceNames: Array<string> | string;
}>;


export type PreviewLoreRemovalQuery = { previewLoreRemoval: { removed: Array<string>, hiddenNames: Array<string>, uncoveredNames: Array<string>, namesStillTold: Array<string>, truthsSetAside: Array<string>, id: string, madeSecret: Array<{ sourceName: string, heading: string | null, because: string }>, madePublic: Array<{ sourceName: string, heading: string | null, because: string }>, hiddenPassages: Array<{ sourceName: string, heading: string, text: string }>, uncoveredPassages: Array<{ sourceName: string, heading: string, text: string }>, uses: Array<{ seasonId: string, live: boolean, identity: string, label: string, field: string, text: string, reason: string }> } };

export type PreviewLoreSecrecyQueryVariables = Exact<{
  sourceNames: Array<string> | string;
  passageIds: Array<string> | string;
  secret?: boolean | null | undefined;
}>;


export type PreviewLoreSecrecyQuery = { previewLoreSecrecy: { hiddenNames: Array<string>, uncoveredNames: Array<string>, namesStillTold: Array<string>, truthsSetAside: Array<string>, id: string, madeSecret: Array<{ sourceName: string, heading: string | null, because: string }>, madePublic: Array<{ sourceName: string, heading: string | null, because: string }>, hiddenPassages: Array<{ sourceName: string, heading: string, text: string }>, uncoveredPassages: Array<{ sourceName: string, heading: string, text: string }>, uses: Array<{ seasonId: string, live: boolean, identity: string, label: string, field: string, text: string, reason: string }> } };

export type RemoveLoreMutationVariables = Exact<{
  sourceNames: Array<string> | string;
  previewId?: string | null | undefined;
}>;


export type RemoveLoreMutation = { removeLore:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'RemoveLoreSuccess', data: Array<string> }
   };

export type SetLoreSecrecyMutationVariables = Exact<{
  sourceNames: Array<string> | string;
  passageIds: Array<string> | string;
  secret?: boolean | null | undefined;
  previewId?: string | null | undefined;
}>;


export type SetLoreSecrecyMutation = { setLoreSecrecy:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'SetLoreSecrecySuccess', data: Array<string> }
   };

export type SearchLoreQueryVariables = Exact<{
  query: string;
  sourceNames?: Array<string> | string | null | undefined;
  secrets: boolean;
  limit: number;
  mode: LoreSearchMode;
}>;


export type SearchLoreQuery = { searchLore: Array<{ score: number, passage: { id: string, sourceName: string, heading: string, text: string, secretBecause: string | null } }> };

export type ListLoreSourcesQueryVariables = Exact<{
  name?: string | null | undefined;
  after?: string | null | undefined;
  passages: boolean;
  secrets?: boolean | null | undefined;
}>;


export type ListLoreSourcesQuery = { loreSources: { nodes: Array<{ name: string, title: string, format: string, language: string | null, secretBecause: string | null, hasSecretParts: boolean, held: boolean, passageCount: number, passages?: Array<{ id: string, sourceName: string, heading: string, text: string, secretBecause: string | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ReindexLoreMutationVariables = Exact<{ [key: string]: never; }>;


export type ReindexLoreMutation = { reindexLore:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type MappedSeasonsQueryVariables = Exact<{ [key: string]: never; }>;


export type MappedSeasonsQuery = { liveSeason: { id: string } | null, seasons: { nodes: Array<{ id: string }> } };

export type ListMapsQueryVariables = Exact<{
  id: string;
}>;


export type ListMapsQuery = { season: { locations: Array<{ id: string, name: string, kind: string, map: { imported: boolean, width: number, height: number, faults: Array<string>, routes: Array<{ kind: RouteKind }> }, level: { gaps: number, enemies: number, rewards: number } | null }>, chapters: Array<{ title: string, walk: { length: number, problem: string | null } | null }> } | null };

export type ExportMapsQueryVariables = Exact<{
  id: string;
  format: MapFormat;
}>;


export type ExportMapsQuery = { season: { locations: Array<{ id: string, name: string, map: { file: string }, level: { file: string } | null }> } | null, tileset: { fileName: string, image: string } };

export type ImportMapMutationVariables = Exact<{
  location: string;
  content: string;
}>;


export type ImportMapMutation = { importMap:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'TeamMap', locationId: string, locationName: string }
   };

export type RemoveMapMutationVariables = Exact<{
  location: string;
}>;


export type RemoveMapMutation = { removeMap:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'TeamMap', locationId: string, locationName: string }
   };

export type ImportLevelsMutationVariables = Exact<{
  levels: Array<LevelFile> | LevelFile;
  legend?: string | null | undefined;
}>;


export type ImportLevelsMutation = { importLevels:
    | { __typename: 'ExampleLevels', solid: string, enemies: string, rewards: string }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type ResetLevelsMutationVariables = Exact<{ [key: string]: never; }>;


export type ResetLevelsMutation = { resetLevels:
    | { __typename: 'ExampleLevels', imported: boolean }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type NewestFilesQueryVariables = Exact<{ [key: string]: never; }>;


export type NewestFilesQuery = { bundle: Array<{ name: string, base64: string }> | null };

export type MendFolderMutationVariables = Exact<{ [key: string]: never; }>;


export type MendFolderMutation = { result:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'PackagesFolder', problem: { code: string, message: string } | null }
   };

export type ClaimFolderMutationVariables = Exact<{ [key: string]: never; }>;


export type ClaimFolderMutation = { result:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'PackagesFolder', problem: { code: string, message: string } | null }
   };

export type LostPackagesQueryVariables = Exact<{ [key: string]: never; }>;


export type LostPackagesQuery = { packagesFolder: { problem: { message: string } | null, lostPackages: Array<{ name: string, version: number, withdrawnAt: string | null }> } };

export type WithdrawLostMutationVariables = Exact<{
  name: string;
  reason: string;
  base?: string | null | undefined;
}>;


export type WithdrawLostMutation = { withdrawLostPackage:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'LostPackage', name: string, urls: Array<string> }
   };

export type ListProposalsQueryVariables = Exact<{
  after?: string | null | undefined;
  all?: boolean | null | undefined;
}>;


export type ListProposalsQuery = { proposals: { nodes: Array<{ id: string, kind: ProposalKind, status: ProposalStatus, createdBy: string, decidedBy: string | null, outdated: string | null, overtaken: string | null, notInNextWeek: string | null, week: { number: number, status: WeekStatus } | null, diff: { changes: Array<{ label: string, kind: ChangeKind, fields: Array<{ field: string, before: string, after: string }> }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PassProposalMutationVariables = Exact<{
  id: string;
}>;


export type PassProposalMutation = { passProposal:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Proposal', id: string, status: ProposalStatus, notInNextWeek: string | null }
   };

export type SendProposalMutationVariables = Exact<{
  id: string;
}>;


export type SendProposalMutation = { sendProposal:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Package', name: string, version: number, exportProblem: string | null }
   };

export type WithdrawProposalMutationVariables = Exact<{
  id: string;
}>;


export type WithdrawProposalMutation = { withdrawProposal:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Proposal', id: string, status: ProposalStatus }
   };

export type OwnPermissionsQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnPermissionsQuery = { viewer: { permissions: Array<Permission> } | null };

export type SeasonsToProveQueryVariables = Exact<{ [key: string]: never; }>;


export type SeasonsToProveQuery = { seasons: { nodes: Array<{ id: string, status: SeasonStatus, approval: { id: string } | null }> } };

export type ProveQuestsQueryVariables = Exact<{
  id: string;
}>;


export type ProveQuestsQuery = { season: { softLocks: Array<{ id: string, questKey: string, summary: string, shipped: boolean | null, acceptedBy: string | null, reason: string | null }>, proofs: Array<{ verdict: ProofVerdict, branches: number, quest: { key: string, title: string }, walkthrough: Array<{ text: string }>, faults: Array<{ kind: QuestFaultKind, message: string }>, softLocks: { exhaustive: boolean, wayIn: Array<{ text: string }> | null, faults: Array<{ kind: QuestFaultKind, message: string }> } | null }> } | null };

export type AcceptSoftLockMutationVariables = Exact<{
  id: string;
  reason: string;
}>;


export type AcceptSoftLockMutation = { acceptSoftLock:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'SoftLock', id: string, summary: string, acceptedBy: string | null }
   };

export type SeasonPddlQueryVariables = Exact<{
  id: string;
}>;


export type SeasonPddlQuery = { season: { pddl: { domain: string, problem: string } } | null };

type RecordingFiles_Approval_Fragment = { recordingScript: { title: string, lines: number, changes: number, withheld: number, xlsx: string, byCharacter: string, byScene: string } };

type RecordingFiles_Package_Fragment = { recordingScript: { title: string, lines: number, changes: number, withheld: number, xlsx: string, byCharacter: string, byScene: string } };

type RecordingFiles_Season_Fragment = { recordingScript: { title: string, lines: number, changes: number, withheld: number, xlsx: string, byCharacter: string, byScene: string } };

type RecordingFiles_Week_Fragment = { recordingScript: { title: string, lines: number, changes: number, withheld: number, xlsx: string, byCharacter: string, byScene: string } };

export type RecordingFilesFragment =
  | RecordingFiles_Approval_Fragment
  | RecordingFiles_Package_Fragment
  | RecordingFiles_Season_Fragment
  | RecordingFiles_Week_Fragment
;

export type ExportRecordingQueryVariables = Exact<{
  id: string;
  held: boolean;
  since?: number | null | undefined;
  onlyChanges?: boolean | null | undefined;
  ahead?: boolean | null | undefined;
  secrets?: boolean | null | undefined;
}>;


export type ExportRecordingQuery = { season: { heldWeek?: { recordingScript: { title: string, lines: number, changes: number, withheld: number, xlsx: string, byCharacter: string, byScene: string } } | null } & { recordingScript?: { title: string, lines: number, changes: number, withheld: number, xlsx: string, byCharacter: string, byScene: string } } | null };

export type TensionCsvQueryVariables = Exact<{
  id: string;
  npc?: string | null | undefined;
  with?: string | null | undefined;
  faction?: string | null | undefined;
  from?: number | null | undefined;
  to?: number | null | undefined;
}>;


export type TensionCsvQuery = { season: { tensionReport: { csv: string } } | null };

export type SelectionCsvQueryVariables = Exact<{
  id: string;
  npc?: string | null | undefined;
  from?: number | null | undefined;
  to?: number | null | undefined;
}>;


export type SelectionCsvQuery = { season: { selectionCsv: string } | null };

export type RefusalsCsvQueryVariables = Exact<{
  id: string;
  from?: number | null | undefined;
  to?: number | null | undefined;
}>;


export type RefusalsCsvQuery = { season: { refusalReport: { csv: string } } | null };

export type DiffCsvQueryVariables = Exact<{
  id: string;
  from: number;
  to: number;
}>;


export type DiffCsvQuery = { season: { diffWeeks: { csv: string } } | null };

export type WorldCsvQueryVariables = Exact<{
  id: string;
  week?: number | null | undefined;
  of: WorldTable;
}>;


export type WorldCsvQuery = { season: { week: { csv: string } | null } | null };

export type QuestsCsvQueryVariables = Exact<{
  id: string;
  from?: number | null | undefined;
  to?: number | null | undefined;
}>;


export type QuestsCsvQuery = { season: { questReport: { csv: string } } | null };

export type MeetingsCsvQueryVariables = Exact<{
  id: string;
  from?: number | null | undefined;
  to?: number | null | undefined;
}>;


export type MeetingsCsvQuery = { season: { npcReport: { csv: string } } | null };

export type ChoicesCsvQueryVariables = Exact<{
  id: string;
  unreached?: boolean | null | undefined;
}>;


export type ChoicesCsvQuery = { season: { choiceReport: { csv: string } } | null };

export type RisesCsvQueryVariables = Exact<{
  id: string;
  of: Rivals;
  from?: number | null | undefined;
  to?: number | null | undefined;
}>;


export type RisesCsvQuery = { season: { riseReport: { csv: string } } | null };

export type UnmatchedCsvQueryVariables = Exact<{
  id: string;
  from?: number | null | undefined;
  to?: number | null | undefined;
}>;


export type UnmatchedCsvQuery = { season: { unmatchedReport: { csv: string } } | null };

export type ReadConversationsQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek?: boolean | null | undefined;
  kind?: ConversationKind | null | undefined;
}>;


export type ReadConversationsQuery = { world:
    | { conversations: Array<{ key: string, kind: ConversationKind, label: string, inPackage: boolean, script: string }> }
    | { conversations: Array<{ key: string, kind: ConversationKind, label: string, inPackage: boolean, script: string }> }
    | { conversations: Array<{ key: string, kind: ConversationKind, label: string, inPackage: boolean, script: string }> }
    | { conversations: Array<{ key: string, kind: ConversationKind, label: string, inPackage: boolean, script: string }> }
   | null };

export type ExportSeasonQueryVariables = Exact<{
  id: string;
  newest: boolean;
}>;


export type ExportSeasonQuery = { season?: { yaml: string, status: SeasonStatus, approval: { decidedBy: string | null, goLiveAt: string | null } | null } | null, seasons?: { nodes: Array<{ yaml: string, status: SeasonStatus, approval: { decidedBy: string | null, goLiveAt: string | null } | null }> } };

export type ImportSeasonMutationVariables = Exact<{
  content: string;
  live?: boolean | null | undefined;
}>;


export type ImportSeasonMutation = { importSeason:
    | { __typename: 'Edited', season: { id: string, status: SeasonStatus, approval: { id: string } | null, pendingEdits: { changes: Array<{ label: string }> } }, proposal: { id: string, status: ProposalStatus, notInNextWeek: string | null } | null }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type ImportCastMutationVariables = Exact<{
  file: FileInput;
  brief?: string | null | undefined;
  profile?: string | null | undefined;
  seed?: number | null | undefined;
}>;


export type ImportCastMutation = { importCast:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type OutlineSeasonMutationVariables = Exact<{
  brief: string;
  profile?: string | null | undefined;
  seed?: number | null | undefined;
}>;


export type OutlineSeasonMutation = { outlineSeason:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type PlannedOutlineQueryVariables = Exact<{
  id: string;
}>;


export type PlannedOutlineQuery = { job: { outline: string | null } | null };

export type ReadSeasonQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek?: boolean | null | undefined;
  choose?: Array<string> | string | null | undefined;
}>;


export type ReadSeasonQuery = { world:
    | { outline: { question: string }, reading: Array<{ number: number, settled: Array<{ question: string, winner: { code: string, text: string } | null }>, chapters: Array<{ number: number, title: string, summary: string }>, beats: Array<{ id: string, kind: BeatKind, text: string, effects: Array<{ type: BeatEffectType, summary: string }> }>, quests: Array<{ key: string, title: string, journal: string, giver: { name: string } | null, lines: Array<{ trigger: Trigger, text: string }> }>, asked: Array<{ question: string, options: Array<{ id: string, code: string, text: string }> }> }> }
    | { outline: { question: string }, reading: Array<{ number: number, settled: Array<{ question: string, winner: { code: string, text: string } | null }>, chapters: Array<{ number: number, title: string, summary: string }>, beats: Array<{ id: string, kind: BeatKind, text: string, effects: Array<{ type: BeatEffectType, summary: string }> }>, quests: Array<{ key: string, title: string, journal: string, giver: { name: string } | null, lines: Array<{ trigger: Trigger, text: string }> }>, asked: Array<{ question: string, options: Array<{ id: string, code: string, text: string }> }> }> }
    | { outline: { question: string }, reading: Array<{ number: number, settled: Array<{ question: string, winner: { code: string, text: string } | null }>, chapters: Array<{ number: number, title: string, summary: string }>, beats: Array<{ id: string, kind: BeatKind, text: string, effects: Array<{ type: BeatEffectType, summary: string }> }>, quests: Array<{ key: string, title: string, journal: string, giver: { name: string } | null, lines: Array<{ trigger: Trigger, text: string }> }>, asked: Array<{ question: string, options: Array<{ id: string, code: string, text: string }> }> }> }
    | { outline: { question: string }, reading: Array<{ number: number, settled: Array<{ question: string, winner: { code: string, text: string } | null }>, chapters: Array<{ number: number, title: string, summary: string }>, beats: Array<{ id: string, kind: BeatKind, text: string, effects: Array<{ type: BeatEffectType, summary: string }> }>, quests: Array<{ key: string, title: string, journal: string, giver: { name: string } | null, lines: Array<{ trigger: Trigger, text: string }> }>, asked: Array<{ question: string, options: Array<{ id: string, code: string, text: string }> }> }> }
   | null };

export type GenerateSeasonMutationVariables = Exact<{
  brief: string;
  profile?: string | null | undefined;
  seed?: number | null | undefined;
}>;


export type GenerateSeasonMutation = { generateSeason:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type RejectMutationVariables = Exact<{
  id: string;
  notes?: string | null | undefined;
}>;


export type RejectMutation = { reject:
    | { __typename: 'Approval', id: string, season: { id: string, theme: string } }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type StageDraftMutationVariables = Exact<{
  id: string;
}>;


export type StageDraftMutation = { stageDraft:
    | { __typename: 'Approval', id: string, revision: number }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type ReviseMutationVariables = Exact<{
  id: string;
  notes: string;
  items?: Array<string> | string | null | undefined;
}>;


export type ReviseMutation = { requestRevision:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type CompleteMutationVariables = Exact<{
  id: string;
}>;


export type CompleteMutation = { completeDraft:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type ListSeasonsQueryVariables = Exact<{ [key: string]: never; }>;


export type ListSeasonsQuery = { seasons: { nodes: Array<{ id: string, number: number | null, status: SeasonStatus, theme: string, model: string | null, currentWeek: number, approval: { id: string, revision: number, status: ApprovalStatus, goLiveAt: string | null } | null }> } };

export type StaleTextsQueryVariables = Exact<{
  seasonId: string;
  inHeldWeek?: boolean | null | undefined;
}>;


export type StaleTextsQuery = { world:
    | { staleTexts: Array<{ field: string, text: string, reasons: Array<{ message: string }>, entity:
          | { identity: string, label: string, type: 'Beat' }
          | { identity: string, label: string, type: 'Chapter' }
          | { identity: string, label: string, type: 'Conversation' }
          | { identity: string, label: string, type: 'Decision' }
          | { identity: string, label: string, type: 'Fact' }
          | { identity: string, label: string, type: 'Item' }
          | { identity: string, label: string, type: 'Line', speaker: { name: string } }
          | { identity: string, label: string, type: 'Location' }
          | { identity: string, label: string, type: 'Lock' }
          | { identity: string, label: string, type: 'Npc' }
          | { identity: string, label: string, type: 'Quest' }
          | { identity: string, label: string, type: 'Relationship' }
          | { identity: string, label: string, type: 'Remark' }
          | { identity: string, label: string, type: 'Story' }
          | { identity: string, label: string, type: 'Subplot' }
          | { identity: string, label: string, type: 'Vassal' }
         }> | null }
    | { staleTexts: Array<{ field: string, text: string, reasons: Array<{ message: string }>, entity:
          | { identity: string, label: string, type: 'Beat' }
          | { identity: string, label: string, type: 'Chapter' }
          | { identity: string, label: string, type: 'Conversation' }
          | { identity: string, label: string, type: 'Decision' }
          | { identity: string, label: string, type: 'Fact' }
          | { identity: string, label: string, type: 'Item' }
          | { identity: string, label: string, type: 'Line', speaker: { name: string } }
          | { identity: string, label: string, type: 'Location' }
          | { identity: string, label: string, type: 'Lock' }
          | { identity: string, label: string, type: 'Npc' }
          | { identity: string, label: string, type: 'Quest' }
          | { identity: string, label: string, type: 'Relationship' }
          | { identity: string, label: string, type: 'Remark' }
          | { identity: string, label: string, type: 'Story' }
          | { identity: string, label: string, type: 'Subplot' }
          | { identity: string, label: string, type: 'Vassal' }
         }> | null }
    | { staleTexts: Array<{ field: string, text: string, reasons: Array<{ message: string }>, entity:
          | { identity: string, label: string, type: 'Beat' }
          | { identity: string, label: string, type: 'Chapter' }
          | { identity: string, label: string, type: 'Conversation' }
          | { identity: string, label: string, type: 'Decision' }
          | { identity: string, label: string, type: 'Fact' }
          | { identity: string, label: string, type: 'Item' }
          | { identity: string, label: string, type: 'Line', speaker: { name: string } }
          | { identity: string, label: string, type: 'Location' }
          | { identity: string, label: string, type: 'Lock' }
          | { identity: string, label: string, type: 'Npc' }
          | { identity: string, label: string, type: 'Quest' }
          | { identity: string, label: string, type: 'Relationship' }
          | { identity: string, label: string, type: 'Remark' }
          | { identity: string, label: string, type: 'Story' }
          | { identity: string, label: string, type: 'Subplot' }
          | { identity: string, label: string, type: 'Vassal' }
         }> | null }
    | { staleTexts: Array<{ field: string, text: string, reasons: Array<{ message: string }>, entity:
          | { identity: string, label: string, type: 'Beat' }
          | { identity: string, label: string, type: 'Chapter' }
          | { identity: string, label: string, type: 'Conversation' }
          | { identity: string, label: string, type: 'Decision' }
          | { identity: string, label: string, type: 'Fact' }
          | { identity: string, label: string, type: 'Item' }
          | { identity: string, label: string, type: 'Line', speaker: { name: string } }
          | { identity: string, label: string, type: 'Location' }
          | { identity: string, label: string, type: 'Lock' }
          | { identity: string, label: string, type: 'Npc' }
          | { identity: string, label: string, type: 'Quest' }
          | { identity: string, label: string, type: 'Relationship' }
          | { identity: string, label: string, type: 'Remark' }
          | { identity: string, label: string, type: 'Story' }
          | { identity: string, label: string, type: 'Subplot' }
          | { identity: string, label: string, type: 'Vassal' }
         }> | null }
   | null };

export type ConfirmStaleTextMutationVariables = Exact<{
  seasonId: string;
  madeFor?: EditState | null | undefined;
  texts?: Array<StaleTextInput> | StaleTextInput | null | undefined;
}>;


export type ConfirmStaleTextMutation = { confirmStaleText:
    | { __typename: 'Edited', season: { approval: { id: string } | null }, proposal: { id: string, status: ProposalStatus } | null }
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
   };

export type RewriteStaleTextMutationVariables = Exact<{
  id: string;
  items?: Array<string> | string | null | undefined;
}>;


export type RewriteStaleTextMutation = { rewriteStaleText:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type ExportStringsQueryVariables = Exact<{
  id: string;
  locale: string;
  status?: Array<TranslationStatus> | TranslationStatus | null | undefined;
  csv: boolean;
  xliff: boolean;
  po: boolean;
  secrets?: boolean | null | undefined;
}>;


export type ExportStringsQuery = { season: { heldWeek: { strings: { withheld: number, csv?: string, xliff?: string, po?: string } } | null, strings: { withheld: number, csv?: string, xliff?: string, po?: string } } | null };

type Strings_Approval_Fragment = { strings: { withheld: number, csv?: string, xliff?: string, po?: string } };

type Strings_Package_Fragment = { strings: { withheld: number, csv?: string, xliff?: string, po?: string } };

type Strings_Season_Fragment = { strings: { withheld: number, csv?: string, xliff?: string, po?: string } };

type Strings_Week_Fragment = { strings: { withheld: number, csv?: string, xliff?: string, po?: string } };

export type StringsFragment =
  | Strings_Approval_Fragment
  | Strings_Package_Fragment
  | Strings_Season_Fragment
  | Strings_Week_Fragment
;

export type ImportStringsMutationVariables = Exact<{
  id: string;
  locale: string;
  file: FileInput;
}>;


export type ImportStringsMutation = { importTranslations:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'TranslationImport', locale: string, imported: number, blank: number, problems: Array<{ row: number, code: string, message: string }> }
   };

export type CreateTokenMutationVariables = Exact<{
  name: string;
  role: Role;
}>;


export type CreateTokenMutation = { createToken:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'IssuedToken', secret: string, token: { id: string, name: string, role: Role } }
   };

export type ListTokensQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ListTokensQuery = { tokens: { nodes: Array<{ id: string, name: string, role: Role, createdAt: string, expiresAt: string | null, revokedAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RevokeTokenMutationVariables = Exact<{
  id: string;
}>;


export type RevokeTokenMutation = { revokeToken:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Token', id: string, name: string, revokedAt: string | null }
   };

export type CreateSignInCodeMutationVariables = Exact<{
  name: string;
  role: Role;
}>;


export type CreateSignInCodeMutation = { createSignInCode:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'SignInCode', code: string }
   };

export type ListLinksQueryVariables = Exact<{ [key: string]: never; }>;


export type ListLinksQuery = { signInLinks: Array<{ id: string, name: string, role: Role, createdBy: string | null, expiresAt: string }> };

export type WithdrawLinkMutationVariables = Exact<{
  id: string;
}>;


export type WithdrawLinkMutation = { withdrawSignInLink:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'SignInLink', id: string, name: string }
   };

export type RunWeeksMutationVariables = Exact<{
  count: number;
  basis?: string | null | undefined;
}>;


export type RunWeeksMutation = { runWeek:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type DescribeWeekQueryVariables = Exact<{
  seasonId: string;
  number: number;
  told: boolean;
}>;


export type DescribeWeekQuery = { season: { week: { number: number, status: WeekStatus, failedJudge: string | null, doubts: Array<{ field: string }>, packages: Array<{ name: string, version: number, exportProblem: string | null }>, story?: { transitionNarrative: string }, selections?: Array<{ npc: { name: string, goal: string } | null }>, mutations: { nodes: Array<{ id: string }> } } | null } | null };

export type StageWeekMutationVariables = Exact<{
  basis?: string | null | undefined;
}>;


export type StageWeekMutation = { stageWeek:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type ReleaseWeekMutationVariables = Exact<{
  basis?: string | null | undefined;
}>;


export type ReleaseWeekMutation = { releaseWeek:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Week', number: number, rebuild: { id: string } | null, packages: Array<{ name: string, version: number, exportProblem: string | null }> }
   };

export type DiscardWeekMutationVariables = Exact<{ [key: string]: never; }>;


export type DiscardWeekMutation = { discardWeek:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Week', number: number }
   };

export type RefreshWeekMutationVariables = Exact<{ [key: string]: never; }>;


export type RefreshWeekMutation = { refreshWeek:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type PreviewWeeksMutationVariables = Exact<{
  count: number;
  players: number;
  crowd: number;
  season?: string | null | undefined;
}>;


export type PreviewWeeksMutation = { previewWeeks:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string }
   };

export type ReadPreviewQueryVariables = Exact<{
  id: string;
}>;


export type ReadPreviewQuery = { job: { preview: { newLines: number, linesWithOldSentence: number, refusedRepeats: number, weeks: Array<{ week: number, npcRate: number, subplotRate: number, lineRate: number, refused: number, beats: Array<string>, tension: { tension: number, feuds: number } | null, changed: Array<{ name: string, goal: string }>, decisions: Array<{ question: string, options: Array<{ text: string, players: number | null, won: boolean }> }> }>, longestWaits: Array<{ name: string, weeks: number }> } | null } | null };

export type FailedFragment = { code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null };

export type ExamResultFragment = { model: string, promptVersion: string, passed: boolean, caught: number, badLines: number, falseRefusals: number, goodLines: number, acceptedBy: string | null, acceptedBecause: string | null };

export type HeldAgainstFragment = { id: string, text: string, mayOverrule: boolean, statement: { kind: StatementKind, source: string, text: string } };

export type JobUsageQueryVariables = Exact<{
  id: string;
}>;


export type JobUsageQuery = { job: { modelUsage: { total: { calls: number, unusableCalls: number, reusedCalls: number, inputTokens: number, cachedTokens: number, outputTokens: number, cost: number | null }, passes: Array<{ pass: string, usage: { calls: number, unusableCalls: number, reusedCalls: number, inputTokens: number, cachedTokens: number, outputTokens: number, cost: number | null } }> } } | null };

export type OutlineToPlayQueryVariables = Exact<{
  id: string;
}>;


export type OutlineToPlayQuery = { season: { chapters: Array<{ opensInWeek: number, decision: { winnerId: string | null, settlesInWeek: number | null, options: Array<{ id: string, text: string, dependsOn: Array<{ id: string }> }> } | null }> } | null };

export type WeekToPlaytestQueryVariables = Exact<{
  seasonId: string;
  week?: number | null | undefined;
  winners: Array<string> | string;
  held?: Array<string> | string | null | undefined;
}>;


export type WeekToPlaytestQuery = { playableWeek: { files: Array<{ name: string, sha256: string, base64: string | null }> } };

export type FollowJobSubscriptionVariables = Exact<{
  id: string;
}>;


export type FollowJobSubscription = { jobProgress: { status: JobStatus, result: unknown, progress: { message: string, done: number | null, total: number | null } | null, failure: { code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null } | null } };

export type CancelJobMutationVariables = Exact<{
  id: string;
}>;


export type CancelJobMutation = { cancelJob:
    | { __typename: 'Failure', code: string, message: string, remedy: { action: RemedyAction, subjectId: string | null } | null }
    | { __typename: 'Job', id: string, status: JobStatus }
   };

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
export const CanonChangedFragmentDoc = new TypedDocumentString(`
    fragment CanonChanged on CanonChange {
  added {
    key
    secret
  }
  unchanged
  contradictedLines {
    key
    text
    week
    current
    violations {
      code
      truth {
        key
      }
    }
  }
}
    `, {"fragmentName":"CanonChanged"}) as unknown as TypedDocumentString<CanonChangedFragment, unknown>;
export const TalliedFragmentDoc = new TypedDocumentString(`
    fragment Tallied on Tally {
  decisionId
  question
  settled
  settlesInWeek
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
    `, {"fragmentName":"Tallied"}) as unknown as TypedDocumentString<TalliedFragment, unknown>;
export const ChangeListFragmentDoc = new TypedDocumentString(`
    fragment ChangeList on Diff {
  changes {
    label
    kind
    fields {
      field
      before
      after
    }
  }
}
    `, {"fragmentName":"ChangeList"}) as unknown as TypedDocumentString<ChangeListFragment, unknown>;
export const PreviewedFragmentDoc = new TypedDocumentString(`
    fragment Previewed on ReleasePreview {
  basis
  diff {
    ...ChangeList
  }
  passed {
    id
    createdBy
  }
  leftOut {
    id
    createdBy
  }
  overtaken {
    proposal {
      id
    }
    reason
  }
}
    fragment ChangeList on Diff {
  changes {
    label
    kind
    fields {
      field
      before
      after
    }
  }
}`, {"fragmentName":"Previewed"}) as unknown as TypedDocumentString<PreviewedFragment, unknown>;
export const EntrySheetFragmentDoc = new TypedDocumentString(`
    fragment EntrySheet on GlossaryEntry {
  name
  kind
  aliases
  living
  role
  culture
  faction
  place
  summary
  mentions
  doubt
  usable
  ownNote
  secret
  excluded
  sheet {
    trait
    value
    by
    hidden
    passage {
      id
      sourceName
    }
  }
}
    `, {"fragmentName":"EntrySheet"}) as unknown as TypedDocumentString<EntrySheetFragment, unknown>;
export const HeldAgainstFragmentDoc = new TypedDocumentString(`
    fragment HeldAgainst on JudgeFinding {
  id
  text
  mayOverrule
  statement {
    kind
    source
    text
  }
}
    `, {"fragmentName":"HeldAgainst"}) as unknown as TypedDocumentString<HeldAgainstFragment, unknown>;
export const ListedDoubtsFragmentDoc = new TypedDocumentString(`
    fragment ListedDoubts on World {
  doubts {
    field
    entity {
      identity
      label
    }
    doubt {
      ...HeldAgainst
    }
  }
}
    fragment HeldAgainst on JudgeFinding {
  id
  text
  mayOverrule
  statement {
    kind
    source
    text
  }
}`, {"fragmentName":"ListedDoubts"}) as unknown as TypedDocumentString<ListedDoubtsFragment, unknown>;
export const JudgeOverruledFragmentDoc = new TypedDocumentString(`
    fragment JudgeOverruled on JudgeOverruling {
  text
  reason
  by
  at
  statement {
    kind
    source
    text
  }
}
    `, {"fragmentName":"JudgeOverruled"}) as unknown as TypedDocumentString<JudgeOverruledFragment, unknown>;
export const ReleasedFragmentDoc = new TypedDocumentString(`
    fragment Released on Package {
  name
  version
  exportProblem
}
    `, {"fragmentName":"Released"}) as unknown as TypedDocumentString<ReleasedFragment, unknown>;
export const CoveredFragmentDoc = new TypedDocumentString(`
    fragment Covered on World {
  localeCoverage {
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
}
    `, {"fragmentName":"Covered"}) as unknown as TypedDocumentString<CoveredFragment, unknown>;
export const ImportedLoreFragmentDoc = new TypedDocumentString(`
    fragment ImportedLore on ImportedLoreFile {
  name
  outcome
  movedFrom
  problem
  doubt
  passages
  secretBecause
  secretParts
  leftOut {
    kind
    count
    example
  }
}
    `, {"fragmentName":"ImportedLore"}) as unknown as TypedDocumentString<ImportedLoreFragment, unknown>;
export const LoreEffectsFragmentDoc = new TypedDocumentString(`
    fragment LoreEffects on LorePreview {
  id: previewId
  hiddenNames
  uncoveredNames
  namesStillTold
  truthsSetAside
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
    sourceName
    heading
    text
  }
  uncoveredPassages {
    sourceName
    heading
    text
  }
  uses {
    seasonId
    live
    identity
    label
    field
    text
    reason
  }
}
    `, {"fragmentName":"LoreEffects"}) as unknown as TypedDocumentString<LoreEffectsFragment, unknown>;
export const RecordingFilesFragmentDoc = new TypedDocumentString(`
    fragment RecordingFiles on World {
  recordingScript(
    since: $since
    onlyChanges: $onlyChanges
    ahead: $ahead
    secrets: $secrets
  ) {
    title
    lines
    changes
    withheld
    xlsx
    byCharacter: html(by: CHARACTER)
    byScene: html(by: SCENE)
  }
}
    `, {"fragmentName":"RecordingFiles"}) as unknown as TypedDocumentString<RecordingFilesFragment, unknown>;
export const StringsFragmentDoc = new TypedDocumentString(`
    fragment Strings on World {
  strings(locale: $locale, status: $status, secrets: $secrets) {
    withheld
    csv @include(if: $csv)
    xliff @include(if: $xliff)
    po @include(if: $po)
  }
}
    `, {"fragmentName":"Strings"}) as unknown as TypedDocumentString<StringsFragment, unknown>;
export const FailedFragmentDoc = new TypedDocumentString(`
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}
    `, {"fragmentName":"Failed"}) as unknown as TypedDocumentString<FailedFragment, unknown>;
export const ExamResultFragmentDoc = new TypedDocumentString(`
    fragment ExamResult on JudgeExam {
  model
  promptVersion
  passed
  caught
  badLines
  falseRefusals
  goodLines
  acceptedBy
  acceptedBecause
}
    `, {"fragmentName":"ExamResult"}) as unknown as TypedDocumentString<ExamResultFragment, unknown>;
export const ObstaclesDocument = new TypedDocumentString(`
    query Obstacles {
  seasons(status: DRAFT, first: 500) {
    nodes {
      theme
      approval {
        goLiveAt
        obstacle {
          ...Failed
        }
      }
    }
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ObstaclesQuery, ObstaclesQueryVariables>;
export const FolderDifferencesDocument = new TypedDocumentString(`
    query FolderDifferences {
  packagesFolder {
    differences {
      kind
      name
      message
    }
  }
}
    `) as unknown as TypedDocumentString<FolderDifferencesQuery, FolderDifferencesQueryVariables>;
export const ApproveDocument = new TypedDocumentString(`
    mutation Approve($id: ID!, $notes: String, $at: DateTime, $basis: ID) {
  approve(approvalId: $id, notes: $notes, goLiveAt: $at, basis: $basis) {
    __typename
    ... on Approval {
      id
      revision
      goLiveAt
      season {
        id
        number
        week {
          packages {
            name
            version
            exportProblem
          }
        }
      }
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ApproveMutation, ApproveMutationVariables>;
export const ApprovalEffectDocument = new TypedDocumentString(`
    query ApprovalEffect($id: ID!) {
  approvalEffect(approvalId: $id) {
    basis
    seasonNumber
    obstacle {
      ...Failed
    }
    carriedOver {
      changes {
        type
        label
        kind
        fields {
          field
          before
          after
        }
      }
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
      kind
      createdBy
      status
      diff {
        changes {
          label
          fields {
            field
          }
        }
      }
    }
    passed {
      kind
      createdBy
      status
      diff {
        changes {
          label
          fields {
            field
          }
        }
      }
    }
    settings {
      name
      value
    }
    openComments {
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
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ApprovalEffectQuery, ApprovalEffectQueryVariables>;
export const CancelApprovalDocument = new TypedDocumentString(`
    mutation CancelApproval($id: ID!, $reason: String) {
  cancelApproval(approvalId: $id, reason: $reason) {
    __typename
    ... on Approval {
      id
      revision
      status
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CancelApprovalMutation, CancelApprovalMutationVariables>;
export const ImportCanonDocument = new TypedDocumentString(`
    mutation ImportCanon($content: String!) {
  importCanon(content: $content) {
    __typename
    ...CanonChanged
    ...Failed
  }
}
    fragment CanonChanged on CanonChange {
  added {
    key
    secret
  }
  unchanged
  contradictedLines {
    key
    text
    week
    current
    violations {
      code
      truth {
        key
      }
    }
  }
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ImportCanonMutation, ImportCanonMutationVariables>;
export const SupersedeTruthDocument = new TypedDocumentString(`
    mutation SupersedeTruth($key: String!, $content: String!, $reason: String!) {
  supersedeTruth(key: $key, content: $content, reason: $reason) {
    __typename
    ...CanonChanged
    ...Failed
  }
}
    fragment CanonChanged on CanonChange {
  added {
    key
    secret
  }
  unchanged
  contradictedLines {
    key
    text
    week
    current
    violations {
      code
      truth {
        key
      }
    }
  }
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<SupersedeTruthMutation, SupersedeTruthMutationVariables>;
export const ListTruthsDocument = new TypedDocumentString(`
    query ListTruths($after: String) {
  truths(after: $after) {
    nodes {
      key
      statement
      forbids
      secret
      terms
      revealedInWeek
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ListTruthsQuery, ListTruthsQueryVariables>;
export const CheckTextDocument = new TypedDocumentString(`
    query CheckText($text: String!, $speaker: String, $season: ID, $shown: Boolean!) {
  checkText(text: $text, speaker: $speaker, seasonId: $season) {
    passed
    canonVersion
    judge
    exam {
      ...ExamResult
    }
    violations {
      code
      message
      findingId
      truth {
        key
      }
      span {
        start
        end
        text
      }
      statement {
        kind
        source
        text
        ref
      }
    }
    doubts {
      ...HeldAgainst
    }
    shown @include(if: $shown) {
      kind
      source
      text
    }
  }
}
    fragment ExamResult on JudgeExam {
  model
  promptVersion
  passed
  caught
  badLines
  falseRefusals
  goodLines
  acceptedBy
  acceptedBecause
}
fragment HeldAgainst on JudgeFinding {
  id
  text
  mayOverrule
  statement {
    kind
    source
    text
  }
}`) as unknown as TypedDocumentString<CheckTextQuery, CheckTextQueryVariables>;
export const ListDecisionsDocument = new TypedDocumentString(`
    query ListDecisions {
  tallies {
    ...Tallied
  }
}
    fragment Tallied on Tally {
  decisionId
  question
  settled
  settlesInWeek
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
}`) as unknown as TypedDocumentString<ListDecisionsQuery, ListDecisionsQueryVariables>;
export const OverruleDecisionDocument = new TypedDocumentString(`
    mutation OverruleDecision($optionId: ID!, $reason: String!) {
  overruleDecision(optionId: $optionId, reason: $reason) {
    __typename
    ...Tallied
    ...Failed
  }
}
    fragment Tallied on Tally {
  decisionId
  question
  settled
  settlesInWeek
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
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<OverruleDecisionMutation, OverruleDecisionMutationVariables>;
export const WithdrawOverrulingDocument = new TypedDocumentString(`
    mutation WithdrawOverruling($decisionId: ID!) {
  withdrawOverruling(decisionId: $decisionId) {
    __typename
    ...Tallied
    ...Failed
  }
}
    fragment Tallied on Tally {
  decisionId
  question
  settled
  settlesInWeek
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
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<WithdrawOverrulingMutation, WithdrawOverrulingMutationVariables>;
export const DemoStateDocument = new TypedDocumentString(`
    query DemoState {
  liveSeason {
    story {
      week
    }
  }
  approvals {
    nodes {
      id
      status
    }
  }
}
    `) as unknown as TypedDocumentString<DemoStateQuery, DemoStateQueryVariables>;
export const DescribeDraftDocument = new TypedDocumentString(`
    query DescribeDraft($id: ID!) {
  approval(id: $id) {
    id
    revision
    answers
    accepted
    gaps {
      message
    }
    secretLoreUses {
      label
      field
      reason
    }
    hiddenJobs {
      name
      cover
      job {
        value
      }
    }
    staleTexts {
      field
    }
    doubts {
      field
    }
    season {
      id
      theme
      model
      seed
      cancelledApprovals {
        approvedBy
        goLiveAt
        cause
        approval {
          revision
        }
      }
    }
    npcs {
      id
    }
    vassals {
      id
    }
    chapters {
      id
    }
    locations {
      id
    }
    quests {
      key
    }
    lines {
      key
    }
  }
}
    `) as unknown as TypedDocumentString<DescribeDraftQuery, DescribeDraftQueryVariables>;
export const WaitingDraftsDocument = new TypedDocumentString(`
    query WaitingDrafts {
  seasons(status: DRAFT, first: 500) {
    nodes {
      approval {
        id
        status
        decidedBy
        goLiveAt
        season {
          id
          theme
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<WaitingDraftsQuery, WaitingDraftsQueryVariables>;
export const NamedSeasonsDocument = new TypedDocumentString(`
    query NamedSeasons {
  seasons(first: 500) {
    nodes {
      id
      status
      approval {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<NamedSeasonsQuery, NamedSeasonsQueryVariables>;
export const RunEffectDocument = new TypedDocumentString(`
    query RunEffect($count: Int!, $stage: Boolean!) {
  runEffect(count: $count, stage: $stage) {
    ...Previewed
    week
    holds
    opens
    tells
    settles {
      ...Tallied
    }
  }
}
    fragment Tallied on Tally {
  decisionId
  question
  settled
  settlesInWeek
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
fragment ChangeList on Diff {
  changes {
    label
    kind
    fields {
      field
      before
      after
    }
  }
}
fragment Previewed on ReleasePreview {
  basis
  diff {
    ...ChangeList
  }
  passed {
    id
    createdBy
  }
  leftOut {
    id
    createdBy
  }
  overtaken {
    proposal {
      id
    }
    reason
  }
}`) as unknown as TypedDocumentString<RunEffectQuery, RunEffectQueryVariables>;
export const ReleaseEffectDocument = new TypedDocumentString(`
    query ReleaseEffect {
  releaseEffect {
    ...Previewed
    week
    changedFiles
    staleTexts
    overturned {
      question
      winner
    }
  }
}
    fragment ChangeList on Diff {
  changes {
    label
    kind
    fields {
      field
      before
      after
    }
  }
}
fragment Previewed on ReleasePreview {
  basis
  diff {
    ...ChangeList
  }
  passed {
    id
    createdBy
  }
  leftOut {
    id
    createdBy
  }
  overtaken {
    proposal {
      id
    }
    reason
  }
}`) as unknown as TypedDocumentString<ReleaseEffectQuery, ReleaseEffectQueryVariables>;
export const PublishEffectDocument = new TypedDocumentString(`
    query PublishEffect {
  publishEffect {
    ...Previewed
    week
    changedFiles
    staleTexts
  }
}
    fragment ChangeList on Diff {
  changes {
    label
    kind
    fields {
      field
      before
      after
    }
  }
}
fragment Previewed on ReleasePreview {
  basis
  diff {
    ...ChangeList
  }
  passed {
    id
    createdBy
  }
  leftOut {
    id
    createdBy
  }
  overtaken {
    proposal {
      id
    }
    reason
  }
}`) as unknown as TypedDocumentString<PublishEffectQuery, PublishEffectQueryVariables>;
export const RollbackEffectDocument = new TypedDocumentString(`
    query RollbackEffect($week: Int!) {
  rollbackEffect(toWeek: $week) {
    ...Previewed
    discards {
      number
    }
    retracts
    staleTexts
  }
}
    fragment ChangeList on Diff {
  changes {
    label
    kind
    fields {
      field
      before
      after
    }
  }
}
fragment Previewed on ReleasePreview {
  basis
  diff {
    ...ChangeList
  }
  passed {
    id
    createdBy
  }
  leftOut {
    id
    createdBy
  }
  overtaken {
    proposal {
      id
    }
    reason
  }
}`) as unknown as TypedDocumentString<RollbackEffectQuery, RollbackEffectQueryVariables>;
export const ListGlossaryDocument = new TypedDocumentString(`
    query ListGlossary($name: String, $kind: GlossaryKind, $sourceNames: [String!], $secrets: Boolean!) {
  glossary(name: $name, kind: $kind, sourceNames: $sourceNames, secrets: $secrets) {
    ...EntrySheet
  }
}
    fragment EntrySheet on GlossaryEntry {
  name
  kind
  aliases
  living
  role
  culture
  faction
  place
  summary
  mentions
  doubt
  usable
  ownNote
  secret
  excluded
  sheet {
    trait
    value
    by
    hidden
    passage {
      id
      sourceName
    }
  }
}`) as unknown as TypedDocumentString<ListGlossaryQuery, ListGlossaryQueryVariables>;
export const CorrectEntryDocument = new TypedDocumentString(`
    mutation CorrectEntry($name: String!, $changes: GlossaryChanges!) {
  result: correctGlossaryEntry(name: $name, changes: $changes) {
    __typename
    ...EntrySheet
    ...Failed
  }
}
    fragment EntrySheet on GlossaryEntry {
  name
  kind
  aliases
  living
  role
  culture
  faction
  place
  summary
  mentions
  doubt
  usable
  ownNote
  secret
  excluded
  sheet {
    trait
    value
    by
    hidden
    passage {
      id
      sourceName
    }
  }
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CorrectEntryMutation, CorrectEntryMutationVariables>;
export const MergeEntriesDocument = new TypedDocumentString(`
    mutation MergeEntries($name: String!, $into: String!) {
  result: mergeGlossaryEntries(name: $name, into: $into) {
    __typename
    ...EntrySheet
    ...Failed
  }
}
    fragment EntrySheet on GlossaryEntry {
  name
  kind
  aliases
  living
  role
  culture
  faction
  place
  summary
  mentions
  doubt
  usable
  ownNote
  secret
  excluded
  sheet {
    trait
    value
    by
    hidden
    passage {
      id
      sourceName
    }
  }
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<MergeEntriesMutation, MergeEntriesMutationVariables>;
export const SplitEntryDocument = new TypedDocumentString(`
    mutation SplitEntry($name: String!, $newName: String!, $sourceNames: [String!]!) {
  result: splitGlossaryEntry(
    name: $name
    newName: $newName
    sourceNames: $sourceNames
  ) {
    __typename
    ...EntrySheet
    ...Failed
  }
}
    fragment EntrySheet on GlossaryEntry {
  name
  kind
  aliases
  living
  role
  culture
  faction
  place
  summary
  mentions
  doubt
  usable
  ownNote
  secret
  excluded
  sheet {
    trait
    value
    by
    hidden
    passage {
      id
      sourceName
    }
  }
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<SplitEntryMutation, SplitEntryMutationVariables>;
export const ExcludeEntryDocument = new TypedDocumentString(`
    mutation ExcludeEntry($name: String!, $excluded: Boolean!) {
  result: excludeGlossaryEntry(name: $name, excluded: $excluded) {
    __typename
    ...EntrySheet
    ...Failed
  }
}
    fragment EntrySheet on GlossaryEntry {
  name
  kind
  aliases
  living
  role
  culture
  faction
  place
  summary
  mentions
  doubt
  usable
  ownNote
  secret
  excluded
  sheet {
    trait
    value
    by
    hidden
    passage {
      id
      sourceName
    }
  }
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ExcludeEntryMutation, ExcludeEntryMutationVariables>;
export const ResetEntryDocument = new TypedDocumentString(`
    mutation ResetEntry($name: String!) {
  result: resetGlossaryEntry(name: $name) {
    __typename
    ... on ResetGlossaryEntrySuccess {
      data
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ResetEntryMutation, ResetEntryMutationVariables>;
export const ReadLoreDocument = new TypedDocumentString(`
    mutation ReadLore($afresh: Boolean!) {
  readLore(afresh: $afresh) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ReadLoreMutation, ReadLoreMutationVariables>;
export const ListJobsDocument = new TypedDocumentString(`
    query ListJobs {
  jobs(first: 20) {
    nodes {
      id
      kind
      status
      createdBy
      createdAt
      progress {
        message
      }
      failure {
        code
        message
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ListJobsQuery, ListJobsQueryVariables>;
export const ReadExamDocument = new TypedDocumentString(`
    query ReadExam {
  installation {
    judgeModel
  }
  judgeExam {
    ...ExamResult
  }
}
    fragment ExamResult on JudgeExam {
  model
  promptVersion
  passed
  caught
  badLines
  falseRefusals
  goodLines
  acceptedBy
  acceptedBecause
}`) as unknown as TypedDocumentString<ReadExamQuery, ReadExamQueryVariables>;
export const ExamineJudgeDocument = new TypedDocumentString(`
    mutation ExamineJudge($again: Boolean) {
  examineJudge(again: $again) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ExamineJudgeMutation, ExamineJudgeMutationVariables>;
export const AcceptJudgeDocument = new TypedDocumentString(`
    mutation AcceptJudge($reason: String!) {
  acceptJudge(reason: $reason) {
    __typename
    ...ExamResult
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}
fragment ExamResult on JudgeExam {
  model
  promptVersion
  passed
  caught
  badLines
  falseRefusals
  goodLines
  acceptedBy
  acceptedBecause
}`) as unknown as TypedDocumentString<AcceptJudgeMutation, AcceptJudgeMutationVariables>;
export const ListDoubtsDocument = new TypedDocumentString(`
    query ListDoubts {
  liveSeason {
    id
    ...ListedDoubts
    heldWeek {
      number
      ...ListedDoubts
    }
  }
  seasons(status: DRAFT, first: 50) {
    nodes {
      id
      theme
      ...ListedDoubts
    }
  }
}
    fragment ListedDoubts on World {
  doubts {
    field
    entity {
      identity
      label
    }
    doubt {
      ...HeldAgainst
    }
  }
}
fragment HeldAgainst on JudgeFinding {
  id
  text
  mayOverrule
  statement {
    kind
    source
    text
  }
}`) as unknown as TypedDocumentString<ListDoubtsQuery, ListDoubtsQueryVariables>;
export const OverruleJudgeDocument = new TypedDocumentString(`
    mutation OverruleJudge($id: ID!, $reason: String!) {
  overruleJudge(findingId: $id, reason: $reason) {
    __typename
    ...JudgeOverruled
    ...Failed
  }
}
    fragment JudgeOverruled on JudgeOverruling {
  text
  reason
  by
  at
  statement {
    kind
    source
    text
  }
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<OverruleJudgeMutation, OverruleJudgeMutationVariables>;
export const ListJudgeOverrulingsDocument = new TypedDocumentString(`
    query ListJudgeOverrulings {
  judgeOverrulings {
    ...JudgeOverruled
  }
}
    fragment JudgeOverruled on JudgeOverruling {
  text
  reason
  by
  at
  statement {
    kind
    source
    text
  }
}`) as unknown as TypedDocumentString<ListJudgeOverrulingsQuery, ListJudgeOverrulingsQueryVariables>;
export const ListUnjudgedDocument = new TypedDocumentString(`
    query ListUnjudged {
  unjudgedHotfixes {
    lineKey
    text
    reason
    by
    at
    outcome
    findings {
      message
      findingId
    }
  }
}
    `) as unknown as TypedDocumentString<ListUnjudgedQuery, ListUnjudgedQueryVariables>;
export const JudgeHotfixesDocument = new TypedDocumentString(`
    mutation JudgeHotfixes {
  judgeHotfixes {
    __typename
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<JudgeHotfixesMutation, JudgeHotfixesMutationVariables>;
export const FindLineDocument = new TypedDocumentString(`
    query FindLine($key: ID!) {
  liveSeason {
    entity(identity: $key) {
      version
    }
  }
}
    `) as unknown as TypedDocumentString<FindLineQuery, FindLineQueryVariables>;
export const HotfixDocument = new TypedDocumentString(`
    mutation Hotfix($key: ID!, $version: ID!, $text: String!, $rulesAlone: String) {
  hotfixLine(key: $key, version: $version, text: $text, rulesAlone: $rulesAlone) {
    __typename
    ... on Edited {
      unjudged
      package {
        ...Released
      }
      entity {
        texts {
          verdict {
            doubts {
              ...HeldAgainst
            }
          }
        }
      }
    }
    ...Failed
  }
}
    fragment Released on Package {
  name
  version
  exportProblem
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}
fragment HeldAgainst on JudgeFinding {
  id
  text
  mayOverrule
  statement {
    kind
    source
    text
  }
}`) as unknown as TypedDocumentString<HotfixMutation, HotfixMutationVariables>;
export const PublishEditsDocument = new TypedDocumentString(`
    mutation PublishEdits($basis: ID) {
  publishEdits(basis: $basis) {
    __typename
    ...Released
    ...Failed
  }
}
    fragment Released on Package {
  name
  version
  exportProblem
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<PublishEditsMutation, PublishEditsMutationVariables>;
export const RollBackDocument = new TypedDocumentString(`
    mutation RollBack($week: Int!, $basis: ID) {
  rollBack(toWeek: $week, basis: $basis) {
    __typename
    ...Released
    ...Failed
  }
}
    fragment Released on Package {
  name
  version
  exportProblem
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RollBackMutation, RollBackMutationVariables>;
export const HeldWeekNumberDocument = new TypedDocumentString(`
    query HeldWeekNumber {
  liveSeason {
    heldWeek {
      number
    }
  }
}
    `) as unknown as TypedDocumentString<HeldWeekNumberQuery, HeldWeekNumberQueryVariables>;
export const WithdrawDocument = new TypedDocumentString(`
    mutation Withdraw($version: Int!, $reason: String!, $base: String) {
  withdrawPackage(version: $version, reason: $reason) {
    __typename
    ... on Package {
      name
      exportProblem
      urls(base: $base)
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<WithdrawMutation, WithdrawMutationVariables>;
export const SeasonNumbersDocument = new TypedDocumentString(`
    query SeasonNumbers {
  live: seasons(status: LIVE) {
    nodes {
      id
      number
    }
  }
  archived: seasons(status: ARCHIVED, first: 500) {
    nodes {
      id
      number
    }
  }
}
    `) as unknown as TypedDocumentString<SeasonNumbersQuery, SeasonNumbersQueryVariables>;
export const LiveSeasonIdDocument = new TypedDocumentString(`
    query LiveSeasonId {
  liveSeason {
    id
  }
}
    `) as unknown as TypedDocumentString<LiveSeasonIdQuery, LiveSeasonIdQueryVariables>;
export const PauseDocument = new TypedDocumentString(`
    mutation Pause($id: ID!, $paused: Boolean!) {
  changeSeasonSettings(seasonId: $id, changes: {paused: $paused}) {
    __typename
    ... on Season {
      nextWeekAt
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<PauseMutation, PauseMutationVariables>;
export const LocaleCoverageDocument = new TypedDocumentString(`
    query LocaleCoverage($id: ID!) {
  season(id: $id) {
    ...Covered
    heldWeek {
      number
      ...Covered
    }
  }
}
    fragment Covered on World {
  localeCoverage {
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
}`) as unknown as TypedDocumentString<LocaleCoverageQuery, LocaleCoverageQueryVariables>;
export const ListLocalesDocument = new TypedDocumentString(`
    mutation ListLocales($id: ID!, $locales: [ListedLocaleInput!]!) {
  changeSeasonSettings(seasonId: $id, changes: {locales: $locales}) {
    __typename
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ListLocalesMutation, ListLocalesMutationVariables>;
export const TranslateSeasonDocument = new TypedDocumentString(`
    mutation TranslateSeason($id: ID!, $locale: String) {
  translateSeason(seasonId: $id, locale: $locale) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<TranslateSeasonMutation, TranslateSeasonMutationVariables>;
export const UploadLoreDocument = new TypedDocumentString(`
    mutation UploadLore($files: [FileInput!]!, $uploadId: ID) {
  uploadLore(files: $files, uploadId: $uploadId) {
    __typename
    ... on LoreUpload {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<UploadLoreMutation, UploadLoreMutationVariables>;
export const PreviewLoreImportDocument = new TypedDocumentString(`
    query PreviewLoreImport($uploadId: ID, $folders: [String!]!, $unsent: [String!]!) {
  previewLoreImport(uploadId: $uploadId, folders: $folders, unsent: $unsent) {
    files {
      ...ImportedLore
    }
    removed
    kept
    ...LoreEffects
  }
}
    fragment ImportedLore on ImportedLoreFile {
  name
  outcome
  movedFrom
  problem
  doubt
  passages
  secretBecause
  secretParts
  leftOut {
    kind
    count
    example
  }
}
fragment LoreEffects on LorePreview {
  id: previewId
  hiddenNames
  uncoveredNames
  namesStillTold
  truthsSetAside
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
    sourceName
    heading
    text
  }
  uncoveredPassages {
    sourceName
    heading
    text
  }
  uses {
    seasonId
    live
    identity
    label
    field
    text
    reason
  }
}`) as unknown as TypedDocumentString<PreviewLoreImportQuery, PreviewLoreImportQueryVariables>;
export const ImportLoreDocument = new TypedDocumentString(`
    mutation ImportLore($uploadId: ID, $folders: [String!]!, $unsent: [String!]!, $previewId: ID) {
  importLore(
    uploadId: $uploadId
    folders: $folders
    unsent: $unsent
    previewId: $previewId
  ) {
    __typename
    ... on LoreImport {
      files {
        ...ImportedLore
      }
      removed
      kept
      job {
        id
      }
    }
    ...Failed
  }
}
    fragment ImportedLore on ImportedLoreFile {
  name
  outcome
  movedFrom
  problem
  doubt
  passages
  secretBecause
  secretParts
  leftOut {
    kind
    count
    example
  }
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ImportLoreMutation, ImportLoreMutationVariables>;
export const LoreSourceNamesDocument = new TypedDocumentString(`
    query LoreSourceNames($after: String) {
  loreSources(first: 500, after: $after) {
    nodes {
      name
      origin
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<LoreSourceNamesQuery, LoreSourceNamesQueryVariables>;
export const PreviewLoreRemovalDocument = new TypedDocumentString(`
    query PreviewLoreRemoval($sourceNames: [String!]!) {
  previewLoreRemoval(sourceNames: $sourceNames) {
    removed
    ...LoreEffects
  }
}
    fragment LoreEffects on LorePreview {
  id: previewId
  hiddenNames
  uncoveredNames
  namesStillTold
  truthsSetAside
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
    sourceName
    heading
    text
  }
  uncoveredPassages {
    sourceName
    heading
    text
  }
  uses {
    seasonId
    live
    identity
    label
    field
    text
    reason
  }
}`) as unknown as TypedDocumentString<PreviewLoreRemovalQuery, PreviewLoreRemovalQueryVariables>;
export const PreviewLoreSecrecyDocument = new TypedDocumentString(`
    query PreviewLoreSecrecy($sourceNames: [String!]!, $passageIds: [ID!]!, $secret: Boolean) {
  previewLoreSecrecy(
    sourceNames: $sourceNames
    passageIds: $passageIds
    secret: $secret
  ) {
    ...LoreEffects
  }
}
    fragment LoreEffects on LorePreview {
  id: previewId
  hiddenNames
  uncoveredNames
  namesStillTold
  truthsSetAside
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
    sourceName
    heading
    text
  }
  uncoveredPassages {
    sourceName
    heading
    text
  }
  uses {
    seasonId
    live
    identity
    label
    field
    text
    reason
  }
}`) as unknown as TypedDocumentString<PreviewLoreSecrecyQuery, PreviewLoreSecrecyQueryVariables>;
export const RemoveLoreDocument = new TypedDocumentString(`
    mutation RemoveLore($sourceNames: [String!]!, $previewId: ID) {
  removeLore(sourceNames: $sourceNames, previewId: $previewId) {
    __typename
    ... on RemoveLoreSuccess {
      data
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RemoveLoreMutation, RemoveLoreMutationVariables>;
export const SetLoreSecrecyDocument = new TypedDocumentString(`
    mutation SetLoreSecrecy($sourceNames: [String!]!, $passageIds: [ID!]!, $secret: Boolean, $previewId: ID) {
  setLoreSecrecy(
    sourceNames: $sourceNames
    passageIds: $passageIds
    secret: $secret
    previewId: $previewId
  ) {
    __typename
    ... on SetLoreSecrecySuccess {
      data
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<SetLoreSecrecyMutation, SetLoreSecrecyMutationVariables>;
export const SearchLoreDocument = new TypedDocumentString(`
    query SearchLore($query: String!, $sourceNames: [String!], $secrets: Boolean!, $limit: Int!, $mode: LoreSearchMode!) {
  searchLore(
    query: $query
    sourceNames: $sourceNames
    secrets: $secrets
    limit: $limit
    mode: $mode
  ) {
    score
    passage {
      id
      sourceName
      heading
      text
      secretBecause
    }
  }
}
    `) as unknown as TypedDocumentString<SearchLoreQuery, SearchLoreQueryVariables>;
export const ListLoreSourcesDocument = new TypedDocumentString(`
    query ListLoreSources($name: String, $after: String, $passages: Boolean!, $secrets: Boolean) {
  loreSources(name: $name, secrets: $secrets, first: 500, after: $after) {
    nodes {
      name
      title
      format
      language
      secretBecause
      hasSecretParts
      held
      passageCount
      passages @include(if: $passages) {
        id
        sourceName
        heading
        text
        secretBecause
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ListLoreSourcesQuery, ListLoreSourcesQueryVariables>;
export const ReindexLoreDocument = new TypedDocumentString(`
    mutation ReindexLore {
  reindexLore {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ReindexLoreMutation, ReindexLoreMutationVariables>;
export const MappedSeasonsDocument = new TypedDocumentString(`
    query MappedSeasons {
  liveSeason {
    id
  }
  seasons(status: DRAFT, first: 1) {
    nodes {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<MappedSeasonsQuery, MappedSeasonsQueryVariables>;
export const ListMapsDocument = new TypedDocumentString(`
    query ListMaps($id: ID!) {
  season(id: $id) {
    locations {
      id
      name
      kind
      map {
        imported
        width
        height
        routes {
          kind
        }
        faults
      }
      level {
        gaps
        enemies
        rewards
      }
    }
    chapters {
      title
      walk {
        length
        problem
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ListMapsQuery, ListMapsQueryVariables>;
export const ExportMapsDocument = new TypedDocumentString(`
    query ExportMaps($id: ID!, $format: MapFormat!) {
  season(id: $id) {
    locations {
      id
      name
      map {
        file(format: $format)
      }
      level {
        file(format: $format)
      }
    }
  }
  tileset {
    fileName
    image
  }
}
    `) as unknown as TypedDocumentString<ExportMapsQuery, ExportMapsQueryVariables>;
export const ImportMapDocument = new TypedDocumentString(`
    mutation ImportMap($location: String!, $content: String!) {
  importMap(location: $location, content: $content) {
    __typename
    ... on TeamMap {
      locationId
      locationName
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ImportMapMutation, ImportMapMutationVariables>;
export const RemoveMapDocument = new TypedDocumentString(`
    mutation RemoveMap($location: String!) {
  removeMap(location: $location) {
    __typename
    ... on TeamMap {
      locationId
      locationName
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RemoveMapMutation, RemoveMapMutationVariables>;
export const ImportLevelsDocument = new TypedDocumentString(`
    mutation ImportLevels($levels: [LevelFile!]!, $legend: String) {
  importLevels(levels: $levels, legend: $legend) {
    __typename
    ... on ExampleLevels {
      solid
      enemies
      rewards
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ImportLevelsMutation, ImportLevelsMutationVariables>;
export const ResetLevelsDocument = new TypedDocumentString(`
    mutation ResetLevels {
  resetLevels {
    __typename
    ... on ExampleLevels {
      imported
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ResetLevelsMutation, ResetLevelsMutationVariables>;
export const NewestFilesDocument = new TypedDocumentString(`
    query NewestFiles {
  bundle {
    name
    base64
  }
}
    `) as unknown as TypedDocumentString<NewestFilesQuery, NewestFilesQueryVariables>;
export const MendFolderDocument = new TypedDocumentString(`
    mutation MendFolder {
  result: mendPackagesFolder {
    __typename
    ... on PackagesFolder {
      problem {
        code
        message
      }
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<MendFolderMutation, MendFolderMutationVariables>;
export const ClaimFolderDocument = new TypedDocumentString(`
    mutation ClaimFolder {
  result: claimPackagesFolder {
    __typename
    ... on PackagesFolder {
      problem {
        code
        message
      }
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ClaimFolderMutation, ClaimFolderMutationVariables>;
export const LostPackagesDocument = new TypedDocumentString(`
    query LostPackages {
  packagesFolder {
    problem {
      message
    }
    lostPackages {
      name
      version
      withdrawnAt
    }
  }
}
    `) as unknown as TypedDocumentString<LostPackagesQuery, LostPackagesQueryVariables>;
export const WithdrawLostDocument = new TypedDocumentString(`
    mutation WithdrawLost($name: String!, $reason: String!, $base: String) {
  withdrawLostPackage(name: $name, reason: $reason) {
    __typename
    ... on LostPackage {
      name
      urls(base: $base)
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<WithdrawLostMutation, WithdrawLostMutationVariables>;
export const ListProposalsDocument = new TypedDocumentString(`
    query ListProposals($after: String, $all: Boolean) {
  proposals(after: $after, all: $all) {
    nodes {
      id
      kind
      status
      createdBy
      decidedBy
      outdated
      overtaken
      notInNextWeek
      week {
        number
        status
      }
      diff {
        ...ChangeList
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ChangeList on Diff {
  changes {
    label
    kind
    fields {
      field
      before
      after
    }
  }
}`) as unknown as TypedDocumentString<ListProposalsQuery, ListProposalsQueryVariables>;
export const PassProposalDocument = new TypedDocumentString(`
    mutation PassProposal($id: ID!) {
  passProposal(id: $id) {
    __typename
    ... on Proposal {
      id
      status
      notInNextWeek
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<PassProposalMutation, PassProposalMutationVariables>;
export const SendProposalDocument = new TypedDocumentString(`
    mutation SendProposal($id: ID!) {
  sendProposal(id: $id) {
    __typename
    ...Released
    ...Failed
  }
}
    fragment Released on Package {
  name
  version
  exportProblem
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<SendProposalMutation, SendProposalMutationVariables>;
export const WithdrawProposalDocument = new TypedDocumentString(`
    mutation WithdrawProposal($id: ID!) {
  withdrawProposal(id: $id) {
    __typename
    ... on Proposal {
      id
      status
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<WithdrawProposalMutation, WithdrawProposalMutationVariables>;
export const OwnPermissionsDocument = new TypedDocumentString(`
    query OwnPermissions {
  viewer {
    permissions
  }
}
    `) as unknown as TypedDocumentString<OwnPermissionsQuery, OwnPermissionsQueryVariables>;
export const SeasonsToProveDocument = new TypedDocumentString(`
    query SeasonsToProve {
  seasons {
    nodes {
      id
      status
      approval {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<SeasonsToProveQuery, SeasonsToProveQueryVariables>;
export const ProveQuestsDocument = new TypedDocumentString(`
    query ProveQuests($id: ID!) {
  season(id: $id) {
    softLocks {
      id
      questKey
      summary
      shipped
      acceptedBy
      reason
    }
    proofs {
      quest {
        key
        title
      }
      verdict
      branches
      walkthrough {
        text
      }
      faults {
        kind
        message
      }
      softLocks {
        exhaustive
        wayIn {
          text
        }
        faults {
          kind
          message
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ProveQuestsQuery, ProveQuestsQueryVariables>;
export const AcceptSoftLockDocument = new TypedDocumentString(`
    mutation AcceptSoftLock($id: ID!, $reason: String!) {
  acceptSoftLock(id: $id, reason: $reason) {
    __typename
    ... on SoftLock {
      id
      summary
      acceptedBy
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<AcceptSoftLockMutation, AcceptSoftLockMutationVariables>;
export const SeasonPddlDocument = new TypedDocumentString(`
    query SeasonPddl($id: ID!) {
  season(id: $id) {
    pddl {
      domain
      problem
    }
  }
}
    `) as unknown as TypedDocumentString<SeasonPddlQuery, SeasonPddlQueryVariables>;
export const ExportRecordingDocument = new TypedDocumentString(`
    query ExportRecording($id: ID!, $held: Boolean!, $since: Int, $onlyChanges: Boolean, $ahead: Boolean, $secrets: Boolean) {
  season(id: $id) {
    ...RecordingFiles @skip(if: $held)
    heldWeek @include(if: $held) {
      ...RecordingFiles
    }
  }
}
    fragment RecordingFiles on World {
  recordingScript(
    since: $since
    onlyChanges: $onlyChanges
    ahead: $ahead
    secrets: $secrets
  ) {
    title
    lines
    changes
    withheld
    xlsx
    byCharacter: html(by: CHARACTER)
    byScene: html(by: SCENE)
  }
}`) as unknown as TypedDocumentString<ExportRecordingQuery, ExportRecordingQueryVariables>;
export const TensionCsvDocument = new TypedDocumentString(`
    query TensionCsv($id: ID!, $npc: String, $with: String, $faction: String, $from: Int, $to: Int) {
  season(id: $id) {
    tensionReport(
      npc: $npc
      otherNpc: $with
      faction: $faction
      fromWeek: $from
      toWeek: $to
    ) {
      csv
    }
  }
}
    `) as unknown as TypedDocumentString<TensionCsvQuery, TensionCsvQueryVariables>;
export const SelectionCsvDocument = new TypedDocumentString(`
    query SelectionCsv($id: ID!, $npc: String, $from: Int, $to: Int) {
  season(id: $id) {
    selectionCsv(npc: $npc, fromWeek: $from, toWeek: $to)
  }
}
    `) as unknown as TypedDocumentString<SelectionCsvQuery, SelectionCsvQueryVariables>;
export const RefusalsCsvDocument = new TypedDocumentString(`
    query RefusalsCsv($id: ID!, $from: Int, $to: Int) {
  season(id: $id) {
    refusalReport(fromWeek: $from, toWeek: $to) {
      csv
    }
  }
}
    `) as unknown as TypedDocumentString<RefusalsCsvQuery, RefusalsCsvQueryVariables>;
export const DiffCsvDocument = new TypedDocumentString(`
    query DiffCsv($id: ID!, $from: Int!, $to: Int!) {
  season(id: $id) {
    diffWeeks(from: $from, to: $to) {
      csv
    }
  }
}
    `) as unknown as TypedDocumentString<DiffCsvQuery, DiffCsvQueryVariables>;
export const WorldCsvDocument = new TypedDocumentString(`
    query WorldCsv($id: ID!, $week: Int, $of: WorldTable!) {
  season(id: $id) {
    week(number: $week) {
      csv(of: $of)
    }
  }
}
    `) as unknown as TypedDocumentString<WorldCsvQuery, WorldCsvQueryVariables>;
export const QuestsCsvDocument = new TypedDocumentString(`
    query QuestsCsv($id: ID!, $from: Int, $to: Int) {
  season(id: $id) {
    questReport(fromWeek: $from, toWeek: $to) {
      csv
    }
  }
}
    `) as unknown as TypedDocumentString<QuestsCsvQuery, QuestsCsvQueryVariables>;
export const MeetingsCsvDocument = new TypedDocumentString(`
    query MeetingsCsv($id: ID!, $from: Int, $to: Int) {
  season(id: $id) {
    npcReport(fromWeek: $from, toWeek: $to) {
      csv
    }
  }
}
    `) as unknown as TypedDocumentString<MeetingsCsvQuery, MeetingsCsvQueryVariables>;
export const ChoicesCsvDocument = new TypedDocumentString(`
    query ChoicesCsv($id: ID!, $unreached: Boolean) {
  season(id: $id) {
    choiceReport {
      csv(unreached: $unreached)
    }
  }
}
    `) as unknown as TypedDocumentString<ChoicesCsvQuery, ChoicesCsvQueryVariables>;
export const RisesCsvDocument = new TypedDocumentString(`
    query RisesCsv($id: ID!, $of: Rivals!, $from: Int, $to: Int) {
  season(id: $id) {
    riseReport(among: $of, fromWeek: $from, toWeek: $to) {
      csv
    }
  }
}
    `) as unknown as TypedDocumentString<RisesCsvQuery, RisesCsvQueryVariables>;
export const UnmatchedCsvDocument = new TypedDocumentString(`
    query UnmatchedCsv($id: ID!, $from: Int, $to: Int) {
  season(id: $id) {
    unmatchedReport(fromWeek: $from, toWeek: $to) {
      csv
    }
  }
}
    `) as unknown as TypedDocumentString<UnmatchedCsvQuery, UnmatchedCsvQueryVariables>;
export const ReadConversationsDocument = new TypedDocumentString(`
    query ReadConversations($seasonId: ID!, $inHeldWeek: Boolean, $kind: ConversationKind) {
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    conversations(kind: $kind) {
      key
      kind
      label
      inPackage
      script
    }
  }
}
    `) as unknown as TypedDocumentString<ReadConversationsQuery, ReadConversationsQueryVariables>;
export const ExportSeasonDocument = new TypedDocumentString(`
    query ExportSeason($id: ID!, $newest: Boolean!) {
  season(id: $id) @skip(if: $newest) {
    yaml
    status
    approval {
      decidedBy
      goLiveAt
    }
  }
  seasons(first: 1) @include(if: $newest) {
    nodes {
      yaml
      status
      approval {
        decidedBy
        goLiveAt
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ExportSeasonQuery, ExportSeasonQueryVariables>;
export const ImportSeasonDocument = new TypedDocumentString(`
    mutation ImportSeason($content: String!, $live: Boolean) {
  importSeason(content: $content, forLive: $live) {
    __typename
    ... on Edited {
      season {
        id
        status
        approval {
          id
        }
        pendingEdits {
          changes {
            label
          }
        }
      }
      proposal {
        id
        status
        notInNextWeek
      }
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ImportSeasonMutation, ImportSeasonMutationVariables>;
export const ImportCastDocument = new TypedDocumentString(`
    mutation ImportCast($file: FileInput!, $brief: String, $profile: String, $seed: Int) {
  importCast(file: $file, briefFile: $brief, profileFile: $profile, seed: $seed) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ImportCastMutation, ImportCastMutationVariables>;
export const OutlineSeasonDocument = new TypedDocumentString(`
    mutation OutlineSeason($brief: String!, $profile: String, $seed: Int) {
  outlineSeason(briefFile: $brief, profileFile: $profile, seed: $seed) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<OutlineSeasonMutation, OutlineSeasonMutationVariables>;
export const PlannedOutlineDocument = new TypedDocumentString(`
    query PlannedOutline($id: ID!) {
  job(id: $id) {
    outline
  }
}
    `) as unknown as TypedDocumentString<PlannedOutlineQuery, PlannedOutlineQueryVariables>;
export const ReadSeasonDocument = new TypedDocumentString(`
    query ReadSeason($seasonId: ID!, $inHeldWeek: Boolean, $choose: [String!]) {
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    outline {
      question
    }
    reading(choose: $choose) {
      number
      settled {
        question
        winner {
          code
          text
        }
      }
      chapters {
        number
        title
        summary
      }
      beats {
        id
        kind
        text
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
          trigger
          text
        }
      }
      asked {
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
    `) as unknown as TypedDocumentString<ReadSeasonQuery, ReadSeasonQueryVariables>;
export const GenerateSeasonDocument = new TypedDocumentString(`
    mutation GenerateSeason($brief: String!, $profile: String, $seed: Int) {
  generateSeason(briefFile: $brief, profileFile: $profile, seed: $seed) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<GenerateSeasonMutation, GenerateSeasonMutationVariables>;
export const RejectDocument = new TypedDocumentString(`
    mutation Reject($id: ID!, $notes: String) {
  reject(approvalId: $id, notes: $notes) {
    __typename
    ... on Approval {
      id
      season {
        id
        theme
      }
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RejectMutation, RejectMutationVariables>;
export const StageDraftDocument = new TypedDocumentString(`
    mutation StageDraft($id: ID!) {
  stageDraft(approvalId: $id) {
    __typename
    ... on Approval {
      id
      revision
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<StageDraftMutation, StageDraftMutationVariables>;
export const ReviseDocument = new TypedDocumentString(`
    mutation Revise($id: ID!, $notes: String!, $items: [ID!]) {
  requestRevision(approvalId: $id, notes: $notes, items: $items) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ReviseMutation, ReviseMutationVariables>;
export const CompleteDocument = new TypedDocumentString(`
    mutation Complete($id: ID!) {
  completeDraft(approvalId: $id) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CompleteMutation, CompleteMutationVariables>;
export const ListSeasonsDocument = new TypedDocumentString(`
    query ListSeasons {
  seasons {
    nodes {
      id
      number
      status
      theme
      model
      currentWeek
      approval {
        id
        revision
        status
        goLiveAt
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ListSeasonsQuery, ListSeasonsQueryVariables>;
export const StaleTextsDocument = new TypedDocumentString(`
    query StaleTexts($seasonId: ID!, $inHeldWeek: Boolean) {
  world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {
    staleTexts {
      field
      text
      reasons {
        message
      }
      entity {
        type: __typename
        identity
        label
        ... on Line {
          speaker {
            name
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<StaleTextsQuery, StaleTextsQueryVariables>;
export const ConfirmStaleTextDocument = new TypedDocumentString(`
    mutation ConfirmStaleText($seasonId: ID!, $madeFor: EditState, $texts: [StaleTextInput!]) {
  confirmStaleText(seasonId: $seasonId, madeFor: $madeFor, texts: $texts) {
    __typename
    ... on Edited {
      season {
        approval {
          id
        }
      }
      proposal {
        id
        status
      }
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ConfirmStaleTextMutation, ConfirmStaleTextMutationVariables>;
export const RewriteStaleTextDocument = new TypedDocumentString(`
    mutation RewriteStaleText($id: ID!, $items: [ID!]) {
  rewriteStaleText(approvalId: $id, items: $items) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RewriteStaleTextMutation, RewriteStaleTextMutationVariables>;
export const ExportStringsDocument = new TypedDocumentString(`
    query ExportStrings($id: ID!, $locale: String!, $status: [TranslationStatus!], $csv: Boolean!, $xliff: Boolean!, $po: Boolean!, $secrets: Boolean) {
  season(id: $id) {
    ...Strings
    heldWeek {
      ...Strings
    }
  }
}
    fragment Strings on World {
  strings(locale: $locale, status: $status, secrets: $secrets) {
    withheld
    csv @include(if: $csv)
    xliff @include(if: $xliff)
    po @include(if: $po)
  }
}`) as unknown as TypedDocumentString<ExportStringsQuery, ExportStringsQueryVariables>;
export const ImportStringsDocument = new TypedDocumentString(`
    mutation ImportStrings($id: ID!, $locale: String!, $file: FileInput!) {
  importTranslations(seasonId: $id, locale: $locale, file: $file) {
    __typename
    ... on TranslationImport {
      locale
      imported
      blank
      problems {
        row
        code
        message
      }
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ImportStringsMutation, ImportStringsMutationVariables>;
export const CreateTokenDocument = new TypedDocumentString(`
    mutation CreateToken($name: String!, $role: Role!) {
  createToken(name: $name, role: $role) {
    __typename
    ... on IssuedToken {
      secret
      token {
        id
        name
        role
      }
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CreateTokenMutation, CreateTokenMutationVariables>;
export const ListTokensDocument = new TypedDocumentString(`
    query ListTokens($after: String) {
  tokens(after: $after) {
    nodes {
      id
      name
      role
      createdAt
      expiresAt
      revokedAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ListTokensQuery, ListTokensQueryVariables>;
export const RevokeTokenDocument = new TypedDocumentString(`
    mutation RevokeToken($id: ID!) {
  revokeToken(id: $id) {
    __typename
    ... on Token {
      id
      name
      revokedAt
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RevokeTokenMutation, RevokeTokenMutationVariables>;
export const CreateSignInCodeDocument = new TypedDocumentString(`
    mutation CreateSignInCode($name: String!, $role: Role!) {
  createSignInCode(name: $name, role: $role) {
    __typename
    ... on SignInCode {
      code
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CreateSignInCodeMutation, CreateSignInCodeMutationVariables>;
export const ListLinksDocument = new TypedDocumentString(`
    query ListLinks {
  signInLinks {
    id
    name
    role
    createdBy
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<ListLinksQuery, ListLinksQueryVariables>;
export const WithdrawLinkDocument = new TypedDocumentString(`
    mutation WithdrawLink($id: ID!) {
  withdrawSignInLink(id: $id) {
    __typename
    ... on SignInLink {
      id
      name
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<WithdrawLinkMutation, WithdrawLinkMutationVariables>;
export const RunWeeksDocument = new TypedDocumentString(`
    mutation RunWeeks($count: Int!, $basis: ID) {
  runWeek(count: $count, basis: $basis) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RunWeeksMutation, RunWeeksMutationVariables>;
export const DescribeWeekDocument = new TypedDocumentString(`
    query DescribeWeek($seasonId: ID!, $number: Int!, $told: Boolean!) {
  season(id: $seasonId) {
    week(number: $number) {
      number
      status
      failedJudge
      doubts {
        field
      }
      packages {
        name
        version
        exportProblem
      }
      story @include(if: $told) {
        transitionNarrative
      }
      selections(chosen: true) @include(if: $told) {
        npc {
          name
          goal
        }
      }
      mutations(status: REFUSED) {
        nodes {
          id
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<DescribeWeekQuery, DescribeWeekQueryVariables>;
export const StageWeekDocument = new TypedDocumentString(`
    mutation StageWeek($basis: ID) {
  stageWeek(basis: $basis) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<StageWeekMutation, StageWeekMutationVariables>;
export const ReleaseWeekDocument = new TypedDocumentString(`
    mutation ReleaseWeek($basis: ID) {
  releaseWeek(basis: $basis) {
    __typename
    ... on Week {
      number
      rebuild {
        id
      }
      packages {
        ...Released
      }
    }
    ...Failed
  }
}
    fragment Released on Package {
  name
  version
  exportProblem
}
fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<ReleaseWeekMutation, ReleaseWeekMutationVariables>;
export const DiscardWeekDocument = new TypedDocumentString(`
    mutation DiscardWeek {
  discardWeek {
    __typename
    ... on Week {
      number
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<DiscardWeekMutation, DiscardWeekMutationVariables>;
export const RefreshWeekDocument = new TypedDocumentString(`
    mutation RefreshWeek {
  refreshWeek {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<RefreshWeekMutation, RefreshWeekMutationVariables>;
export const PreviewWeeksDocument = new TypedDocumentString(`
    mutation PreviewWeeks($count: Int!, $players: Int!, $crowd: Int!, $season: ID) {
  previewWeeks(weeks: $count, players: $players, crowd: $crowd, seasonId: $season) {
    __typename
    ... on Job {
      id
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<PreviewWeeksMutation, PreviewWeeksMutationVariables>;
export const ReadPreviewDocument = new TypedDocumentString(`
    query ReadPreview($id: ID!) {
  job(id: $id) {
    preview {
      weeks {
        week
        npcRate
        subplotRate
        lineRate
        refused
        tension {
          tension
          feuds
        }
        changed {
          name
          goal
        }
        beats
        decisions {
          question
          options {
            text
            players
            won
          }
        }
      }
      longestWaits {
        name
        weeks
      }
      newLines
      linesWithOldSentence
      refusedRepeats
    }
  }
}
    `) as unknown as TypedDocumentString<ReadPreviewQuery, ReadPreviewQueryVariables>;
export const JobUsageDocument = new TypedDocumentString(`
    query JobUsage($id: ID!) {
  job(id: $id) {
    modelUsage {
      total {
        calls
        unusableCalls
        reusedCalls
        inputTokens
        cachedTokens
        outputTokens
        cost
      }
      passes {
        pass
        usage {
          calls
          unusableCalls
          reusedCalls
          inputTokens
          cachedTokens
          outputTokens
          cost
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<JobUsageQuery, JobUsageQueryVariables>;
export const OutlineToPlayDocument = new TypedDocumentString(`
    query OutlineToPlay($id: ID!) {
  season(id: $id) {
    chapters {
      opensInWeek
      decision {
        winnerId
        settlesInWeek
        options {
          id
          text
          dependsOn {
            id
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<OutlineToPlayQuery, OutlineToPlayQueryVariables>;
export const WeekToPlaytestDocument = new TypedDocumentString(`
    query WeekToPlaytest($seasonId: ID!, $week: Int, $winners: [ID!]!, $held: [String!]) {
  playableWeek(seasonId: $seasonId, week: $week, winners: $winners) {
    files {
      name
      sha256
      base64(unless: $held)
    }
  }
}
    `) as unknown as TypedDocumentString<WeekToPlaytestQuery, WeekToPlaytestQueryVariables>;
export const FollowJobDocument = new TypedDocumentString(`
    subscription FollowJob($id: ID!) {
  jobProgress(id: $id) {
    status
    progress {
      message
      done
      total
    }
    result
    failure {
      ...Failed
    }
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<FollowJobSubscription, FollowJobSubscriptionVariables>;
export const CancelJobDocument = new TypedDocumentString(`
    mutation CancelJob($id: ID!) {
  cancelJob(id: $id) {
    __typename
    ... on Job {
      id
      status
    }
    ...Failed
  }
}
    fragment Failed on Failure {
  code
  message
  remedy {
    action
    subjectId
  }
}`) as unknown as TypedDocumentString<CancelJobMutation, CancelJobMutationVariables>;