import type { Npc } from '../entities/entity.ts';
import { groupBy } from '../world/groups.ts';

const LETTER = /[\p{L}\p{N}]/u;

/** A whole name, or a part of it that nobody else bears. */
interface Form {
  readonly npc: Npc;
  readonly text: string;
  /** Scripts without spaces or capitals have no word's edge to look for. */
  readonly hasEdge: boolean;
}

const forms = new WeakMap<readonly Npc[], ReadonlyMap<string, Form[]>>();

function formsByInitial(npcs: readonly Npc[]): ReadonlyMap<string, Form[]> {
  const known = forms.get(npcs);
  if (known) return known;
  const partsOf = ({ name }: Npc): string[] =>
    name.split(/\s+/).filter((part) => /^\p{Lu}.{2}/u.test(part) && part !== 'The');
  const bearers = new Map<string, number>();
  for (const part of npcs.flatMap(partsOf)) bearers.set(part, (bearers.get(part) ?? 0) + 1);
  const all = npcs.flatMap((npc) =>
    [npc.name, ...partsOf(npc).filter((part) => bearers.get(part) === 1)].map(
      (text): Form => ({ npc, text, hasEdge: /\p{Lu}/u.test(text) }),
    ),
  );
  const made = groupBy(all, ({ text }) => text.charAt(0));
  forms.set(npcs, made);
  return made;
}

/** Those whom a text names, in the order that it first does. */
export function peopleNamedIn(npcs: readonly Npc[], text: string): Npc[] {
  const byInitial = formsByInitial(npcs);
  const named = new Set<Npc>();
  for (let at = 0; at < text.length; at++) {
    for (const form of byInitial.get(text.charAt(at)) ?? []) {
      if (!text.startsWith(form.text, at)) continue;
      if (!form.hasEdge || !LETTER.test(text.charAt(at + form.text.length))) named.add(form.npc);
    }
  }
  return [...named];
}
