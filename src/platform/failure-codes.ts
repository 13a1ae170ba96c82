/** Every code that the server can answer with, and what it means. The API's `FailureCode` is made from this. */
export const FAILURE_CODES = {
  ALREADY_DECIDED: 'The revision or proposal has been decided on already.',
  AMBIGUOUS_LORE_SOURCE: 'The name fits several lore sources.',
  APPROVAL_NOT_FOUND: 'No revision has that id.',
  BAD_CURSOR: 'The cursor is not one that this list gave, or its item has gone.',
  BAD_INPUT: 'An argument or a variable is wrong.',
  BAD_PAGE_SIZE: '`first` or `last` is out of range.',
  BAD_REQUEST: 'The HTTP request holds no GraphQL operation that can be read.',
  BAD_SETTING: 'A setting of the server is wrong.',
  BAD_SIGN_IN_CODE: 'The sign-in link is used, withdrawn or out of date.',
  BAD_TOKEN_NAME: 'The name of a token is empty, too long or on several lines.',
  BATCH_TOO_LARGE: 'There are too many events for one call.',
  BEING_REVISED: 'A job is rewriting the revision.',
  CANCELLED: 'The work was cancelled.',
  CANNOT_DROP: 'The held week needs that mutation.',
  CANON_MOVED: 'Someone else changed the canon in the meantime. Try again.',
  CANON_STANDS: 'A finding about a truth cannot be overruled.',
  CARRIED_OVER_HAS_LEFT: 'The draft carries over someone who has left the story.',
  CONFLICT: 'Someone else changed what this was built on. Read it again, and try again.',
  DAMAGED_PACKAGE: 'A file of a package is missing or altered.',
  DATABASE_STOPPED: 'The embedded database has stopped.',
  DATABASE_UNREACHABLE: 'The database does not answer. Try again shortly.',
  DATA_FROM_OTHER_VERSION: 'Another release wrote this, and this one cannot read it.',
  DECISION_SETTLED: 'The decision has its winner already.',
  DEPENDS_ON_EDIT: 'It needs another edit that players do not have yet.',
  DISK_FULL: "The server's disk is full.",
  DRAFT_INCOMPLETE: 'The draft has gaps.',
  EMBEDDING_MISMATCH: 'The embedding model gave vectors of another size than before.',
  EXPORT_FAILED: 'The packages folder could not be written.',
  FOLDER_OF_ANOTHER_WORLD: "The packages folder holds another world's packages.",
  FOLDER_TAKEN: 'Another copy of this world has claimed the packages folder.',
  FORBIDDEN: 'Your access role may not do or see this.',
  GRAPHQL_PARSE_FAILED: 'The document is not GraphQL, or is too long.',
  GRAPHQL_VALIDATION_FAILED: 'The document does not fit the schema, or is too deep, or has too many aliases.',
  INVALID_BRIEF: 'The brief is wrong, or does not fit the lore or the canon.',
  INVALID_FILE: 'A file has the wrong form or content.',
  INVALID_INPUT: 'Something that goes on the record, such as a reason, is missing or wrong.',
  INVALID_LEVELS: 'The example levels cannot be used.',
  INVALID_MAP: 'The map cannot be used.',
  INVALID_OUTLINE: 'The outline in the brief does not make a playable season.',
  JOB_NOT_FOUND: 'No job has that id.',
  JUDGE_FAILED: 'The judge failed its exam, and no admin has accepted it.',
  LINK_NOT_FOUND: 'No unused sign-in link has that id.',
  LOCATION_NOT_FOUND: 'The name or id fits no location, or several.',
  LOCKED: 'A person has locked what this would change.',
  LOST_PACKAGE: 'A restore has undone that package.',
  MODEL_BILLING: "The model service's account is out of credit.",
  MODEL_BUDGET_SPENT: 'The budget of model tokens is spent.',
  MODEL_DOWN: 'The model server cannot be reached, or keeps failing.',
  MODEL_INPUT_TOO_LONG: "The prompt does not fit in the model's context.",
  MODEL_KEY_REFUSED: 'The model service refused the key.',
  MODEL_NOT_FOUND: 'The service does not offer that model.',
  MODEL_NOT_SET: 'This needs a model, and none is set.',
  MODEL_NO_ANSWER: 'The model thinks until it has no room left to answer.',
  MODEL_RATE_LIMITED: 'The model service keeps answering that its rate limit is reached.',
  MODEL_REQUEST_REFUSED: 'The model service refused the request.',
  NAMED_IN_CANON: 'This would rename or remove someone whom a truth names.',
  NEWEST_PACKAGE: 'The package that games load now cannot be withdrawn.',
  NOTHING_TO_ACCEPT: 'The judge has no failed exam to accept.',
  NOTHING_TO_PUBLISH: 'The package would be the same as the last.',
  NOT_ALLOWED: 'The address does not take that HTTP method.',
  NOT_A_DRAFT: 'The season file is of a later week of a season that is not here.',
  NOT_BUILT: 'The workbench has not been built.',
  NOT_CORRECTED: 'The change is stored, and the correction that players need could not be published.',
  NOT_EDITABLE: 'The season is neither a draft nor live.',
  NOT_FOUND: 'Nothing that you may see has that id, name or number.',
  NOT_IN_WEEK: 'The mutation was refused or dropped, so the week does not have it.',
  NOT_JSON: 'The request is not sent as JSON.',
  NOT_JUDGED: 'The judge could not read the live lines against the new canon.',
  NOT_LIVE: 'The proposal is of a draft, and ships when that goes live.',
  NOT_OVERRULED: 'The decision has no overruling to take back.',
  NOT_READY: 'The server is starting or stopping, or has no database.',
  NOT_RELEASED: 'No package has been released.',
  NOT_SCHEDULED: 'The revision is not waiting to go live.',
  NOT_STAGED: 'The staging channel is empty.',
  NOT_YOUR_JOB: 'Someone else started the job.',
  NO_EMBEDDING_MODEL: 'Dense search needs an embedding model, and none is set.',
  NO_HELD_WEEK: 'No week is held, or not that one.',
  NO_JUDGE: 'No judge model is set.',
  NO_LIVE_SEASON: 'No season is live.',
  NO_LORE: 'There is no lore to write from.',
  OPERATION_RESOLUTION_FAILURE: 'The document has no operation of that name, or several and none is named.',
  PASSAGES_HELD: 'An import has held passages secret until a person reads them.',
  QDRANT_KEY_REFUSED: 'Qdrant refused the key.',
  QDRANT_UNAVAILABLE: 'Qdrant cannot be reached, or keeps failing.',
  QUEST_UNPROVED: 'A quest cannot be shown to be finishable.',
  RATE_LIMITED: 'You have sent too much. Wait as long as the answer says.',
  REFUSED: 'The gate refuses the result. `parts` names the rule.',
  REQUEST_ENTITY_TOO_LARGE: 'A request of no stated length went past the limit.',
  SEASON_ARCHIVED: 'Another season went live in the meantime.',
  SEASON_NOT_FOUND: 'No season has that id.',
  SECRET_IN_PROMPT: "A secret would reach a writer of players' text.",
  SET_BY_BEAT: 'A coming beat sets that field.',
  SOFT_LOCK: 'A player could get stuck, and nobody has accepted that.',
  STALE_PREVIEW: 'Something has changed since the lore preview.',
  STALE_TEXT: 'Players would get text that was written from something that has since changed.',
  STALE_VERSION: 'It has changed since you read its `version` or `basis`.',
  STATE_CHANGED: 'The season is no longer in the state that the edit was made for.',
  TOKEN_NOT_FOUND: 'No token has that id.',
  TOO_COSTLY: 'The answer would be too large.',
  TOO_LARGE: 'The request is too large.',
  TOO_MANY_FILES: 'There are too many files for one call.',
  TOO_MANY_OPERATIONS: 'The socket holds as many operations as it may.',
  TOO_MANY_WEBHOOKS: 'There are as many webhooks as there may be.',
  TRUTH_IMMUTABLE: 'It would alter a truth, which can only be superseded.',
  TRUTH_LEAKS_SECRET: 'A public truth would give a secret away.',
  UNAUTHENTICATED: 'The token is missing, revoked or out of date.',
  UNEXPECTED: 'A fault of the server. Its log has the cause.',
  UNGUARDED_SECRET: "None of a secret's terms would guard it.",
  UNKNOWN_GLOSSARY_ENTRY: 'The glossary has no such name.',
  UNKNOWN_JOB: 'A later release queued a kind of job that this one cannot run.',
  UNKNOWN_LORE_PASSAGE: 'No current passage has that id.',
  UNKNOWN_LORE_SOURCE: 'No lore source or folder has that name.',
  UNKNOWN_TRUTH: 'No truth in force has that key.',
  UNKNOWN_UPLOAD: 'The upload has been imported, or is over a day old.',
  UNPASSED_EDITS: 'Edits from before an upgrade are waiting for a person.',
  UNREADABLE_FILE: 'A file cannot be decoded or unpacked.',
  UNSOUND_EDIT: 'The edit would leave the story inconsistent.',
  UNWALKABLE: 'Something on a map could not be reached.',
  USE_WEBSOCKET: 'A subscription was sent over HTTP.',
  WEEK_HELD: 'A week is held, and must first be released or discarded.',
  WITHDRAWN: 'That package has been withdrawn.',
  WRONG_FOLDER: 'The packages folder is not the one that this world has claimed.',
} as const;

export type ApiFailureCode = keyof typeof FAILURE_CODES;

/** Only a command, or the start of a server, fails with one of these. */
type CommandFailureCode =
  | 'ALREADY_SERVING'
  | 'BACKUP_FAILED'
  | 'BAD_BACKUP'
  | 'CANNOT_LISTEN'
  | 'CANNOT_WRITE'
  | 'DATABASE_IN_USE'
  | 'DATA_FOLDER_BUSY'
  | 'DATA_FOLDER_UNWRITABLE'
  | 'FILE_EXISTS'
  | 'FOLDER_IN_USE'
  | 'MODEL_BAD_ANSWER'
  | 'NO_DRAFT'
  | 'NO_SERVER'
  | 'NO_WORLD'
  | 'PDDL_INVALID'
  | 'PDDL_UNSUPPORTED'
  | 'PLANNING_LIMIT'
  | 'PLANNING_MISUSE'
  | 'PORT_IN_USE'
  | 'RELEASED_SINCE_BACKUP'
  | 'SERVER_LOST'
  | 'SEVERAL_DRAFTS'
  | 'UNKNOWN'
  | 'UNREACHABLE'
  | 'UNSOLVABLE'
  | 'UNWRITABLE_FOLDER'
  | 'UPGRADE_FAILED'
  | 'WORLD_EXISTS';

export type FailureCode = ApiFailureCode | CommandFailureCode;

export const isApiFailureCode = (code: unknown): code is ApiFailureCode =>
  typeof code === 'string' && Object.hasOwn(FAILURE_CODES, code);
