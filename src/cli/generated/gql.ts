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
    "\n  query Obstacles {\n    seasons(status: DRAFT, first: 500) { nodes { theme approval { goLiveAt obstacle { ...Failed } } } }\n  }\n": typeof types.ObstaclesDocument,
    "query FolderDifferences { packagesFolder { differences { kind name message } } }": typeof types.FolderDifferencesDocument,
    "\n  mutation Approve($id: ID!, $notes: String, $at: DateTime, $basis: ID) {\n    approve(approvalId: $id, notes: $notes, goLiveAt: $at, basis: $basis) {\n      __typename\n      ... on Approval { id revision goLiveAt season { id number week { packages { name version exportProblem } } } }\n      ...Failed\n    }\n  }\n": typeof types.ApproveDocument,
    "\n  query ApprovalEffect($id: ID!) {\n    approvalEffect(approvalId: $id) {\n      basis seasonNumber\n      obstacle { ...Failed }\n      carriedOver { changes { type label kind fields { field before after } } }\n      renames { from to }\n      archives { number }\n      discards { number }\n      unsent { kind createdBy status diff { changes { label fields { field } } } }\n      passed { kind createdBy status diff { changes { label fields { field } } } }\n      settings { name value }\n      openComments { text createdBy entity { label } }\n      scheduled { id decidedBy goLiveAt season { theme } }\n    }\n  }\n": typeof types.ApprovalEffectDocument,
    "\n  mutation CancelApproval($id: ID!, $reason: String) {\n    cancelApproval(approvalId: $id, reason: $reason) { __typename ... on Approval { id revision status } ...Failed }\n  }\n": typeof types.CancelApprovalDocument,
    "\n  fragment CanonChanged on CanonChange {\n    added { key secret }\n    unchanged\n    contradictedLines { key text week current violations { code truth { key } } }\n  }\n": typeof types.CanonChangedFragmentDoc,
    "\n  mutation ImportCanon($content: String!) {\n    importCanon(content: $content) { __typename ...CanonChanged ...Failed }\n  }\n": typeof types.ImportCanonDocument,
    "\n  mutation SupersedeTruth($key: String!, $content: String!, $reason: String!) {\n    supersedeTruth(key: $key, content: $content, reason: $reason) {\n      __typename\n      ...CanonChanged\n      ...Failed\n    }\n  }\n": typeof types.SupersedeTruthDocument,
    "\n  query ListTruths($after: String) {\n    truths(after: $after) { nodes { key statement forbids secret terms revealedInWeek } pageInfo { hasNextPage endCursor } }\n  }\n": typeof types.ListTruthsDocument,
    "\n  query CheckText($text: String!, $speaker: String, $season: ID, $shown: Boolean!) {\n    checkText(text: $text, speaker: $speaker, seasonId: $season) {\n      passed\n      canonVersion\n      judge\n      exam { ...ExamResult }\n      violations { code message findingId truth { key } span { start end text } statement { kind source text ref } }\n      doubts { ...HeldAgainst }\n      shown @include(if: $shown) { kind source text }\n    }\n  }\n": typeof types.CheckTextDocument,
    "\n  fragment Tallied on Tally {\n    decisionId question settled settlesInWeek leaderId\n    options { optionId text players }\n    overruling { createdBy reason }\n  }\n": typeof types.TalliedFragmentDoc,
    "\n  query ListDecisions { tallies { ...Tallied } }\n": typeof types.ListDecisionsDocument,
    "\n  mutation OverruleDecision($optionId: ID!, $reason: String!) {\n    overruleDecision(optionId: $optionId, reason: $reason) { __typename ...Tallied ...Failed }\n  }\n": typeof types.OverruleDecisionDocument,
    "\n  mutation WithdrawOverruling($decisionId: ID!) {\n    withdrawOverruling(decisionId: $decisionId) { __typename ...Tallied ...Failed }\n  }\n": typeof types.WithdrawOverrulingDocument,
    "\n  query DemoState { liveSeason { story { week } } approvals { nodes { id status } } }\n": typeof types.DemoStateDocument,
    "\n  query DescribeDraft($id: ID!) {\n    approval(id: $id) {\n      id revision answers accepted gaps { message } secretLoreUses { label field reason } hiddenJobs { name cover job { value } }\n      staleTexts { field } doubts { field }\n      season { id theme model seed cancelledApprovals { approvedBy goLiveAt cause approval { revision } } }\n      npcs { id } vassals { id } chapters { id } locations { id } quests { key } lines { key }\n    }\n  }\n": typeof types.DescribeDraftDocument,
    "\n  query WaitingDrafts {\n    seasons(status: DRAFT, first: 500) { nodes { approval { id status decidedBy goLiveAt season { id theme } } } }\n  }\n": typeof types.WaitingDraftsDocument,
    "\n  query NamedSeasons { seasons(first: 500) { nodes { id status approval { id } } } }\n": typeof types.NamedSeasonsDocument,
    "\n  fragment ChangeList on Diff { changes { label kind fields { field before after } } }\n": typeof types.ChangeListFragmentDoc,
    "\n  fragment Previewed on ReleasePreview {\n    basis diff { ...ChangeList } passed { id createdBy } leftOut { id createdBy }\n    overtaken { proposal { id } reason }\n  }\n": typeof types.PreviewedFragmentDoc,
    "\n  query RunEffect($count: Int!, $stage: Boolean!) { runEffect(count: $count, stage: $stage) { ...Previewed week holds opens tells settles { ...Tallied } } }\n": typeof types.RunEffectDocument,
    "\n  query ReleaseEffect { releaseEffect { ...Previewed week changedFiles staleTexts overturned { question winner } } }\n": typeof types.ReleaseEffectDocument,
    "\n  query PublishEffect { publishEffect { ...Previewed week changedFiles staleTexts } }\n": typeof types.PublishEffectDocument,
    "\n  query RollbackEffect($week: Int!) { rollbackEffect(toWeek: $week) { ...Previewed discards { number } retracts staleTexts } }\n": typeof types.RollbackEffectDocument,
    "\n  fragment EntrySheet on GlossaryEntry {\n    name kind aliases living role culture faction place summary mentions doubt usable ownNote secret excluded\n    sheet { trait value by hidden passage { id sourceName } }\n  }\n": typeof types.EntrySheetFragmentDoc,
    "\n  query ListGlossary($name: String, $kind: GlossaryKind, $sourceNames: [String!], $secrets: Boolean!) {\n    glossary(name: $name, kind: $kind, sourceNames: $sourceNames, secrets: $secrets) { ...EntrySheet }\n  }\n": typeof types.ListGlossaryDocument,
    "\n  mutation CorrectEntry($name: String!, $changes: GlossaryChanges!) {\n    result: correctGlossaryEntry(name: $name, changes: $changes) { __typename ...EntrySheet ...Failed }\n  }\n": typeof types.CorrectEntryDocument,
    "\n  mutation MergeEntries($name: String!, $into: String!) {\n    result: mergeGlossaryEntries(name: $name, into: $into) { __typename ...EntrySheet ...Failed }\n  }\n": typeof types.MergeEntriesDocument,
    "\n  mutation SplitEntry($name: String!, $newName: String!, $sourceNames: [String!]!) {\n    result: splitGlossaryEntry(name: $name, newName: $newName, sourceNames: $sourceNames) {\n      __typename ...EntrySheet ...Failed\n    }\n  }\n": typeof types.SplitEntryDocument,
    "\n  mutation ExcludeEntry($name: String!, $excluded: Boolean!) {\n    result: excludeGlossaryEntry(name: $name, excluded: $excluded) { __typename ...EntrySheet ...Failed }\n  }\n": typeof types.ExcludeEntryDocument,
    "\n  mutation ResetEntry($name: String!) {\n    result: resetGlossaryEntry(name: $name) { __typename ... on ResetGlossaryEntrySuccess { data } ...Failed }\n  }\n": typeof types.ResetEntryDocument,
    "\n  mutation ReadLore($afresh: Boolean!) { readLore(afresh: $afresh) { __typename ... on Job { id } ...Failed } }\n": typeof types.ReadLoreDocument,
    "\n  query ListJobs {\n    jobs(first: 20) { nodes { id kind status createdBy createdAt progress { message } failure { code message } } }\n  }\n": typeof types.ListJobsDocument,
    "\n  query ReadExam { installation { judgeModel } judgeExam { ...ExamResult } }\n": typeof types.ReadExamDocument,
    "\n  mutation ExamineJudge($again: Boolean) { examineJudge(again: $again) { __typename ... on Job { id } ...Failed } }\n": typeof types.ExamineJudgeDocument,
    "\n  mutation AcceptJudge($reason: String!) { acceptJudge(reason: $reason) { __typename ...ExamResult ...Failed } }\n": typeof types.AcceptJudgeDocument,
    "\n  fragment ListedDoubts on World { doubts { field entity { identity label } doubt { ...HeldAgainst } } }\n": typeof types.ListedDoubtsFragmentDoc,
    "\n  query ListDoubts {\n    liveSeason { id ...ListedDoubts heldWeek { number ...ListedDoubts } }\n    seasons(status: DRAFT, first: 50) { nodes { id theme ...ListedDoubts } }\n  }\n": typeof types.ListDoubtsDocument,
    "\n  fragment JudgeOverruled on JudgeOverruling { text reason by at statement { kind source text } }\n": typeof types.JudgeOverruledFragmentDoc,
    "\n  mutation OverruleJudge($id: ID!, $reason: String!) {\n    overruleJudge(findingId: $id, reason: $reason) { __typename ...JudgeOverruled ...Failed }\n  }\n": typeof types.OverruleJudgeDocument,
    "\n  query ListJudgeOverrulings { judgeOverrulings { ...JudgeOverruled } }\n": typeof types.ListJudgeOverrulingsDocument,
    "\n  query ListUnjudged { unjudgedHotfixes { lineKey text reason by at outcome findings { message findingId } } }\n": typeof types.ListUnjudgedDocument,
    "\n  mutation JudgeHotfixes { judgeHotfixes { __typename ...Failed } }\n": typeof types.JudgeHotfixesDocument,
    "\n  fragment Released on Package { name version exportProblem }\n": typeof types.ReleasedFragmentDoc,
    "\n  query FindLine($key: ID!) { liveSeason { entity(identity: $key) { version } } }\n": typeof types.FindLineDocument,
    "\n  mutation Hotfix($key: ID!, $version: ID!, $text: String!, $rulesAlone: String) {\n    hotfixLine(key: $key, version: $version, text: $text, rulesAlone: $rulesAlone) {\n      __typename\n      ... on Edited { unjudged package { ...Released } entity { texts { verdict { doubts { ...HeldAgainst } } } } }\n      ...Failed\n    }\n  }\n": typeof types.HotfixDocument,
    "\n  mutation PublishEdits($basis: ID) { publishEdits(basis: $basis) { __typename ...Released ...Failed } }\n": typeof types.PublishEditsDocument,
    "\n  mutation RollBack($week: Int!, $basis: ID) { rollBack(toWeek: $week, basis: $basis) { __typename ...Released ...Failed } }\n": typeof types.RollBackDocument,
    "\n  query HeldWeekNumber { liveSeason { heldWeek { number } } }\n": typeof types.HeldWeekNumberDocument,
    "\n  mutation Withdraw($version: Int!, $reason: String!, $base: String) {\n    withdrawPackage(version: $version, reason: $reason) {\n      __typename\n      ... on Package { name exportProblem urls(base: $base) }\n      ...Failed\n    }\n  }\n": typeof types.WithdrawDocument,
    "\n  query SeasonNumbers {\n    live: seasons(status: LIVE) { nodes { id number } }\n    archived: seasons(status: ARCHIVED, first: 500) { nodes { id number } }\n  }\n": typeof types.SeasonNumbersDocument,
    "\n  query LiveSeasonId { liveSeason { id } }\n": typeof types.LiveSeasonIdDocument,
    "\n  mutation Pause($id: ID!, $paused: Boolean!) {\n    changeSeasonSettings(seasonId: $id, changes: { paused: $paused }) { __typename ... on Season { nextWeekAt } ...Failed }\n  }\n": typeof types.PauseDocument,
    "\n  query LocaleCoverage($id: ID!) { season(id: $id) { ...Covered heldWeek { number ...Covered } } }\n": typeof types.LocaleCoverageDocument,
    "\n  fragment Covered on World {\n    localeCoverage { locale listed { locale passedOnly notes } total current machine stale missing shipping coming comingCurrent }\n  }\n": typeof types.CoveredFragmentDoc,
    "\n  mutation ListLocales($id: ID!, $locales: [ListedLocaleInput!]!) {\n    changeSeasonSettings(seasonId: $id, changes: { locales: $locales }) { __typename ...Failed }\n  }\n": typeof types.ListLocalesDocument,
    "\n  mutation TranslateSeason($id: ID!, $locale: String) {\n    translateSeason(seasonId: $id, locale: $locale) { __typename ... on Job { id } ...Failed }\n  }\n": typeof types.TranslateSeasonDocument,
    "\n  fragment ImportedLore on ImportedLoreFile { name outcome movedFrom problem doubt passages secretBecause secretParts leftOut { kind count example } }\n": typeof types.ImportedLoreFragmentDoc,
    "\n  mutation UploadLore($files: [FileInput!]!, $uploadId: ID) {\n    uploadLore(files: $files, uploadId: $uploadId) { __typename ... on LoreUpload { id } ...Failed }\n  }\n": typeof types.UploadLoreDocument,
    "\n  query PreviewLoreImport($uploadId: ID, $folders: [String!]!, $unsent: [String!]!) {\n    previewLoreImport(uploadId: $uploadId, folders: $folders, unsent: $unsent) {\n      files { ...ImportedLore } removed kept ...LoreEffects\n    }\n  }\n": typeof types.PreviewLoreImportDocument,
    "\n  mutation ImportLore($uploadId: ID, $folders: [String!]!, $unsent: [String!]!, $previewId: ID) {\n    importLore(uploadId: $uploadId, folders: $folders, unsent: $unsent, previewId: $previewId) {\n      __typename\n      ... on LoreImport { files { ...ImportedLore } removed kept job { id } }\n      ...Failed\n    }\n  }\n": typeof types.ImportLoreDocument,
    "\n  query LoreSourceNames($after: String) {\n    loreSources(first: 500, after: $after) { nodes { name origin } pageInfo { hasNextPage endCursor } }\n  }\n": typeof types.LoreSourceNamesDocument,
    "\n  fragment LoreEffects on LorePreview {\n    id: previewId hiddenNames uncoveredNames namesStillTold truthsSetAside\n    madeSecret { sourceName heading because }\n    madePublic { sourceName heading because }\n    hiddenPassages { sourceName heading text }\n    uncoveredPassages { sourceName heading text }\n    uses { seasonId live identity label field text reason }\n  }\n": typeof types.LoreEffectsFragmentDoc,
    "\n  query PreviewLoreRemoval($sourceNames: [String!]!) {\n    previewLoreRemoval(sourceNames: $sourceNames) { removed ...LoreEffects }\n  }\n": typeof types.PreviewLoreRemovalDocument,
    "\n  query PreviewLoreSecrecy($sourceNames: [String!]!, $passageIds: [ID!]!, $secret: Boolean) {\n    previewLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret) { ...LoreEffects }\n  }\n": typeof types.PreviewLoreSecrecyDocument,
    "\n  mutation RemoveLore($sourceNames: [String!]!, $previewId: ID) {\n    removeLore(sourceNames: $sourceNames, previewId: $previewId) {\n      __typename ... on RemoveLoreSuccess { data } ...Failed\n    }\n  }\n": typeof types.RemoveLoreDocument,
    "\n  mutation SetLoreSecrecy($sourceNames: [String!]!, $passageIds: [ID!]!, $secret: Boolean, $previewId: ID) {\n    setLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret, previewId: $previewId) {\n      __typename\n      ... on SetLoreSecrecySuccess { data }\n      ...Failed\n    }\n  }\n": typeof types.SetLoreSecrecyDocument,
    "\n  query SearchLore($query: String!, $sourceNames: [String!], $secrets: Boolean!, $limit: Int!, $mode: LoreSearchMode!) {\n    searchLore(query: $query, sourceNames: $sourceNames, secrets: $secrets, limit: $limit, mode: $mode) {\n      score\n      passage { id sourceName heading text secretBecause }\n    }\n  }\n": typeof types.SearchLoreDocument,
    "\n  query ListLoreSources($name: String, $after: String, $passages: Boolean!, $secrets: Boolean) {\n    loreSources(name: $name, secrets: $secrets, first: 500, after: $after) {\n      nodes {\n        name title format language secretBecause hasSecretParts held passageCount\n        passages @include(if: $passages) { id sourceName heading text secretBecause }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.ListLoreSourcesDocument,
    "\n  mutation ReindexLore {\n    reindexLore { __typename ... on Job { id } ...Failed }\n  }\n": typeof types.ReindexLoreDocument,
    "\n  query MappedSeasons { liveSeason { id } seasons(status: DRAFT, first: 1) { nodes { id } } }\n": typeof types.MappedSeasonsDocument,
    "\n  query ListMaps($id: ID!) {\n    season(id: $id) {\n      locations { id name kind map { imported width height routes { kind } faults } level { gaps enemies rewards } }\n      chapters { title walk { length problem } }\n    }\n  }\n": typeof types.ListMapsDocument,
    "\n  query ExportMaps($id: ID!, $format: MapFormat!) {\n    season(id: $id) { locations { id name map { file(format: $format) } level { file(format: $format) } } }\n    tileset { fileName image }\n  }\n": typeof types.ExportMapsDocument,
    "\n  mutation ImportMap($location: String!, $content: String!) {\n    importMap(location: $location, content: $content) {\n      __typename ... on TeamMap { locationId locationName } ...Failed\n    }\n  }\n": typeof types.ImportMapDocument,
    "\n  mutation RemoveMap($location: String!) {\n    removeMap(location: $location) { __typename ... on TeamMap { locationId locationName } ...Failed }\n  }\n": typeof types.RemoveMapDocument,
    "\n  mutation ImportLevels($levels: [LevelFile!]!, $legend: String) {\n    importLevels(levels: $levels, legend: $legend) {\n      __typename ... on ExampleLevels { solid enemies rewards } ...Failed\n    }\n  }\n": typeof types.ImportLevelsDocument,
    "\n  mutation ResetLevels { resetLevels { __typename ... on ExampleLevels { imported } ...Failed } }\n": typeof types.ResetLevelsDocument,
    "\n  query NewestFiles {\n    bundle { name base64 }\n  }\n": typeof types.NewestFilesDocument,
    "\n  mutation MendFolder {\n    result: mendPackagesFolder { __typename ... on PackagesFolder { problem { code message } } ...Failed }\n  }\n": typeof types.MendFolderDocument,
    "\n  mutation ClaimFolder {\n    result: claimPackagesFolder { __typename ... on PackagesFolder { problem { code message } } ...Failed }\n  }\n": typeof types.ClaimFolderDocument,
    "\n  query LostPackages { packagesFolder { problem { message } lostPackages { name version withdrawnAt } } }\n": typeof types.LostPackagesDocument,
    "\n  mutation WithdrawLost($name: String!, $reason: String!, $base: String) {\n    withdrawLostPackage(name: $name, reason: $reason) {\n      __typename\n      ... on LostPackage { name urls(base: $base) }\n      ...Failed\n    }\n  }\n": typeof types.WithdrawLostDocument,
    "\n  query ListProposals($after: String, $all: Boolean) {\n    proposals(after: $after, all: $all) {\n      nodes { id kind status createdBy decidedBy outdated overtaken notInNextWeek week { number status } diff { ...ChangeList } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": typeof types.ListProposalsDocument,
    "\n  mutation PassProposal($id: ID!) {\n    passProposal(id: $id) { __typename ... on Proposal { id status notInNextWeek } ...Failed }\n  }\n": typeof types.PassProposalDocument,
    "\n  mutation SendProposal($id: ID!) { sendProposal(id: $id) { __typename ...Released ...Failed } }\n": typeof types.SendProposalDocument,
    "\n  mutation WithdrawProposal($id: ID!) { withdrawProposal(id: $id) { __typename ... on Proposal { id status } ...Failed } }\n": typeof types.WithdrawProposalDocument,
    "\n  query OwnPermissions { viewer { permissions } }\n": typeof types.OwnPermissionsDocument,
    "\n  query SeasonsToProve { seasons { nodes { id status approval { id } } } }\n": typeof types.SeasonsToProveDocument,
    "\n  query ProveQuests($id: ID!) {\n    season(id: $id) {\n      softLocks { id questKey summary shipped acceptedBy reason }\n      proofs {\n        quest { key title }\n        verdict\n        branches\n        walkthrough { text }\n        faults { kind message }\n        softLocks { exhaustive wayIn { text } faults { kind message } }\n      }\n    }\n  }\n": typeof types.ProveQuestsDocument,
    "\n  mutation AcceptSoftLock($id: ID!, $reason: String!) {\n    acceptSoftLock(id: $id, reason: $reason) { __typename ... on SoftLock { id summary acceptedBy } ...Failed }\n  }\n": typeof types.AcceptSoftLockDocument,
    "\n  query SeasonPddl($id: ID!) { season(id: $id) { pddl { domain problem } } }\n": typeof types.SeasonPddlDocument,
    "\n  fragment RecordingFiles on World {\n    recordingScript(since: $since, onlyChanges: $onlyChanges, ahead: $ahead, secrets: $secrets) {\n      title lines changes withheld xlsx byCharacter: html(by: CHARACTER) byScene: html(by: SCENE)\n    }\n  }\n": typeof types.RecordingFilesFragmentDoc,
    "\n  query ExportRecording($id: ID!, $held: Boolean!, $since: Int, $onlyChanges: Boolean, $ahead: Boolean, $secrets: Boolean) {\n    season(id: $id) { ...RecordingFiles @skip(if: $held) heldWeek @include(if: $held) { ...RecordingFiles } }\n  }\n": typeof types.ExportRecordingDocument,
    "\n  query TensionCsv($id: ID!, $npc: String, $with: String, $faction: String, $from: Int, $to: Int) {\n    season(id: $id) { tensionReport(npc: $npc, otherNpc: $with, faction: $faction, fromWeek: $from, toWeek: $to) { csv } }\n  }\n": typeof types.TensionCsvDocument,
    "\n  query SelectionCsv($id: ID!, $npc: String, $from: Int, $to: Int) { season(id: $id) { selectionCsv(npc: $npc, fromWeek: $from, toWeek: $to) } }\n": typeof types.SelectionCsvDocument,
    "\n  query RefusalsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { refusalReport(fromWeek: $from, toWeek: $to) { csv } } }\n": typeof types.RefusalsCsvDocument,
    "\n  query DiffCsv($id: ID!, $from: Int!, $to: Int!) { season(id: $id) { diffWeeks(from: $from, to: $to) { csv } } }\n": typeof types.DiffCsvDocument,
    "\n  query WorldCsv($id: ID!, $week: Int, $of: WorldTable!) { season(id: $id) { week(number: $week) { csv(of: $of) } } }\n": typeof types.WorldCsvDocument,
    "\n  query QuestsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { questReport(fromWeek: $from, toWeek: $to) { csv } } }\n": typeof types.QuestsCsvDocument,
    "\n  query MeetingsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { npcReport(fromWeek: $from, toWeek: $to) { csv } } }\n": typeof types.MeetingsCsvDocument,
    "\n  query ChoicesCsv($id: ID!, $unreached: Boolean) { season(id: $id) { choiceReport { csv(unreached: $unreached) } } }\n": typeof types.ChoicesCsvDocument,
    "\n  query RisesCsv($id: ID!, $of: Rivals!, $from: Int, $to: Int) { season(id: $id) { riseReport(among: $of, fromWeek: $from, toWeek: $to) { csv } } }\n": typeof types.RisesCsvDocument,
    "\n  query UnmatchedCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { unmatchedReport(fromWeek: $from, toWeek: $to) { csv } } }\n": typeof types.UnmatchedCsvDocument,
    "\n  query ReadConversations($seasonId: ID!, $inHeldWeek: Boolean, $kind: ConversationKind) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      conversations(kind: $kind) { key kind label inPackage script }\n    }\n  }\n": typeof types.ReadConversationsDocument,
    "\n  query ExportSeason($id: ID!, $newest: Boolean!) {\n    season(id: $id) @skip(if: $newest) { yaml status approval { decidedBy goLiveAt } }\n    seasons(first: 1) @include(if: $newest) { nodes { yaml status approval { decidedBy goLiveAt } } }\n  }\n": typeof types.ExportSeasonDocument,
    "\n  mutation ImportSeason($content: String!, $live: Boolean) {\n    importSeason(content: $content, forLive: $live) {\n      __typename\n      ... on Edited { season { id status approval { id } pendingEdits { changes { label } } } proposal { id status notInNextWeek } }\n      ...Failed\n    }\n  }\n": typeof types.ImportSeasonDocument,
    "\n  mutation ImportCast($file: FileInput!, $brief: String, $profile: String, $seed: Int) {\n    importCast(file: $file, briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }\n  }\n": typeof types.ImportCastDocument,
    "\n  mutation OutlineSeason($brief: String!, $profile: String, $seed: Int) {\n    outlineSeason(briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }\n  }\n": typeof types.OutlineSeasonDocument,
    "query PlannedOutline($id: ID!) { job(id: $id) { outline } }": typeof types.PlannedOutlineDocument,
    "\n  query ReadSeason($seasonId: ID!, $inHeldWeek: Boolean, $choose: [String!]) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      outline { question }\n      reading(choose: $choose) {\n        number\n        settled { question winner { code text } }\n        chapters { number title summary }\n        beats { id kind text effects { type summary } }\n        quests { key title journal giver { name } lines { trigger text } }\n        asked { question options { id code text } }\n      }\n    }\n  }\n": typeof types.ReadSeasonDocument,
    "\n  mutation GenerateSeason($brief: String!, $profile: String, $seed: Int) {\n    generateSeason(briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }\n  }\n": typeof types.GenerateSeasonDocument,
    "\n  mutation Reject($id: ID!, $notes: String) {\n    reject(approvalId: $id, notes: $notes) { __typename ... on Approval { id season { id theme } } ...Failed }\n  }\n": typeof types.RejectDocument,
    "\n  mutation StageDraft($id: ID!) { stageDraft(approvalId: $id) { __typename ... on Approval { id revision } ...Failed } }\n": typeof types.StageDraftDocument,
    "\n  mutation Revise($id: ID!, $notes: String!, $items: [ID!]) {\n    requestRevision(approvalId: $id, notes: $notes, items: $items) { __typename ... on Job { id } ...Failed }\n  }\n": typeof types.ReviseDocument,
    "\n  mutation Complete($id: ID!) {\n    completeDraft(approvalId: $id) { __typename ... on Job { id } ...Failed }\n  }\n": typeof types.CompleteDocument,
    "\n  query ListSeasons { seasons { nodes { id number status theme model currentWeek approval { id revision status goLiveAt } } } }\n": typeof types.ListSeasonsDocument,
    "\n  query StaleTexts($seasonId: ID!, $inHeldWeek: Boolean) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      staleTexts { field text reasons { message } entity { type: __typename identity label ... on Line { speaker { name } } } }\n    }\n  }\n": typeof types.StaleTextsDocument,
    "\n  mutation ConfirmStaleText($seasonId: ID!, $madeFor: EditState, $texts: [StaleTextInput!]) {\n    confirmStaleText(seasonId: $seasonId, madeFor: $madeFor, texts: $texts) {\n      __typename\n      ... on Edited { season { approval { id } } proposal { id status } }\n      ...Failed\n    }\n  }\n": typeof types.ConfirmStaleTextDocument,
    "\n  mutation RewriteStaleText($id: ID!, $items: [ID!]) {\n    rewriteStaleText(approvalId: $id, items: $items) { __typename ... on Job { id } ...Failed }\n  }\n": typeof types.RewriteStaleTextDocument,
    "\n  query ExportStrings($id: ID!, $locale: String!, $status: [TranslationStatus!], $csv: Boolean!, $xliff: Boolean!, $po: Boolean!, $secrets: Boolean) {\n    season(id: $id) { ...Strings heldWeek { ...Strings } }\n  }\n": typeof types.ExportStringsDocument,
    "\n  fragment Strings on World { strings(locale: $locale, status: $status, secrets: $secrets) { withheld csv @include(if: $csv) xliff @include(if: $xliff) po @include(if: $po) } }\n": typeof types.StringsFragmentDoc,
    "\n  mutation ImportStrings($id: ID!, $locale: String!, $file: FileInput!) {\n    importTranslations(seasonId: $id, locale: $locale, file: $file) {\n      __typename\n      ... on TranslationImport { locale imported blank problems { row code message } }\n      ...Failed\n    }\n  }\n": typeof types.ImportStringsDocument,
    "\n  mutation CreateToken($name: String!, $role: Role!) {\n    createToken(name: $name, role: $role) {\n      __typename\n      ... on IssuedToken { secret token { id name role } }\n      ...Failed\n    }\n  }\n": typeof types.CreateTokenDocument,
    "\n  query ListTokens($after: String) {\n    tokens(after: $after) { nodes { id name role createdAt expiresAt revokedAt } pageInfo { hasNextPage endCursor } }\n  }\n": typeof types.ListTokensDocument,
    "\n  mutation RevokeToken($id: ID!) {\n    revokeToken(id: $id) { __typename ... on Token { id name revokedAt } ...Failed }\n  }\n": typeof types.RevokeTokenDocument,
    "\n  mutation CreateSignInCode($name: String!, $role: Role!) {\n    createSignInCode(name: $name, role: $role) { __typename ... on SignInCode { code } ...Failed }\n  }\n": typeof types.CreateSignInCodeDocument,
    "query ListLinks { signInLinks { id name role createdBy expiresAt } }": typeof types.ListLinksDocument,
    "\n  mutation WithdrawLink($id: ID!) {\n    withdrawSignInLink(id: $id) { __typename ... on SignInLink { id name } ...Failed }\n  }\n": typeof types.WithdrawLinkDocument,
    "\n  mutation RunWeeks($count: Int!, $basis: ID) {\n    runWeek(count: $count, basis: $basis) { __typename ... on Job { id } ...Failed }\n  }\n": typeof types.RunWeeksDocument,
    "\n  query DescribeWeek($seasonId: ID!, $number: Int!, $told: Boolean!) {\n    season(id: $seasonId) {\n      week(number: $number) {\n        number\n        status\n        failedJudge\n        doubts { field }\n        packages { name version exportProblem }\n        story @include(if: $told) { transitionNarrative }\n        selections(chosen: true) @include(if: $told) { npc { name goal } }\n        mutations(status: REFUSED) { nodes { id } }\n      }\n    }\n  }\n": typeof types.DescribeWeekDocument,
    "\n  mutation StageWeek($basis: ID) { stageWeek(basis: $basis) { __typename ... on Job { id } ...Failed } }\n": typeof types.StageWeekDocument,
    "\n  mutation ReleaseWeek($basis: ID) { releaseWeek(basis: $basis) { __typename ... on Week { number rebuild { id } packages { ...Released } } ...Failed } }\n": typeof types.ReleaseWeekDocument,
    "\n  mutation DiscardWeek { discardWeek { __typename ... on Week { number } ...Failed } }\n": typeof types.DiscardWeekDocument,
    "\n  mutation RefreshWeek { refreshWeek { __typename ... on Job { id } ...Failed } }\n": typeof types.RefreshWeekDocument,
    "\n  mutation PreviewWeeks($count: Int!, $players: Int!, $crowd: Int!, $season: ID) {\n    previewWeeks(weeks: $count, players: $players, crowd: $crowd, seasonId: $season) { __typename ... on Job { id } ...Failed }\n  }\n": typeof types.PreviewWeeksDocument,
    "\n  query ReadPreview($id: ID!) {\n    job(id: $id) {\n      preview {\n        weeks {\n          week npcRate subplotRate lineRate refused tension { tension feuds } changed { name goal }\n          beats decisions { question options { text players won } }\n        }\n        longestWaits { name weeks }\n        newLines linesWithOldSentence refusedRepeats\n      }\n    }\n  }\n": typeof types.ReadPreviewDocument,
    "fragment Failed on Failure { code message remedy { action subjectId } }": typeof types.FailedFragmentDoc,
    "\n  fragment ExamResult on JudgeExam {\n    model promptVersion passed caught badLines falseRefusals goodLines acceptedBy acceptedBecause\n  }\n": typeof types.ExamResultFragmentDoc,
    "\n  fragment HeldAgainst on JudgeFinding { id text mayOverrule statement { kind source text } }\n": typeof types.HeldAgainstFragmentDoc,
    "\n  query JobUsage($id: ID!) {\n    job(id: $id) {\n      modelUsage {\n        total { calls unusableCalls reusedCalls inputTokens cachedTokens outputTokens cost }\n        passes { pass usage { calls unusableCalls reusedCalls inputTokens cachedTokens outputTokens cost } }\n      }\n    }\n  }\n": typeof types.JobUsageDocument,
    "\n  query OutlineToPlay($id: ID!) {\n    season(id: $id) {\n      chapters { opensInWeek decision { winnerId settlesInWeek options { id text dependsOn { id } } } }\n    }\n  }\n": typeof types.OutlineToPlayDocument,
    "\n  query WeekToPlaytest($seasonId: ID!, $week: Int, $winners: [ID!]!, $held: [String!]) {\n    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) { files { name sha256 base64(unless: $held) } }\n  }\n": typeof types.WeekToPlaytestDocument,
    "\n  subscription FollowJob($id: ID!) {\n    jobProgress(id: $id) { status progress { message done total } result failure { ...Failed } }\n  }\n": typeof types.FollowJobDocument,
    "\n  mutation CancelJob($id: ID!) {\n    cancelJob(id: $id) { __typename ... on Job { id status } ...Failed }\n  }\n": typeof types.CancelJobDocument,
};
const documents: Documents = {
    "\n  query Obstacles {\n    seasons(status: DRAFT, first: 500) { nodes { theme approval { goLiveAt obstacle { ...Failed } } } }\n  }\n": types.ObstaclesDocument,
    "query FolderDifferences { packagesFolder { differences { kind name message } } }": types.FolderDifferencesDocument,
    "\n  mutation Approve($id: ID!, $notes: String, $at: DateTime, $basis: ID) {\n    approve(approvalId: $id, notes: $notes, goLiveAt: $at, basis: $basis) {\n      __typename\n      ... on Approval { id revision goLiveAt season { id number week { packages { name version exportProblem } } } }\n      ...Failed\n    }\n  }\n": types.ApproveDocument,
    "\n  query ApprovalEffect($id: ID!) {\n    approvalEffect(approvalId: $id) {\n      basis seasonNumber\n      obstacle { ...Failed }\n      carriedOver { changes { type label kind fields { field before after } } }\n      renames { from to }\n      archives { number }\n      discards { number }\n      unsent { kind createdBy status diff { changes { label fields { field } } } }\n      passed { kind createdBy status diff { changes { label fields { field } } } }\n      settings { name value }\n      openComments { text createdBy entity { label } }\n      scheduled { id decidedBy goLiveAt season { theme } }\n    }\n  }\n": types.ApprovalEffectDocument,
    "\n  mutation CancelApproval($id: ID!, $reason: String) {\n    cancelApproval(approvalId: $id, reason: $reason) { __typename ... on Approval { id revision status } ...Failed }\n  }\n": types.CancelApprovalDocument,
    "\n  fragment CanonChanged on CanonChange {\n    added { key secret }\n    unchanged\n    contradictedLines { key text week current violations { code truth { key } } }\n  }\n": types.CanonChangedFragmentDoc,
    "\n  mutation ImportCanon($content: String!) {\n    importCanon(content: $content) { __typename ...CanonChanged ...Failed }\n  }\n": types.ImportCanonDocument,
    "\n  mutation SupersedeTruth($key: String!, $content: String!, $reason: String!) {\n    supersedeTruth(key: $key, content: $content, reason: $reason) {\n      __typename\n      ...CanonChanged\n      ...Failed\n    }\n  }\n": types.SupersedeTruthDocument,
    "\n  query ListTruths($after: String) {\n    truths(after: $after) { nodes { key statement forbids secret terms revealedInWeek } pageInfo { hasNextPage endCursor } }\n  }\n": types.ListTruthsDocument,
    "\n  query CheckText($text: String!, $speaker: String, $season: ID, $shown: Boolean!) {\n    checkText(text: $text, speaker: $speaker, seasonId: $season) {\n      passed\n      canonVersion\n      judge\n      exam { ...ExamResult }\n      violations { code message findingId truth { key } span { start end text } statement { kind source text ref } }\n      doubts { ...HeldAgainst }\n      shown @include(if: $shown) { kind source text }\n    }\n  }\n": types.CheckTextDocument,
    "\n  fragment Tallied on Tally {\n    decisionId question settled settlesInWeek leaderId\n    options { optionId text players }\n    overruling { createdBy reason }\n  }\n": types.TalliedFragmentDoc,
    "\n  query ListDecisions { tallies { ...Tallied } }\n": types.ListDecisionsDocument,
    "\n  mutation OverruleDecision($optionId: ID!, $reason: String!) {\n    overruleDecision(optionId: $optionId, reason: $reason) { __typename ...Tallied ...Failed }\n  }\n": types.OverruleDecisionDocument,
    "\n  mutation WithdrawOverruling($decisionId: ID!) {\n    withdrawOverruling(decisionId: $decisionId) { __typename ...Tallied ...Failed }\n  }\n": types.WithdrawOverrulingDocument,
    "\n  query DemoState { liveSeason { story { week } } approvals { nodes { id status } } }\n": types.DemoStateDocument,
    "\n  query DescribeDraft($id: ID!) {\n    approval(id: $id) {\n      id revision answers accepted gaps { message } secretLoreUses { label field reason } hiddenJobs { name cover job { value } }\n      staleTexts { field } doubts { field }\n      season { id theme model seed cancelledApprovals { approvedBy goLiveAt cause approval { revision } } }\n      npcs { id } vassals { id } chapters { id } locations { id } quests { key } lines { key }\n    }\n  }\n": types.DescribeDraftDocument,
    "\n  query WaitingDrafts {\n    seasons(status: DRAFT, first: 500) { nodes { approval { id status decidedBy goLiveAt season { id theme } } } }\n  }\n": types.WaitingDraftsDocument,
    "\n  query NamedSeasons { seasons(first: 500) { nodes { id status approval { id } } } }\n": types.NamedSeasonsDocument,
    "\n  fragment ChangeList on Diff { changes { label kind fields { field before after } } }\n": types.ChangeListFragmentDoc,
    "\n  fragment Previewed on ReleasePreview {\n    basis diff { ...ChangeList } passed { id createdBy } leftOut { id createdBy }\n    overtaken { proposal { id } reason }\n  }\n": types.PreviewedFragmentDoc,
    "\n  query RunEffect($count: Int!, $stage: Boolean!) { runEffect(count: $count, stage: $stage) { ...Previewed week holds opens tells settles { ...Tallied } } }\n": types.RunEffectDocument,
    "\n  query ReleaseEffect { releaseEffect { ...Previewed week changedFiles staleTexts overturned { question winner } } }\n": types.ReleaseEffectDocument,
    "\n  query PublishEffect { publishEffect { ...Previewed week changedFiles staleTexts } }\n": types.PublishEffectDocument,
    "\n  query RollbackEffect($week: Int!) { rollbackEffect(toWeek: $week) { ...Previewed discards { number } retracts staleTexts } }\n": types.RollbackEffectDocument,
    "\n  fragment EntrySheet on GlossaryEntry {\n    name kind aliases living role culture faction place summary mentions doubt usable ownNote secret excluded\n    sheet { trait value by hidden passage { id sourceName } }\n  }\n": types.EntrySheetFragmentDoc,
    "\n  query ListGlossary($name: String, $kind: GlossaryKind, $sourceNames: [String!], $secrets: Boolean!) {\n    glossary(name: $name, kind: $kind, sourceNames: $sourceNames, secrets: $secrets) { ...EntrySheet }\n  }\n": types.ListGlossaryDocument,
    "\n  mutation CorrectEntry($name: String!, $changes: GlossaryChanges!) {\n    result: correctGlossaryEntry(name: $name, changes: $changes) { __typename ...EntrySheet ...Failed }\n  }\n": types.CorrectEntryDocument,
    "\n  mutation MergeEntries($name: String!, $into: String!) {\n    result: mergeGlossaryEntries(name: $name, into: $into) { __typename ...EntrySheet ...Failed }\n  }\n": types.MergeEntriesDocument,
    "\n  mutation SplitEntry($name: String!, $newName: String!, $sourceNames: [String!]!) {\n    result: splitGlossaryEntry(name: $name, newName: $newName, sourceNames: $sourceNames) {\n      __typename ...EntrySheet ...Failed\n    }\n  }\n": types.SplitEntryDocument,
    "\n  mutation ExcludeEntry($name: String!, $excluded: Boolean!) {\n    result: excludeGlossaryEntry(name: $name, excluded: $excluded) { __typename ...EntrySheet ...Failed }\n  }\n": types.ExcludeEntryDocument,
    "\n  mutation ResetEntry($name: String!) {\n    result: resetGlossaryEntry(name: $name) { __typename ... on ResetGlossaryEntrySuccess { data } ...Failed }\n  }\n": types.ResetEntryDocument,
    "\n  mutation ReadLore($afresh: Boolean!) { readLore(afresh: $afresh) { __typename ... on Job { id } ...Failed } }\n": types.ReadLoreDocument,
    "\n  query ListJobs {\n    jobs(first: 20) { nodes { id kind status createdBy createdAt progress { message } failure { code message } } }\n  }\n": types.ListJobsDocument,
    "\n  query ReadExam { installation { judgeModel } judgeExam { ...ExamResult } }\n": types.ReadExamDocument,
    "\n  mutation ExamineJudge($again: Boolean) { examineJudge(again: $again) { __typename ... on Job { id } ...Failed } }\n": types.ExamineJudgeDocument,
    "\n  mutation AcceptJudge($reason: String!) { acceptJudge(reason: $reason) { __typename ...ExamResult ...Failed } }\n": types.AcceptJudgeDocument,
    "\n  fragment ListedDoubts on World { doubts { field entity { identity label } doubt { ...HeldAgainst } } }\n": types.ListedDoubtsFragmentDoc,
    "\n  query ListDoubts {\n    liveSeason { id ...ListedDoubts heldWeek { number ...ListedDoubts } }\n    seasons(status: DRAFT, first: 50) { nodes { id theme ...ListedDoubts } }\n  }\n": types.ListDoubtsDocument,
    "\n  fragment JudgeOverruled on JudgeOverruling { text reason by at statement { kind source text } }\n": types.JudgeOverruledFragmentDoc,
    "\n  mutation OverruleJudge($id: ID!, $reason: String!) {\n    overruleJudge(findingId: $id, reason: $reason) { __typename ...JudgeOverruled ...Failed }\n  }\n": types.OverruleJudgeDocument,
    "\n  query ListJudgeOverrulings { judgeOverrulings { ...JudgeOverruled } }\n": types.ListJudgeOverrulingsDocument,
    "\n  query ListUnjudged { unjudgedHotfixes { lineKey text reason by at outcome findings { message findingId } } }\n": types.ListUnjudgedDocument,
    "\n  mutation JudgeHotfixes { judgeHotfixes { __typename ...Failed } }\n": types.JudgeHotfixesDocument,
    "\n  fragment Released on Package { name version exportProblem }\n": types.ReleasedFragmentDoc,
    "\n  query FindLine($key: ID!) { liveSeason { entity(identity: $key) { version } } }\n": types.FindLineDocument,
    "\n  mutation Hotfix($key: ID!, $version: ID!, $text: String!, $rulesAlone: String) {\n    hotfixLine(key: $key, version: $version, text: $text, rulesAlone: $rulesAlone) {\n      __typename\n      ... on Edited { unjudged package { ...Released } entity { texts { verdict { doubts { ...HeldAgainst } } } } }\n      ...Failed\n    }\n  }\n": types.HotfixDocument,
    "\n  mutation PublishEdits($basis: ID) { publishEdits(basis: $basis) { __typename ...Released ...Failed } }\n": types.PublishEditsDocument,
    "\n  mutation RollBack($week: Int!, $basis: ID) { rollBack(toWeek: $week, basis: $basis) { __typename ...Released ...Failed } }\n": types.RollBackDocument,
    "\n  query HeldWeekNumber { liveSeason { heldWeek { number } } }\n": types.HeldWeekNumberDocument,
    "\n  mutation Withdraw($version: Int!, $reason: String!, $base: String) {\n    withdrawPackage(version: $version, reason: $reason) {\n      __typename\n      ... on Package { name exportProblem urls(base: $base) }\n      ...Failed\n    }\n  }\n": types.WithdrawDocument,
    "\n  query SeasonNumbers {\n    live: seasons(status: LIVE) { nodes { id number } }\n    archived: seasons(status: ARCHIVED, first: 500) { nodes { id number } }\n  }\n": types.SeasonNumbersDocument,
    "\n  query LiveSeasonId { liveSeason { id } }\n": types.LiveSeasonIdDocument,
    "\n  mutation Pause($id: ID!, $paused: Boolean!) {\n    changeSeasonSettings(seasonId: $id, changes: { paused: $paused }) { __typename ... on Season { nextWeekAt } ...Failed }\n  }\n": types.PauseDocument,
    "\n  query LocaleCoverage($id: ID!) { season(id: $id) { ...Covered heldWeek { number ...Covered } } }\n": types.LocaleCoverageDocument,
    "\n  fragment Covered on World {\n    localeCoverage { locale listed { locale passedOnly notes } total current machine stale missing shipping coming comingCurrent }\n  }\n": types.CoveredFragmentDoc,
    "\n  mutation ListLocales($id: ID!, $locales: [ListedLocaleInput!]!) {\n    changeSeasonSettings(seasonId: $id, changes: { locales: $locales }) { __typename ...Failed }\n  }\n": types.ListLocalesDocument,
    "\n  mutation TranslateSeason($id: ID!, $locale: String) {\n    translateSeason(seasonId: $id, locale: $locale) { __typename ... on Job { id } ...Failed }\n  }\n": types.TranslateSeasonDocument,
    "\n  fragment ImportedLore on ImportedLoreFile { name outcome movedFrom problem doubt passages secretBecause secretParts leftOut { kind count example } }\n": types.ImportedLoreFragmentDoc,
    "\n  mutation UploadLore($files: [FileInput!]!, $uploadId: ID) {\n    uploadLore(files: $files, uploadId: $uploadId) { __typename ... on LoreUpload { id } ...Failed }\n  }\n": types.UploadLoreDocument,
    "\n  query PreviewLoreImport($uploadId: ID, $folders: [String!]!, $unsent: [String!]!) {\n    previewLoreImport(uploadId: $uploadId, folders: $folders, unsent: $unsent) {\n      files { ...ImportedLore } removed kept ...LoreEffects\n    }\n  }\n": types.PreviewLoreImportDocument,
    "\n  mutation ImportLore($uploadId: ID, $folders: [String!]!, $unsent: [String!]!, $previewId: ID) {\n    importLore(uploadId: $uploadId, folders: $folders, unsent: $unsent, previewId: $previewId) {\n      __typename\n      ... on LoreImport { files { ...ImportedLore } removed kept job { id } }\n      ...Failed\n    }\n  }\n": types.ImportLoreDocument,
    "\n  query LoreSourceNames($after: String) {\n    loreSources(first: 500, after: $after) { nodes { name origin } pageInfo { hasNextPage endCursor } }\n  }\n": types.LoreSourceNamesDocument,
    "\n  fragment LoreEffects on LorePreview {\n    id: previewId hiddenNames uncoveredNames namesStillTold truthsSetAside\n    madeSecret { sourceName heading because }\n    madePublic { sourceName heading because }\n    hiddenPassages { sourceName heading text }\n    uncoveredPassages { sourceName heading text }\n    uses { seasonId live identity label field text reason }\n  }\n": types.LoreEffectsFragmentDoc,
    "\n  query PreviewLoreRemoval($sourceNames: [String!]!) {\n    previewLoreRemoval(sourceNames: $sourceNames) { removed ...LoreEffects }\n  }\n": types.PreviewLoreRemovalDocument,
    "\n  query PreviewLoreSecrecy($sourceNames: [String!]!, $passageIds: [ID!]!, $secret: Boolean) {\n    previewLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret) { ...LoreEffects }\n  }\n": types.PreviewLoreSecrecyDocument,
    "\n  mutation RemoveLore($sourceNames: [String!]!, $previewId: ID) {\n    removeLore(sourceNames: $sourceNames, previewId: $previewId) {\n      __typename ... on RemoveLoreSuccess { data } ...Failed\n    }\n  }\n": types.RemoveLoreDocument,
    "\n  mutation SetLoreSecrecy($sourceNames: [String!]!, $passageIds: [ID!]!, $secret: Boolean, $previewId: ID) {\n    setLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret, previewId: $previewId) {\n      __typename\n      ... on SetLoreSecrecySuccess { data }\n      ...Failed\n    }\n  }\n": types.SetLoreSecrecyDocument,
    "\n  query SearchLore($query: String!, $sourceNames: [String!], $secrets: Boolean!, $limit: Int!, $mode: LoreSearchMode!) {\n    searchLore(query: $query, sourceNames: $sourceNames, secrets: $secrets, limit: $limit, mode: $mode) {\n      score\n      passage { id sourceName heading text secretBecause }\n    }\n  }\n": types.SearchLoreDocument,
    "\n  query ListLoreSources($name: String, $after: String, $passages: Boolean!, $secrets: Boolean) {\n    loreSources(name: $name, secrets: $secrets, first: 500, after: $after) {\n      nodes {\n        name title format language secretBecause hasSecretParts held passageCount\n        passages @include(if: $passages) { id sourceName heading text secretBecause }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.ListLoreSourcesDocument,
    "\n  mutation ReindexLore {\n    reindexLore { __typename ... on Job { id } ...Failed }\n  }\n": types.ReindexLoreDocument,
    "\n  query MappedSeasons { liveSeason { id } seasons(status: DRAFT, first: 1) { nodes { id } } }\n": types.MappedSeasonsDocument,
    "\n  query ListMaps($id: ID!) {\n    season(id: $id) {\n      locations { id name kind map { imported width height routes { kind } faults } level { gaps enemies rewards } }\n      chapters { title walk { length problem } }\n    }\n  }\n": types.ListMapsDocument,
    "\n  query ExportMaps($id: ID!, $format: MapFormat!) {\n    season(id: $id) { locations { id name map { file(format: $format) } level { file(format: $format) } } }\n    tileset { fileName image }\n  }\n": types.ExportMapsDocument,
    "\n  mutation ImportMap($location: String!, $content: String!) {\n    importMap(location: $location, content: $content) {\n      __typename ... on TeamMap { locationId locationName } ...Failed\n    }\n  }\n": types.ImportMapDocument,
    "\n  mutation RemoveMap($location: String!) {\n    removeMap(location: $location) { __typename ... on TeamMap { locationId locationName } ...Failed }\n  }\n": types.RemoveMapDocument,
    "\n  mutation ImportLevels($levels: [LevelFile!]!, $legend: String) {\n    importLevels(levels: $levels, legend: $legend) {\n      __typename ... on ExampleLevels { solid enemies rewards } ...Failed\n    }\n  }\n": types.ImportLevelsDocument,
    "\n  mutation ResetLevels { resetLevels { __typename ... on ExampleLevels { imported } ...Failed } }\n": types.ResetLevelsDocument,
    "\n  query NewestFiles {\n    bundle { name base64 }\n  }\n": types.NewestFilesDocument,
    "\n  mutation MendFolder {\n    result: mendPackagesFolder { __typename ... on PackagesFolder { problem { code message } } ...Failed }\n  }\n": types.MendFolderDocument,
    "\n  mutation ClaimFolder {\n    result: claimPackagesFolder { __typename ... on PackagesFolder { problem { code message } } ...Failed }\n  }\n": types.ClaimFolderDocument,
    "\n  query LostPackages { packagesFolder { problem { message } lostPackages { name version withdrawnAt } } }\n": types.LostPackagesDocument,
    "\n  mutation WithdrawLost($name: String!, $reason: String!, $base: String) {\n    withdrawLostPackage(name: $name, reason: $reason) {\n      __typename\n      ... on LostPackage { name urls(base: $base) }\n      ...Failed\n    }\n  }\n": types.WithdrawLostDocument,
    "\n  query ListProposals($after: String, $all: Boolean) {\n    proposals(after: $after, all: $all) {\n      nodes { id kind status createdBy decidedBy outdated overtaken notInNextWeek week { number status } diff { ...ChangeList } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n": types.ListProposalsDocument,
    "\n  mutation PassProposal($id: ID!) {\n    passProposal(id: $id) { __typename ... on Proposal { id status notInNextWeek } ...Failed }\n  }\n": types.PassProposalDocument,
    "\n  mutation SendProposal($id: ID!) { sendProposal(id: $id) { __typename ...Released ...Failed } }\n": types.SendProposalDocument,
    "\n  mutation WithdrawProposal($id: ID!) { withdrawProposal(id: $id) { __typename ... on Proposal { id status } ...Failed } }\n": types.WithdrawProposalDocument,
    "\n  query OwnPermissions { viewer { permissions } }\n": types.OwnPermissionsDocument,
    "\n  query SeasonsToProve { seasons { nodes { id status approval { id } } } }\n": types.SeasonsToProveDocument,
    "\n  query ProveQuests($id: ID!) {\n    season(id: $id) {\n      softLocks { id questKey summary shipped acceptedBy reason }\n      proofs {\n        quest { key title }\n        verdict\n        branches\n        walkthrough { text }\n        faults { kind message }\n        softLocks { exhaustive wayIn { text } faults { kind message } }\n      }\n    }\n  }\n": types.ProveQuestsDocument,
    "\n  mutation AcceptSoftLock($id: ID!, $reason: String!) {\n    acceptSoftLock(id: $id, reason: $reason) { __typename ... on SoftLock { id summary acceptedBy } ...Failed }\n  }\n": types.AcceptSoftLockDocument,
    "\n  query SeasonPddl($id: ID!) { season(id: $id) { pddl { domain problem } } }\n": types.SeasonPddlDocument,
    "\n  fragment RecordingFiles on World {\n    recordingScript(since: $since, onlyChanges: $onlyChanges, ahead: $ahead, secrets: $secrets) {\n      title lines changes withheld xlsx byCharacter: html(by: CHARACTER) byScene: html(by: SCENE)\n    }\n  }\n": types.RecordingFilesFragmentDoc,
    "\n  query ExportRecording($id: ID!, $held: Boolean!, $since: Int, $onlyChanges: Boolean, $ahead: Boolean, $secrets: Boolean) {\n    season(id: $id) { ...RecordingFiles @skip(if: $held) heldWeek @include(if: $held) { ...RecordingFiles } }\n  }\n": types.ExportRecordingDocument,
    "\n  query TensionCsv($id: ID!, $npc: String, $with: String, $faction: String, $from: Int, $to: Int) {\n    season(id: $id) { tensionReport(npc: $npc, otherNpc: $with, faction: $faction, fromWeek: $from, toWeek: $to) { csv } }\n  }\n": types.TensionCsvDocument,
    "\n  query SelectionCsv($id: ID!, $npc: String, $from: Int, $to: Int) { season(id: $id) { selectionCsv(npc: $npc, fromWeek: $from, toWeek: $to) } }\n": types.SelectionCsvDocument,
    "\n  query RefusalsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { refusalReport(fromWeek: $from, toWeek: $to) { csv } } }\n": types.RefusalsCsvDocument,
    "\n  query DiffCsv($id: ID!, $from: Int!, $to: Int!) { season(id: $id) { diffWeeks(from: $from, to: $to) { csv } } }\n": types.DiffCsvDocument,
    "\n  query WorldCsv($id: ID!, $week: Int, $of: WorldTable!) { season(id: $id) { week(number: $week) { csv(of: $of) } } }\n": types.WorldCsvDocument,
    "\n  query QuestsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { questReport(fromWeek: $from, toWeek: $to) { csv } } }\n": types.QuestsCsvDocument,
    "\n  query MeetingsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { npcReport(fromWeek: $from, toWeek: $to) { csv } } }\n": types.MeetingsCsvDocument,
    "\n  query ChoicesCsv($id: ID!, $unreached: Boolean) { season(id: $id) { choiceReport { csv(unreached: $unreached) } } }\n": types.ChoicesCsvDocument,
    "\n  query RisesCsv($id: ID!, $of: Rivals!, $from: Int, $to: Int) { season(id: $id) { riseReport(among: $of, fromWeek: $from, toWeek: $to) { csv } } }\n": types.RisesCsvDocument,
    "\n  query UnmatchedCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { unmatchedReport(fromWeek: $from, toWeek: $to) { csv } } }\n": types.UnmatchedCsvDocument,
    "\n  query ReadConversations($seasonId: ID!, $inHeldWeek: Boolean, $kind: ConversationKind) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      conversations(kind: $kind) { key kind label inPackage script }\n    }\n  }\n": types.ReadConversationsDocument,
    "\n  query ExportSeason($id: ID!, $newest: Boolean!) {\n    season(id: $id) @skip(if: $newest) { yaml status approval { decidedBy goLiveAt } }\n    seasons(first: 1) @include(if: $newest) { nodes { yaml status approval { decidedBy goLiveAt } } }\n  }\n": types.ExportSeasonDocument,
    "\n  mutation ImportSeason($content: String!, $live: Boolean) {\n    importSeason(content: $content, forLive: $live) {\n      __typename\n      ... on Edited { season { id status approval { id } pendingEdits { changes { label } } } proposal { id status notInNextWeek } }\n      ...Failed\n    }\n  }\n": types.ImportSeasonDocument,
    "\n  mutation ImportCast($file: FileInput!, $brief: String, $profile: String, $seed: Int) {\n    importCast(file: $file, briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }\n  }\n": types.ImportCastDocument,
    "\n  mutation OutlineSeason($brief: String!, $profile: String, $seed: Int) {\n    outlineSeason(briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }\n  }\n": types.OutlineSeasonDocument,
    "query PlannedOutline($id: ID!) { job(id: $id) { outline } }": types.PlannedOutlineDocument,
    "\n  query ReadSeason($seasonId: ID!, $inHeldWeek: Boolean, $choose: [String!]) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      outline { question }\n      reading(choose: $choose) {\n        number\n        settled { question winner { code text } }\n        chapters { number title summary }\n        beats { id kind text effects { type summary } }\n        quests { key title journal giver { name } lines { trigger text } }\n        asked { question options { id code text } }\n      }\n    }\n  }\n": types.ReadSeasonDocument,
    "\n  mutation GenerateSeason($brief: String!, $profile: String, $seed: Int) {\n    generateSeason(briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }\n  }\n": types.GenerateSeasonDocument,
    "\n  mutation Reject($id: ID!, $notes: String) {\n    reject(approvalId: $id, notes: $notes) { __typename ... on Approval { id season { id theme } } ...Failed }\n  }\n": types.RejectDocument,
    "\n  mutation StageDraft($id: ID!) { stageDraft(approvalId: $id) { __typename ... on Approval { id revision } ...Failed } }\n": types.StageDraftDocument,
    "\n  mutation Revise($id: ID!, $notes: String!, $items: [ID!]) {\n    requestRevision(approvalId: $id, notes: $notes, items: $items) { __typename ... on Job { id } ...Failed }\n  }\n": types.ReviseDocument,
    "\n  mutation Complete($id: ID!) {\n    completeDraft(approvalId: $id) { __typename ... on Job { id } ...Failed }\n  }\n": types.CompleteDocument,
    "\n  query ListSeasons { seasons { nodes { id number status theme model currentWeek approval { id revision status goLiveAt } } } }\n": types.ListSeasonsDocument,
    "\n  query StaleTexts($seasonId: ID!, $inHeldWeek: Boolean) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      staleTexts { field text reasons { message } entity { type: __typename identity label ... on Line { speaker { name } } } }\n    }\n  }\n": types.StaleTextsDocument,
    "\n  mutation ConfirmStaleText($seasonId: ID!, $madeFor: EditState, $texts: [StaleTextInput!]) {\n    confirmStaleText(seasonId: $seasonId, madeFor: $madeFor, texts: $texts) {\n      __typename\n      ... on Edited { season { approval { id } } proposal { id status } }\n      ...Failed\n    }\n  }\n": types.ConfirmStaleTextDocument,
    "\n  mutation RewriteStaleText($id: ID!, $items: [ID!]) {\n    rewriteStaleText(approvalId: $id, items: $items) { __typename ... on Job { id } ...Failed }\n  }\n": types.RewriteStaleTextDocument,
    "\n  query ExportStrings($id: ID!, $locale: String!, $status: [TranslationStatus!], $csv: Boolean!, $xliff: Boolean!, $po: Boolean!, $secrets: Boolean) {\n    season(id: $id) { ...Strings heldWeek { ...Strings } }\n  }\n": types.ExportStringsDocument,
    "\n  fragment Strings on World { strings(locale: $locale, status: $status, secrets: $secrets) { withheld csv @include(if: $csv) xliff @include(if: $xliff) po @include(if: $po) } }\n": types.StringsFragmentDoc,
    "\n  mutation ImportStrings($id: ID!, $locale: String!, $file: FileInput!) {\n    importTranslations(seasonId: $id, locale: $locale, file: $file) {\n      __typename\n      ... on TranslationImport { locale imported blank problems { row code message } }\n      ...Failed\n    }\n  }\n": types.ImportStringsDocument,
    "\n  mutation CreateToken($name: String!, $role: Role!) {\n    createToken(name: $name, role: $role) {\n      __typename\n      ... on IssuedToken { secret token { id name role } }\n      ...Failed\n    }\n  }\n": types.CreateTokenDocument,
    "\n  query ListTokens($after: String) {\n    tokens(after: $after) { nodes { id name role createdAt expiresAt revokedAt } pageInfo { hasNextPage endCursor } }\n  }\n": types.ListTokensDocument,
    "\n  mutation RevokeToken($id: ID!) {\n    revokeToken(id: $id) { __typename ... on Token { id name revokedAt } ...Failed }\n  }\n": types.RevokeTokenDocument,
    "\n  mutation CreateSignInCode($name: String!, $role: Role!) {\n    createSignInCode(name: $name, role: $role) { __typename ... on SignInCode { code } ...Failed }\n  }\n": types.CreateSignInCodeDocument,
    "query ListLinks { signInLinks { id name role createdBy expiresAt } }": types.ListLinksDocument,
    "\n  mutation WithdrawLink($id: ID!) {\n    withdrawSignInLink(id: $id) { __typename ... on SignInLink { id name } ...Failed }\n  }\n": types.WithdrawLinkDocument,
    "\n  mutation RunWeeks($count: Int!, $basis: ID) {\n    runWeek(count: $count, basis: $basis) { __typename ... on Job { id } ...Failed }\n  }\n": types.RunWeeksDocument,
    "\n  query DescribeWeek($seasonId: ID!, $number: Int!, $told: Boolean!) {\n    season(id: $seasonId) {\n      week(number: $number) {\n        number\n        status\n        failedJudge\n        doubts { field }\n        packages { name version exportProblem }\n        story @include(if: $told) { transitionNarrative }\n        selections(chosen: true) @include(if: $told) { npc { name goal } }\n        mutations(status: REFUSED) { nodes { id } }\n      }\n    }\n  }\n": types.DescribeWeekDocument,
    "\n  mutation StageWeek($basis: ID) { stageWeek(basis: $basis) { __typename ... on Job { id } ...Failed } }\n": types.StageWeekDocument,
    "\n  mutation ReleaseWeek($basis: ID) { releaseWeek(basis: $basis) { __typename ... on Week { number rebuild { id } packages { ...Released } } ...Failed } }\n": types.ReleaseWeekDocument,
    "\n  mutation DiscardWeek { discardWeek { __typename ... on Week { number } ...Failed } }\n": types.DiscardWeekDocument,
    "\n  mutation RefreshWeek { refreshWeek { __typename ... on Job { id } ...Failed } }\n": types.RefreshWeekDocument,
    "\n  mutation PreviewWeeks($count: Int!, $players: Int!, $crowd: Int!, $season: ID) {\n    previewWeeks(weeks: $count, players: $players, crowd: $crowd, seasonId: $season) { __typename ... on Job { id } ...Failed }\n  }\n": types.PreviewWeeksDocument,
    "\n  query ReadPreview($id: ID!) {\n    job(id: $id) {\n      preview {\n        weeks {\n          week npcRate subplotRate lineRate refused tension { tension feuds } changed { name goal }\n          beats decisions { question options { text players won } }\n        }\n        longestWaits { name weeks }\n        newLines linesWithOldSentence refusedRepeats\n      }\n    }\n  }\n": types.ReadPreviewDocument,
    "fragment Failed on Failure { code message remedy { action subjectId } }": types.FailedFragmentDoc,
    "\n  fragment ExamResult on JudgeExam {\n    model promptVersion passed caught badLines falseRefusals goodLines acceptedBy acceptedBecause\n  }\n": types.ExamResultFragmentDoc,
    "\n  fragment HeldAgainst on JudgeFinding { id text mayOverrule statement { kind source text } }\n": types.HeldAgainstFragmentDoc,
    "\n  query JobUsage($id: ID!) {\n    job(id: $id) {\n      modelUsage {\n        total { calls unusableCalls reusedCalls inputTokens cachedTokens outputTokens cost }\n        passes { pass usage { calls unusableCalls reusedCalls inputTokens cachedTokens outputTokens cost } }\n      }\n    }\n  }\n": types.JobUsageDocument,
    "\n  query OutlineToPlay($id: ID!) {\n    season(id: $id) {\n      chapters { opensInWeek decision { winnerId settlesInWeek options { id text dependsOn { id } } } }\n    }\n  }\n": types.OutlineToPlayDocument,
    "\n  query WeekToPlaytest($seasonId: ID!, $week: Int, $winners: [ID!]!, $held: [String!]) {\n    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) { files { name sha256 base64(unless: $held) } }\n  }\n": types.WeekToPlaytestDocument,
    "\n  subscription FollowJob($id: ID!) {\n    jobProgress(id: $id) { status progress { message done total } result failure { ...Failed } }\n  }\n": types.FollowJobDocument,
    "\n  mutation CancelJob($id: ID!) {\n    cancelJob(id: $id) { __typename ... on Job { id status } ...Failed }\n  }\n": types.CancelJobDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Obstacles {\n    seasons(status: DRAFT, first: 500) { nodes { theme approval { goLiveAt obstacle { ...Failed } } } }\n  }\n"): typeof import('./graphql.ts').ObstaclesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query FolderDifferences { packagesFolder { differences { kind name message } } }"): typeof import('./graphql.ts').FolderDifferencesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Approve($id: ID!, $notes: String, $at: DateTime, $basis: ID) {\n    approve(approvalId: $id, notes: $notes, goLiveAt: $at, basis: $basis) {\n      __typename\n      ... on Approval { id revision goLiveAt season { id number week { packages { name version exportProblem } } } }\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').ApproveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ApprovalEffect($id: ID!) {\n    approvalEffect(approvalId: $id) {\n      basis seasonNumber\n      obstacle { ...Failed }\n      carriedOver { changes { type label kind fields { field before after } } }\n      renames { from to }\n      archives { number }\n      discards { number }\n      unsent { kind createdBy status diff { changes { label fields { field } } } }\n      passed { kind createdBy status diff { changes { label fields { field } } } }\n      settings { name value }\n      openComments { text createdBy entity { label } }\n      scheduled { id decidedBy goLiveAt season { theme } }\n    }\n  }\n"): typeof import('./graphql.ts').ApprovalEffectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelApproval($id: ID!, $reason: String) {\n    cancelApproval(approvalId: $id, reason: $reason) { __typename ... on Approval { id revision status } ...Failed }\n  }\n"): typeof import('./graphql.ts').CancelApprovalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment CanonChanged on CanonChange {\n    added { key secret }\n    unchanged\n    contradictedLines { key text week current violations { code truth { key } } }\n  }\n"): typeof import('./graphql.ts').CanonChangedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportCanon($content: String!) {\n    importCanon(content: $content) { __typename ...CanonChanged ...Failed }\n  }\n"): typeof import('./graphql.ts').ImportCanonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SupersedeTruth($key: String!, $content: String!, $reason: String!) {\n    supersedeTruth(key: $key, content: $content, reason: $reason) {\n      __typename\n      ...CanonChanged\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').SupersedeTruthDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListTruths($after: String) {\n    truths(after: $after) { nodes { key statement forbids secret terms revealedInWeek } pageInfo { hasNextPage endCursor } }\n  }\n"): typeof import('./graphql.ts').ListTruthsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query CheckText($text: String!, $speaker: String, $season: ID, $shown: Boolean!) {\n    checkText(text: $text, speaker: $speaker, seasonId: $season) {\n      passed\n      canonVersion\n      judge\n      exam { ...ExamResult }\n      violations { code message findingId truth { key } span { start end text } statement { kind source text ref } }\n      doubts { ...HeldAgainst }\n      shown @include(if: $shown) { kind source text }\n    }\n  }\n"): typeof import('./graphql.ts').CheckTextDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Tallied on Tally {\n    decisionId question settled settlesInWeek leaderId\n    options { optionId text players }\n    overruling { createdBy reason }\n  }\n"): typeof import('./graphql.ts').TalliedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListDecisions { tallies { ...Tallied } }\n"): typeof import('./graphql.ts').ListDecisionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OverruleDecision($optionId: ID!, $reason: String!) {\n    overruleDecision(optionId: $optionId, reason: $reason) { __typename ...Tallied ...Failed }\n  }\n"): typeof import('./graphql.ts').OverruleDecisionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation WithdrawOverruling($decisionId: ID!) {\n    withdrawOverruling(decisionId: $decisionId) { __typename ...Tallied ...Failed }\n  }\n"): typeof import('./graphql.ts').WithdrawOverrulingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DemoState { liveSeason { story { week } } approvals { nodes { id status } } }\n"): typeof import('./graphql.ts').DemoStateDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DescribeDraft($id: ID!) {\n    approval(id: $id) {\n      id revision answers accepted gaps { message } secretLoreUses { label field reason } hiddenJobs { name cover job { value } }\n      staleTexts { field } doubts { field }\n      season { id theme model seed cancelledApprovals { approvedBy goLiveAt cause approval { revision } } }\n      npcs { id } vassals { id } chapters { id } locations { id } quests { key } lines { key }\n    }\n  }\n"): typeof import('./graphql.ts').DescribeDraftDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query WaitingDrafts {\n    seasons(status: DRAFT, first: 500) { nodes { approval { id status decidedBy goLiveAt season { id theme } } } }\n  }\n"): typeof import('./graphql.ts').WaitingDraftsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query NamedSeasons { seasons(first: 500) { nodes { id status approval { id } } } }\n"): typeof import('./graphql.ts').NamedSeasonsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ChangeList on Diff { changes { label kind fields { field before after } } }\n"): typeof import('./graphql.ts').ChangeListFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Previewed on ReleasePreview {\n    basis diff { ...ChangeList } passed { id createdBy } leftOut { id createdBy }\n    overtaken { proposal { id } reason }\n  }\n"): typeof import('./graphql.ts').PreviewedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RunEffect($count: Int!, $stage: Boolean!) { runEffect(count: $count, stage: $stage) { ...Previewed week holds opens tells settles { ...Tallied } } }\n"): typeof import('./graphql.ts').RunEffectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ReleaseEffect { releaseEffect { ...Previewed week changedFiles staleTexts overturned { question winner } } }\n"): typeof import('./graphql.ts').ReleaseEffectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PublishEffect { publishEffect { ...Previewed week changedFiles staleTexts } }\n"): typeof import('./graphql.ts').PublishEffectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RollbackEffect($week: Int!) { rollbackEffect(toWeek: $week) { ...Previewed discards { number } retracts staleTexts } }\n"): typeof import('./graphql.ts').RollbackEffectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment EntrySheet on GlossaryEntry {\n    name kind aliases living role culture faction place summary mentions doubt usable ownNote secret excluded\n    sheet { trait value by hidden passage { id sourceName } }\n  }\n"): typeof import('./graphql.ts').EntrySheetFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListGlossary($name: String, $kind: GlossaryKind, $sourceNames: [String!], $secrets: Boolean!) {\n    glossary(name: $name, kind: $kind, sourceNames: $sourceNames, secrets: $secrets) { ...EntrySheet }\n  }\n"): typeof import('./graphql.ts').ListGlossaryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CorrectEntry($name: String!, $changes: GlossaryChanges!) {\n    result: correctGlossaryEntry(name: $name, changes: $changes) { __typename ...EntrySheet ...Failed }\n  }\n"): typeof import('./graphql.ts').CorrectEntryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MergeEntries($name: String!, $into: String!) {\n    result: mergeGlossaryEntries(name: $name, into: $into) { __typename ...EntrySheet ...Failed }\n  }\n"): typeof import('./graphql.ts').MergeEntriesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SplitEntry($name: String!, $newName: String!, $sourceNames: [String!]!) {\n    result: splitGlossaryEntry(name: $name, newName: $newName, sourceNames: $sourceNames) {\n      __typename ...EntrySheet ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').SplitEntryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ExcludeEntry($name: String!, $excluded: Boolean!) {\n    result: excludeGlossaryEntry(name: $name, excluded: $excluded) { __typename ...EntrySheet ...Failed }\n  }\n"): typeof import('./graphql.ts').ExcludeEntryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ResetEntry($name: String!) {\n    result: resetGlossaryEntry(name: $name) { __typename ... on ResetGlossaryEntrySuccess { data } ...Failed }\n  }\n"): typeof import('./graphql.ts').ResetEntryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReadLore($afresh: Boolean!) { readLore(afresh: $afresh) { __typename ... on Job { id } ...Failed } }\n"): typeof import('./graphql.ts').ReadLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListJobs {\n    jobs(first: 20) { nodes { id kind status createdBy createdAt progress { message } failure { code message } } }\n  }\n"): typeof import('./graphql.ts').ListJobsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ReadExam { installation { judgeModel } judgeExam { ...ExamResult } }\n"): typeof import('./graphql.ts').ReadExamDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ExamineJudge($again: Boolean) { examineJudge(again: $again) { __typename ... on Job { id } ...Failed } }\n"): typeof import('./graphql.ts').ExamineJudgeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AcceptJudge($reason: String!) { acceptJudge(reason: $reason) { __typename ...ExamResult ...Failed } }\n"): typeof import('./graphql.ts').AcceptJudgeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ListedDoubts on World { doubts { field entity { identity label } doubt { ...HeldAgainst } } }\n"): typeof import('./graphql.ts').ListedDoubtsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListDoubts {\n    liveSeason { id ...ListedDoubts heldWeek { number ...ListedDoubts } }\n    seasons(status: DRAFT, first: 50) { nodes { id theme ...ListedDoubts } }\n  }\n"): typeof import('./graphql.ts').ListDoubtsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment JudgeOverruled on JudgeOverruling { text reason by at statement { kind source text } }\n"): typeof import('./graphql.ts').JudgeOverruledFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OverruleJudge($id: ID!, $reason: String!) {\n    overruleJudge(findingId: $id, reason: $reason) { __typename ...JudgeOverruled ...Failed }\n  }\n"): typeof import('./graphql.ts').OverruleJudgeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListJudgeOverrulings { judgeOverrulings { ...JudgeOverruled } }\n"): typeof import('./graphql.ts').ListJudgeOverrulingsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListUnjudged { unjudgedHotfixes { lineKey text reason by at outcome findings { message findingId } } }\n"): typeof import('./graphql.ts').ListUnjudgedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation JudgeHotfixes { judgeHotfixes { __typename ...Failed } }\n"): typeof import('./graphql.ts').JudgeHotfixesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Released on Package { name version exportProblem }\n"): typeof import('./graphql.ts').ReleasedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query FindLine($key: ID!) { liveSeason { entity(identity: $key) { version } } }\n"): typeof import('./graphql.ts').FindLineDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Hotfix($key: ID!, $version: ID!, $text: String!, $rulesAlone: String) {\n    hotfixLine(key: $key, version: $version, text: $text, rulesAlone: $rulesAlone) {\n      __typename\n      ... on Edited { unjudged package { ...Released } entity { texts { verdict { doubts { ...HeldAgainst } } } } }\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').HotfixDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PublishEdits($basis: ID) { publishEdits(basis: $basis) { __typename ...Released ...Failed } }\n"): typeof import('./graphql.ts').PublishEditsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RollBack($week: Int!, $basis: ID) { rollBack(toWeek: $week, basis: $basis) { __typename ...Released ...Failed } }\n"): typeof import('./graphql.ts').RollBackDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query HeldWeekNumber { liveSeason { heldWeek { number } } }\n"): typeof import('./graphql.ts').HeldWeekNumberDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Withdraw($version: Int!, $reason: String!, $base: String) {\n    withdrawPackage(version: $version, reason: $reason) {\n      __typename\n      ... on Package { name exportProblem urls(base: $base) }\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').WithdrawDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SeasonNumbers {\n    live: seasons(status: LIVE) { nodes { id number } }\n    archived: seasons(status: ARCHIVED, first: 500) { nodes { id number } }\n  }\n"): typeof import('./graphql.ts').SeasonNumbersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query LiveSeasonId { liveSeason { id } }\n"): typeof import('./graphql.ts').LiveSeasonIdDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Pause($id: ID!, $paused: Boolean!) {\n    changeSeasonSettings(seasonId: $id, changes: { paused: $paused }) { __typename ... on Season { nextWeekAt } ...Failed }\n  }\n"): typeof import('./graphql.ts').PauseDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query LocaleCoverage($id: ID!) { season(id: $id) { ...Covered heldWeek { number ...Covered } } }\n"): typeof import('./graphql.ts').LocaleCoverageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Covered on World {\n    localeCoverage { locale listed { locale passedOnly notes } total current machine stale missing shipping coming comingCurrent }\n  }\n"): typeof import('./graphql.ts').CoveredFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ListLocales($id: ID!, $locales: [ListedLocaleInput!]!) {\n    changeSeasonSettings(seasonId: $id, changes: { locales: $locales }) { __typename ...Failed }\n  }\n"): typeof import('./graphql.ts').ListLocalesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation TranslateSeason($id: ID!, $locale: String) {\n    translateSeason(seasonId: $id, locale: $locale) { __typename ... on Job { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').TranslateSeasonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ImportedLore on ImportedLoreFile { name outcome movedFrom problem doubt passages secretBecause secretParts leftOut { kind count example } }\n"): typeof import('./graphql.ts').ImportedLoreFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UploadLore($files: [FileInput!]!, $uploadId: ID) {\n    uploadLore(files: $files, uploadId: $uploadId) { __typename ... on LoreUpload { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').UploadLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PreviewLoreImport($uploadId: ID, $folders: [String!]!, $unsent: [String!]!) {\n    previewLoreImport(uploadId: $uploadId, folders: $folders, unsent: $unsent) {\n      files { ...ImportedLore } removed kept ...LoreEffects\n    }\n  }\n"): typeof import('./graphql.ts').PreviewLoreImportDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportLore($uploadId: ID, $folders: [String!]!, $unsent: [String!]!, $previewId: ID) {\n    importLore(uploadId: $uploadId, folders: $folders, unsent: $unsent, previewId: $previewId) {\n      __typename\n      ... on LoreImport { files { ...ImportedLore } removed kept job { id } }\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').ImportLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query LoreSourceNames($after: String) {\n    loreSources(first: 500, after: $after) { nodes { name origin } pageInfo { hasNextPage endCursor } }\n  }\n"): typeof import('./graphql.ts').LoreSourceNamesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LoreEffects on LorePreview {\n    id: previewId hiddenNames uncoveredNames namesStillTold truthsSetAside\n    madeSecret { sourceName heading because }\n    madePublic { sourceName heading because }\n    hiddenPassages { sourceName heading text }\n    uncoveredPassages { sourceName heading text }\n    uses { seasonId live identity label field text reason }\n  }\n"): typeof import('./graphql.ts').LoreEffectsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PreviewLoreRemoval($sourceNames: [String!]!) {\n    previewLoreRemoval(sourceNames: $sourceNames) { removed ...LoreEffects }\n  }\n"): typeof import('./graphql.ts').PreviewLoreRemovalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PreviewLoreSecrecy($sourceNames: [String!]!, $passageIds: [ID!]!, $secret: Boolean) {\n    previewLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret) { ...LoreEffects }\n  }\n"): typeof import('./graphql.ts').PreviewLoreSecrecyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RemoveLore($sourceNames: [String!]!, $previewId: ID) {\n    removeLore(sourceNames: $sourceNames, previewId: $previewId) {\n      __typename ... on RemoveLoreSuccess { data } ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').RemoveLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SetLoreSecrecy($sourceNames: [String!]!, $passageIds: [ID!]!, $secret: Boolean, $previewId: ID) {\n    setLoreSecrecy(sourceNames: $sourceNames, passageIds: $passageIds, secret: $secret, previewId: $previewId) {\n      __typename\n      ... on SetLoreSecrecySuccess { data }\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').SetLoreSecrecyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SearchLore($query: String!, $sourceNames: [String!], $secrets: Boolean!, $limit: Int!, $mode: LoreSearchMode!) {\n    searchLore(query: $query, sourceNames: $sourceNames, secrets: $secrets, limit: $limit, mode: $mode) {\n      score\n      passage { id sourceName heading text secretBecause }\n    }\n  }\n"): typeof import('./graphql.ts').SearchLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListLoreSources($name: String, $after: String, $passages: Boolean!, $secrets: Boolean) {\n    loreSources(name: $name, secrets: $secrets, first: 500, after: $after) {\n      nodes {\n        name title format language secretBecause hasSecretParts held passageCount\n        passages @include(if: $passages) { id sourceName heading text secretBecause }\n      }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql.ts').ListLoreSourcesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReindexLore {\n    reindexLore { __typename ... on Job { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').ReindexLoreDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MappedSeasons { liveSeason { id } seasons(status: DRAFT, first: 1) { nodes { id } } }\n"): typeof import('./graphql.ts').MappedSeasonsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListMaps($id: ID!) {\n    season(id: $id) {\n      locations { id name kind map { imported width height routes { kind } faults } level { gaps enemies rewards } }\n      chapters { title walk { length problem } }\n    }\n  }\n"): typeof import('./graphql.ts').ListMapsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ExportMaps($id: ID!, $format: MapFormat!) {\n    season(id: $id) { locations { id name map { file(format: $format) } level { file(format: $format) } } }\n    tileset { fileName image }\n  }\n"): typeof import('./graphql.ts').ExportMapsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportMap($location: String!, $content: String!) {\n    importMap(location: $location, content: $content) {\n      __typename ... on TeamMap { locationId locationName } ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').ImportMapDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RemoveMap($location: String!) {\n    removeMap(location: $location) { __typename ... on TeamMap { locationId locationName } ...Failed }\n  }\n"): typeof import('./graphql.ts').RemoveMapDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportLevels($levels: [LevelFile!]!, $legend: String) {\n    importLevels(levels: $levels, legend: $legend) {\n      __typename ... on ExampleLevels { solid enemies rewards } ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').ImportLevelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ResetLevels { resetLevels { __typename ... on ExampleLevels { imported } ...Failed } }\n"): typeof import('./graphql.ts').ResetLevelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query NewestFiles {\n    bundle { name base64 }\n  }\n"): typeof import('./graphql.ts').NewestFilesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MendFolder {\n    result: mendPackagesFolder { __typename ... on PackagesFolder { problem { code message } } ...Failed }\n  }\n"): typeof import('./graphql.ts').MendFolderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ClaimFolder {\n    result: claimPackagesFolder { __typename ... on PackagesFolder { problem { code message } } ...Failed }\n  }\n"): typeof import('./graphql.ts').ClaimFolderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query LostPackages { packagesFolder { problem { message } lostPackages { name version withdrawnAt } } }\n"): typeof import('./graphql.ts').LostPackagesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation WithdrawLost($name: String!, $reason: String!, $base: String) {\n    withdrawLostPackage(name: $name, reason: $reason) {\n      __typename\n      ... on LostPackage { name urls(base: $base) }\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').WithdrawLostDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListProposals($after: String, $all: Boolean) {\n    proposals(after: $after, all: $all) {\n      nodes { id kind status createdBy decidedBy outdated overtaken notInNextWeek week { number status } diff { ...ChangeList } }\n      pageInfo { hasNextPage endCursor }\n    }\n  }\n"): typeof import('./graphql.ts').ListProposalsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PassProposal($id: ID!) {\n    passProposal(id: $id) { __typename ... on Proposal { id status notInNextWeek } ...Failed }\n  }\n"): typeof import('./graphql.ts').PassProposalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SendProposal($id: ID!) { sendProposal(id: $id) { __typename ...Released ...Failed } }\n"): typeof import('./graphql.ts').SendProposalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation WithdrawProposal($id: ID!) { withdrawProposal(id: $id) { __typename ... on Proposal { id status } ...Failed } }\n"): typeof import('./graphql.ts').WithdrawProposalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OwnPermissions { viewer { permissions } }\n"): typeof import('./graphql.ts').OwnPermissionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SeasonsToProve { seasons { nodes { id status approval { id } } } }\n"): typeof import('./graphql.ts').SeasonsToProveDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ProveQuests($id: ID!) {\n    season(id: $id) {\n      softLocks { id questKey summary shipped acceptedBy reason }\n      proofs {\n        quest { key title }\n        verdict\n        branches\n        walkthrough { text }\n        faults { kind message }\n        softLocks { exhaustive wayIn { text } faults { kind message } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ProveQuestsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AcceptSoftLock($id: ID!, $reason: String!) {\n    acceptSoftLock(id: $id, reason: $reason) { __typename ... on SoftLock { id summary acceptedBy } ...Failed }\n  }\n"): typeof import('./graphql.ts').AcceptSoftLockDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SeasonPddl($id: ID!) { season(id: $id) { pddl { domain problem } } }\n"): typeof import('./graphql.ts').SeasonPddlDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RecordingFiles on World {\n    recordingScript(since: $since, onlyChanges: $onlyChanges, ahead: $ahead, secrets: $secrets) {\n      title lines changes withheld xlsx byCharacter: html(by: CHARACTER) byScene: html(by: SCENE)\n    }\n  }\n"): typeof import('./graphql.ts').RecordingFilesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ExportRecording($id: ID!, $held: Boolean!, $since: Int, $onlyChanges: Boolean, $ahead: Boolean, $secrets: Boolean) {\n    season(id: $id) { ...RecordingFiles @skip(if: $held) heldWeek @include(if: $held) { ...RecordingFiles } }\n  }\n"): typeof import('./graphql.ts').ExportRecordingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TensionCsv($id: ID!, $npc: String, $with: String, $faction: String, $from: Int, $to: Int) {\n    season(id: $id) { tensionReport(npc: $npc, otherNpc: $with, faction: $faction, fromWeek: $from, toWeek: $to) { csv } }\n  }\n"): typeof import('./graphql.ts').TensionCsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SelectionCsv($id: ID!, $npc: String, $from: Int, $to: Int) { season(id: $id) { selectionCsv(npc: $npc, fromWeek: $from, toWeek: $to) } }\n"): typeof import('./graphql.ts').SelectionCsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RefusalsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { refusalReport(fromWeek: $from, toWeek: $to) { csv } } }\n"): typeof import('./graphql.ts').RefusalsCsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DiffCsv($id: ID!, $from: Int!, $to: Int!) { season(id: $id) { diffWeeks(from: $from, to: $to) { csv } } }\n"): typeof import('./graphql.ts').DiffCsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query WorldCsv($id: ID!, $week: Int, $of: WorldTable!) { season(id: $id) { week(number: $week) { csv(of: $of) } } }\n"): typeof import('./graphql.ts').WorldCsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query QuestsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { questReport(fromWeek: $from, toWeek: $to) { csv } } }\n"): typeof import('./graphql.ts').QuestsCsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MeetingsCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { npcReport(fromWeek: $from, toWeek: $to) { csv } } }\n"): typeof import('./graphql.ts').MeetingsCsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ChoicesCsv($id: ID!, $unreached: Boolean) { season(id: $id) { choiceReport { csv(unreached: $unreached) } } }\n"): typeof import('./graphql.ts').ChoicesCsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RisesCsv($id: ID!, $of: Rivals!, $from: Int, $to: Int) { season(id: $id) { riseReport(among: $of, fromWeek: $from, toWeek: $to) { csv } } }\n"): typeof import('./graphql.ts').RisesCsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query UnmatchedCsv($id: ID!, $from: Int, $to: Int) { season(id: $id) { unmatchedReport(fromWeek: $from, toWeek: $to) { csv } } }\n"): typeof import('./graphql.ts').UnmatchedCsvDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ReadConversations($seasonId: ID!, $inHeldWeek: Boolean, $kind: ConversationKind) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      conversations(kind: $kind) { key kind label inPackage script }\n    }\n  }\n"): typeof import('./graphql.ts').ReadConversationsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ExportSeason($id: ID!, $newest: Boolean!) {\n    season(id: $id) @skip(if: $newest) { yaml status approval { decidedBy goLiveAt } }\n    seasons(first: 1) @include(if: $newest) { nodes { yaml status approval { decidedBy goLiveAt } } }\n  }\n"): typeof import('./graphql.ts').ExportSeasonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportSeason($content: String!, $live: Boolean) {\n    importSeason(content: $content, forLive: $live) {\n      __typename\n      ... on Edited { season { id status approval { id } pendingEdits { changes { label } } } proposal { id status notInNextWeek } }\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').ImportSeasonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportCast($file: FileInput!, $brief: String, $profile: String, $seed: Int) {\n    importCast(file: $file, briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').ImportCastDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation OutlineSeason($brief: String!, $profile: String, $seed: Int) {\n    outlineSeason(briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').OutlineSeasonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query PlannedOutline($id: ID!) { job(id: $id) { outline } }"): typeof import('./graphql.ts').PlannedOutlineDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ReadSeason($seasonId: ID!, $inHeldWeek: Boolean, $choose: [String!]) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      outline { question }\n      reading(choose: $choose) {\n        number\n        settled { question winner { code text } }\n        chapters { number title summary }\n        beats { id kind text effects { type summary } }\n        quests { key title journal giver { name } lines { trigger text } }\n        asked { question options { id code text } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ReadSeasonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation GenerateSeason($brief: String!, $profile: String, $seed: Int) {\n    generateSeason(briefFile: $brief, profileFile: $profile, seed: $seed) { __typename ... on Job { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').GenerateSeasonDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Reject($id: ID!, $notes: String) {\n    reject(approvalId: $id, notes: $notes) { __typename ... on Approval { id season { id theme } } ...Failed }\n  }\n"): typeof import('./graphql.ts').RejectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StageDraft($id: ID!) { stageDraft(approvalId: $id) { __typename ... on Approval { id revision } ...Failed } }\n"): typeof import('./graphql.ts').StageDraftDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Revise($id: ID!, $notes: String!, $items: [ID!]) {\n    requestRevision(approvalId: $id, notes: $notes, items: $items) { __typename ... on Job { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').ReviseDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Complete($id: ID!) {\n    completeDraft(approvalId: $id) { __typename ... on Job { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').CompleteDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListSeasons { seasons { nodes { id number status theme model currentWeek approval { id revision status goLiveAt } } } }\n"): typeof import('./graphql.ts').ListSeasonsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query StaleTexts($seasonId: ID!, $inHeldWeek: Boolean) {\n    world(seasonId: $seasonId, inHeldWeek: $inHeldWeek) {\n      staleTexts { field text reasons { message } entity { type: __typename identity label ... on Line { speaker { name } } } }\n    }\n  }\n"): typeof import('./graphql.ts').StaleTextsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConfirmStaleText($seasonId: ID!, $madeFor: EditState, $texts: [StaleTextInput!]) {\n    confirmStaleText(seasonId: $seasonId, madeFor: $madeFor, texts: $texts) {\n      __typename\n      ... on Edited { season { approval { id } } proposal { id status } }\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').ConfirmStaleTextDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RewriteStaleText($id: ID!, $items: [ID!]) {\n    rewriteStaleText(approvalId: $id, items: $items) { __typename ... on Job { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').RewriteStaleTextDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ExportStrings($id: ID!, $locale: String!, $status: [TranslationStatus!], $csv: Boolean!, $xliff: Boolean!, $po: Boolean!, $secrets: Boolean) {\n    season(id: $id) { ...Strings heldWeek { ...Strings } }\n  }\n"): typeof import('./graphql.ts').ExportStringsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Strings on World { strings(locale: $locale, status: $status, secrets: $secrets) { withheld csv @include(if: $csv) xliff @include(if: $xliff) po @include(if: $po) } }\n"): typeof import('./graphql.ts').StringsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportStrings($id: ID!, $locale: String!, $file: FileInput!) {\n    importTranslations(seasonId: $id, locale: $locale, file: $file) {\n      __typename\n      ... on TranslationImport { locale imported blank problems { row code message } }\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').ImportStringsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateToken($name: String!, $role: Role!) {\n    createToken(name: $name, role: $role) {\n      __typename\n      ... on IssuedToken { secret token { id name role } }\n      ...Failed\n    }\n  }\n"): typeof import('./graphql.ts').CreateTokenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ListTokens($after: String) {\n    tokens(after: $after) { nodes { id name role createdAt expiresAt revokedAt } pageInfo { hasNextPage endCursor } }\n  }\n"): typeof import('./graphql.ts').ListTokensDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RevokeToken($id: ID!) {\n    revokeToken(id: $id) { __typename ... on Token { id name revokedAt } ...Failed }\n  }\n"): typeof import('./graphql.ts').RevokeTokenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateSignInCode($name: String!, $role: Role!) {\n    createSignInCode(name: $name, role: $role) { __typename ... on SignInCode { code } ...Failed }\n  }\n"): typeof import('./graphql.ts').CreateSignInCodeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query ListLinks { signInLinks { id name role createdBy expiresAt } }"): typeof import('./graphql.ts').ListLinksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation WithdrawLink($id: ID!) {\n    withdrawSignInLink(id: $id) { __typename ... on SignInLink { id name } ...Failed }\n  }\n"): typeof import('./graphql.ts').WithdrawLinkDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RunWeeks($count: Int!, $basis: ID) {\n    runWeek(count: $count, basis: $basis) { __typename ... on Job { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').RunWeeksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DescribeWeek($seasonId: ID!, $number: Int!, $told: Boolean!) {\n    season(id: $seasonId) {\n      week(number: $number) {\n        number\n        status\n        failedJudge\n        doubts { field }\n        packages { name version exportProblem }\n        story @include(if: $told) { transitionNarrative }\n        selections(chosen: true) @include(if: $told) { npc { name goal } }\n        mutations(status: REFUSED) { nodes { id } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').DescribeWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StageWeek($basis: ID) { stageWeek(basis: $basis) { __typename ... on Job { id } ...Failed } }\n"): typeof import('./graphql.ts').StageWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReleaseWeek($basis: ID) { releaseWeek(basis: $basis) { __typename ... on Week { number rebuild { id } packages { ...Released } } ...Failed } }\n"): typeof import('./graphql.ts').ReleaseWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DiscardWeek { discardWeek { __typename ... on Week { number } ...Failed } }\n"): typeof import('./graphql.ts').DiscardWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RefreshWeek { refreshWeek { __typename ... on Job { id } ...Failed } }\n"): typeof import('./graphql.ts').RefreshWeekDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PreviewWeeks($count: Int!, $players: Int!, $crowd: Int!, $season: ID) {\n    previewWeeks(weeks: $count, players: $players, crowd: $crowd, seasonId: $season) { __typename ... on Job { id } ...Failed }\n  }\n"): typeof import('./graphql.ts').PreviewWeeksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ReadPreview($id: ID!) {\n    job(id: $id) {\n      preview {\n        weeks {\n          week npcRate subplotRate lineRate refused tension { tension feuds } changed { name goal }\n          beats decisions { question options { text players won } }\n        }\n        longestWaits { name weeks }\n        newLines linesWithOldSentence refusedRepeats\n      }\n    }\n  }\n"): typeof import('./graphql.ts').ReadPreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "fragment Failed on Failure { code message remedy { action subjectId } }"): typeof import('./graphql.ts').FailedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ExamResult on JudgeExam {\n    model promptVersion passed caught badLines falseRefusals goodLines acceptedBy acceptedBecause\n  }\n"): typeof import('./graphql.ts').ExamResultFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment HeldAgainst on JudgeFinding { id text mayOverrule statement { kind source text } }\n"): typeof import('./graphql.ts').HeldAgainstFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query JobUsage($id: ID!) {\n    job(id: $id) {\n      modelUsage {\n        total { calls unusableCalls reusedCalls inputTokens cachedTokens outputTokens cost }\n        passes { pass usage { calls unusableCalls reusedCalls inputTokens cachedTokens outputTokens cost } }\n      }\n    }\n  }\n"): typeof import('./graphql.ts').JobUsageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OutlineToPlay($id: ID!) {\n    season(id: $id) {\n      chapters { opensInWeek decision { winnerId settlesInWeek options { id text dependsOn { id } } } }\n    }\n  }\n"): typeof import('./graphql.ts').OutlineToPlayDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query WeekToPlaytest($seasonId: ID!, $week: Int, $winners: [ID!]!, $held: [String!]) {\n    playableWeek(seasonId: $seasonId, week: $week, winners: $winners) { files { name sha256 base64(unless: $held) } }\n  }\n"): typeof import('./graphql.ts').WeekToPlaytestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription FollowJob($id: ID!) {\n    jobProgress(id: $id) { status progress { message done total } result failure { ...Failed } }\n  }\n"): typeof import('./graphql.ts').FollowJobDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelJob($id: ID!) {\n    cancelJob(id: $id) { __typename ... on Job { id status } ...Failed }\n  }\n"): typeof import('./graphql.ts').CancelJobDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
