/** Words of a text, by UTF-16 offsets into the text as it was given. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export interface Violation {
  /** The rule's stable code, such as FORBIDDEN_PHRASE. */
  readonly code: string;
  /** For people. It may quote a secret. */
  readonly message: string;
  /** For the writer's next attempt. It never quotes a secret. */
  readonly advice: string;
  /** The entity and field at fault, where the text belongs to one. */
  readonly identity: string | null;
  readonly field: string | null;
  readonly truthKey: string | null;
  /** The offending words. */
  readonly span: Span | null;
}
