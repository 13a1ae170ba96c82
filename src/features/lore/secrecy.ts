/** What has been decided about a source or a passage, beyond what its file says. */
export interface Choice {
  readonly chosenSecret: boolean | null;
  /** Why an import made it secret, where no author did. */
  readonly heldBecause: string | null;
}

interface Marks extends Choice {
  readonly markedSecret: string | null;
}

const CHOSEN = "an author's choice";

/** Why a source is secret, or null if it is not. */
export const sourceSecrecy = ({ markedSecret, chosenSecret, heldBecause }: Marks): string | null =>
  chosenSecret === null ? markedSecret : chosenSecret ? (heldBecause ?? CHOSEN) : null;

/** A choice outranks a mark. Making a source public leaves the passages that have marks of their own secret. */
export const passageSecrecy = (passage: Marks, source: Marks): string | null =>
  passage.chosenSecret === null ? (passage.markedSecret ?? sourceSecrecy(source)) : sourceSecrecy(passage);

export const isExcepted = (passage: Marks, source: Marks): boolean =>
  passage.chosenSecret === false && (passage.markedSecret ?? sourceSecrecy(source)) !== null;
