import { type Operation, perform } from '../api/request.ts';
import { graphql } from '../generated/gql.ts';
import type { EditNpcMutation } from '../generated/graphql.ts';
import type { Entry, Target } from './bible.ts';

const EDITS = {
  Npc: graphql(`
    mutation EditNpc($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: NpcInput!) {
      result: editNpc(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Vassal: graphql(`
    mutation EditVassal($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: VassalInput!) {
      result: editVassal(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Chapter: graphql(`
    mutation EditChapter($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: ChapterInput!) {
      result: editChapter(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Subplot: graphql(`
    mutation EditSubplot($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: SubplotInput!) {
      result: editSubplot(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Quest: graphql(`
    mutation EditQuest($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: QuestInput!) {
      result: editQuest(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Location: graphql(`
    mutation EditLocation($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: LocationInput!) {
      result: editLocation(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Line: graphql(`
    mutation EditLine($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: LineInput!) {
      result: editLine(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Relationship: graphql(`
    mutation EditRelationship($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: RelationshipInput!) {
      result: editRelationship(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Fact: graphql(`
    mutation EditFact($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: FactInput!) {
      result: editFact(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Item: graphql(`
    mutation EditItem($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: ItemInput!) {
      result: editItem(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Lock: graphql(`
    mutation EditLock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: LockInput!) {
      result: editLock(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
  Story: graphql(`
    mutation EditStory($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $changes: StoryInput!) {
      result: editStory(
        seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, changes: $changes
      ) { __typename ...Problem }
    }
  `),
};

type Changes = Record<string, string | number>;
type Edit = Operation<EditNpcMutation, Target & { identity: string; version: string; changes: Changes }>;

/** Refused if the entry has changed since this copy of it was read. */
export function edit(target: Target, { __typename, identity, version }: Entry, changes: Changes) {
  return perform(EDITS[__typename] as Edit, { ...target, identity, version, changes });
}
