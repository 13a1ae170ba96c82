interface Marks {
  readonly markedSecret: string | null;
  readonly chosenSecret: boolean | null;
}

const CHOSEN = "an author's choice";

/** Why a source is secret, or null if it is not. */
export const sourceSecrecy = ({ markedSecret, chosenSecret }: Marks): string | null =>
  chosenSecret === null ? markedSecret : chosenSecret ? CHOSEN : null;

/** A choice outranks a mark. Making a source public leaves the passages that have marks of their own secret. */
export const passageSecrecy = (passage: Marks, source: Marks): string | null =>
  passage.chosenSecret === null ? (passage.markedSecret ?? sourceSecrecy(source)) : sourceSecrecy(passage);
