/** For each benchmark that reads a folder: what it holds, where our figures' data came from, and the section of the docs. */
const SOURCES = {
  planning: {
    holds: 'DOMAIN/domain.pddl and DOMAIN/INSTANCE.pddl',
    from: [
      "International Planning Competition instances, from Daniel Fišer's https://github.com/danfis/cpddl-test (no licence stated)",
    ],
    section: 'planning',
  },
  recognition: {
    holds: 'DOMAIN/domain.pddl and DOMAIN/problems.jsonl',
    from: [
      'https://github.com/pucrs-automated-planning/goal-plan-recognition-dataset, by Ramon Fraga Pereira and Felipe Meneguzzi (BSD-3-Clause)',
    ],
    section: 'goal-recognition',
  },
  retrieval: {
    holds: 'corpus.jsonl and queries.jsonl',
    from: ['FairytaleQA, https://github.com/uci-soe/FairytaleQAData, by Ying Xu and others (Apache-2.0)'],
    section: 'lore-retrieval',
  },
  glossary: {
    holds: 'WORLD/lore/ and WORLD/labels.yaml',
    from: [
      'Thellade, https://github.com/Myster-Ts-RPGs/Thellade-World, by Steven Allyn Taylor (CC BY 4.0)',
      "Lord Dunsany's The Gods of Pegana, Project Gutenberg 8395 (public domain)",
      'other worlds on GitHub, which the docs name (no licence stated)',
      'labels that a model wrote, which are not published',
    ],
    section: 'the-glossary',
  },
  'lore-import': {
    holds: "notes to import, and is by default the example world's",
    from: ['Thellade, https://github.com/Myster-Ts-RPGs/Thellade-World, by Steven Allyn Taylor (CC BY 4.0)'],
    section: 'lore-at-scale',
  },
  navigation: {
    holds: 'movingai/NAME.map and movingai/NAME.map.scen, and may hold example levels in levels/NAME/',
    from: [
      "Nathan Sturtevant's Moving AI benchmarks, https://github.com/nathansttt/grid_benchmarks (no licence stated)",
      'the Video Game Level Corpus, https://github.com/TheVGLC/TheVGLC, by Summerville, Snodgrass, Mateas and Ontañón (MIT)',
    ],
    section: 'navigation',
  },
  firewall: {
    holds: '.jsonl files of {fact, speaker?, line, contradiction} or {secret, speaker, line, leak}',
    from: [
      'DECODE, by Yixin Nie and others, as extracted in https://github.com/henrikebeyer/ProSeCCo (CC BY-SA 4.0)',
      'game lines that a model wrote and labelled, which are not published',
    ],
    section: 'firewall',
  },
} as const;

/** Ends a benchmark that was given no data, saying what it needs and where to get it. */
export function askForData(benchmark: keyof typeof SOURCES): never {
  const { holds, from, section } = SOURCES[benchmark];
  console.error(
    [
      `Usage: npm run -s bench -- ${benchmark} DIR`,
      `DIR holds ${holds}.`,
      'The data behind our figures is not in this repository. It is:',
      ...from.map((source) => `  - ${source}`),
      `docs/figures.md#${section} says which files to take, and how to lay them out.`,
    ].join('\n'),
  );
  process.exit(1);
}
