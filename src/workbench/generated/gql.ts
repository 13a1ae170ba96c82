/* eslint-disable */
import * as types from './graphql.ts';



/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "\n  query PlayedSeasons {\n    live: seasons(status: LIVE) { nodes { id number week { number } } }\n    archived: seasons(status: ARCHIVED, first: 500) { nodes { id number week { number } } }\n  }\n": typeof types.PlayedSeasonsDocument,
    "\n  query ChoicesMade($id: ID!) {\n    season(id: $id) {\n      choiceReport {\n        csv seasonPlayers\n        decisions { decisionId question settled players leaderId overruling { createdBy } options { optionId text players } }\n        conversations { conversationKey label opening firstWeek lastWeek players options { optionId text players } }\n      }\n    }\n  }\n": typeof types.ChoicesMadeDocument,
    "\n  query NpcMeetings($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      npcReport(fromWeek: $from, toWeek: $to) {\n        csv seasonPlayers\n        weeks { week players undone afterRollback }\n        npcs { npcId name seasonPlayers weeks { week players share } }\n      }\n    }\n  }\n": typeof types.NpcMeetingsDocument,
    "\n  query QuestFunnels($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      questReport(fromWeek: $from, toWeek: $to) {\n        csv\n        quests { questKey title taken finished abandoned underWay steps { number text passed abandoned underWay } }\n      }\n    }\n  }\n": typeof types.QuestFunnelsDocument,
    "\n  query TensionRises($id: ID!, $of: Rivals!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      riseReport(among: $of, fromWeek: $from, toWeek: $to) {\n        csv\n        rises(first: 30) { name memberNames afterRollback from to rise otherwise beats { by beat { id week text undone } } }\n      }\n    }\n  }\n": typeof types.TensionRisesDocument,
    "\n  query UnmatchedEvents($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      unmatchedReport(fromWeek: $from, toWeek: $to) { csv events faults { message events players lastAt lastEventId } }\n    }\n  }\n": typeof types.UnmatchedEventsDocument,
    "\n  query UnmatchedCount($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) { unmatchedReport(fromWeek: $from, toWeek: $to) { events } }\n  }\n": typeof types.UnmatchedCountDocument,
    "subscription ApprovalChanged { approvalChanged { id } }": typeof types.ApprovalChangedDocument,
    "subscription WeekChanged { weekChanged { id } }": typeof types.WeekChangedDocument,
    "subscription AnnotationChanged { annotationChanged { id } }": typeof types.AnnotationChangedDocument,
    "subscription ProposalChanged { proposalChanged }": typeof types.ProposalChangedDocument,
    "subscription SoftLockAccepted { softLockAccepted }": typeof types.SoftLockAcceptedDocument,
    "subscription PackageReady { packageReady { version } }": typeof types.PackageReadyDocument,
    "\n  fragment Problem on Failure { code message parts { text subject { kind id: ref label } } remedy { action subjectId } }\n": typeof types.ProblemFragmentDoc,
    "\n  query Crowd($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        crowd {\n          players\n          style { fighter methodActor storyteller tactician powerGamer }\n          pursuits { players quest { key title } nextSteps { step { text } } }\n          paths { npc { id name } }\n          threats { warning }\n        }\n      }\n    }\n  }\n": typeof types.CrowdDocument,
    "fragment Topic on StoryTopic { matter truthKey about { identity label } }": typeof types.TopicFragmentDoc,
    "\n  query Narration($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        narration {\n          tellings { ...Topic act purpose channel line { text speaker { name } } heardFrom { name } }\n          questions { ...Topic openedInWeek dueInWeek }\n          untold { ...Topic }\n        }\n      }\n    }\n  }\n": typeof types.NarrationDocument,
    "fragment Feelings on Emotion { hope fear joy distress }": typeof types.FeelingsFragmentDoc,
    "\n  query Curves { liveSeason { pacing { week target { ...Feelings } predicted { ...Feelings } } } }\n": typeof types.CurvesDocument,
    "\n  query Turns($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        pacing {\n          target { ...Feelings }\n          predicted { ...Feelings }\n          choices { subplotId title headedOff taken candidates { turn predicted { ...Feelings } } }\n        }\n      }\n    }\n  }\n": typeof types.TurnsDocument,
    "\n  mutation CorrectGlossaryEntry($name: String!, $changes: GlossaryChanges!) {\n    result: correctGlossaryEntry(name: $name, changes: $changes) { __typename ... on GlossaryEntry { name } ...Problem }\n  }\n": typeof types.CorrectGlossaryEntryDocument,
    "\n  mutation MergeGlossaryEntries($name: String!, $into: String!) {\n    result: mergeGlossaryEntries(name: $name, into: $into) { __typename ... on GlossaryEntry { name } ...Problem }\n  }\n": typeof types.MergeGlossaryEntriesDocument,
    "\n  mutation SplitGlossaryEntry($name: String!, $newName: String!, $sourceNames: [String!]!) {\n    result: splitGlossaryEntry(name: $name, newName: $newName, sourceNames: $sourceNames) {\n      __typename ... on GlossaryEntry { name } ...Problem\n    }\n  }\n": typeof types.SplitGlossaryEntryDocument,
    "\n  mutation ExcludeGlossaryEntry($name: String!, $excluded: Boolean!) {\n    result: excludeGlossaryEntry(name: $name, excluded: $excluded) { __typename ...Problem }\n  }\n": typeof types.ExcludeGlossaryEntryDocument,
    "\n  mutation ResetGlossaryEntry($name: String!) { result: resetGlossaryEntry(name: $name) { __typename ...Problem } }\n": typeof types.ResetGlossaryEntryDocument,
    "\n  fragment GlossaryRow on GlossaryEntry { name kind aliases role living doubt usable secret excluded corrected }\n": typeof types.GlossaryRowFragmentDoc,
    "query GlossaryEntries($secrets: Boolean!) { glossary(secrets: $secrets) { ...GlossaryRow } }": typeof types.GlossaryEntriesDocument,
    "query UnreadLore { unreadLore }": typeof types.UnreadLoreDocument,
    "mutation ReadLore { result: readLore { __typename ... on Job { id } ...Problem } }": typeof types.ReadLoreDocument,
    "\n  fragment GlossarySheet on GlossaryEntry {\n    ...GlossaryRow summary mentions\n    sheet { trait value by hidden passage { ...Passage } }\n  }\n": typeof types.GlossarySheetFragmentDoc,
    "\n  query GlossarySheetOf($name: String!, $secrets: Boolean!) { glossary(name: $name, secrets: $secrets) { ...GlossarySheet } }\n": typeof types.GlossarySheetOfDocument,
    "\n  fragment Exam on JudgeExam { passed caught badLines falseRefusals goodLines satAt acceptedBy acceptedBecause }\n": typeof types.ExamFragmentDoc,
    "query JudgeExam { installation { judgeModel } judgeExam { ...Exam } }": typeof types.JudgeExamDocument,
    "\n  mutation ExamineJudge($again: Boolean!) { result: examineJudge(again: $again) { __typename ... on Job { id } ...Problem } }\n": typeof types.ExamineJudgeDocument,
    "\n  mutation AcceptJudge($reason: String!) { result: acceptJudge(reason: $reason) { __typename ...Problem } }\n": typeof types.AcceptJudgeDocument,
    "fragment Grounds on Statement { kind source text }": typeof types.GroundsFragmentDoc,
    "fragment Finding on JudgeFinding { id text mayOverrule statement { ...Grounds } }": typeof types.FindingFragmentDoc,
    "query NamedFinding($id: ID!) { judgeFinding(id: $id) { ...Finding } }": typeof types.NamedFindingDocument,
    "\n  mutation OverruleJudge($id: ID!, $reason: String!) {\n    result: overruleJudge(findingId: $id, reason: $reason) { __typename ...Problem }\n  }\n": typeof types.OverruleJudgeDocument,
    "\n  query JudgeRecord {\n    judgeOverrulings { text reason by at statement { ...Grounds } }\n    unjudgedHotfixes { id text reason by at outcome findings { message } }\n  }\n": typeof types.JudgeRecordDocument,
    "mutation JudgeHotfixes { result: judgeHotfixes { __typename ...Problem } }": typeof types.JudgeHotfixesDocument,
    "fragment CanonOutcome on CanonChange { added { id } unchanged contradictedLines { current } }": typeof types.CanonOutcomeFragmentDoc,
    "\n  mutation ImportCanon($content: String!) { result: importCanon(content: $content) { __typename ...CanonOutcome ...Problem } }\n": typeof types.ImportCanonDocument,
    "\n  mutation SupersedeTruth($key: String!, $content: String!, $reason: String!) {\n    result: supersedeTruth(key: $key, content: $content, reason: $reason) { __typename ...CanonOutcome ...Problem }\n  }\n": typeof types.SupersedeTruthDocument,
    "\n  mutation UploadLore($files: [FileInput!]!, $uploadId: ID) {\n    result: uploadLore(files: $files, uploadId: $uploadId) {\n      __typename ... on LoreUpload { id } ...Problem\n    }\n  }\n": typeof types.UploadLoreDocument,
    "\n  query PreviewImport($uploadId: ID, $folders: [String!]!, $unsent: [String!]!) {\n    preview: previewLoreImport(uploadId: $uploadId, folders: $folders, unsent: $unsent) { ...LorePreview }\n  }\n": typeof types.PreviewImportDocument,
    "\n  mutation ImportLore($uploadId: ID, $folders: [String!]!, $unsent: [String!]!, $previewId: ID!) {\n    result: importLore(uploadId: $uploadId, folders: $folders, unsent: $unsent, previewId: $previewId) {\n      __typename\n      ... on LoreImport { files { ...ImportedFile } removed job { id } }\n      ...Problem\n    }\n  }\n": typeof types.ImportLoreDocument,
    "\n  query SearchLore($query: String!, $secrets: Boolean!) {\n    searchLore(query: $query, secrets: $secrets, limit: 12) { passage { ...Passage } }\n  }\n": typeof types.SearchLoreDocument,
    "query Glossary { glossary { name kind } }": typeof types.GlossaryDocument,
    "fragment ImportedFile on ImportedLoreFile { name outcome movedFrom problem doubt leftOut { kind count example } }": typeof types.ImportedFileFragmentDoc,
    "fragment SecretLoreUse on SecretLoreUse { live label field text reason }": typeof types.SecretLoreUseFragmentDoc,
    "\n  fragment LorePreview on LorePreview {\n    id: previewId removed kept hiddenNames uncoveredNames namesStillTold truthsSetAside\n    files { ...ImportedFile }\n    madeSecret { sourceName heading because }\n    madePublic { sourceName heading because }\n    hiddenPassages { heading text }\n    uncoveredPassages { heading text }\n    uses { ...SecretLoreUse }\n  }\n": typeof types.LorePreviewFragmentDoc,
    "\n  query Sources($after: String) {\n    page: loreSources(first: 500, after: $after) {\n      nodes { name title secret hasSecretParts held passageCount }\n      pageInfo { endCursor hasNextPage }\n    }\n  }\n": typeof types.SourcesDocument,
    "\n  query Source($name: String!) {\n    loreSources(name: $name) { nodes { name title secret secretBecause importedAt passages { ...Passage } } }\n  }\n": typeof types.SourceDocument,
    "\n  query PreviewSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!) {\n    preview: previewLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret) { ...LorePreview }\n  }\n": typeof types.PreviewSecrecyDocument,
    "\n  mutation SetSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!, $previewId: ID!) {\n    result: setLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret, previewId: $previewId) {\n      __typename ...Problem\n    }\n  }\n": typeof types.SetSecrecyDocument,
    "\n  query PreviewRemoval($name: String!) { preview: previewLoreRemoval(sourceNames: [$name]) { ...LorePreview } }\n": typeof types.PreviewRemovalDocument,
    "\n  mutation RemoveSource($name: String!, $previewId: ID!) {\n    result: removeLore(sourceNames: [$name], previewId: $previewId) { __typename ...Problem }\n  }\n": typeof types.RemoveSourceDocument,
    "\n  query Truths($after: String) {\n    page: truths(first: 500, after: $after) {\n      nodes { id key statement secret forbids terms revealedInWeek establishedInWeek predecessor { statement } }\n      pageInfo { endCursor hasNextPage }\n    }\n  }\n": typeof types.TruthsDocument,
    "\n  query CheckText($text: String!, $speaker: String, $seasonId: ID) {\n    checkText(text: $text, speaker: $speaker, seasonId: $seasonId) {\n      passed judge\n      exam { passed }\n      violations { code message findingId span { start end } truth { statement } statement { ...Grounds } }\n      doubts { ...Finding }\n      shown { ...Grounds }\n    }\n  }\n": typeof types.CheckTextDocument,
    "query PlayLocales { locales }": typeof types.PlayLocalesDocument,
    "\n  query PlayableSeasons { seasons { nodes { id number theme status week { number } heldWeek { number } } } }\n": typeof types.PlayableSeasonsDocument,
    "\n  query PlayableWeek($seasonId: ID!, $week: Int, $winners: [ID!]!, $held: [String!], $pseudoLocale: Boolean) {\n    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) {\n      number source mainBeatIds standIns nextChapterWeek\n      comingChapters { number title week }\n      base { number source }\n      starts { number source }\n      deadlines { decisionId week }\n      files(pseudoLocale: $pseudoLocale) { name sha256 base64(unless: $held) }\n    }\n  }\n": typeof types.PlayableWeekDocument,
    "\n  query Rehearse($seasonId: ID!, $week: Int, $winners: [ID!]!) {\n    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) { number }\n  }\n": typeof types.RehearseDocument,
    "\n  query ApprovalEffect($approvalId: ID!) {\n    approvalEffect(approvalId: $approvalId) {\n      basis seasonNumber\n      obstacle { ...Problem }\n      carriedOver { ...Changes }\n      renames { from to }\n      archives { number }\n      discards { number }\n      unsent { id createdBy status diff { changes { label } } }\n      passed { id createdBy status diff { changes { label } } }\n      settings { name value }\n      openComments { id text createdBy entity { label } }\n      scheduled { id decidedBy goLiveAt season { theme } }\n    }\n  }\n": typeof types.ApprovalEffectDocument,
    "\n  mutation Approve($approvalId: ID!, $basis: ID!, $notes: String, $goLiveAt: DateTime) {\n    result: approve(approvalId: $approvalId, basis: $basis, notes: $notes, goLiveAt: $goLiveAt) {\n      __typename ...Problem\n    }\n  }\n": typeof types.ApproveDocument,
    "\n  fragment Marks on Entity { __typename identity version read lockedFields comments { id resolvedBy } }\n": typeof types.MarksFragmentDoc,
    "\n  query Bible($seasonId: ID!, $inHeldWeek: Boolean!) {\n    season(id: $seasonId) {\n      id number theme status model\n      brief { toneGuide weeks }\n      profile { moods }\n      approval { id revision status goLiveAt decidedBy gaps { message } }\n      cancelledApprovals { ...Cancelled }\n      heldWeek { id number version clearedBy }\n    }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      story { ...Marks week transitionNarrative recap revelations { text week } }\n      npcs {\n        ...Marks name role faction personality voice aim goal mood mutationLevel\n        location { id name }\n        hidden { goal faction }\n      }\n      vassals { ...Marks name class description location { id name } }\n      chapters {\n        ...Marks number title summary truth playerPart opensInWeek location { id name } npcs { id name }\n        plants { name paidOffIn { id } }\n        paysOff { name plantedIn { id } }\n        reveals { week truth { key statement } }\n      }\n      beats(kinds: [CHAPTER, OUTCOME, REVEAL]) { ...Marks ...Beat }\n      decisions {\n        ...Marks question state settlesInWeek chapter { id }\n        options { ...Branch players won dependsOn { ...Branch } }\n      }\n      subplots { ...Marks title summary scale location { id name } npcs { id name } }\n      quests { ...Marks title journal reward state giver { name } chapter { id } subplot { id } }\n      facts { ...Marks text knownBy { name } }\n      items { ...Marks name kind holder { name } lock { name } location { name } }\n      locks { ...Marks name location { id name } keyItem { name } fact { text } }\n      locations { ...Marks name kind description connections { id } }\n      lines { ...Marks text direction kind trigger untrue speaker { id name } quest { title } }\n      conversations { ...Marks label kind plain inPackage npc { name } quest { identity title } decision { identity question } }\n      remarks { ...Marks text direction speaker { name } conversation { identity } }\n      relationships { ...Marks reason trust rivalry resentment tension source { id name } target { id name } }\n    }\n    plot: world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      outline { question answer faults { message } }\n      staleTexts { entity { identity } field text basis reasons { message } }\n    }\n  }\n": typeof types.BibleDocument,
    "\n  query Revisions($seasonId: ID!) {\n    season(id: $seasonId) {\n      approvals(first: 500) { nodes { ...Revision } }\n    }\n  }\n": typeof types.RevisionsDocument,
    "\n  query Compare($id: ID!, $from: Int!) { approval(id: $id) { diff(fromRevision: $from) { ...Changes } } }\n": typeof types.CompareDocument,
    "\n  mutation CompleteDraft($approvalId: ID!) {\n    result: completeDraft(approvalId: $approvalId) { __typename ... on Job { id } ...Problem }\n  }\n": typeof types.CompleteDraftDocument,
    "\n  query ConversationGraph($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      entity(identity: $identity) {\n        __typename\n        ... on Conversation {\n          firstWeek branch\n          requires { summary }\n          dependsOn { ...Branch }\n          nodes {\n            next\n            remark { identity dependsOn { ...Branch } }\n            options { next remark { identity dependsOn { ...Branch } } requires { summary } effects { summary recalledIn { identity label } } }\n          }\n        }\n      }\n    }\n  }\n": typeof types.ConversationGraphDocument,
    "\n  mutation Reject($approvalId: ID!, $notes: String) {\n    result: reject(approvalId: $approvalId, notes: $notes) { __typename ...Problem }\n  }\n": typeof types.RejectDocument,
    "\n  mutation RequestRevision($approvalId: ID!, $notes: String!, $items: [ID!]) {\n    result: requestRevision(approvalId: $approvalId, notes: $notes, items: $items) {\n      __typename ... on Job { id } ...Problem\n    }\n  }\n": typeof types.RequestRevisionDocument,
    "\n  mutation ReleaseWeek($weekId: ID!, $version: ID!, $basis: ID!, $onSchedule: Boolean) {\n    result: releaseWeek(weekId: $weekId, version: $version, basis: $basis, onSchedule: $onSchedule) {\n      __typename ... on Week { rebuild { id } } ...Problem\n    }\n  }\n": typeof types.ReleaseWeekDocument,
    "\n  mutation DiscardWeek($weekId: ID!, $version: ID!) {\n    result: discardWeek(weekId: $weekId, version: $version) { __typename ...Problem }\n  }\n": typeof types.DiscardWeekDocument,
    "\n  query Doubts($seasonId: ID!, $inHeldWeek: Boolean!) {\n    season(id: $seasonId) { heldWeek { failedJudge } }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { doubts { field entity { identity } doubt { ...Finding } } }\n  }\n": typeof types.DoubtsDocument,
    "fragment Saved on Edited { proposal { status notInNextWeek } }": typeof types.SavedFragmentDoc,
    "\n    mutation EditNpc($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: NpcInput!) {\n      result: editNpc(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditNpcDocument,
    "\n    mutation EditVassal($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: VassalInput!) {\n      result: editVassal(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditVassalDocument,
    "\n    mutation EditChapter($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: ChapterInput!) {\n      result: editChapter(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditChapterDocument,
    "\n    mutation EditBeat($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: BeatInput!) {\n      result: editBeat(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditBeatDocument,
    "\n    mutation EditDecision($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: DecisionInput!) {\n      result: editDecision(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditDecisionDocument,
    "\n    mutation EditSubplot($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: SubplotInput!) {\n      result: editSubplot(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditSubplotDocument,
    "\n    mutation EditQuest($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: QuestInput!) {\n      result: editQuest(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditQuestDocument,
    "\n    mutation EditLocation($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LocationInput!) {\n      result: editLocation(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditLocationDocument,
    "\n    mutation EditLine($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LineInput!) {\n      result: editLine(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditLineDocument,
    "\n    mutation EditRemark($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: RemarkInput!) {\n      result: editRemark(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditRemarkDocument,
    "\n    mutation EditRelationship($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: RelationshipInput!) {\n      result: editRelationship(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditRelationshipDocument,
    "\n    mutation EditFact($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: FactInput!) {\n      result: editFact(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditFactDocument,
    "\n    mutation EditItem($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: ItemInput!) {\n      result: editItem(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditItemDocument,
    "\n    mutation EditLock($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LockInput!) {\n      result: editLock(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditLockDocument,
    "\n    mutation EditStory($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: StoryInput!) {\n      result: editStory(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": typeof types.EditStoryDocument,
    "\n  query HiddenJobs($id: ID!) { approval(id: $id) { id hiddenJobs { name cover job { value } } } }\n": typeof types.HiddenJobsDocument,
    "\n  mutation HotfixLine($key: ID!, $version: ID!, $text: String!, $rulesAlone: String) {\n    result: hotfixLine(key: $key, version: $version, text: $text, rulesAlone: $rulesAlone) {\n      __typename ... on Edited { unjudged } ...Problem\n    }\n  }\n": typeof types.HotfixLineDocument,
    "query HotfixJudge { installation { judgeModel } }": typeof types.HotfixJudgeDocument,
    "fragment Stored on Marked { entity { version read lockedFields } }": typeof types.StoredFragmentDoc,
    "\n  mutation MarkRead($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $read: Boolean!) {\n    result: markRead(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, read: $read) {\n      __typename ...Stored ...Problem\n    }\n  }\n": typeof types.MarkReadDocument,
    "\n  mutation Lock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $field: String!) {\n    result: lock(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, field: $field) {\n      __typename ...Stored ...Problem\n    }\n  }\n": typeof types.LockDocument,
    "\n  mutation Unlock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $field: String!) {\n    result: unlock(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, field: $field) {\n      __typename ...Stored ...Problem\n    }\n  }\n": typeof types.UnlockDocument,
    "\n  query Place($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    tileset { image columns tileSize }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      quests { key title chapter { id } walk { problem legs { text location { id } waypoints { x y } } } }\n      entity(identity: $identity) {\n        __typename\n        ... on Location {\n          name description\n          map {\n            width height picture faults imported\n            objects { entityId name type tile x y }\n            routes { kind waypoints { x y } }\n          }\n          level { width height picture gaps enemies rewards path { x y } }\n        }\n      }\n    }\n  }\n": typeof types.PlaceDocument,
    "\n  query Proofs($seasonId: ID!, $inHeldWeek: Boolean!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { proofs { verdict quest { key title } faults { message } } }\n  }\n": typeof types.ProofsDocument,
    "\n  query Proposals {\n    proposals(first: 100) {\n      nodes {\n        id kind status createdBy createdAt decidedBy outdated notInNextWeek identities\n        week { number status }\n        diff { ...Changes }\n      }\n      pageInfo { hasNextPage }\n    }\n    overtaken: proposals(overtaken: true, first: 10) { nodes { id status createdBy overtaken diff { ...Changes } } }\n  }\n": typeof types.ProposalsDocument,
    "mutation PassProposal($id: ID!) { result: passProposal(id: $id) { __typename ...Problem } }": typeof types.PassProposalDocument,
    "mutation SendProposal($id: ID!) { result: sendProposal(id: $id) { __typename ...Problem } }": typeof types.SendProposalDocument,
    "\n  mutation WithdrawProposal($id: ID!) { result: withdrawProposal(id: $id) { __typename ...Problem } }\n": typeof types.WithdrawProposalDocument,
    "\n  mutation PublishEdits($basis: ID!) { result: publishEdits(basis: $basis) { __typename ...Problem } }\n": typeof types.PublishEditsDocument,
    "\n  query Quest($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      entity(identity: $identity) {\n        __typename\n        ... on Quest {\n          title journal\n          walk { length problem }\n          proof {\n            verdict\n            faults { message identities }\n            walkthrough { text verb locationId }\n            links { condition consumer producer }\n            softLocks { exhaustive wayIn { text } faults { message } }\n            graph { label alternative from { __typename identity label } to { __typename identity label } }\n          }\n        }\n      }\n    }\n  }\n": typeof types.QuestDocument,
    "\n  query Record($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      entity(identity: $identity) {\n        comments { id text createdBy createdAt resolvedBy }\n        provenance { writer by week cites { ...Passage } }\n        texts { verdict { passed judge exam { passed } doubts { ...Finding } } }\n      }\n    }\n  }\n": typeof types.RecordDocument,
    "\n  mutation Comment($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $text: String!) {\n    result: comment(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, text: $text) {\n      __typename ...Problem\n    }\n  }\n": typeof types.CommentDocument,
    "\n  mutation ResolveComment($id: ID!) { result: resolveComment(id: $id) { __typename ...Problem } }\n": typeof types.ResolveCommentDocument,
    "\n  mutation AddLine($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: LineInput!) {\n    result: addLine(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n": typeof types.AddLineDocument,
    "\n  mutation Remove($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $successorId: ID) {\n    result: remove(\n      seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, successorId: $successorId\n    ) { __typename ...Saved ...Problem }\n  }\n": typeof types.RemoveDocument,
    "\n  fragment Revision on Approval { id revision status notes answers createdBy createdAt decidedBy decidedAt goLiveAt }\n": typeof types.RevisionFragmentDoc,
    "\n  fragment Cancelled on CancelledApproval { id approvedBy goLiveAt cause cancelledBy cancelledAt reason approval { revision } }\n": typeof types.CancelledFragmentDoc,
    "\n  query Obstacle($id: ID!) { approval(id: $id) { obstacle { ...Problem } } }\n": typeof types.ObstacleDocument,
    "\n  mutation CancelApproval($approvalId: ID!, $reason: String) {\n    result: cancelApproval(approvalId: $approvalId, reason: $reason) { __typename ...Problem }\n  }\n": typeof types.CancelApprovalDocument,
    "\n  query Seasons {\n    seasons(first: 500) { nodes { id number theme status model createdAt createdBy } }\n    jobs(status: RUNNING) { nodes { id kind } }\n  }\n": typeof types.SeasonsDocument,
    "\n  query SecretLoreUses($id: ID!) { approval(id: $id) { secretLoreUses { ...SecretLoreUse } } }\n": typeof types.SecretLoreUsesDocument,
    "\n  fragment Stuck on SoftLock { id questTitle summary steps shipped acceptedBy acceptedAt reason }\n": typeof types.StuckFragmentDoc,
    "\n  query SoftLocks($seasonId: ID!, $inHeldWeek: Boolean!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { softLocks { ...Stuck } }\n  }\n": typeof types.SoftLocksDocument,
    "query SoftLock($id: ID!) { softLock(id: $id) { ...Stuck } }": typeof types.SoftLockDocument,
    "\n  mutation AcceptSoftLock($id: ID!, $reason: String!) {\n    result: acceptSoftLock(id: $id, reason: $reason) { __typename ...Problem }\n  }\n": typeof types.AcceptSoftLockDocument,
    "query LostPackages { packagesFolder { lostPackages { name version withdrawnAt } } }": typeof types.LostPackagesDocument,
    "\n  mutation WithdrawLostPackage($name: String!, $reason: String!) {\n    result: withdrawLostPackage(name: $name, reason: $reason) { __typename ...Problem }\n  }\n": typeof types.WithdrawLostPackageDocument,
    "\n  query ReadCron($cron: String!) { readCron(cron: $cron) { expression problem } }\n": typeof types.ReadCronDocument,
    "\n  query Schedule { liveSeason { id nextWeekAt settings { cron timezone paused holdWeeks buildDaysAhead } } }\n": typeof types.ScheduleDocument,
    "\n  mutation ChangeSchedule($seasonId: ID!, $changes: SeasonSettingsInput!) {\n    result: changeSeasonSettings(seasonId: $seasonId, changes: $changes) { __typename ...Problem }\n  }\n": typeof types.ChangeScheduleDocument,
    "\n  query InUse {\n    installation { model judgeModel translationModel embeddingModel usesQdrant usesDatabaseServer }\n    liveSeason { model }\n  }\n": typeof types.InUseDocument,
    "\n  query Tokens($after: String) {\n    page: tokens(first: 500, after: $after) {\n      nodes { id name role createdAt expiresAt revokedAt }\n      pageInfo { endCursor hasNextPage }\n    }\n  }\n": typeof types.TokensDocument,
    "\n  mutation CreateToken($name: String!, $role: Role!) {\n    result: createToken(name: $name, role: $role) { __typename ... on IssuedToken { secret } ...Problem }\n  }\n": typeof types.CreateTokenDocument,
    "\n  mutation CreateSignInCode($name: String!, $role: Role!) {\n    result: createSignInCode(name: $name, role: $role) { __typename ... on SignInCode { code } ...Problem }\n  }\n": typeof types.CreateSignInCodeDocument,
    "\n  mutation RevokeToken($id: ID!) { result: revokeToken(id: $id) { __typename ...Problem } }\n": typeof types.RevokeTokenDocument,
    "query SignInLinks { signInLinks { id name role createdBy expiresAt } }": typeof types.SignInLinksDocument,
    "\n  mutation WithdrawSignInLink($id: ID!) { result: withdrawSignInLink(id: $id) { __typename ...Problem } }\n": typeof types.WithdrawSignInLinkDocument,
    "query FolderProblem { packagesFolder { problem { code message } } }": typeof types.FolderProblemDocument,
    "\n  mutation MendPackagesFolder { result: mendPackagesFolder { __typename ...Problem } }\n": typeof types.MendPackagesFolderDocument,
    "\n  mutation ClaimPackagesFolder { result: claimPackagesFolder { __typename ...Problem } }\n": typeof types.ClaimPackagesFolderDocument,
    "\n  mutation SignIn($code: String!) {\n    result: signIn(code: $code) { __typename ... on IssuedToken { secret } ...Problem }\n  }\n": typeof types.SignInDocument,
    "query TryToken { viewer { name } }": typeof types.TryTokenDocument,
    "\n  query Invitee($code: String!) { viewer { name role } invitee(code: $code) { name role } }\n": typeof types.InviteeDocument,
    "mutation SignOut { signOut { __typename } }": typeof types.SignOutDocument,
    "query Viewer { viewer { name role permissions } }": typeof types.ViewerDocument,
    "\n  query Standing {\n    liveSeason {\n      id number theme nextWeekAt\n      settings { paused holdWeeks }\n      week { number }\n      heldWeek { number clearedBy }\n    }\n    drafts: seasons(status: DRAFT) { nodes { id theme approval { id revision status goLiveAt } } }\n  }\n": typeof types.StandingDocument,
    "query WaitingEdits { proposals(first: 500) { nodes { status } } }": typeof types.WaitingEditsDocument,
    "\n  mutation GenerateSeason($brief: BriefInput, $briefFile: String) {\n    result: generateSeason(brief: $brief, briefFile: $briefFile) {\n      __typename ... on Job { id } ...Problem\n    }\n  }\n": typeof types.GenerateSeasonDocument,
    "query Forging($id: ID!) { job(id: $id) { id } installation { model } }": typeof types.ForgingDocument,
    "\n  query Home {\n    liveSeason {\n      id\n      tensionReport { points { week tension peak } }\n      week {\n        number\n        newGoals { id name goal }\n        packages { ...Corrected }\n        latestPackage {\n          npcs { id }\n          chapters { open }\n          quests { state inPackage }\n          subplots { id }\n          feuds: relationships(minTension: 51) { ...TieRow }\n          story { transitionNarrative }\n        }\n      }\n    }\n  }\n": typeof types.HomeDocument,
    "\n  mutation OutlineSeason($brief: BriefInput) {\n    result: outlineSeason(brief: $brief) { __typename ... on Job { id } ...Problem }\n  }\n": typeof types.OutlineSeasonDocument,
    "\n  mutation AddBeat($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: BeatInput!) {\n    result: addBeat(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n": typeof types.AddBeatDocument,
    "fragment Branch on DecisionOption { id code text }": typeof types.BranchFragmentDoc,
    "\n  fragment Beat on Beat {\n    __typename identity version kind week text private happened\n    chapter { id } option { ...Branch } dependsOn { ...Branch }\n    npcs { id name } knownBy { id name } location { id name }\n    effects { type summary npc { id } target { identity label } questKey text mood tension }\n    causes { __typename ... on Entity { identity label } ... on DecisionOption { ...Branch } }\n  }\n": typeof types.BeatFragmentDoc,
    "\n  mutation AddChapter($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: ChapterInput!) {\n    result: addChapter(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n": typeof types.AddChapterDocument,
    "\n  mutation AddDecision($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: DecisionInput!) {\n    result: addDecision(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n": typeof types.AddDecisionDocument,
    "\n  query ReadAhead($seasonId: ID!, $inHeldWeek: Boolean!, $choose: [String!]) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      reading(choose: $choose) {\n        number\n        settled { winner { id } }\n        chapters { id number title summary }\n        beats { id kind text option { text } effects { type summary } }\n        quests { key title journal giver { name } lines { key trigger text } }\n        asked { id question options { id code text } }\n      }\n    }\n  }\n": typeof types.ReadAheadDocument,
    "\n  mutation ConfirmStaleText($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $texts: [StaleTextInput!]) {\n    result: confirmStaleText(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, texts: $texts) {\n      __typename ...Saved ...Problem\n    }\n  }\n": typeof types.ConfirmStaleTextDocument,
    "\n  mutation RewriteStaleText($approvalId: ID!, $items: [ID!]) {\n    result: rewriteStaleText(approvalId: $approvalId, items: $items) { __typename ... on Job { id } ...Problem }\n  }\n": typeof types.RewriteStaleTextDocument,
    "\n  mutation RefreshWeek($weekId: ID!) {\n    result: refreshWeek(weekId: $weekId) { __typename ... on Job { id } ...Problem }\n  }\n": typeof types.RefreshWeekDocument,
    "\n  subscription OpenTallies {\n    openTallies {\n      decisionId question settlesInWeek players leaderId\n      options { optionId text players }\n      overruling { createdBy reason }\n    }\n  }\n": typeof types.OpenTalliesDocument,
    "\n  mutation OverruleDecision($optionId: ID!, $reason: String!) {\n    result: overruleDecision(optionId: $optionId, reason: $reason) { __typename ...Problem }\n  }\n": typeof types.OverruleDecisionDocument,
    "\n  mutation WithdrawOverruling($decisionId: ID!) {\n    result: withdrawOverruling(decisionId: $decisionId) { __typename ...Problem }\n  }\n": typeof types.WithdrawOverrulingDocument,
    "\n  query Timeline($seasonId: ID!, $inHeldWeek: Boolean!, $week: Int!, $npcId: ID, $kinds: [BeatKind!], $before: String) {\n    season(id: $seasonId) {\n      timeline(last: 60, before: $before, npcId: $npcId, kinds: $kinds) {\n        nodes { ...Beat lines { key text speaker { name } } }\n        pageInfo { hasPreviousPage startCursor }\n      }\n    }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      present: beats(week: $week, happened: true, npcId: $npcId, kinds: $kinds) @include(if: $inHeldWeek) {\n        ...Beat lines { key text speaker { name } }\n      }\n      coming: beats(happened: false, npcId: $npcId, kinds: $kinds) { ...Beat }\n    }\n  }\n": typeof types.TimelineDocument,
    "\n  fragment Coverage on LocaleCoverage {\n    locale listed { locale passedOnly notes } total current machine stale missing shipping coming comingCurrent\n  }\n": typeof types.CoverageFragmentDoc,
    "\n  fragment StringRow on StringRow {\n    key lineId scene speaker context source maxLength week secret status\n    translation earlierSource translatedBy model problem proposed\n  }\n": typeof types.StringRowFragmentDoc,
    "\n  query Coverage($id: ID!, $held: Boolean!) {\n    season(id: $id) {\n      localeCoverage @skip(if: $held) { ...Coverage }\n      heldWeek @include(if: $held) { localeCoverage { ...Coverage } }\n    }\n  }\n": typeof types.CoverageDocument,
    "\n  query StringRows($id: ID!, $held: Boolean!, $locale: String!) {\n    season(id: $id) {\n      strings(locale: $locale, secrets: true) @skip(if: $held) { rows { ...StringRow } }\n      heldWeek @include(if: $held) { strings(locale: $locale, secrets: true) { rows { ...StringRow } } }\n    }\n  }\n": typeof types.StringRowsDocument,
    "query TranslationModels { installation { translationModel judgeModel } }": typeof types.TranslationModelsDocument,
    "\n  fragment StringFile on StringTable { csv @include(if: $csv) xliff @include(if: $xliff) po @include(if: $po) }\n": typeof types.StringFileFragmentDoc,
    "\n  query ExportStrings($id: ID!, $held: Boolean!, $locale: String!, $status: [TranslationStatus!], $secrets: Boolean, $csv: Boolean!, $xliff: Boolean!, $po: Boolean!) {\n    season(id: $id) {\n      strings(locale: $locale, status: $status, secrets: $secrets) @skip(if: $held) { ...StringFile }\n      heldWeek @include(if: $held) { strings(locale: $locale, status: $status, secrets: $secrets) { ...StringFile } }\n    }\n  }\n": typeof types.ExportStringsDocument,
    "\n  mutation ImportTranslations($seasonId: ID!, $locale: String!, $file: FileInput!) {\n    result: importTranslations(seasonId: $seasonId, locale: $locale, file: $file) {\n      __typename ... on TranslationImport { imported blank problems { row message } } ...Problem\n    }\n  }\n": typeof types.ImportTranslationsDocument,
    "\n  mutation ListLocales($seasonId: ID!, $locales: [ListedLocaleInput!]!) {\n    result: changeSeasonSettings(seasonId: $seasonId, changes: { locales: $locales }) { __typename ...Problem }\n  }\n": typeof types.ListLocalesDocument,
    "\n  mutation TranslateSeason($seasonId: ID!) { result: translateSeason(seasonId: $seasonId) { __typename ... on Job { id } ...Problem } }\n": typeof types.TranslateSeasonDocument,
    "\n  fragment RecordingFile on World {\n    recordingScript(since: $since, onlyChanges: $onlyChanges, ahead: $ahead, secrets: $secrets) {\n      withheld xlsx @include(if: $workbook) html(by: $by) @skip(if: $workbook)\n    }\n  }\n": typeof types.RecordingFileFragmentDoc,
    "\n  query ExportRecording(\n    $id: ID!, $held: Boolean!, $workbook: Boolean!, $by: ScriptOrder!, $since: Int, $onlyChanges: Boolean, $ahead: Boolean, $secrets: Boolean\n  ) {\n    season(id: $id) { ...RecordingFile @skip(if: $held) heldWeek @include(if: $held) { ...RecordingFile } }\n  }\n": typeof types.ExportRecordingDocument,
    "\n  mutation EditTranslations($seasonId: ID!, $locale: String!, $translations: [TranslationInput!]!) {\n    result: editTranslations(seasonId: $seasonId, locale: $locale, translations: $translations) {\n      __typename ... on TranslationImport { problems { message } } ...Problem\n    }\n  }\n": typeof types.EditTranslationsDocument,
    "\n  mutation PassTranslations($seasonId: ID!, $locale: String!, $translations: [TranslationInput!]!) {\n    result: passTranslations(seasonId: $seasonId, locale: $locale, translations: $translations) {\n      __typename ... on TranslationImport { problems { message } } ...Problem\n    }\n  }\n": typeof types.PassTranslationsDocument,
    "\n  fragment Changes on Diff { changes { identity type label kind script conversationKey conversationLabel fields { field before after } } }\n": typeof types.ChangesFragmentDoc,
    "\n  subscription FollowJob($id: ID!) {\n    jobProgress(id: $id) {\n      id status createdBy finishedAt result outline\n      failure { ...Problem }\n      progress { message done total }\n      modelUsage { total { calls inputTokens outputTokens cost } }\n    }\n  }\n": typeof types.FollowJobDocument,
    "\n  fragment Passage on LorePassage { id heading text sourceName secret secretBecause current }\n": typeof types.PassageFragmentDoc,
    "\n  mutation CancelJob($id: ID!) { result: cancelJob(id: $id) { __typename ...Problem } }\n": typeof types.CancelJobDocument,
    "fragment Corrected on Package { version releasedAt correction { kind toWeek by } }": typeof types.CorrectedFragmentDoc,
    "\n  query Corrections($number: Int!) {\n    liveSeason { week(number: $number) { packages { ...Corrected name correction { diff { ...Changes } } } } }\n  }\n": typeof types.CorrectionsDocument,
    "\n  query Directions { liveSeason { directions { week force status note createdBy npc { id name } } } }\n": typeof types.DirectionsDocument,
    "\n  mutation DirectNpc($npcId: ID!, $to: DirectionKind!, $note: String, $week: Int!) {\n    result: directNpc(npcId: $npcId, to: $to, note: $note, week: $week) { __typename ...Problem }\n  }\n": typeof types.DirectNpcDocument,
    "\n  fragment ReleasePreview on ReleasePreview {\n    basis\n    diff { ...Changes }\n    passed { id kind createdBy }\n    leftOut { id kind createdBy }\n    overtaken { proposal { id createdBy } reason }\n  }\n": typeof types.ReleasePreviewFragmentDoc,
    "\n  query RunEffect($stage: Boolean!) {\n    effect: runEffect(stage: $stage) {\n      ...ReleasePreview week holds opens tells settles { decisionId question leaderId options { optionId text } }\n    }\n  }\n": typeof types.RunEffectDocument,
    "\n  query ReleaseEffect($weekId: ID!) {\n    effect: releaseEffect(weekId: $weekId) { ...ReleasePreview staleTexts overturned { question winner } }\n  }\n": typeof types.ReleaseEffectDocument,
    "\n  query PublishEffect { effect: publishEffect { ...ReleasePreview week changedFiles staleTexts } }\n": typeof types.PublishEffectDocument,
    "\n  query RollbackEffect($toWeek: Int!) {\n    effect: rollbackEffect(toWeek: $toWeek) { ...ReleasePreview discards { number } retracts staleTexts }\n  }\n": typeof types.RollbackEffectDocument,
    "\n  fragment Gist on Entity {\n    __typename identity label\n    ... on Line { speaker { name } }\n    ... on Item { holder { name } location { name } }\n    ... on Npc { goal } ... on Subplot { summary } ... on Relationship { reason } ... on Quest { journal }\n  }\n": typeof types.GistFragmentDoc,
    "\n  fragment WeekMutation on WeekMutation {\n    id pass status attempt reviewedBy proposal ending keptBecause\n    before { ...Gist } after { ...Gist } built { ...Gist }\n    violations { code field message }\n  }\n": typeof types.WeekMutationFragmentDoc,
    "\n  mutation AcceptMutation($id: ID!) { result: acceptMutation(mutationId: $id) { __typename ...Problem } }\n": typeof types.AcceptMutationDocument,
    "\n  mutation DropMutation($id: ID!) {\n    result: dropMutation(mutationId: $id) { __typename ... on Job { id } ...Problem }\n  }\n": typeof types.DropMutationDocument,
    "\n  mutation PreviewWeeks($seasonId: ID!, $weeks: Int!, $players: Int!, $crowd: Int!) {\n    result: previewWeeks(seasonId: $seasonId, weeks: $weeks, players: $players, crowd: $crowd) {\n      __typename ... on Job { id } ...Problem\n    }\n  }\n": typeof types.PreviewWeeksDocument,
    "\n  query Preview($id: ID!) {\n    job(id: $id) {\n      preview {\n        newLines linesWithOldSentence\n        longestWaits { name weeks }\n        weeks {\n          week transitionNarrative npcRate lineRate refused changed { name goal } tension { week tension peak }\n          beats decisions { question options { optionId text players won } }\n        }\n      }\n    }\n  }\n": typeof types.PreviewDocument,
    "\n  query Running {\n    running: jobs(status: RUNNING) { nodes { id kind } }\n    queued: jobs(status: QUEUED) { nodes { id kind } }\n  }\n": typeof types.RunningDocument,
    "\n  query Undone { liveSeason { undoneWeeks { number undoneBy { week correction { toWeek by } } } } }\n": typeof types.UndoneDocument,
    "\n  query WeekChanges($number: Int!) {\n    liveSeason {\n      id\n      week(number: $number) {\n        status\n        diff { ...Changes }\n        accepted: mutations(first: 500, status: ACCEPTED) { nodes { ...WeekMutation } }\n        refused: mutations(first: 500, status: REFUSED) { nodes { ...WeekMutation } }\n        repaired: mutations(first: 500, status: REPAIRED) { nodes { ...WeekMutation } }\n        dropped: mutations(first: 500, status: DROPPED) { nodes { ...WeekMutation } }\n      }\n    }\n  }\n": typeof types.WeekChangesDocument,
    "\n  fragment WeekRow on Week {\n    id number status publishedAt clearedBy\n    story { transitionNarrative }\n    latestPackage { story { transitionNarrative } }\n    packages { ...Corrected }\n  }\n": typeof types.WeekRowFragmentDoc,
    "\n  query Week($number: Int!) {\n    liveSeason {\n      week(number: $number) {\n        status publishedAt clearedBy\n        story { transitionNarrative }\n        newBeats { ...Beat }\n        latestPackage { story { transitionNarrative revelations { week text } } }\n        selections(chosen: true) { ...Score npc { id name } }\n        packages { name version releasedAt manifestUrl withdrawnAt exportProblem files { name bytes } }\n      }\n    }\n  }\n": typeof types.WeekDocument,
    "\n  mutation RollBack($toWeek: Int!, $basis: ID!) {\n    result: rollBack(toWeek: $toWeek, basis: $basis) { __typename ... on Package { version week } ...Problem }\n  }\n": typeof types.RollBackDocument,
    "\n  query Weeks($after: String) {\n    liveSeason {\n      npcs { id name departing }\n      weeks(first: 12, after: $after) {\n        nodes { ...WeekRow }\n        pageInfo { endCursor hasNextPage }\n      }\n    }\n  }\n": typeof types.WeeksDocument,
    "\n  mutation RunWeek($basis: ID!) { result: runWeek(basis: $basis) { __typename ... on Job { id } ...Problem } }\n": typeof types.RunWeekDocument,
    "\n  mutation StageWeek($basis: ID!) { result: stageWeek(basis: $basis) { __typename ... on Job { id } ...Problem } }\n": typeof types.StageWeekDocument,
    "\n  query Npc($id: ID!) {\n    package {\n      season { id number }\n      npc(id: $id) {\n        id name role faction culture personality voice aim mood mutationLevel departing\n        location { id name }\n        hidden { goal faction }\n        holds { name inPackage }\n        tensionHistory { week tension peak }\n        goalHistory { season week goal mood }\n        relationships { ...TieRow }\n        incomingRelationships { ...TieRow }\n        lines { key text kind trigger inPackage quest { key } }\n        behaviorTree { type name children targets { label } }\n        selections { ...Score week { number } }\n      }\n    }\n  }\n": typeof types.NpcDocument,
    "\n  fragment Score on Selection { chosen outcome reason rank score tension usage relevance instability pressure { name value } }\n": typeof types.ScoreFragmentDoc,
    "\n  fragment Feeling on Relationship {\n    ...TieRow trust rivalry resentment\n    tensionHistory { week tension moves { by beat { id week text } } }\n    reasonHistory { week reason tension }\n  }\n": typeof types.FeelingFragmentDoc,
    "\n  query Tie($id: ID!) {\n    package {\n      entity(identity: $id) {\n        __typename\n        ... on Relationship {\n          ...Feeling\n          reverse { ...Feeling }\n          source { subplots { id title summary npcs { id } } }\n        }\n      }\n    }\n  }\n": typeof types.TieDocument,
    "fragment TieRow on Relationship { id tension tense reason source { id name } target { id name } }": typeof types.TieRowFragmentDoc,
    "\n  query Ties($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        newGoals { id }\n        latestPackage {\n          npcs { id name role faction location { id name } }\n          relationships { ...TieRow }\n        }\n      }\n    }\n  }\n": typeof types.TiesDocument,
};
const documents: Documents = {
    "\n  query PlayedSeasons {\n    live: seasons(status: LIVE) { nodes { id number week { number } } }\n    archived: seasons(status: ARCHIVED, first: 500) { nodes { id number week { number } } }\n  }\n": types.PlayedSeasonsDocument,
    "\n  query ChoicesMade($id: ID!) {\n    season(id: $id) {\n      choiceReport {\n        csv seasonPlayers\n        decisions { decisionId question settled players leaderId overruling { createdBy } options { optionId text players } }\n        conversations { conversationKey label opening firstWeek lastWeek players options { optionId text players } }\n      }\n    }\n  }\n": types.ChoicesMadeDocument,
    "\n  query NpcMeetings($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      npcReport(fromWeek: $from, toWeek: $to) {\n        csv seasonPlayers\n        weeks { week players undone afterRollback }\n        npcs { npcId name seasonPlayers weeks { week players share } }\n      }\n    }\n  }\n": types.NpcMeetingsDocument,
    "\n  query QuestFunnels($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      questReport(fromWeek: $from, toWeek: $to) {\n        csv\n        quests { questKey title taken finished abandoned underWay steps { number text passed abandoned underWay } }\n      }\n    }\n  }\n": types.QuestFunnelsDocument,
    "\n  query TensionRises($id: ID!, $of: Rivals!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      riseReport(among: $of, fromWeek: $from, toWeek: $to) {\n        csv\n        rises(first: 30) { name memberNames afterRollback from to rise otherwise beats { by beat { id week text undone } } }\n      }\n    }\n  }\n": types.TensionRisesDocument,
    "\n  query UnmatchedEvents($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      unmatchedReport(fromWeek: $from, toWeek: $to) { csv events faults { message events players lastAt lastEventId } }\n    }\n  }\n": types.UnmatchedEventsDocument,
    "\n  query UnmatchedCount($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) { unmatchedReport(fromWeek: $from, toWeek: $to) { events } }\n  }\n": types.UnmatchedCountDocument,
    "subscription ApprovalChanged { approvalChanged { id } }": types.ApprovalChangedDocument,
    "subscription WeekChanged { weekChanged { id } }": types.WeekChangedDocument,
    "subscription AnnotationChanged { annotationChanged { id } }": types.AnnotationChangedDocument,
    "subscription ProposalChanged { proposalChanged }": types.ProposalChangedDocument,
    "subscription SoftLockAccepted { softLockAccepted }": types.SoftLockAcceptedDocument,
    "subscription PackageReady { packageReady { version } }": types.PackageReadyDocument,
    "\n  fragment Problem on Failure { code message parts { text subject { kind id: ref label } } remedy { action subjectId } }\n": types.ProblemFragmentDoc,
    "\n  query Crowd($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        crowd {\n          players\n          style { fighter methodActor storyteller tactician powerGamer }\n          pursuits { players quest { key title } nextSteps { step { text } } }\n          paths { npc { id name } }\n          threats { warning }\n        }\n      }\n    }\n  }\n": types.CrowdDocument,
    "fragment Topic on StoryTopic { matter truthKey about { identity label } }": types.TopicFragmentDoc,
    "\n  query Narration($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        narration {\n          tellings { ...Topic act purpose channel line { text speaker { name } } heardFrom { name } }\n          questions { ...Topic openedInWeek dueInWeek }\n          untold { ...Topic }\n        }\n      }\n    }\n  }\n": types.NarrationDocument,
    "fragment Feelings on Emotion { hope fear joy distress }": types.FeelingsFragmentDoc,
    "\n  query Curves { liveSeason { pacing { week target { ...Feelings } predicted { ...Feelings } } } }\n": types.CurvesDocument,
    "\n  query Turns($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        pacing {\n          target { ...Feelings }\n          predicted { ...Feelings }\n          choices { subplotId title headedOff taken candidates { turn predicted { ...Feelings } } }\n        }\n      }\n    }\n  }\n": types.TurnsDocument,
    "\n  mutation CorrectGlossaryEntry($name: String!, $changes: GlossaryChanges!) {\n    result: correctGlossaryEntry(name: $name, changes: $changes) { __typename ... on GlossaryEntry { name } ...Problem }\n  }\n": types.CorrectGlossaryEntryDocument,
    "\n  mutation MergeGlossaryEntries($name: String!, $into: String!) {\n    result: mergeGlossaryEntries(name: $name, into: $into) { __typename ... on GlossaryEntry { name } ...Problem }\n  }\n": types.MergeGlossaryEntriesDocument,
    "\n  mutation SplitGlossaryEntry($name: String!, $newName: String!, $sourceNames: [String!]!) {\n    result: splitGlossaryEntry(name: $name, newName: $newName, sourceNames: $sourceNames) {\n      __typename ... on GlossaryEntry { name } ...Problem\n    }\n  }\n": types.SplitGlossaryEntryDocument,
    "\n  mutation ExcludeGlossaryEntry($name: String!, $excluded: Boolean!) {\n    result: excludeGlossaryEntry(name: $name, excluded: $excluded) { __typename ...Problem }\n  }\n": types.ExcludeGlossaryEntryDocument,
    "\n  mutation ResetGlossaryEntry($name: String!) { result: resetGlossaryEntry(name: $name) { __typename ...Problem } }\n": types.ResetGlossaryEntryDocument,
    "\n  fragment GlossaryRow on GlossaryEntry { name kind aliases role living doubt usable secret excluded corrected }\n": types.GlossaryRowFragmentDoc,
    "query GlossaryEntries($secrets: Boolean!) { glossary(secrets: $secrets) { ...GlossaryRow } }": types.GlossaryEntriesDocument,
    "query UnreadLore { unreadLore }": types.UnreadLoreDocument,
    "mutation ReadLore { result: readLore { __typename ... on Job { id } ...Problem } }": types.ReadLoreDocument,
    "\n  fragment GlossarySheet on GlossaryEntry {\n    ...GlossaryRow summary mentions\n    sheet { trait value by hidden passage { ...Passage } }\n  }\n": types.GlossarySheetFragmentDoc,
    "\n  query GlossarySheetOf($name: String!, $secrets: Boolean!) { glossary(name: $name, secrets: $secrets) { ...GlossarySheet } }\n": types.GlossarySheetOfDocument,
    "\n  fragment Exam on JudgeExam { passed caught badLines falseRefusals goodLines satAt acceptedBy acceptedBecause }\n": types.ExamFragmentDoc,
    "query JudgeExam { installation { judgeModel } judgeExam { ...Exam } }": types.JudgeExamDocument,
    "\n  mutation ExamineJudge($again: Boolean!) { result: examineJudge(again: $again) { __typename ... on Job { id } ...Problem } }\n": types.ExamineJudgeDocument,
    "\n  mutation AcceptJudge($reason: String!) { result: acceptJudge(reason: $reason) { __typename ...Problem } }\n": types.AcceptJudgeDocument,
    "fragment Grounds on Statement { kind source text }": types.GroundsFragmentDoc,
    "fragment Finding on JudgeFinding { id text mayOverrule statement { ...Grounds } }": types.FindingFragmentDoc,
    "query NamedFinding($id: ID!) { judgeFinding(id: $id) { ...Finding } }": types.NamedFindingDocument,
    "\n  mutation OverruleJudge($id: ID!, $reason: String!) {\n    result: overruleJudge(findingId: $id, reason: $reason) { __typename ...Problem }\n  }\n": types.OverruleJudgeDocument,
    "\n  query JudgeRecord {\n    judgeOverrulings { text reason by at statement { ...Grounds } }\n    unjudgedHotfixes { id text reason by at outcome findings { message } }\n  }\n": types.JudgeRecordDocument,
    "mutation JudgeHotfixes { result: judgeHotfixes { __typename ...Problem } }": types.JudgeHotfixesDocument,
    "fragment CanonOutcome on CanonChange { added { id } unchanged contradictedLines { current } }": types.CanonOutcomeFragmentDoc,
    "\n  mutation ImportCanon($content: String!) { result: importCanon(content: $content) { __typename ...CanonOutcome ...Problem } }\n": types.ImportCanonDocument,
    "\n  mutation SupersedeTruth($key: String!, $content: String!, $reason: String!) {\n    result: supersedeTruth(key: $key, content: $content, reason: $reason) { __typename ...CanonOutcome ...Problem }\n  }\n": types.SupersedeTruthDocument,
    "\n  mutation UploadLore($files: [FileInput!]!, $uploadId: ID) {\n    result: uploadLore(files: $files, uploadId: $uploadId) {\n      __typename ... on LoreUpload { id } ...Problem\n    }\n  }\n": types.UploadLoreDocument,
    "\n  query PreviewImport($uploadId: ID, $folders: [String!]!, $unsent: [String!]!) {\n    preview: previewLoreImport(uploadId: $uploadId, folders: $folders, unsent: $unsent) { ...LorePreview }\n  }\n": types.PreviewImportDocument,
    "\n  mutation ImportLore($uploadId: ID, $folders: [String!]!, $unsent: [String!]!, $previewId: ID!) {\n    result: importLore(uploadId: $uploadId, folders: $folders, unsent: $unsent, previewId: $previewId) {\n      __typename\n      ... on LoreImport { files { ...ImportedFile } removed job { id } }\n      ...Problem\n    }\n  }\n": types.ImportLoreDocument,
    "\n  query SearchLore($query: String!, $secrets: Boolean!) {\n    searchLore(query: $query, secrets: $secrets, limit: 12) { passage { ...Passage } }\n  }\n": types.SearchLoreDocument,
    "query Glossary { glossary { name kind } }": types.GlossaryDocument,
    "fragment ImportedFile on ImportedLoreFile { name outcome movedFrom problem doubt leftOut { kind count example } }": types.ImportedFileFragmentDoc,
    "fragment SecretLoreUse on SecretLoreUse { live label field text reason }": types.SecretLoreUseFragmentDoc,
    "\n  fragment LorePreview on LorePreview {\n    id: previewId removed kept hiddenNames uncoveredNames namesStillTold truthsSetAside\n    files { ...ImportedFile }\n    madeSecret { sourceName heading because }\n    madePublic { sourceName heading because }\n    hiddenPassages { heading text }\n    uncoveredPassages { heading text }\n    uses { ...SecretLoreUse }\n  }\n": types.LorePreviewFragmentDoc,
    "\n  query Sources($after: String) {\n    page: loreSources(first: 500, after: $after) {\n      nodes { name title secret hasSecretParts held passageCount }\n      pageInfo { endCursor hasNextPage }\n    }\n  }\n": types.SourcesDocument,
    "\n  query Source($name: String!) {\n    loreSources(name: $name) { nodes { name title secret secretBecause importedAt passages { ...Passage } } }\n  }\n": types.SourceDocument,
    "\n  query PreviewSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!) {\n    preview: previewLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret) { ...LorePreview }\n  }\n": types.PreviewSecrecyDocument,
    "\n  mutation SetSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!, $previewId: ID!) {\n    result: setLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret, previewId: $previewId) {\n      __typename ...Problem\n    }\n  }\n": types.SetSecrecyDocument,
    "\n  query PreviewRemoval($name: String!) { preview: previewLoreRemoval(sourceNames: [$name]) { ...LorePreview } }\n": types.PreviewRemovalDocument,
    "\n  mutation RemoveSource($name: String!, $previewId: ID!) {\n    result: removeLore(sourceNames: [$name], previewId: $previewId) { __typename ...Problem }\n  }\n": types.RemoveSourceDocument,
    "\n  query Truths($after: String) {\n    page: truths(first: 500, after: $after) {\n      nodes { id key statement secret forbids terms revealedInWeek establishedInWeek predecessor { statement } }\n      pageInfo { endCursor hasNextPage }\n    }\n  }\n": types.TruthsDocument,
    "\n  query CheckText($text: String!, $speaker: String, $seasonId: ID) {\n    checkText(text: $text, speaker: $speaker, seasonId: $seasonId) {\n      passed judge\n      exam { passed }\n      violations { code message findingId span { start end } truth { statement } statement { ...Grounds } }\n      doubts { ...Finding }\n      shown { ...Grounds }\n    }\n  }\n": types.CheckTextDocument,
    "query PlayLocales { locales }": types.PlayLocalesDocument,
    "\n  query PlayableSeasons { seasons { nodes { id number theme status week { number } heldWeek { number } } } }\n": types.PlayableSeasonsDocument,
    "\n  query PlayableWeek($seasonId: ID!, $week: Int, $winners: [ID!]!, $held: [String!], $pseudoLocale: Boolean) {\n    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) {\n      number source mainBeatIds standIns nextChapterWeek\n      comingChapters { number title week }\n      base { number source }\n      starts { number source }\n      deadlines { decisionId week }\n      files(pseudoLocale: $pseudoLocale) { name sha256 base64(unless: $held) }\n    }\n  }\n": types.PlayableWeekDocument,
    "\n  query Rehearse($seasonId: ID!, $week: Int, $winners: [ID!]!) {\n    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) { number }\n  }\n": types.RehearseDocument,
    "\n  query ApprovalEffect($approvalId: ID!) {\n    approvalEffect(approvalId: $approvalId) {\n      basis seasonNumber\n      obstacle { ...Problem }\n      carriedOver { ...Changes }\n      renames { from to }\n      archives { number }\n      discards { number }\n      unsent { id createdBy status diff { changes { label } } }\n      passed { id createdBy status diff { changes { label } } }\n      settings { name value }\n      openComments { id text createdBy entity { label } }\n      scheduled { id decidedBy goLiveAt season { theme } }\n    }\n  }\n": types.ApprovalEffectDocument,
    "\n  mutation Approve($approvalId: ID!, $basis: ID!, $notes: String, $goLiveAt: DateTime) {\n    result: approve(approvalId: $approvalId, basis: $basis, notes: $notes, goLiveAt: $goLiveAt) {\n      __typename ...Problem\n    }\n  }\n": types.ApproveDocument,
    "\n  fragment Marks on Entity { __typename identity version read lockedFields comments { id resolvedBy } }\n": types.MarksFragmentDoc,
    "\n  query Bible($seasonId: ID!, $inHeldWeek: Boolean!) {\n    season(id: $seasonId) {\n      id number theme status model\n      brief { toneGuide weeks }\n      profile { moods }\n      approval { id revision status goLiveAt decidedBy gaps { message } }\n      cancelledApprovals { ...Cancelled }\n      heldWeek { id number version clearedBy }\n    }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      story { ...Marks week transitionNarrative recap revelations { text week } }\n      npcs {\n        ...Marks name role faction personality voice aim goal mood mutationLevel\n        location { id name }\n        hidden { goal faction }\n      }\n      vassals { ...Marks name class description location { id name } }\n      chapters {\n        ...Marks number title summary truth playerPart opensInWeek location { id name } npcs { id name }\n        plants { name paidOffIn { id } }\n        paysOff { name plantedIn { id } }\n        reveals { week truth { key statement } }\n      }\n      beats(kinds: [CHAPTER, OUTCOME, REVEAL]) { ...Marks ...Beat }\n      decisions {\n        ...Marks question state settlesInWeek chapter { id }\n        options { ...Branch players won dependsOn { ...Branch } }\n      }\n      subplots { ...Marks title summary scale location { id name } npcs { id name } }\n      quests { ...Marks title journal reward state giver { name } chapter { id } subplot { id } }\n      facts { ...Marks text knownBy { name } }\n      items { ...Marks name kind holder { name } lock { name } location { name } }\n      locks { ...Marks name location { id name } keyItem { name } fact { text } }\n      locations { ...Marks name kind description connections { id } }\n      lines { ...Marks text direction kind trigger untrue speaker { id name } quest { title } }\n      conversations { ...Marks label kind plain inPackage npc { name } quest { identity title } decision { identity question } }\n      remarks { ...Marks text direction speaker { name } conversation { identity } }\n      relationships { ...Marks reason trust rivalry resentment tension source { id name } target { id name } }\n    }\n    plot: world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      outline { question answer faults { message } }\n      staleTexts { entity { identity } field text basis reasons { message } }\n    }\n  }\n": types.BibleDocument,
    "\n  query Revisions($seasonId: ID!) {\n    season(id: $seasonId) {\n      approvals(first: 500) { nodes { ...Revision } }\n    }\n  }\n": types.RevisionsDocument,
    "\n  query Compare($id: ID!, $from: Int!) { approval(id: $id) { diff(fromRevision: $from) { ...Changes } } }\n": types.CompareDocument,
    "\n  mutation CompleteDraft($approvalId: ID!) {\n    result: completeDraft(approvalId: $approvalId) { __typename ... on Job { id } ...Problem }\n  }\n": types.CompleteDraftDocument,
    "\n  query ConversationGraph($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      entity(identity: $identity) {\n        __typename\n        ... on Conversation {\n          firstWeek branch\n          requires { summary }\n          dependsOn { ...Branch }\n          nodes {\n            next\n            remark { identity dependsOn { ...Branch } }\n            options { next remark { identity dependsOn { ...Branch } } requires { summary } effects { summary recalledIn { identity label } } }\n          }\n        }\n      }\n    }\n  }\n": types.ConversationGraphDocument,
    "\n  mutation Reject($approvalId: ID!, $notes: String) {\n    result: reject(approvalId: $approvalId, notes: $notes) { __typename ...Problem }\n  }\n": types.RejectDocument,
    "\n  mutation RequestRevision($approvalId: ID!, $notes: String!, $items: [ID!]) {\n    result: requestRevision(approvalId: $approvalId, notes: $notes, items: $items) {\n      __typename ... on Job { id } ...Problem\n    }\n  }\n": types.RequestRevisionDocument,
    "\n  mutation ReleaseWeek($weekId: ID!, $version: ID!, $basis: ID!, $onSchedule: Boolean) {\n    result: releaseWeek(weekId: $weekId, version: $version, basis: $basis, onSchedule: $onSchedule) {\n      __typename ... on Week { rebuild { id } } ...Problem\n    }\n  }\n": types.ReleaseWeekDocument,
    "\n  mutation DiscardWeek($weekId: ID!, $version: ID!) {\n    result: discardWeek(weekId: $weekId, version: $version) { __typename ...Problem }\n  }\n": types.DiscardWeekDocument,
    "\n  query Doubts($seasonId: ID!, $inHeldWeek: Boolean!) {\n    season(id: $seasonId) { heldWeek { failedJudge } }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { doubts { field entity { identity } doubt { ...Finding } } }\n  }\n": types.DoubtsDocument,
    "fragment Saved on Edited { proposal { status notInNextWeek } }": types.SavedFragmentDoc,
    "\n    mutation EditNpc($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: NpcInput!) {\n      result: editNpc(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditNpcDocument,
    "\n    mutation EditVassal($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: VassalInput!) {\n      result: editVassal(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditVassalDocument,
    "\n    mutation EditChapter($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: ChapterInput!) {\n      result: editChapter(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditChapterDocument,
    "\n    mutation EditBeat($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: BeatInput!) {\n      result: editBeat(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditBeatDocument,
    "\n    mutation EditDecision($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: DecisionInput!) {\n      result: editDecision(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditDecisionDocument,
    "\n    mutation EditSubplot($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: SubplotInput!) {\n      result: editSubplot(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditSubplotDocument,
    "\n    mutation EditQuest($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: QuestInput!) {\n      result: editQuest(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditQuestDocument,
    "\n    mutation EditLocation($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LocationInput!) {\n      result: editLocation(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditLocationDocument,
    "\n    mutation EditLine($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LineInput!) {\n      result: editLine(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditLineDocument,
    "\n    mutation EditRemark($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: RemarkInput!) {\n      result: editRemark(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditRemarkDocument,
    "\n    mutation EditRelationship($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: RelationshipInput!) {\n      result: editRelationship(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditRelationshipDocument,
    "\n    mutation EditFact($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: FactInput!) {\n      result: editFact(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditFactDocument,
    "\n    mutation EditItem($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: ItemInput!) {\n      result: editItem(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditItemDocument,
    "\n    mutation EditLock($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LockInput!) {\n      result: editLock(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditLockDocument,
    "\n    mutation EditStory($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: StoryInput!) {\n      result: editStory(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  ": types.EditStoryDocument,
    "\n  query HiddenJobs($id: ID!) { approval(id: $id) { id hiddenJobs { name cover job { value } } } }\n": types.HiddenJobsDocument,
    "\n  mutation HotfixLine($key: ID!, $version: ID!, $text: String!, $rulesAlone: String) {\n    result: hotfixLine(key: $key, version: $version, text: $text, rulesAlone: $rulesAlone) {\n      __typename ... on Edited { unjudged } ...Problem\n    }\n  }\n": types.HotfixLineDocument,
    "query HotfixJudge { installation { judgeModel } }": types.HotfixJudgeDocument,
    "fragment Stored on Marked { entity { version read lockedFields } }": types.StoredFragmentDoc,
    "\n  mutation MarkRead($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $read: Boolean!) {\n    result: markRead(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, read: $read) {\n      __typename ...Stored ...Problem\n    }\n  }\n": types.MarkReadDocument,
    "\n  mutation Lock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $field: String!) {\n    result: lock(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, field: $field) {\n      __typename ...Stored ...Problem\n    }\n  }\n": types.LockDocument,
    "\n  mutation Unlock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $field: String!) {\n    result: unlock(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, field: $field) {\n      __typename ...Stored ...Problem\n    }\n  }\n": types.UnlockDocument,
    "\n  query Place($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    tileset { image columns tileSize }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      quests { key title chapter { id } walk { problem legs { text location { id } waypoints { x y } } } }\n      entity(identity: $identity) {\n        __typename\n        ... on Location {\n          name description\n          map {\n            width height picture faults imported\n            objects { entityId name type tile x y }\n            routes { kind waypoints { x y } }\n          }\n          level { width height picture gaps enemies rewards path { x y } }\n        }\n      }\n    }\n  }\n": types.PlaceDocument,
    "\n  query Proofs($seasonId: ID!, $inHeldWeek: Boolean!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { proofs { verdict quest { key title } faults { message } } }\n  }\n": types.ProofsDocument,
    "\n  query Proposals {\n    proposals(first: 100) {\n      nodes {\n        id kind status createdBy createdAt decidedBy outdated notInNextWeek identities\n        week { number status }\n        diff { ...Changes }\n      }\n      pageInfo { hasNextPage }\n    }\n    overtaken: proposals(overtaken: true, first: 10) { nodes { id status createdBy overtaken diff { ...Changes } } }\n  }\n": types.ProposalsDocument,
    "mutation PassProposal($id: ID!) { result: passProposal(id: $id) { __typename ...Problem } }": types.PassProposalDocument,
    "mutation SendProposal($id: ID!) { result: sendProposal(id: $id) { __typename ...Problem } }": types.SendProposalDocument,
    "\n  mutation WithdrawProposal($id: ID!) { result: withdrawProposal(id: $id) { __typename ...Problem } }\n": types.WithdrawProposalDocument,
    "\n  mutation PublishEdits($basis: ID!) { result: publishEdits(basis: $basis) { __typename ...Problem } }\n": types.PublishEditsDocument,
    "\n  query Quest($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      entity(identity: $identity) {\n        __typename\n        ... on Quest {\n          title journal\n          walk { length problem }\n          proof {\n            verdict\n            faults { message identities }\n            walkthrough { text verb locationId }\n            links { condition consumer producer }\n            softLocks { exhaustive wayIn { text } faults { message } }\n            graph { label alternative from { __typename identity label } to { __typename identity label } }\n          }\n        }\n      }\n    }\n  }\n": types.QuestDocument,
    "\n  query Record($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      entity(identity: $identity) {\n        comments { id text createdBy createdAt resolvedBy }\n        provenance { writer by week cites { ...Passage } }\n        texts { verdict { passed judge exam { passed } doubts { ...Finding } } }\n      }\n    }\n  }\n": types.RecordDocument,
    "\n  mutation Comment($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $text: String!) {\n    result: comment(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, text: $text) {\n      __typename ...Problem\n    }\n  }\n": types.CommentDocument,
    "\n  mutation ResolveComment($id: ID!) { result: resolveComment(id: $id) { __typename ...Problem } }\n": types.ResolveCommentDocument,
    "\n  mutation AddLine($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: LineInput!) {\n    result: addLine(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n": types.AddLineDocument,
    "\n  mutation Remove($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $successorId: ID) {\n    result: remove(\n      seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, successorId: $successorId\n    ) { __typename ...Saved ...Problem }\n  }\n": types.RemoveDocument,
    "\n  fragment Revision on Approval { id revision status notes answers createdBy createdAt decidedBy decidedAt goLiveAt }\n": types.RevisionFragmentDoc,
    "\n  fragment Cancelled on CancelledApproval { id approvedBy goLiveAt cause cancelledBy cancelledAt reason approval { revision } }\n": types.CancelledFragmentDoc,
    "\n  query Obstacle($id: ID!) { approval(id: $id) { obstacle { ...Problem } } }\n": types.ObstacleDocument,
    "\n  mutation CancelApproval($approvalId: ID!, $reason: String) {\n    result: cancelApproval(approvalId: $approvalId, reason: $reason) { __typename ...Problem }\n  }\n": types.CancelApprovalDocument,
    "\n  query Seasons {\n    seasons(first: 500) { nodes { id number theme status model createdAt createdBy } }\n    jobs(status: RUNNING) { nodes { id kind } }\n  }\n": types.SeasonsDocument,
    "\n  query SecretLoreUses($id: ID!) { approval(id: $id) { secretLoreUses { ...SecretLoreUse } } }\n": types.SecretLoreUsesDocument,
    "\n  fragment Stuck on SoftLock { id questTitle summary steps shipped acceptedBy acceptedAt reason }\n": types.StuckFragmentDoc,
    "\n  query SoftLocks($seasonId: ID!, $inHeldWeek: Boolean!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { softLocks { ...Stuck } }\n  }\n": types.SoftLocksDocument,
    "query SoftLock($id: ID!) { softLock(id: $id) { ...Stuck } }": types.SoftLockDocument,
    "\n  mutation AcceptSoftLock($id: ID!, $reason: String!) {\n    result: acceptSoftLock(id: $id, reason: $reason) { __typename ...Problem }\n  }\n": types.AcceptSoftLockDocument,
    "query LostPackages { packagesFolder { lostPackages { name version withdrawnAt } } }": types.LostPackagesDocument,
    "\n  mutation WithdrawLostPackage($name: String!, $reason: String!) {\n    result: withdrawLostPackage(name: $name, reason: $reason) { __typename ...Problem }\n  }\n": types.WithdrawLostPackageDocument,
    "\n  query ReadCron($cron: String!) { readCron(cron: $cron) { expression problem } }\n": types.ReadCronDocument,
    "\n  query Schedule { liveSeason { id nextWeekAt settings { cron timezone paused holdWeeks buildDaysAhead } } }\n": types.ScheduleDocument,
    "\n  mutation ChangeSchedule($seasonId: ID!, $changes: SeasonSettingsInput!) {\n    result: changeSeasonSettings(seasonId: $seasonId, changes: $changes) { __typename ...Problem }\n  }\n": types.ChangeScheduleDocument,
    "\n  query InUse {\n    installation { model judgeModel translationModel embeddingModel usesQdrant usesDatabaseServer }\n    liveSeason { model }\n  }\n": types.InUseDocument,
    "\n  query Tokens($after: String) {\n    page: tokens(first: 500, after: $after) {\n      nodes { id name role createdAt expiresAt revokedAt }\n      pageInfo { endCursor hasNextPage }\n    }\n  }\n": types.TokensDocument,
    "\n  mutation CreateToken($name: String!, $role: Role!) {\n    result: createToken(name: $name, role: $role) { __typename ... on IssuedToken { secret } ...Problem }\n  }\n": types.CreateTokenDocument,
    "\n  mutation CreateSignInCode($name: String!, $role: Role!) {\n    result: createSignInCode(name: $name, role: $role) { __typename ... on SignInCode { code } ...Problem }\n  }\n": types.CreateSignInCodeDocument,
    "\n  mutation RevokeToken($id: ID!) { result: revokeToken(id: $id) { __typename ...Problem } }\n": types.RevokeTokenDocument,
    "query SignInLinks { signInLinks { id name role createdBy expiresAt } }": types.SignInLinksDocument,
    "\n  mutation WithdrawSignInLink($id: ID!) { result: withdrawSignInLink(id: $id) { __typename ...Problem } }\n": types.WithdrawSignInLinkDocument,
    "query FolderProblem { packagesFolder { problem { code message } } }": types.FolderProblemDocument,
    "\n  mutation MendPackagesFolder { result: mendPackagesFolder { __typename ...Problem } }\n": types.MendPackagesFolderDocument,
    "\n  mutation ClaimPackagesFolder { result: claimPackagesFolder { __typename ...Problem } }\n": types.ClaimPackagesFolderDocument,
    "\n  mutation SignIn($code: String!) {\n    result: signIn(code: $code) { __typename ... on IssuedToken { secret } ...Problem }\n  }\n": types.SignInDocument,
    "query TryToken { viewer { name } }": types.TryTokenDocument,
    "\n  query Invitee($code: String!) { viewer { name role } invitee(code: $code) { name role } }\n": types.InviteeDocument,
    "mutation SignOut { signOut { __typename } }": types.SignOutDocument,
    "query Viewer { viewer { name role permissions } }": types.ViewerDocument,
    "\n  query Standing {\n    liveSeason {\n      id number theme nextWeekAt\n      settings { paused holdWeeks }\n      week { number }\n      heldWeek { number clearedBy }\n    }\n    drafts: seasons(status: DRAFT) { nodes { id theme approval { id revision status goLiveAt } } }\n  }\n": types.StandingDocument,
    "query WaitingEdits { proposals(first: 500) { nodes { status } } }": types.WaitingEditsDocument,
    "\n  mutation GenerateSeason($brief: BriefInput, $briefFile: String) {\n    result: generateSeason(brief: $brief, briefFile: $briefFile) {\n      __typename ... on Job { id } ...Problem\n    }\n  }\n": types.GenerateSeasonDocument,
    "query Forging($id: ID!) { job(id: $id) { id } installation { model } }": types.ForgingDocument,
    "\n  query Home {\n    liveSeason {\n      id\n      tensionReport { points { week tension peak } }\n      week {\n        number\n        newGoals { id name goal }\n        packages { ...Corrected }\n        latestPackage {\n          npcs { id }\n          chapters { open }\n          quests { state inPackage }\n          subplots { id }\n          feuds: relationships(minTension: 51) { ...TieRow }\n          story { transitionNarrative }\n        }\n      }\n    }\n  }\n": types.HomeDocument,
    "\n  mutation OutlineSeason($brief: BriefInput) {\n    result: outlineSeason(brief: $brief) { __typename ... on Job { id } ...Problem }\n  }\n": types.OutlineSeasonDocument,
    "\n  mutation AddBeat($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: BeatInput!) {\n    result: addBeat(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n": types.AddBeatDocument,
    "fragment Branch on DecisionOption { id code text }": types.BranchFragmentDoc,
    "\n  fragment Beat on Beat {\n    __typename identity version kind week text private happened\n    chapter { id } option { ...Branch } dependsOn { ...Branch }\n    npcs { id name } knownBy { id name } location { id name }\n    effects { type summary npc { id } target { identity label } questKey text mood tension }\n    causes { __typename ... on Entity { identity label } ... on DecisionOption { ...Branch } }\n  }\n": types.BeatFragmentDoc,
    "\n  mutation AddChapter($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: ChapterInput!) {\n    result: addChapter(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n": types.AddChapterDocument,
    "\n  mutation AddDecision($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: DecisionInput!) {\n    result: addDecision(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n": types.AddDecisionDocument,
    "\n  query ReadAhead($seasonId: ID!, $inHeldWeek: Boolean!, $choose: [String!]) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      reading(choose: $choose) {\n        number\n        settled { winner { id } }\n        chapters { id number title summary }\n        beats { id kind text option { text } effects { type summary } }\n        quests { key title journal giver { name } lines { key trigger text } }\n        asked { id question options { id code text } }\n      }\n    }\n  }\n": types.ReadAheadDocument,
    "\n  mutation ConfirmStaleText($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $texts: [StaleTextInput!]) {\n    result: confirmStaleText(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, texts: $texts) {\n      __typename ...Saved ...Problem\n    }\n  }\n": types.ConfirmStaleTextDocument,
    "\n  mutation RewriteStaleText($approvalId: ID!, $items: [ID!]) {\n    result: rewriteStaleText(approvalId: $approvalId, items: $items) { __typename ... on Job { id } ...Problem }\n  }\n": types.RewriteStaleTextDocument,
    "\n  mutation RefreshWeek($weekId: ID!) {\n    result: refreshWeek(weekId: $weekId) { __typename ... on Job { id } ...Problem }\n  }\n": types.RefreshWeekDocument,
    "\n  subscription OpenTallies {\n    openTallies {\n      decisionId question settlesInWeek players leaderId\n      options { optionId text players }\n      overruling { createdBy reason }\n    }\n  }\n": types.OpenTalliesDocument,
    "\n  mutation OverruleDecision($optionId: ID!, $reason: String!) {\n    result: overruleDecision(optionId: $optionId, reason: $reason) { __typename ...Problem }\n  }\n": types.OverruleDecisionDocument,
    "\n  mutation WithdrawOverruling($decisionId: ID!) {\n    result: withdrawOverruling(decisionId: $decisionId) { __typename ...Problem }\n  }\n": types.WithdrawOverrulingDocument,
    "\n  query Timeline($seasonId: ID!, $inHeldWeek: Boolean!, $week: Int!, $npcId: ID, $kinds: [BeatKind!], $before: String) {\n    season(id: $seasonId) {\n      timeline(last: 60, before: $before, npcId: $npcId, kinds: $kinds) {\n        nodes { ...Beat lines { key text speaker { name } } }\n        pageInfo { hasPreviousPage startCursor }\n      }\n    }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      present: beats(week: $week, happened: true, npcId: $npcId, kinds: $kinds) @include(if: $inHeldWeek) {\n        ...Beat lines { key text speaker { name } }\n      }\n      coming: beats(happened: false, npcId: $npcId, kinds: $kinds) { ...Beat }\n    }\n  }\n": types.TimelineDocument,
    "\n  fragment Coverage on LocaleCoverage {\n    locale listed { locale passedOnly notes } total current machine stale missing shipping coming comingCurrent\n  }\n": types.CoverageFragmentDoc,
    "\n  fragment StringRow on StringRow {\n    key lineId scene speaker context source maxLength week secret status\n    translation earlierSource translatedBy model problem proposed\n  }\n": types.StringRowFragmentDoc,
    "\n  query Coverage($id: ID!, $held: Boolean!) {\n    season(id: $id) {\n      localeCoverage @skip(if: $held) { ...Coverage }\n      heldWeek @include(if: $held) { localeCoverage { ...Coverage } }\n    }\n  }\n": types.CoverageDocument,
    "\n  query StringRows($id: ID!, $held: Boolean!, $locale: String!) {\n    season(id: $id) {\n      strings(locale: $locale, secrets: true) @skip(if: $held) { rows { ...StringRow } }\n      heldWeek @include(if: $held) { strings(locale: $locale, secrets: true) { rows { ...StringRow } } }\n    }\n  }\n": types.StringRowsDocument,
    "query TranslationModels { installation { translationModel judgeModel } }": types.TranslationModelsDocument,
    "\n  fragment StringFile on StringTable { csv @include(if: $csv) xliff @include(if: $xliff) po @include(if: $po) }\n": types.StringFileFragmentDoc,
    "\n  query ExportStrings($id: ID!, $held: Boolean!, $locale: String!, $status: [TranslationStatus!], $secrets: Boolean, $csv: Boolean!, $xliff: Boolean!, $po: Boolean!) {\n    season(id: $id) {\n      strings(locale: $locale, status: $status, secrets: $secrets) @skip(if: $held) { ...StringFile }\n      heldWeek @include(if: $held) { strings(locale: $locale, status: $status, secrets: $secrets) { ...StringFile } }\n    }\n  }\n": types.ExportStringsDocument,
    "\n  mutation ImportTranslations($seasonId: ID!, $locale: String!, $file: FileInput!) {\n    result: importTranslations(seasonId: $seasonId, locale: $locale, file: $file) {\n      __typename ... on TranslationImport { imported blank problems { row message } } ...Problem\n    }\n  }\n": types.ImportTranslationsDocument,
    "\n  mutation ListLocales($seasonId: ID!, $locales: [ListedLocaleInput!]!) {\n    result: changeSeasonSettings(seasonId: $seasonId, changes: { locales: $locales }) { __typename ...Problem }\n  }\n": types.ListLocalesDocument,
    "\n  mutation TranslateSeason($seasonId: ID!) { result: translateSeason(seasonId: $seasonId) { __typename ... on Job { id } ...Problem } }\n": types.TranslateSeasonDocument,
    "\n  fragment RecordingFile on World {\n    recordingScript(since: $since, onlyChanges: $onlyChanges, ahead: $ahead, secrets: $secrets) {\n      withheld xlsx @include(if: $workbook) html(by: $by) @skip(if: $workbook)\n    }\n  }\n": types.RecordingFileFragmentDoc,
    "\n  query ExportRecording(\n    $id: ID!, $held: Boolean!, $workbook: Boolean!, $by: ScriptOrder!, $since: Int, $onlyChanges: Boolean, $ahead: Boolean, $secrets: Boolean\n  ) {\n    season(id: $id) { ...RecordingFile @skip(if: $held) heldWeek @include(if: $held) { ...RecordingFile } }\n  }\n": types.ExportRecordingDocument,
    "\n  mutation EditTranslations($seasonId: ID!, $locale: String!, $translations: [TranslationInput!]!) {\n    result: editTranslations(seasonId: $seasonId, locale: $locale, translations: $translations) {\n      __typename ... on TranslationImport { problems { message } } ...Problem\n    }\n  }\n": types.EditTranslationsDocument,
    "\n  mutation PassTranslations($seasonId: ID!, $locale: String!, $translations: [TranslationInput!]!) {\n    result: passTranslations(seasonId: $seasonId, locale: $locale, translations: $translations) {\n      __typename ... on TranslationImport { problems { message } } ...Problem\n    }\n  }\n": types.PassTranslationsDocument,
    "\n  fragment Changes on Diff { changes { identity type label kind script conversationKey conversationLabel fields { field before after } } }\n": types.ChangesFragmentDoc,
    "\n  subscription FollowJob($id: ID!) {\n    jobProgress(id: $id) {\n      id status createdBy finishedAt result outline\n      failure { ...Problem }\n      progress { message done total }\n      modelUsage { total { calls inputTokens outputTokens cost } }\n    }\n  }\n": types.FollowJobDocument,
    "\n  fragment Passage on LorePassage { id heading text sourceName secret secretBecause current }\n": types.PassageFragmentDoc,
    "\n  mutation CancelJob($id: ID!) { result: cancelJob(id: $id) { __typename ...Problem } }\n": types.CancelJobDocument,
    "fragment Corrected on Package { version releasedAt correction { kind toWeek by } }": types.CorrectedFragmentDoc,
    "\n  query Corrections($number: Int!) {\n    liveSeason { week(number: $number) { packages { ...Corrected name correction { diff { ...Changes } } } } }\n  }\n": types.CorrectionsDocument,
    "\n  query Directions { liveSeason { directions { week force status note createdBy npc { id name } } } }\n": types.DirectionsDocument,
    "\n  mutation DirectNpc($npcId: ID!, $to: DirectionKind!, $note: String, $week: Int!) {\n    result: directNpc(npcId: $npcId, to: $to, note: $note, week: $week) { __typename ...Problem }\n  }\n": types.DirectNpcDocument,
    "\n  fragment ReleasePreview on ReleasePreview {\n    basis\n    diff { ...Changes }\n    passed { id kind createdBy }\n    leftOut { id kind createdBy }\n    overtaken { proposal { id createdBy } reason }\n  }\n": types.ReleasePreviewFragmentDoc,
    "\n  query RunEffect($stage: Boolean!) {\n    effect: runEffect(stage: $stage) {\n      ...ReleasePreview week holds opens tells settles { decisionId question leaderId options { optionId text } }\n    }\n  }\n": types.RunEffectDocument,
    "\n  query ReleaseEffect($weekId: ID!) {\n    effect: releaseEffect(weekId: $weekId) { ...ReleasePreview staleTexts overturned { question winner } }\n  }\n": types.ReleaseEffectDocument,
    "\n  query PublishEffect { effect: publishEffect { ...ReleasePreview week changedFiles staleTexts } }\n": types.PublishEffectDocument,
    "\n  query RollbackEffect($toWeek: Int!) {\n    effect: rollbackEffect(toWeek: $toWeek) { ...ReleasePreview discards { number } retracts staleTexts }\n  }\n": types.RollbackEffectDocument,
    "\n  fragment Gist on Entity {\n    __typename identity label\n    ... on Line { speaker { name } }\n    ... on Item { holder { name } location { name } }\n    ... on Npc { goal } ... on Subplot { summary } ... on Relationship { reason } ... on Quest { journal }\n  }\n": types.GistFragmentDoc,
    "\n  fragment WeekMutation on WeekMutation {\n    id pass status attempt reviewedBy proposal ending keptBecause\n    before { ...Gist } after { ...Gist } built { ...Gist }\n    violations { code field message }\n  }\n": types.WeekMutationFragmentDoc,
    "\n  mutation AcceptMutation($id: ID!) { result: acceptMutation(mutationId: $id) { __typename ...Problem } }\n": types.AcceptMutationDocument,
    "\n  mutation DropMutation($id: ID!) {\n    result: dropMutation(mutationId: $id) { __typename ... on Job { id } ...Problem }\n  }\n": types.DropMutationDocument,
    "\n  mutation PreviewWeeks($seasonId: ID!, $weeks: Int!, $players: Int!, $crowd: Int!) {\n    result: previewWeeks(seasonId: $seasonId, weeks: $weeks, players: $players, crowd: $crowd) {\n      __typename ... on Job { id } ...Problem\n    }\n  }\n": types.PreviewWeeksDocument,
    "\n  query Preview($id: ID!) {\n    job(id: $id) {\n      preview {\n        newLines linesWithOldSentence\n        longestWaits { name weeks }\n        weeks {\n          week transitionNarrative npcRate lineRate refused changed { name goal } tension { week tension peak }\n          beats decisions { question options { optionId text players won } }\n        }\n      }\n    }\n  }\n": types.PreviewDocument,
    "\n  query Running {\n    running: jobs(status: RUNNING) { nodes { id kind } }\n    queued: jobs(status: QUEUED) { nodes { id kind } }\n  }\n": types.RunningDocument,
    "\n  query Undone { liveSeason { undoneWeeks { number undoneBy { week correction { toWeek by } } } } }\n": types.UndoneDocument,
    "\n  query WeekChanges($number: Int!) {\n    liveSeason {\n      id\n      week(number: $number) {\n        status\n        diff { ...Changes }\n        accepted: mutations(first: 500, status: ACCEPTED) { nodes { ...WeekMutation } }\n        refused: mutations(first: 500, status: REFUSED) { nodes { ...WeekMutation } }\n        repaired: mutations(first: 500, status: REPAIRED) { nodes { ...WeekMutation } }\n        dropped: mutations(first: 500, status: DROPPED) { nodes { ...WeekMutation } }\n      }\n    }\n  }\n": types.WeekChangesDocument,
    "\n  fragment WeekRow on Week {\n    id number status publishedAt clearedBy\n    story { transitionNarrative }\n    latestPackage { story { transitionNarrative } }\n    packages { ...Corrected }\n  }\n": types.WeekRowFragmentDoc,
    "\n  query Week($number: Int!) {\n    liveSeason {\n      week(number: $number) {\n        status publishedAt clearedBy\n        story { transitionNarrative }\n        newBeats { ...Beat }\n        latestPackage { story { transitionNarrative revelations { week text } } }\n        selections(chosen: true) { ...Score npc { id name } }\n        packages { name version releasedAt manifestUrl withdrawnAt exportProblem files { name bytes } }\n      }\n    }\n  }\n": types.WeekDocument,
    "\n  mutation RollBack($toWeek: Int!, $basis: ID!) {\n    result: rollBack(toWeek: $toWeek, basis: $basis) { __typename ... on Package { version week } ...Problem }\n  }\n": types.RollBackDocument,
    "\n  query Weeks($after: String) {\n    liveSeason {\n      npcs { id name departing }\n      weeks(first: 12, after: $after) {\n        nodes { ...WeekRow }\n        pageInfo { endCursor hasNextPage }\n      }\n    }\n  }\n": types.WeeksDocument,
    "\n  mutation RunWeek($basis: ID!) { result: runWeek(basis: $basis) { __typename ... on Job { id } ...Problem } }\n": types.RunWeekDocument,
    "\n  mutation StageWeek($basis: ID!) { result: stageWeek(basis: $basis) { __typename ... on Job { id } ...Problem } }\n": types.StageWeekDocument,
    "\n  query Npc($id: ID!) {\n    package {\n      season { id number }\n      npc(id: $id) {\n        id name role faction culture personality voice aim mood mutationLevel departing\n        location { id name }\n        hidden { goal faction }\n        holds { name inPackage }\n        tensionHistory { week tension peak }\n        goalHistory { season week goal mood }\n        relationships { ...TieRow }\n        incomingRelationships { ...TieRow }\n        lines { key text kind trigger inPackage quest { key } }\n        behaviorTree { type name children targets { label } }\n        selections { ...Score week { number } }\n      }\n    }\n  }\n": types.NpcDocument,
    "\n  fragment Score on Selection { chosen outcome reason rank score tension usage relevance instability pressure { name value } }\n": types.ScoreFragmentDoc,
    "\n  fragment Feeling on Relationship {\n    ...TieRow trust rivalry resentment\n    tensionHistory { week tension moves { by beat { id week text } } }\n    reasonHistory { week reason tension }\n  }\n": types.FeelingFragmentDoc,
    "\n  query Tie($id: ID!) {\n    package {\n      entity(identity: $id) {\n        __typename\n        ... on Relationship {\n          ...Feeling\n          reverse { ...Feeling }\n          source { subplots { id title summary npcs { id } } }\n        }\n      }\n    }\n  }\n": types.TieDocument,
    "fragment TieRow on Relationship { id tension tense reason source { id name } target { id name } }": types.TieRowFragmentDoc,
    "\n  query Ties($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        newGoals { id }\n        latestPackage {\n          npcs { id name role faction location { id name } }\n          relationships { ...TieRow }\n        }\n      }\n    }\n  }\n": types.TiesDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayedSeasons {\n    live: seasons(status: LIVE) { nodes { id number week { number } } }\n    archived: seasons(status: ARCHIVED, first: 500) { nodes { id number week { number } } }\n  }\n"): typeof import('./graphql.ts').PlayedSeasonsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ChoicesMade($id: ID!) {\n    season(id: $id) {\n      choiceReport {\n        csv seasonPlayers\n        decisions { decisionId question settled players leaderId overruling { createdBy } options { optionId text players } }\n        conversations { conversationKey label opening firstWeek lastWeek players options { optionId text players } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ChoicesMadeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query NpcMeetings($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      npcReport(fromWeek: $from, toWeek: $to) {\n        csv seasonPlayers\n        weeks { week players undone afterRollback }\n        npcs { npcId name seasonPlayers weeks { week players share } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').NpcMeetingsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query QuestFunnels($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      questReport(fromWeek: $from, toWeek: $to) {\n        csv\n        quests { questKey title taken finished abandoned underWay steps { number text passed abandoned underWay } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').QuestFunnelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TensionRises($id: ID!, $of: Rivals!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      riseReport(among: $of, fromWeek: $from, toWeek: $to) {\n        csv\n        rises(first: 30) { name memberNames afterRollback from to rise otherwise beats { by beat { id week text undone } } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').TensionRisesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query UnmatchedEvents($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) {\n      unmatchedReport(fromWeek: $from, toWeek: $to) { csv events faults { message events players lastAt lastEventId } }\n    }\n  }\n"): typeof import('./graphql.ts').UnmatchedEventsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query UnmatchedCount($id: ID!, $from: Int!, $to: Int!) {\n    season(id: $id) { unmatchedReport(fromWeek: $from, toWeek: $to) { events } }\n  }\n"): typeof import('./graphql.ts').UnmatchedCountDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "subscription ApprovalChanged { approvalChanged { id } }"): typeof import('./graphql.ts').ApprovalChangedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "subscription WeekChanged { weekChanged { id } }"): typeof import('./graphql.ts').WeekChangedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "subscription AnnotationChanged { annotationChanged { id } }"): typeof import('./graphql.ts').AnnotationChangedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "subscription ProposalChanged { proposalChanged }"): typeof import('./graphql.ts').ProposalChangedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "subscription SoftLockAccepted { softLockAccepted }"): typeof import('./graphql.ts').SoftLockAcceptedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "subscription PackageReady { packageReady { version } }"): typeof import('./graphql.ts').PackageReadyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Problem on Failure { code message parts { text subject { kind id: ref label } } remedy { action subjectId } }\n"): typeof import('./graphql.ts').ProblemFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Crowd($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        crowd {\n          players\n          style { fighter methodActor storyteller tactician powerGamer }\n          pursuits { players quest { key title } nextSteps { step { text } } }\n          paths { npc { id name } }\n          threats { warning }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').CrowdDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment Topic on StoryTopic { matter truthKey about { identity label } }"): typeof import('./graphql.ts').TopicFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Narration($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        narration {\n          tellings { ...Topic act purpose channel line { text speaker { name } } heardFrom { name } }\n          questions { ...Topic openedInWeek dueInWeek }\n          untold { ...Topic }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').NarrationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment Feelings on Emotion { hope fear joy distress }"): typeof import('./graphql.ts').FeelingsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Curves { liveSeason { pacing { week target { ...Feelings } predicted { ...Feelings } } } }\n"): typeof import('./graphql.ts').CurvesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Turns($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        pacing {\n          target { ...Feelings }\n          predicted { ...Feelings }\n          choices { subplotId title headedOff taken candidates { turn predicted { ...Feelings } } }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').TurnsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CorrectGlossaryEntry($name: String!, $changes: GlossaryChanges!) {\n    result: correctGlossaryEntry(name: $name, changes: $changes) { __typename ... on GlossaryEntry { name } ...Problem }\n  }\n"): typeof import('./graphql.ts').CorrectGlossaryEntryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MergeGlossaryEntries($name: String!, $into: String!) {\n    result: mergeGlossaryEntries(name: $name, into: $into) { __typename ... on GlossaryEntry { name } ...Problem }\n  }\n"): typeof import('./graphql.ts').MergeGlossaryEntriesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SplitGlossaryEntry($name: String!, $newName: String!, $sourceNames: [String!]!) {\n    result: splitGlossaryEntry(name: $name, newName: $newName, sourceNames: $sourceNames) {\n      __typename ... on GlossaryEntry { name } ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').SplitGlossaryEntryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ExcludeGlossaryEntry($name: String!, $excluded: Boolean!) {\n    result: excludeGlossaryEntry(name: $name, excluded: $excluded) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').ExcludeGlossaryEntryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ResetGlossaryEntry($name: String!) { result: resetGlossaryEntry(name: $name) { __typename ...Problem } }\n"): typeof import('./graphql.ts').ResetGlossaryEntryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment GlossaryRow on GlossaryEntry { name kind aliases role living doubt usable secret excluded corrected }\n"): typeof import('./graphql.ts').GlossaryRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query GlossaryEntries($secrets: Boolean!) { glossary(secrets: $secrets) { ...GlossaryRow } }"): typeof import('./graphql.ts').GlossaryEntriesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query UnreadLore { unreadLore }"): typeof import('./graphql.ts').UnreadLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "mutation ReadLore { result: readLore { __typename ... on Job { id } ...Problem } }"): typeof import('./graphql.ts').ReadLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment GlossarySheet on GlossaryEntry {\n    ...GlossaryRow summary mentions\n    sheet { trait value by hidden passage { ...Passage } }\n  }\n"): typeof import('./graphql.ts').GlossarySheetFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query GlossarySheetOf($name: String!, $secrets: Boolean!) { glossary(name: $name, secrets: $secrets) { ...GlossarySheet } }\n"): typeof import('./graphql.ts').GlossarySheetOfDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Exam on JudgeExam { passed caught badLines falseRefusals goodLines satAt acceptedBy acceptedBecause }\n"): typeof import('./graphql.ts').ExamFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query JudgeExam { installation { judgeModel } judgeExam { ...Exam } }"): typeof import('./graphql.ts').JudgeExamDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ExamineJudge($again: Boolean!) { result: examineJudge(again: $again) { __typename ... on Job { id } ...Problem } }\n"): typeof import('./graphql.ts').ExamineJudgeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AcceptJudge($reason: String!) { result: acceptJudge(reason: $reason) { __typename ...Problem } }\n"): typeof import('./graphql.ts').AcceptJudgeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment Grounds on Statement { kind source text }"): typeof import('./graphql.ts').GroundsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment Finding on JudgeFinding { id text mayOverrule statement { ...Grounds } }"): typeof import('./graphql.ts').FindingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query NamedFinding($id: ID!) { judgeFinding(id: $id) { ...Finding } }"): typeof import('./graphql.ts').NamedFindingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OverruleJudge($id: ID!, $reason: String!) {\n    result: overruleJudge(findingId: $id, reason: $reason) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').OverruleJudgeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query JudgeRecord {\n    judgeOverrulings { text reason by at statement { ...Grounds } }\n    unjudgedHotfixes { id text reason by at outcome findings { message } }\n  }\n"): typeof import('./graphql.ts').JudgeRecordDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "mutation JudgeHotfixes { result: judgeHotfixes { __typename ...Problem } }"): typeof import('./graphql.ts').JudgeHotfixesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment CanonOutcome on CanonChange { added { id } unchanged contradictedLines { current } }"): typeof import('./graphql.ts').CanonOutcomeFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportCanon($content: String!) { result: importCanon(content: $content) { __typename ...CanonOutcome ...Problem } }\n"): typeof import('./graphql.ts').ImportCanonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SupersedeTruth($key: String!, $content: String!, $reason: String!) {\n    result: supersedeTruth(key: $key, content: $content, reason: $reason) { __typename ...CanonOutcome ...Problem }\n  }\n"): typeof import('./graphql.ts').SupersedeTruthDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UploadLore($files: [FileInput!]!, $uploadId: ID) {\n    result: uploadLore(files: $files, uploadId: $uploadId) {\n      __typename ... on LoreUpload { id } ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').UploadLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PreviewImport($uploadId: ID, $folders: [String!]!, $unsent: [String!]!) {\n    preview: previewLoreImport(uploadId: $uploadId, folders: $folders, unsent: $unsent) { ...LorePreview }\n  }\n"): typeof import('./graphql.ts').PreviewImportDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportLore($uploadId: ID, $folders: [String!]!, $unsent: [String!]!, $previewId: ID!) {\n    result: importLore(uploadId: $uploadId, folders: $folders, unsent: $unsent, previewId: $previewId) {\n      __typename\n      ... on LoreImport { files { ...ImportedFile } removed job { id } }\n      ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').ImportLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SearchLore($query: String!, $secrets: Boolean!) {\n    searchLore(query: $query, secrets: $secrets, limit: 12) { passage { ...Passage } }\n  }\n"): typeof import('./graphql.ts').SearchLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query Glossary { glossary { name kind } }"): typeof import('./graphql.ts').GlossaryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment ImportedFile on ImportedLoreFile { name outcome movedFrom problem doubt leftOut { kind count example } }"): typeof import('./graphql.ts').ImportedFileFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment SecretLoreUse on SecretLoreUse { live label field text reason }"): typeof import('./graphql.ts').SecretLoreUseFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LorePreview on LorePreview {\n    id: previewId removed kept hiddenNames uncoveredNames namesStillTold truthsSetAside\n    files { ...ImportedFile }\n    madeSecret { sourceName heading because }\n    madePublic { sourceName heading because }\n    hiddenPassages { heading text }\n    uncoveredPassages { heading text }\n    uses { ...SecretLoreUse }\n  }\n"): typeof import('./graphql.ts').LorePreviewFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Sources($after: String) {\n    page: loreSources(first: 500, after: $after) {\n      nodes { name title secret hasSecretParts held passageCount }\n      pageInfo { endCursor hasNextPage }\n    }\n  }\n"): typeof import('./graphql.ts').SourcesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Source($name: String!) {\n    loreSources(name: $name) { nodes { name title secret secretBecause importedAt passages { ...Passage } } }\n  }\n"): typeof import('./graphql.ts').SourceDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PreviewSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!) {\n    preview: previewLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret) { ...LorePreview }\n  }\n"): typeof import('./graphql.ts').PreviewSecrecyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SetSecrecy($sourceNames: [String!]! = [], $passageIds: [ID!]! = [], $secret: Boolean!, $previewId: ID!) {\n    result: setLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret, previewId: $previewId) {\n      __typename ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').SetSecrecyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PreviewRemoval($name: String!) { preview: previewLoreRemoval(sourceNames: [$name]) { ...LorePreview } }\n"): typeof import('./graphql.ts').PreviewRemovalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RemoveSource($name: String!, $previewId: ID!) {\n    result: removeLore(sourceNames: [$name], previewId: $previewId) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').RemoveSourceDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Truths($after: String) {\n    page: truths(first: 500, after: $after) {\n      nodes { id key statement secret forbids terms revealedInWeek establishedInWeek predecessor { statement } }\n      pageInfo { endCursor hasNextPage }\n    }\n  }\n"): typeof import('./graphql.ts').TruthsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query CheckText($text: String!, $speaker: String, $seasonId: ID) {\n    checkText(text: $text, speaker: $speaker, seasonId: $seasonId) {\n      passed judge\n      exam { passed }\n      violations { code message findingId span { start end } truth { statement } statement { ...Grounds } }\n      doubts { ...Finding }\n      shown { ...Grounds }\n    }\n  }\n"): typeof import('./graphql.ts').CheckTextDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query PlayLocales { locales }"): typeof import('./graphql.ts').PlayLocalesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayableSeasons { seasons { nodes { id number theme status week { number } heldWeek { number } } } }\n"): typeof import('./graphql.ts').PlayableSeasonsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PlayableWeek($seasonId: ID!, $week: Int, $winners: [ID!]!, $held: [String!], $pseudoLocale: Boolean) {\n    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) {\n      number source mainBeatIds standIns nextChapterWeek\n      comingChapters { number title week }\n      base { number source }\n      starts { number source }\n      deadlines { decisionId week }\n      files(pseudoLocale: $pseudoLocale) { name sha256 base64(unless: $held) }\n    }\n  }\n"): typeof import('./graphql.ts').PlayableWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Rehearse($seasonId: ID!, $week: Int, $winners: [ID!]!) {\n    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) { number }\n  }\n"): typeof import('./graphql.ts').RehearseDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ApprovalEffect($approvalId: ID!) {\n    approvalEffect(approvalId: $approvalId) {\n      basis seasonNumber\n      obstacle { ...Problem }\n      carriedOver { ...Changes }\n      renames { from to }\n      archives { number }\n      discards { number }\n      unsent { id createdBy status diff { changes { label } } }\n      passed { id createdBy status diff { changes { label } } }\n      settings { name value }\n      openComments { id text createdBy entity { label } }\n      scheduled { id decidedBy goLiveAt season { theme } }\n    }\n  }\n"): typeof import('./graphql.ts').ApprovalEffectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Approve($approvalId: ID!, $basis: ID!, $notes: String, $goLiveAt: DateTime) {\n    result: approve(approvalId: $approvalId, basis: $basis, notes: $notes, goLiveAt: $goLiveAt) {\n      __typename ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').ApproveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Marks on Entity { __typename identity version read lockedFields comments { id resolvedBy } }\n"): typeof import('./graphql.ts').MarksFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Bible($seasonId: ID!, $inHeldWeek: Boolean!) {\n    season(id: $seasonId) {\n      id number theme status model\n      brief { toneGuide weeks }\n      profile { moods }\n      approval { id revision status goLiveAt decidedBy gaps { message } }\n      cancelledApprovals { ...Cancelled }\n      heldWeek { id number version clearedBy }\n    }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      story { ...Marks week transitionNarrative recap revelations { text week } }\n      npcs {\n        ...Marks name role faction personality voice aim goal mood mutationLevel\n        location { id name }\n        hidden { goal faction }\n      }\n      vassals { ...Marks name class description location { id name } }\n      chapters {\n        ...Marks number title summary truth playerPart opensInWeek location { id name } npcs { id name }\n        plants { name paidOffIn { id } }\n        paysOff { name plantedIn { id } }\n        reveals { week truth { key statement } }\n      }\n      beats(kinds: [CHAPTER, OUTCOME, REVEAL]) { ...Marks ...Beat }\n      decisions {\n        ...Marks question state settlesInWeek chapter { id }\n        options { ...Branch players won dependsOn { ...Branch } }\n      }\n      subplots { ...Marks title summary scale location { id name } npcs { id name } }\n      quests { ...Marks title journal reward state giver { name } chapter { id } subplot { id } }\n      facts { ...Marks text knownBy { name } }\n      items { ...Marks name kind holder { name } lock { name } location { name } }\n      locks { ...Marks name location { id name } keyItem { name } fact { text } }\n      locations { ...Marks name kind description connections { id } }\n      lines { ...Marks text direction kind trigger untrue speaker { id name } quest { title } }\n      conversations { ...Marks label kind plain inPackage npc { name } quest { identity title } decision { identity question } }\n      remarks { ...Marks text direction speaker { name } conversation { identity } }\n      relationships { ...Marks reason trust rivalry resentment tension source { id name } target { id name } }\n    }\n    plot: world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      outline { question answer faults { message } }\n      staleTexts { entity { identity } field text basis reasons { message } }\n    }\n  }\n"): typeof import('./graphql.ts').BibleDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Revisions($seasonId: ID!) {\n    season(id: $seasonId) {\n      approvals(first: 500) { nodes { ...Revision } }\n    }\n  }\n"): typeof import('./graphql.ts').RevisionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Compare($id: ID!, $from: Int!) { approval(id: $id) { diff(fromRevision: $from) { ...Changes } } }\n"): typeof import('./graphql.ts').CompareDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CompleteDraft($approvalId: ID!) {\n    result: completeDraft(approvalId: $approvalId) { __typename ... on Job { id } ...Problem }\n  }\n"): typeof import('./graphql.ts').CompleteDraftDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ConversationGraph($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      entity(identity: $identity) {\n        __typename\n        ... on Conversation {\n          firstWeek branch\n          requires { summary }\n          dependsOn { ...Branch }\n          nodes {\n            next\n            remark { identity dependsOn { ...Branch } }\n            options { next remark { identity dependsOn { ...Branch } } requires { summary } effects { summary recalledIn { identity label } } }\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ConversationGraphDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Reject($approvalId: ID!, $notes: String) {\n    result: reject(approvalId: $approvalId, notes: $notes) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').RejectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RequestRevision($approvalId: ID!, $notes: String!, $items: [ID!]) {\n    result: requestRevision(approvalId: $approvalId, notes: $notes, items: $items) {\n      __typename ... on Job { id } ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').RequestRevisionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReleaseWeek($weekId: ID!, $version: ID!, $basis: ID!, $onSchedule: Boolean) {\n    result: releaseWeek(weekId: $weekId, version: $version, basis: $basis, onSchedule: $onSchedule) {\n      __typename ... on Week { rebuild { id } } ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').ReleaseWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DiscardWeek($weekId: ID!, $version: ID!) {\n    result: discardWeek(weekId: $weekId, version: $version) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').DiscardWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Doubts($seasonId: ID!, $inHeldWeek: Boolean!) {\n    season(id: $seasonId) { heldWeek { failedJudge } }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { doubts { field entity { identity } doubt { ...Finding } } }\n  }\n"): typeof import('./graphql.ts').DoubtsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment Saved on Edited { proposal { status notInNextWeek } }"): typeof import('./graphql.ts').SavedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditNpc($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: NpcInput!) {\n      result: editNpc(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditNpcDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditVassal($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: VassalInput!) {\n      result: editVassal(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditVassalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditChapter($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: ChapterInput!) {\n      result: editChapter(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditChapterDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditBeat($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: BeatInput!) {\n      result: editBeat(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditBeatDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditDecision($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: DecisionInput!) {\n      result: editDecision(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditDecisionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditSubplot($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: SubplotInput!) {\n      result: editSubplot(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditSubplotDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditQuest($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: QuestInput!) {\n      result: editQuest(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditQuestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditLocation($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LocationInput!) {\n      result: editLocation(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditLocationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditLine($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LineInput!) {\n      result: editLine(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditLineDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditRemark($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: RemarkInput!) {\n      result: editRemark(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditRemarkDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditRelationship($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: RelationshipInput!) {\n      result: editRelationship(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditRelationshipDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditFact($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: FactInput!) {\n      result: editFact(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditFactDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditItem($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: ItemInput!) {\n      result: editItem(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditItemDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditLock($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: LockInput!) {\n      result: editLock(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditLockDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n    mutation EditStory($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $changes: StoryInput!) {\n      result: editStory(\n        seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, changes: $changes\n      ) { __typename ...Saved ...Problem }\n    }\n  "): typeof import('./graphql.ts').EditStoryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query HiddenJobs($id: ID!) { approval(id: $id) { id hiddenJobs { name cover job { value } } } }\n"): typeof import('./graphql.ts').HiddenJobsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation HotfixLine($key: ID!, $version: ID!, $text: String!, $rulesAlone: String) {\n    result: hotfixLine(key: $key, version: $version, text: $text, rulesAlone: $rulesAlone) {\n      __typename ... on Edited { unjudged } ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').HotfixLineDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query HotfixJudge { installation { judgeModel } }"): typeof import('./graphql.ts').HotfixJudgeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment Stored on Marked { entity { version read lockedFields } }"): typeof import('./graphql.ts').StoredFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MarkRead($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $version: ID!, $read: Boolean!) {\n    result: markRead(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, version: $version, read: $read) {\n      __typename ...Stored ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').MarkReadDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Lock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $field: String!) {\n    result: lock(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, field: $field) {\n      __typename ...Stored ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').LockDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Unlock($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $field: String!) {\n    result: unlock(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, field: $field) {\n      __typename ...Stored ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').UnlockDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Place($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    tileset { image columns tileSize }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      quests { key title chapter { id } walk { problem legs { text location { id } waypoints { x y } } } }\n      entity(identity: $identity) {\n        __typename\n        ... on Location {\n          name description\n          map {\n            width height picture faults imported\n            objects { entityId name type tile x y }\n            routes { kind waypoints { x y } }\n          }\n          level { width height picture gaps enemies rewards path { x y } }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').PlaceDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Proofs($seasonId: ID!, $inHeldWeek: Boolean!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { proofs { verdict quest { key title } faults { message } } }\n  }\n"): typeof import('./graphql.ts').ProofsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Proposals {\n    proposals(first: 100) {\n      nodes {\n        id kind status createdBy createdAt decidedBy outdated notInNextWeek identities\n        week { number status }\n        diff { ...Changes }\n      }\n      pageInfo { hasNextPage }\n    }\n    overtaken: proposals(overtaken: true, first: 10) { nodes { id status createdBy overtaken diff { ...Changes } } }\n  }\n"): typeof import('./graphql.ts').ProposalsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "mutation PassProposal($id: ID!) { result: passProposal(id: $id) { __typename ...Problem } }"): typeof import('./graphql.ts').PassProposalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "mutation SendProposal($id: ID!) { result: sendProposal(id: $id) { __typename ...Problem } }"): typeof import('./graphql.ts').SendProposalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation WithdrawProposal($id: ID!) { result: withdrawProposal(id: $id) { __typename ...Problem } }\n"): typeof import('./graphql.ts').WithdrawProposalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PublishEdits($basis: ID!) { result: publishEdits(basis: $basis) { __typename ...Problem } }\n"): typeof import('./graphql.ts').PublishEditsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Quest($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      entity(identity: $identity) {\n        __typename\n        ... on Quest {\n          title journal\n          walk { length problem }\n          proof {\n            verdict\n            faults { message identities }\n            walkthrough { text verb locationId }\n            links { condition consumer producer }\n            softLocks { exhaustive wayIn { text } faults { message } }\n            graph { label alternative from { __typename identity label } to { __typename identity label } }\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').QuestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Record($seasonId: ID!, $inHeldWeek: Boolean!, $identity: ID!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      entity(identity: $identity) {\n        comments { id text createdBy createdAt resolvedBy }\n        provenance { writer by week cites { ...Passage } }\n        texts { verdict { passed judge exam { passed } doubts { ...Finding } } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').RecordDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Comment($seasonId: ID!, $inHeldWeek: Boolean, $identity: ID!, $text: String!) {\n    result: comment(seasonId: $seasonId, inHeldWeek: $inHeldWeek, identity: $identity, text: $text) {\n      __typename ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').CommentDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ResolveComment($id: ID!) { result: resolveComment(id: $id) { __typename ...Problem } }\n"): typeof import('./graphql.ts').ResolveCommentDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddLine($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: LineInput!) {\n    result: addLine(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').AddLineDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Remove($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $identity: ID!, $version: ID!, $successorId: ID) {\n    result: remove(\n      seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, identity: $identity, version: $version, successorId: $successorId\n    ) { __typename ...Saved ...Problem }\n  }\n"): typeof import('./graphql.ts').RemoveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Revision on Approval { id revision status notes answers createdBy createdAt decidedBy decidedAt goLiveAt }\n"): typeof import('./graphql.ts').RevisionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Cancelled on CancelledApproval { id approvedBy goLiveAt cause cancelledBy cancelledAt reason approval { revision } }\n"): typeof import('./graphql.ts').CancelledFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Obstacle($id: ID!) { approval(id: $id) { obstacle { ...Problem } } }\n"): typeof import('./graphql.ts').ObstacleDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelApproval($approvalId: ID!, $reason: String) {\n    result: cancelApproval(approvalId: $approvalId, reason: $reason) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').CancelApprovalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Seasons {\n    seasons(first: 500) { nodes { id number theme status model createdAt createdBy } }\n    jobs(status: RUNNING) { nodes { id kind } }\n  }\n"): typeof import('./graphql.ts').SeasonsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SecretLoreUses($id: ID!) { approval(id: $id) { secretLoreUses { ...SecretLoreUse } } }\n"): typeof import('./graphql.ts').SecretLoreUsesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Stuck on SoftLock { id questTitle summary steps shipped acceptedBy acceptedAt reason }\n"): typeof import('./graphql.ts').StuckFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SoftLocks($seasonId: ID!, $inHeldWeek: Boolean!) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) { softLocks { ...Stuck } }\n  }\n"): typeof import('./graphql.ts').SoftLocksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query SoftLock($id: ID!) { softLock(id: $id) { ...Stuck } }"): typeof import('./graphql.ts').SoftLockDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AcceptSoftLock($id: ID!, $reason: String!) {\n    result: acceptSoftLock(id: $id, reason: $reason) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').AcceptSoftLockDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query LostPackages { packagesFolder { lostPackages { name version withdrawnAt } } }"): typeof import('./graphql.ts').LostPackagesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation WithdrawLostPackage($name: String!, $reason: String!) {\n    result: withdrawLostPackage(name: $name, reason: $reason) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').WithdrawLostPackageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ReadCron($cron: String!) { readCron(cron: $cron) { expression problem } }\n"): typeof import('./graphql.ts').ReadCronDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Schedule { liveSeason { id nextWeekAt settings { cron timezone paused holdWeeks buildDaysAhead } } }\n"): typeof import('./graphql.ts').ScheduleDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ChangeSchedule($seasonId: ID!, $changes: SeasonSettingsInput!) {\n    result: changeSeasonSettings(seasonId: $seasonId, changes: $changes) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').ChangeScheduleDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query InUse {\n    installation { model judgeModel translationModel embeddingModel usesQdrant usesDatabaseServer }\n    liveSeason { model }\n  }\n"): typeof import('./graphql.ts').InUseDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Tokens($after: String) {\n    page: tokens(first: 500, after: $after) {\n      nodes { id name role createdAt expiresAt revokedAt }\n      pageInfo { endCursor hasNextPage }\n    }\n  }\n"): typeof import('./graphql.ts').TokensDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateToken($name: String!, $role: Role!) {\n    result: createToken(name: $name, role: $role) { __typename ... on IssuedToken { secret } ...Problem }\n  }\n"): typeof import('./graphql.ts').CreateTokenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateSignInCode($name: String!, $role: Role!) {\n    result: createSignInCode(name: $name, role: $role) { __typename ... on SignInCode { code } ...Problem }\n  }\n"): typeof import('./graphql.ts').CreateSignInCodeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RevokeToken($id: ID!) { result: revokeToken(id: $id) { __typename ...Problem } }\n"): typeof import('./graphql.ts').RevokeTokenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query SignInLinks { signInLinks { id name role createdBy expiresAt } }"): typeof import('./graphql.ts').SignInLinksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation WithdrawSignInLink($id: ID!) { result: withdrawSignInLink(id: $id) { __typename ...Problem } }\n"): typeof import('./graphql.ts').WithdrawSignInLinkDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query FolderProblem { packagesFolder { problem { code message } } }"): typeof import('./graphql.ts').FolderProblemDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MendPackagesFolder { result: mendPackagesFolder { __typename ...Problem } }\n"): typeof import('./graphql.ts').MendPackagesFolderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ClaimPackagesFolder { result: claimPackagesFolder { __typename ...Problem } }\n"): typeof import('./graphql.ts').ClaimPackagesFolderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SignIn($code: String!) {\n    result: signIn(code: $code) { __typename ... on IssuedToken { secret } ...Problem }\n  }\n"): typeof import('./graphql.ts').SignInDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query TryToken { viewer { name } }"): typeof import('./graphql.ts').TryTokenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Invitee($code: String!) { viewer { name role } invitee(code: $code) { name role } }\n"): typeof import('./graphql.ts').InviteeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "mutation SignOut { signOut { __typename } }"): typeof import('./graphql.ts').SignOutDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query Viewer { viewer { name role permissions } }"): typeof import('./graphql.ts').ViewerDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Standing {\n    liveSeason {\n      id number theme nextWeekAt\n      settings { paused holdWeeks }\n      week { number }\n      heldWeek { number clearedBy }\n    }\n    drafts: seasons(status: DRAFT) { nodes { id theme approval { id revision status goLiveAt } } }\n  }\n"): typeof import('./graphql.ts').StandingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query WaitingEdits { proposals(first: 500) { nodes { status } } }"): typeof import('./graphql.ts').WaitingEditsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation GenerateSeason($brief: BriefInput, $briefFile: String) {\n    result: generateSeason(brief: $brief, briefFile: $briefFile) {\n      __typename ... on Job { id } ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').GenerateSeasonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query Forging($id: ID!) { job(id: $id) { id } installation { model } }"): typeof import('./graphql.ts').ForgingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Home {\n    liveSeason {\n      id\n      tensionReport { points { week tension peak } }\n      week {\n        number\n        newGoals { id name goal }\n        packages { ...Corrected }\n        latestPackage {\n          npcs { id }\n          chapters { open }\n          quests { state inPackage }\n          subplots { id }\n          feuds: relationships(minTension: 51) { ...TieRow }\n          story { transitionNarrative }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').HomeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OutlineSeason($brief: BriefInput) {\n    result: outlineSeason(brief: $brief) { __typename ... on Job { id } ...Problem }\n  }\n"): typeof import('./graphql.ts').OutlineSeasonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddBeat($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: BeatInput!) {\n    result: addBeat(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').AddBeatDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment Branch on DecisionOption { id code text }"): typeof import('./graphql.ts').BranchFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Beat on Beat {\n    __typename identity version kind week text private happened\n    chapter { id } option { ...Branch } dependsOn { ...Branch }\n    npcs { id name } knownBy { id name } location { id name }\n    effects { type summary npc { id } target { identity label } questKey text mood tension }\n    causes { __typename ... on Entity { identity label } ... on DecisionOption { ...Branch } }\n  }\n"): typeof import('./graphql.ts').BeatFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddChapter($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: ChapterInput!) {\n    result: addChapter(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').AddChapterDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddDecision($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $fields: DecisionInput!) {\n    result: addDecision(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, fields: $fields) {\n      __typename ...Saved ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').AddDecisionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ReadAhead($seasonId: ID!, $inHeldWeek: Boolean!, $choose: [String!]) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      reading(choose: $choose) {\n        number\n        settled { winner { id } }\n        chapters { id number title summary }\n        beats { id kind text option { text } effects { type summary } }\n        quests { key title journal giver { name } lines { key trigger text } }\n        asked { id question options { id code text } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ReadAheadDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConfirmStaleText($seasonId: ID!, $madeFor: EditState!, $weekId: ID, $texts: [StaleTextInput!]) {\n    result: confirmStaleText(seasonId: $seasonId, madeFor: $madeFor, weekId: $weekId, texts: $texts) {\n      __typename ...Saved ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').ConfirmStaleTextDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RewriteStaleText($approvalId: ID!, $items: [ID!]) {\n    result: rewriteStaleText(approvalId: $approvalId, items: $items) { __typename ... on Job { id } ...Problem }\n  }\n"): typeof import('./graphql.ts').RewriteStaleTextDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RefreshWeek($weekId: ID!) {\n    result: refreshWeek(weekId: $weekId) { __typename ... on Job { id } ...Problem }\n  }\n"): typeof import('./graphql.ts').RefreshWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription OpenTallies {\n    openTallies {\n      decisionId question settlesInWeek players leaderId\n      options { optionId text players }\n      overruling { createdBy reason }\n    }\n  }\n"): typeof import('./graphql.ts').OpenTalliesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OverruleDecision($optionId: ID!, $reason: String!) {\n    result: overruleDecision(optionId: $optionId, reason: $reason) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').OverruleDecisionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation WithdrawOverruling($decisionId: ID!) {\n    result: withdrawOverruling(decisionId: $decisionId) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').WithdrawOverrulingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Timeline($seasonId: ID!, $inHeldWeek: Boolean!, $week: Int!, $npcId: ID, $kinds: [BeatKind!], $before: String) {\n    season(id: $seasonId) {\n      timeline(last: 60, before: $before, npcId: $npcId, kinds: $kinds) {\n        nodes { ...Beat lines { key text speaker { name } } }\n        pageInfo { hasPreviousPage startCursor }\n      }\n    }\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      present: beats(week: $week, happened: true, npcId: $npcId, kinds: $kinds) @include(if: $inHeldWeek) {\n        ...Beat lines { key text speaker { name } }\n      }\n      coming: beats(happened: false, npcId: $npcId, kinds: $kinds) { ...Beat }\n    }\n  }\n"): typeof import('./graphql.ts').TimelineDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Coverage on LocaleCoverage {\n    locale listed { locale passedOnly notes } total current machine stale missing shipping coming comingCurrent\n  }\n"): typeof import('./graphql.ts').CoverageFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment StringRow on StringRow {\n    key lineId scene speaker context source maxLength week secret status\n    translation earlierSource translatedBy model problem proposed\n  }\n"): typeof import('./graphql.ts').StringRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Coverage($id: ID!, $held: Boolean!) {\n    season(id: $id) {\n      localeCoverage @skip(if: $held) { ...Coverage }\n      heldWeek @include(if: $held) { localeCoverage { ...Coverage } }\n    }\n  }\n"): typeof import('./graphql.ts').CoverageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query StringRows($id: ID!, $held: Boolean!, $locale: String!) {\n    season(id: $id) {\n      strings(locale: $locale, secrets: true) @skip(if: $held) { rows { ...StringRow } }\n      heldWeek @include(if: $held) { strings(locale: $locale, secrets: true) { rows { ...StringRow } } }\n    }\n  }\n"): typeof import('./graphql.ts').StringRowsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query TranslationModels { installation { translationModel judgeModel } }"): typeof import('./graphql.ts').TranslationModelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment StringFile on StringTable { csv @include(if: $csv) xliff @include(if: $xliff) po @include(if: $po) }\n"): typeof import('./graphql.ts').StringFileFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ExportStrings($id: ID!, $held: Boolean!, $locale: String!, $status: [TranslationStatus!], $secrets: Boolean, $csv: Boolean!, $xliff: Boolean!, $po: Boolean!) {\n    season(id: $id) {\n      strings(locale: $locale, status: $status, secrets: $secrets) @skip(if: $held) { ...StringFile }\n      heldWeek @include(if: $held) { strings(locale: $locale, status: $status, secrets: $secrets) { ...StringFile } }\n    }\n  }\n"): typeof import('./graphql.ts').ExportStringsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportTranslations($seasonId: ID!, $locale: String!, $file: FileInput!) {\n    result: importTranslations(seasonId: $seasonId, locale: $locale, file: $file) {\n      __typename ... on TranslationImport { imported blank problems { row message } } ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').ImportTranslationsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ListLocales($seasonId: ID!, $locales: [ListedLocaleInput!]!) {\n    result: changeSeasonSettings(seasonId: $seasonId, changes: { locales: $locales }) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').ListLocalesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation TranslateSeason($seasonId: ID!) { result: translateSeason(seasonId: $seasonId) { __typename ... on Job { id } ...Problem } }\n"): typeof import('./graphql.ts').TranslateSeasonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RecordingFile on World {\n    recordingScript(since: $since, onlyChanges: $onlyChanges, ahead: $ahead, secrets: $secrets) {\n      withheld xlsx @include(if: $workbook) html(by: $by) @skip(if: $workbook)\n    }\n  }\n"): typeof import('./graphql.ts').RecordingFileFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ExportRecording(\n    $id: ID!, $held: Boolean!, $workbook: Boolean!, $by: ScriptOrder!, $since: Int, $onlyChanges: Boolean, $ahead: Boolean, $secrets: Boolean\n  ) {\n    season(id: $id) { ...RecordingFile @skip(if: $held) heldWeek @include(if: $held) { ...RecordingFile } }\n  }\n"): typeof import('./graphql.ts').ExportRecordingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation EditTranslations($seasonId: ID!, $locale: String!, $translations: [TranslationInput!]!) {\n    result: editTranslations(seasonId: $seasonId, locale: $locale, translations: $translations) {\n      __typename ... on TranslationImport { problems { message } } ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').EditTranslationsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PassTranslations($seasonId: ID!, $locale: String!, $translations: [TranslationInput!]!) {\n    result: passTranslations(seasonId: $seasonId, locale: $locale, translations: $translations) {\n      __typename ... on TranslationImport { problems { message } } ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').PassTranslationsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Changes on Diff { changes { identity type label kind script conversationKey conversationLabel fields { field before after } } }\n"): typeof import('./graphql.ts').ChangesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription FollowJob($id: ID!) {\n    jobProgress(id: $id) {\n      id status createdBy finishedAt result outline\n      failure { ...Problem }\n      progress { message done total }\n      modelUsage { total { calls inputTokens outputTokens cost } }\n    }\n  }\n"): typeof import('./graphql.ts').FollowJobDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Passage on LorePassage { id heading text sourceName secret secretBecause current }\n"): typeof import('./graphql.ts').PassageFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelJob($id: ID!) { result: cancelJob(id: $id) { __typename ...Problem } }\n"): typeof import('./graphql.ts').CancelJobDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment Corrected on Package { version releasedAt correction { kind toWeek by } }"): typeof import('./graphql.ts').CorrectedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Corrections($number: Int!) {\n    liveSeason { week(number: $number) { packages { ...Corrected name correction { diff { ...Changes } } } } }\n  }\n"): typeof import('./graphql.ts').CorrectionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Directions { liveSeason { directions { week force status note createdBy npc { id name } } } }\n"): typeof import('./graphql.ts').DirectionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DirectNpc($npcId: ID!, $to: DirectionKind!, $note: String, $week: Int!) {\n    result: directNpc(npcId: $npcId, to: $to, note: $note, week: $week) { __typename ...Problem }\n  }\n"): typeof import('./graphql.ts').DirectNpcDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ReleasePreview on ReleasePreview {\n    basis\n    diff { ...Changes }\n    passed { id kind createdBy }\n    leftOut { id kind createdBy }\n    overtaken { proposal { id createdBy } reason }\n  }\n"): typeof import('./graphql.ts').ReleasePreviewFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RunEffect($stage: Boolean!) {\n    effect: runEffect(stage: $stage) {\n      ...ReleasePreview week holds opens tells settles { decisionId question leaderId options { optionId text } }\n    }\n  }\n"): typeof import('./graphql.ts').RunEffectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ReleaseEffect($weekId: ID!) {\n    effect: releaseEffect(weekId: $weekId) { ...ReleasePreview staleTexts overturned { question winner } }\n  }\n"): typeof import('./graphql.ts').ReleaseEffectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PublishEffect { effect: publishEffect { ...ReleasePreview week changedFiles staleTexts } }\n"): typeof import('./graphql.ts').PublishEffectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RollbackEffect($toWeek: Int!) {\n    effect: rollbackEffect(toWeek: $toWeek) { ...ReleasePreview discards { number } retracts staleTexts }\n  }\n"): typeof import('./graphql.ts').RollbackEffectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Gist on Entity {\n    __typename identity label\n    ... on Line { speaker { name } }\n    ... on Item { holder { name } location { name } }\n    ... on Npc { goal } ... on Subplot { summary } ... on Relationship { reason } ... on Quest { journal }\n  }\n"): typeof import('./graphql.ts').GistFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment WeekMutation on WeekMutation {\n    id pass status attempt reviewedBy proposal ending keptBecause\n    before { ...Gist } after { ...Gist } built { ...Gist }\n    violations { code field message }\n  }\n"): typeof import('./graphql.ts').WeekMutationFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AcceptMutation($id: ID!) { result: acceptMutation(mutationId: $id) { __typename ...Problem } }\n"): typeof import('./graphql.ts').AcceptMutationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DropMutation($id: ID!) {\n    result: dropMutation(mutationId: $id) { __typename ... on Job { id } ...Problem }\n  }\n"): typeof import('./graphql.ts').DropMutationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PreviewWeeks($seasonId: ID!, $weeks: Int!, $players: Int!, $crowd: Int!) {\n    result: previewWeeks(seasonId: $seasonId, weeks: $weeks, players: $players, crowd: $crowd) {\n      __typename ... on Job { id } ...Problem\n    }\n  }\n"): typeof import('./graphql.ts').PreviewWeeksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Preview($id: ID!) {\n    job(id: $id) {\n      preview {\n        newLines linesWithOldSentence\n        longestWaits { name weeks }\n        weeks {\n          week transitionNarrative npcRate lineRate refused changed { name goal } tension { week tension peak }\n          beats decisions { question options { optionId text players won } }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').PreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Running {\n    running: jobs(status: RUNNING) { nodes { id kind } }\n    queued: jobs(status: QUEUED) { nodes { id kind } }\n  }\n"): typeof import('./graphql.ts').RunningDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Undone { liveSeason { undoneWeeks { number undoneBy { week correction { toWeek by } } } } }\n"): typeof import('./graphql.ts').UndoneDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query WeekChanges($number: Int!) {\n    liveSeason {\n      id\n      week(number: $number) {\n        status\n        diff { ...Changes }\n        accepted: mutations(first: 500, status: ACCEPTED) { nodes { ...WeekMutation } }\n        refused: mutations(first: 500, status: REFUSED) { nodes { ...WeekMutation } }\n        repaired: mutations(first: 500, status: REPAIRED) { nodes { ...WeekMutation } }\n        dropped: mutations(first: 500, status: DROPPED) { nodes { ...WeekMutation } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').WeekChangesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment WeekRow on Week {\n    id number status publishedAt clearedBy\n    story { transitionNarrative }\n    latestPackage { story { transitionNarrative } }\n    packages { ...Corrected }\n  }\n"): typeof import('./graphql.ts').WeekRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Week($number: Int!) {\n    liveSeason {\n      week(number: $number) {\n        status publishedAt clearedBy\n        story { transitionNarrative }\n        newBeats { ...Beat }\n        latestPackage { story { transitionNarrative revelations { week text } } }\n        selections(chosen: true) { ...Score npc { id name } }\n        packages { name version releasedAt manifestUrl withdrawnAt exportProblem files { name bytes } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').WeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RollBack($toWeek: Int!, $basis: ID!) {\n    result: rollBack(toWeek: $toWeek, basis: $basis) { __typename ... on Package { version week } ...Problem }\n  }\n"): typeof import('./graphql.ts').RollBackDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Weeks($after: String) {\n    liveSeason {\n      npcs { id name departing }\n      weeks(first: 12, after: $after) {\n        nodes { ...WeekRow }\n        pageInfo { endCursor hasNextPage }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').WeeksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RunWeek($basis: ID!) { result: runWeek(basis: $basis) { __typename ... on Job { id } ...Problem } }\n"): typeof import('./graphql.ts').RunWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StageWeek($basis: ID!) { result: stageWeek(basis: $basis) { __typename ... on Job { id } ...Problem } }\n"): typeof import('./graphql.ts').StageWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Npc($id: ID!) {\n    package {\n      season { id number }\n      npc(id: $id) {\n        id name role faction culture personality voice aim mood mutationLevel departing\n        location { id name }\n        hidden { goal faction }\n        holds { name inPackage }\n        tensionHistory { week tension peak }\n        goalHistory { season week goal mood }\n        relationships { ...TieRow }\n        incomingRelationships { ...TieRow }\n        lines { key text kind trigger inPackage quest { key } }\n        behaviorTree { type name children targets { label } }\n        selections { ...Score week { number } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').NpcDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Score on Selection { chosen outcome reason rank score tension usage relevance instability pressure { name value } }\n"): typeof import('./graphql.ts').ScoreFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Feeling on Relationship {\n    ...TieRow trust rivalry resentment\n    tensionHistory { week tension moves { by beat { id week text } } }\n    reasonHistory { week reason tension }\n  }\n"): typeof import('./graphql.ts').FeelingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Tie($id: ID!) {\n    package {\n      entity(identity: $id) {\n        __typename\n        ... on Relationship {\n          ...Feeling\n          reverse { ...Feeling }\n          source { subplots { id title summary npcs { id } } }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').TieDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment TieRow on Relationship { id tension tense reason source { id name } target { id name } }"): typeof import('./graphql.ts').TieRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Ties($week: Int!) {\n    liveSeason {\n      week(number: $week) {\n        newGoals { id }\n        latestPackage {\n          npcs { id name role faction location { id name } }\n          relationships { ...TieRow }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').TiesDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
