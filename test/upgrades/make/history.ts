import {
  approveDraft,
  forgeDraft,
  importExample,
  mutate,
  q,
  readPackage,
  runJob,
  runWeeks,
} from '../../support/world.ts';

const AUTHOR = { name: 'Bea', role: 'AUTHOR' };
const counts = { npcs: 8, vassalsPerClass: 1, chapters: 3, locations: 3 };

const live = async (app, selection) => (await app.query(`{ liveSeason { ${selection} } }`)).liveSeason;

async function play(app, round: number) {
  const { npcs, quests } = readPackage(app);
  const events = Array.from({ length: 12 }, (_, player) => [
    `type: TALK, npcId: ${q(npcs[player % 3].id)}`,
    `type: ACCEPT_QUEST, questKey: ${q(quests[player % 2].key)}`,
    `type: ${player % 3 ? 'COMPLETE_QUEST' : 'ABANDON_QUEST'}, questKey: ${q(quests[(player + 1) % quests.length].key)}`,
  ]).flatMap((actions, player) =>
    actions.map((action, index) => `{ id: "${round}-${player}-${index}", playerId: "player-${player}", ${action} }`),
  );
  await mutate(app, `recordPlayerEvents(events: [${events}])`, 'RecordedEvents', 'recorded');
}

async function translate(app, seasonId: string) {
  const { rows } = (await live(app, 'strings(locale: "de") { rows { lineId } }')).strings;
  const csv = ['line_id,translation', ...rows.slice(0, 20).map(({ lineId }, index) => `${lineId},Grüße Nr. ${index}`)];
  const file = `{ name: "de.csv", content: ${q(csv.join('\n'))} }`;
  await mutate(
    app,
    `importTranslations(seasonId: ${q(seasonId)}, locale: "de", file: ${file})`,
    'TranslationImport',
    'imported',
  );
}

async function hotfix(app, text: string) {
  const line = (await live(app, 'lines { key version trigger }')).lines.find(({ trigger }) => trigger === 'GREET');
  await mutate(
    app,
    `hotfixLine(key: ${q(line.key)}, version: ${q(line.version)}, text: ${q(text)})`,
    'Edited',
    '__typename',
  );
}

/**
 * Uses everything that stores something. It ends at week 4, with week 5 held, an author's edit waiting and a second
 * season in draft. Gives the ids of both seasons, and their season files.
 */
export async function makeHistory(app) {
  await importExample(app);
  const { seasonId, approvalId } = await forgeDraft(app, { counts });
  const yamlOf = async (id) => (await app.query(`{ season(id: ${q(id)}) { yaml } }`)).season.yaml;
  const firstDraft = await yamlOf(seasonId);
  await approveDraft(app, approvalId);

  const { npcs } = await live(app, 'npcs { id lines { key } }');
  const [edited, locked, forced, spared] = npcs.slice(-4);
  const at = (identity) => `seasonId: ${q(seasonId)}, identity: ${q(identity)}`;
  const direct = (npc, to) =>
    mutate(app, `directNpc(npcId: ${q(npc.id)}, to: ${to}, note: "For the ferry.")`, 'Season', 'id');
  await mutate(app, `lock(${at(locked.id)}, field: "goal")`, 'Marked', '__typename');
  await mutate(app, `lock(${at(locked.lines[0].key)})`, 'Marked', '__typename');
  await mutate(app, `markRead(${at(locked.id)})`, 'Marked', '__typename');
  await mutate(app, `comment(${at(edited.id)}, text: "Is she too kind here?")`, 'Comment', 'id', AUTHOR);
  const settled = await mutate(app, `comment(${at(locked.id)}, text: "Keep this goal.")`, 'Comment', 'id');
  await mutate(app, `resolveComment(id: ${q(settled.id)})`, 'Comment', 'id');
  await mutate(app, 'createToken(name: "game backend", role: GAME)', 'IssuedToken', '__typename');

  await play(app, 0);
  await direct(forced, 'FORCE');
  await translate(app, seasonId);
  await runWeeks(app, 2);
  await hotfix(app, 'Mind the third lock; it bites.');
  await mutate(app, 'withdrawPackage(version: 3, reason: "A line named a real person.")', 'Package', 'name');
  await play(app, 1);
  // The brief's secret is told in week 3, and a rollback keeps it.
  await runWeeks(app);
  await mutate(app, 'rollBack(toWeek: 1)', 'Package', 'name');
  await runWeeks(app);

  await mutate(app, `changeSeasonSettings(seasonId: ${q(seasonId)}, changes: { holdWeeks: true })`, 'Season', 'id');
  await runJob(app, 'stageWeek');
  await mutate(app, 'discardWeek', 'Week', 'id');
  await play(app, 2);
  await runJob(app, 'stageWeek');
  const { nodes } = (await live(app, 'heldWeek { mutations(status: ACCEPTED) { nodes { id after { __typename } } } }'))
    .heldWeek.mutations;
  await runJob(app, `dropMutation(mutationId: ${q(nodes.find(({ after }) => after?.__typename === 'Npc').id)})`);
  await direct(spared, 'SPARE');
  const { version } = (await live(app, `npc(id: ${q(edited.id)}) { version }`)).npc;
  const edit = `editNpc(${at(edited.id)}, version: ${q(version)}, changes: { role: "Keeper of the spare oars" })`;
  await mutate(app, edit, 'Edited', '__typename', AUTHOR);

  const theme = 'The Sluice Court must choose a new keeper of the gauges';
  const draft = await forgeDraft(app, { counts, theme, reveals: {}, cast: { carryOver: ['Benno Tarvick'] } }, 2);
  const { approval } = await app.query(`{ approval(id: ${q(draft.approvalId)}) { npcs { id } } }`);
  await runJob(
    app,
    `requestRevision(approvalId: ${q(draft.approvalId)}, items: [${q(approval.npcs.at(-1).id)}], notes: "Gruffer.")`,
  );

  const seasonFiles = { 'first-draft': firstDraft, live: await yamlOf(seasonId), draft: await yamlOf(draft.seasonId) };
  return { liveId: seasonId, draftId: draft.seasonId, seasonFiles };
}
