import { applyEdit, type Edit, type EditTarget } from '../../features/review/edit.ts';
import { addingBeat, addingDecision, changingBeat, changingDecision } from '../../features/review/plot-edits.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { editorOf } from '../permissions.ts';
import { Edited, editArgs, subjectArgs, versionArgs } from './edit.ts';
import { BeatInput } from './edit-input.ts';

const DecisionOptionInput = builder.inputType('DecisionOptionInput', {
  description: 'One way that a decision can go. A new one needs a text and an outcome.',
  fields: (t) => ({
    id: t.id({ description: 'An option that the decision has. Leave it out for a new one.' }),
    text: t.string({ description: 'What the player chooses.' }),
    dependsOn: t.idList({ description: 'Up to two options of earlier decisions. It is offered only if they win.' }),
    outcome: t.field({
      type: BeatInput,
      description:
        "What comes of it. A new one needs a text, and has by default the chapter's lead, opponent and location.",
    }),
  }),
});

const DecisionInput = builder.inputType('DecisionInput', {
  description: 'A new decision needs all of these. A chapter has at most one.',
  fields: (t) => ({
    chapterId: t.id({ description: 'The chapter that asks it.' }),
    question: t.string({ description: 'What players are asked.' }),
    options: t.field({
      type: [DecisionOptionInput],
      description:
        'Two or three, the default first. One that is left out is removed, with its outcome and all that depends on it.',
    }),
  }),
});

const made = async (context: Context, target: EditTarget, edit: Edit, identity: string) => ({
  ...(await applyEdit(context.app, target, edit, editorOf(context))),
  identity,
});

builder.mutationFields((t) => {
  const editing = { type: Edited, authScopes: { can: 'write' } } as const;
  const onSubject = { ...editArgs, ...subjectArgs, ...versionArgs };
  const [changes, fields] = [
    { required: true, description: 'What is left out stays as it is.' },
    { required: true, description: 'What it is to be.' },
  ] as const;
  return {
    addBeat: t.field({
      ...editing,
      description: 'Adds a beat at the end of a chapter, if the outline stays sound and the firewall accepts it.',
      args: { ...editArgs, fields: t.arg({ type: BeatInput, ...fields }) },
      resolve(_root, { fields, ...target }, context) {
        const edit = addingBeat({ ...fields });
        return made(context, target, edit, edit.identity);
      },
    }),
    editBeat: t.field({
      ...editing,
      description:
        "Changes some fields of a beat, if the outline stays sound. The effects of a draft's first week or a held week are applied.",
      args: { ...onSubject, changes: t.arg({ type: BeatInput, ...changes }) },
      resolve: (_root, { identity, version, changes, ...target }, context) =>
        made(context, target, changingBeat({ identity, version }, { ...changes }), identity),
    }),
    addDecision: t.field({
      ...editing,
      description: 'Gives a chapter a decision, with its options and their outcomes, if the outline stays sound.',
      args: { ...editArgs, fields: t.arg({ type: DecisionInput, ...fields }) },
      resolve(_root, { fields, ...target }, context) {
        const edit = addingDecision(fields);
        return made(context, target, edit, edit.identity);
      },
    }),
    editDecision: t.field({
      ...editing,
      description:
        'Changes a decision, its options and their outcomes, if the outline stays sound. An option that players have had stays.',
      args: { ...onSubject, changes: t.arg({ type: DecisionInput, ...changes }) },
      resolve: (_root, { identity, version, changes, ...target }, context) =>
        made(context, target, changingDecision({ identity, version }, changes), identity),
    }),
  };
});
