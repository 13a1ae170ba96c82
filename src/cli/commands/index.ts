import type { Command } from 'commander';
import { DEMO_FOLDER } from '../demo-flag.ts';

/** Gives a command its flags, and its action or subcommands. */
type Definition = (command: Command) => void;

/** In the order of --help. */
const COMMANDS: Record<string, [description: string, load: () => Promise<Definition>]> = {
  demo: [
    `open the example world's season in ${DEMO_FOLDER}, and serve it`,
    async () => (await import('./demo.ts')).defineDemo,
  ],
  init: [
    'write a starter brief, canon file, game profile and .env',
    async () => (await import('./init.ts')).defineInit,
  ],
  serve: [
    'serve the API and packages, and run weeks on schedule',
    async () => (await import('./serve.ts')).defineServe,
  ],
  lore: ['import and search what is known of the world', async () => (await import('./lore.ts')).defineLore],
  canon: ['keep the truths that no text may contradict', async () => (await import('./canon.ts')).defineCanon],
  judge: [
    'check the model that judges meaning, and settle its doubts',
    async () => (await import('./judge.ts')).defineJudge,
  ],
  package: ['work with released content packages', async () => (await import('./package.ts')).definePackage],
  season: ['generate and review seasons', async () => (await import('./season.ts')).defineSeason],
  week: ["run the live season's weeks", async () => (await import('./week.ts')).defineWeek],
  decision: ["follow the players' votes, or overrule them", async () => (await import('./decision.ts')).defineDecision],
  live: ['correct what players have', async () => (await import('./live.ts')).defineLive],
  proposal: [
    'decide on edits that players have yet to get',
    async () => (await import('./proposal.ts')).defineProposal,
  ],
  locale: [
    'choose the languages that a model keeps translated',
    async () => (await import('./locale.ts')).defineLocale,
  ],
  strings: ['exchange the string table with translators', async () => (await import('./strings.ts')).defineStrings],
  recording: ['hand actors a script', async () => (await import('./recording.ts')).defineRecording],
  report: ['print analyses as CSV', async () => (await import('./report.ts')).defineReport],
  map: ["see the locations' maps, and bring your own", async () => (await import('./map.ts')).defineMap],
  quest: ['check that quests can be finished', async () => (await import('./quest.ts')).defineQuest],
  plan: [
    "solve a PDDL task, and print the plan in the planning competition's format",
    async () => (await import('./plan.ts')).definePlan,
  ],
  job: ['see and stop long work', async () => (await import('./job.ts')).defineJob],
  token: ['manage who may use the API', async () => (await import('./token.ts')).defineToken],
  backup: [
    'write the whole world to one file, also while it is being served',
    async () => (await import('./backup.ts')).defineBackup,
  ],
  restore: [
    'put a backup into this data folder, or into DATABASE_URL',
    async () => (await import('./backup.ts')).defineRestore,
  ],
  doctor: [
    'check the settings, folders, database, models and Qdrant',
    async () => (await import('./doctor.ts')).defineDoctor,
  ],
};

/** Lists every command, and loads only those that `words` names, since loading them all takes longer than Node's start. */
export async function addCommands(program: Command, words: readonly string[]): Promise<void> {
  for (const [name, [description, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(description);
    if (words.includes(name)) (await load())(command);
  }
}
