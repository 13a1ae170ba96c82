import { parse, stringify } from 'yaml';
import { mutate, q } from './world.ts';

/** Edits the last chapter's quest so that players must question and defeat one person, and can do so in the wrong order. */
export async function plantSoftLock(app, seasonId: string, whom = 0) {
  const file = parse((await app.query(`{ season(id: ${q(seasonId)}) { yaml } }`)).season.yaml);
  const quest = Object.values(file.quests).findLast(({ chapterId }) => chapterId);
  const relied = Object.values(file.facts ?? {}).flatMap(({ knownBy }) => knownBy);
  const npcId = Object.keys(file.npcs).filter((id) => !relied.includes(id) && !isFought(file, id))[whom];
  const factId = 'fact_planted';
  file.facts = { ...file.facts, [factId]: { text: 'The spare oars are under the third bench.', knownBy: [npcId] } };
  quest.objectives = [
    { verb: 'learn', npcId, factId },
    { verb: 'defeat', npcId },
  ];
  await mutate(app, `importSeason(content: ${q(stringify(file))})`, 'Edited', '__typename');
  return { npcId, name: file.npcs[npcId].name, title: quest.title };
}

const isFought = ({ quests }, id: string): boolean =>
  Object.values(quests).some(({ objectives }) =>
    objectives.some(({ verb, npcId }) => verb === 'defeat' && npcId === id),
  );
